"""Editor accounts. Every request needs the bearer token."""

from typing import Any

from pydantic import BaseModel, ConfigDict, Field

from sitesort.directory import accounts
from sitesort.web.context import TokenContext
from sitesort.web.routes.api.routing import add_example, create_router
from storage.editors.accounts import delete_account

router = create_router()


class NewEditor(BaseModel):
    model_config = ConfigDict(extra="forbid")

    name: str
    password: str = Field(description="8 to 1,000 characters.")


class Editor(BaseModel):
    name: str
    created_at: str
    session_count: int = Field(description="The number of browsers that the editor is signed in on.")


class Editors(BaseModel):
    items: list[Editor]


class Revocation(BaseModel):
    session_count: int = Field(description="The number of sessions that were revoked.")


@router.get("/editors", response_model=Editors, openapi_extra=add_example("/api/editors"))
def list_editors(context: TokenContext) -> dict[str, Any]:
    """List the editor accounts."""
    return {"items": accounts.load_account_rows(context.connection)}


@router.post(
    "/editors",
    response_model=Editor,
    openapi_extra=add_example("/api/editors", {"name": "news-editor", "password": "a long passphrase"}),
)
def add_editor(context: TokenContext, editor: NewEditor) -> dict[str, Any]:
    """Create an editor account."""
    with context.database.begin_transaction() as connection:
        return accounts.serialize_account(accounts.create_account(connection, editor.name, editor.password))


@router.post(
    "/editors/{name:path}/revoke",
    response_model=Revocation,
    openapi_extra=add_example("/api/editors/news-editor/revoke"),
)
def revoke_sessions(context: TokenContext, name: str) -> dict[str, int]:
    """Sign an editor out of every browser."""
    with context.database.begin_transaction() as connection:
        return {"session_count": accounts.revoke_account_sessions(connection, name)}


@router.delete("/editors/{name:path}", response_model=Editor, openapi_extra=add_example("/api/editors/news-editor"))
def remove_editor(context: TokenContext, name: str) -> dict[str, Any]:
    """Delete an editor account and its sessions."""
    with context.database.begin_transaction() as connection:
        account = accounts.resolve_account(connection, name)
        delete_account(connection, account.name_key)
    return accounts.serialize_account(account)
