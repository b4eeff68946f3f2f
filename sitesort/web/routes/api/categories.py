"""Reading and changing the category tree."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated

from fastapi import Query

from crawler.listing.directory.serialization import Row
from sitesort.directory.catalog import Catalog
from sitesort.directory.category_editing import CategoryEdit, CategoryEditor
from sitesort.web.context import PublicContext, RequestContext, TokenContext
from sitesort.web.routes.api import schemas
from sitesort.web.routes.api.routing import NameLanguage, add_example, create_router, get_catalog, resolve_category
from storage.directory.browse import count_by_category
from storage.directory.selection import Selection

router = create_router()


@router.get("/categories", response_model=schemas.Categories, openapi_extra=add_example("/api/categories?lang=zh"))
def list_categories(
    context: PublicContext,
    language: Annotated[str, Query(description="Count only the sites in this language.")] = "",
    kind: Annotated[str, Query(description="Count only the sites of this kind.")] = "",
    lang: NameLanguage = "en",
) -> Row:
    """Every category in display order, each before its children."""
    catalog = get_catalog(context, lang)
    selection = catalog.build_selection(language=language, adult=context.settings.adult, kind=kind)
    counts = count_by_category(context.connection, selection)
    return {"items": [catalog.serialize_category(key, counts) for key in catalog.list_subtree("", catalog.language)]}


@router.post(
    "/categories",
    status_code=201,
    response_model=schemas.Category,
    openapi_extra=add_example("/api/categories", {"path": "sports/curling", "names": {"en": "Curling", "zh": "冰壶"}}),
)
def add_category(context: TokenContext, body: schemas.NewCategory) -> Row:
    """Add a category, and its missing ancestors."""
    with _open_editor(context) as editor:
        category_id = editor.add(body.path, _build_edit(body), force=body.force)
    return _serialize(context, editor.catalog, category_id)


@router.post(
    "/categories/merge",
    response_model=schemas.Category,
    openapi_extra=add_example("/api/categories/merge", {"source": "sports/golf", "target": "sports/football"}),
)
def merge_categories(context: TokenContext, body: schemas.CategoryMerge) -> Row:
    """Move the sites and subcategories of one category to another, which is returned."""
    with _open_editor(context) as editor:
        category_id, _ = editor.merge(body.source, body.target)
    return _serialize(context, editor.catalog, category_id)


@router.get(
    "/categories/{category:path}", response_model=schemas.Category, openapi_extra=add_example("/api/categories/sports")
)
def get_category(context: PublicContext, category: str, lang: NameLanguage = "en") -> Row:
    """One category, by its id or name. A former id returns the category that replaced it."""
    return _serialize(context, get_catalog(context, lang), resolve_category(context, category))


@router.patch(
    "/categories/{category:path}",
    response_model=schemas.Category,
    openapi_extra=add_example("/api/categories/sports/football", {"names": {"en": "Soccer"}, "position": 1}),
)
def edit_category(context: TokenContext, category: str, body: schemas.CategoryEdit) -> Row:
    """Rename, describe, reorder or move a category."""
    resolve_category(context, category)
    with _open_editor(context) as editor:
        category_id = editor.edit(category, _build_edit(body))
        if body.move_to is not None:
            category_id, _ = editor.move(category_id, body.move_to)
    return _serialize(context, editor.catalog, category_id)


@router.delete(
    "/categories/{category:path}",
    response_model=schemas.CategoryDeletion,
    openapi_extra=add_example("/api/categories/sports/curling"),
)
def delete_category(context: TokenContext, category: str) -> Row:
    """Delete a category and its subcategories. Their sites move to its parent, if it has one."""
    resolve_category(context, category)
    with _open_editor(context) as editor:
        parent_id, site_count = editor.delete(category)
    return {"moved_to": parent_id, "sites": site_count}


@contextmanager
def _open_editor(context: RequestContext) -> Iterator[CategoryEditor]:
    with context.database.begin_transaction() as connection:
        yield CategoryEditor(connection, context.editor_name)


def _build_edit(body: schemas.CategoryFields) -> CategoryEdit:
    return CategoryEdit(body.names, body.descriptions, body.position, body.keywords)


def _serialize(context: RequestContext, catalog: Catalog, category_id: str) -> Row:
    counts = count_by_category(context.connection, Selection(adult=context.settings.adult))
    return catalog.serialize_category(category_id, counts)
