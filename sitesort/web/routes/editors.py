"""Account management. The token's holder manages every account; an editor manages only their own."""

from typing import Annotated, Literal

from fastapi import APIRouter, Form, Response

from crawler.errors import InputError
from sitesort.directory import accounts
from sitesort.web.context import EditorContext, EditorFormContext, RequestContext
from sitesort.web.errors import HttpError
from sitesort.web.routes.authentication import verify_password
from storage.editors.accounts import delete_account
from storage.editors.sessions import count_sessions

router = APIRouter()


@router.get("/editors")
def show_editors(context: EditorContext, saved: bool = False) -> Response:
    return _render_editors(context, is_saved=saved)


@router.post("/editors")
def manage_account(
    context: EditorFormContext,
    action: Annotated[Literal["add", "remove", "revoke"], Form()],
    name: Annotated[str, Form()] = "",
    new_password: Annotated[str, Form()] = "",
) -> Response:
    """`revoke` with an empty name ends the sessions that were started with the token."""
    if context.editor_name and (action, name) != ("revoke", context.editor_name):
        raise HttpError(403, "owner_required")
    try:
        with context.database.begin_transaction() as connection:
            if action == "add":
                accounts.create_account(connection, name, new_password)
            elif action == "remove":
                delete_account(connection, accounts.resolve_account(connection, name).name_key)
            else:
                accounts.revoke_account_sessions(connection, name or None)
    except InputError as error:
        return _render_editors(context, 400, name if action == "add" else "", context.format_field_error(error))
    return context.redirect("/editors", saved=1)


@router.post("/editors/password")
def change_own_password(
    context: EditorFormContext,
    current_password: Annotated[str, Form()] = "",
    new_password: Annotated[str, Form()] = "",
) -> Response:
    """Change the password, which revokes all of the editor's sessions, and start a new one for this browser."""
    if not (context.session and context.editor_name):
        raise HttpError(400, "invalid_request")
    try:
        name_key = verify_password(context, context.editor_name, current_password)
        with context.database.begin_transaction() as connection:
            accounts.change_password(connection, context.editor_name, new_password)
    except HttpError as error:
        return _render_editors(context, error.status, errors=context.format_field_error(error, "current_password"))
    except InputError as error:
        return _render_editors(context, 400, errors=context.format_field_error(error))
    response = context.redirect("/editors", saved=1)
    context.state.sessions.sign_in(context.request, response, name_key, context.session.csrf_token)
    return response


def _render_editors(
    context: RequestContext,
    status: int = 200,
    name: str = "",
    errors: dict[str, str] | None = None,
    is_saved: bool = False,
) -> Response:
    return context.render_page(
        "editors",
        status,
        editors=accounts.load_account_rows(context.connection),
        token_session_count=count_sessions(context.connection).get(None, 0),
        name=name,
        errors=errors or {},
        is_saved=is_saved,
    )
