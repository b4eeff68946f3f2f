"""The editors' pages for the category tree."""

from collections.abc import Mapping
from urllib.parse import quote

from fastapi import APIRouter, Response

from classifier.taxonomy.topics import split_list
from crawler.errors import InputError
from crawler.messages import CodedMessage
from sitesort.directory.category_editing import MAX_POSITION, CategoryEdit, CategoryEditor
from sitesort.web.context import EditorContext, EditorFormContext, FormFields, RequestContext
from sitesort.web.errors import HttpError
from sitesort.web.translation import LANGUAGES
from storage.directory.browse import count_by_category
from storage.directory.selection import Selection

NOTICES = ("added", "saved", "moved", "merged", "deleted")

router = APIRouter()


@router.get("/categories")
def show_tree(context: EditorContext, notice: str = "") -> Response:
    return _render(context, "category_tree", {}, {}, notice)


@router.post("/categories")
def add_category(form: FormFields, context: EditorFormContext) -> Response:
    values = {name: str(value) for name, value in form.items()}
    try:
        with context.database.begin_transaction() as connection:
            editor = CategoryEditor(connection, context.editor_name)
            category_id = editor.add(values.get("path", ""), _parse_edit(values), force="force" in values)
    except InputError as error:
        is_similar = getattr(error.args[0], "code", "") == "similar_category"
        errors = _format_errors(context, error, "path")
        return _render(context, "category_tree", values, errors, "", offer_force=is_similar)
    return context.redirect(_format_path(category_id), notice="added")


@router.get("/categories/{category:path}")
def show_category(context: EditorContext, category: str, notice: str = "") -> Response:
    return _render_category(context, _resolve_category(context, category), {}, {}, notice)


@router.post("/categories/{category:path}")
def change_category(form: FormFields, context: EditorFormContext, category: str) -> Response:
    values = {name: str(value) for name, value in form.items()}
    category_id, action = _resolve_category(context, category), values.get("action", "save")
    try:
        with context.database.begin_transaction() as connection:
            next_id, notice = _apply_action(CategoryEditor(connection, context.editor_name), category, action, values)
    except InputError as error:
        return _render_category(context, category_id, values, _format_errors(context, error, action))
    return context.redirect(_format_path(next_id), notice=notice)


def _apply_action(
    editor: CategoryEditor, category: str, action: str, values: Mapping[str, str]
) -> tuple[str | None, str]:
    """Return the id of the category to show next, and the notice to show there."""
    match action:
        case "move":
            return editor.move(category, values.get("move", ""))[0], "moved"
        case "merge":
            return editor.merge(category, values.get("merge", ""))[0], "merged"
        case "delete":
            return editor.delete(category)[0], "deleted"
    return editor.edit(category, _parse_edit(values)), "saved"


def _parse_edit(values: Mapping[str, str]) -> CategoryEdit:
    """Use only the fields that differ from what the form showed, so that another editor's changes are kept."""
    changed = {name: value for name, value in values.items() if value != values.get(f"original_{name}", "")}
    names, descriptions = (
        {language: changed[f"{prefix}_{language}"] for language in LANGUAGES if f"{prefix}_{language}" in changed}
        for prefix in ("name", "description")
    )
    position = _parse_position(changed["position"]) if "position" in changed else None
    return CategoryEdit(
        names, descriptions, position, split_list(changed["keywords"]) if "keywords" in changed else None
    )


def _parse_position(raw_value: str) -> int:
    try:
        return int(raw_value.strip() or 0)
    except ValueError:
        text = f"The position must be a whole number, not {raw_value!r}."
        raise InputError(CodedMessage(text, "invalid_position", max_value=MAX_POSITION, field="position")) from None


def _format_errors(context: RequestContext, error: InputError, field_name: str) -> dict[str, str]:
    """Return the translated error by field name. The message for an unknown category includes its suggestion."""
    parameters = getattr(error.args[0], "parameters", {})
    if parameters.get("suggestion"):
        return {field_name: context.translator("error_similar_category", **parameters)}
    return context.format_field_error(error, field_name)


def _format_path(category_id: str | None) -> str:
    return f"/categories/{quote(category_id)}" if category_id else "/categories"


def _resolve_category(context: RequestContext, raw_value: str) -> str:
    if category := context.catalog.taxonomy.find(raw_value):
        return category.id
    raise HttpError(404, "category_not_found")


def _render_category(
    context: RequestContext, category_id: str, values: Mapping[str, str], errors: Mapping[str, str], notice: str = ""
) -> Response:
    overrides, names = context.catalog.taxonomy.get_overrides(category_id), context.catalog[category_id].names
    stored = {
        **{f"name_{language}": names.get(language, "") for language in LANGUAGES},
        **{f"description_{language}": overrides.descriptions.get(language, "") for language in LANGUAGES},
        "position": str(overrides.position or ""),
        "keywords": ", ".join(overrides.keywords),
    }
    originals = {f"original_{name}": value for name, value in stored.items()}
    return _render(context, "category_editor", {**stored, **originals, **values}, errors, notice, category=category_id)


def _render(
    context: RequestContext,
    template: str,
    values: Mapping[str, str],
    errors: Mapping[str, str],
    notice: str,
    **extra_values: object,
) -> Response:
    counts = count_by_category(context.connection, Selection(adult=True))
    notice = notice if notice in NOTICES else ""
    return context.render_page(
        template, 400 if errors else 200, fields=values, errors=errors, notice=notice, counts=counts, **extra_values
    )
