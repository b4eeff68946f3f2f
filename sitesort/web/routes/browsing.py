"""Public pages: the category tree, listings, search and site details."""

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated

from fastapi import APIRouter, Query, Response
from fastapi.responses import RedirectResponse

from sitesort.directory.editing import MAX_SITE_ID
from sitesort.directory.site_search import find_covering_site, search_sites
from sitesort.web.context import PublicContext, RequestContext, SiteId
from sitesort.web.edit_form import FormState
from sitesort.web.syndication import load_featured_sites, load_highlights
from sitesort.web.urls import UrlBuilder
from storage.directory.browse import count_by_category, count_by_kind, count_by_language, load_listing_page
from storage.directory.cursors import ListingOrder
from storage.directory.selection import Selection
from storage.schema.records import ChangeKind, Site, is_adult_category
from storage.sites.history import Change, load_site_history
from storage.sites.undo import has_undo_record

PAGE_SIZE = 20
HISTORY_SIZE = 50
# Only editors see flags, earlier titles and descriptions, and who made a change.
PUBLIC_CHANGE_KINDS = frozenset(
    {
        ChangeKind.ADDED,
        ChangeKind.MOVED,
        ChangeKind.RELISTED,
        ChangeKind.DELISTED,
        ChangeKind.UNSORTED,
        ChangeKind.SEEDED,
        ChangeKind.LABELLED,
        ChangeKind.ACCEPTED,
        ChangeKind.RESET,
    }
)

router = APIRouter()


@router.get("/")
def show_home(context: PublicContext, language: str = "", kind: str = "") -> Response:
    selection = context.build_selection(language=language, kind=kind)
    urls = _build_filtered_urls(context, selection)
    return context.render_page(
        "home",
        urls=urls,
        canonical_url=context.public_origin + urls.build_category_url(),
        counts=count_by_category(context.connection, selection),
        languages=count_by_language(context.connection, selection),
        highlights=load_highlights(context.connection, selection),
    )


@router.get("/category")
@router.get("/category/{category:path}")
def show_category(
    context: PublicContext,
    category: str = "",
    language: str = "",
    kind: str = "",
    order: ListingOrder = ListingOrder.SCORE,
    after: str = "",
    before: str = "",
) -> Response:
    if context.catalog.taxonomy.is_deleted(category):
        return context.redirect("/", 301)
    selection = context.build_selection(category, language, kind=kind)
    urls = _build_filtered_urls(context, selection)
    order_parameter = order != ListingOrder.SCORE and order

    def build_page_url(**cursor: str) -> str:
        return urls.build_listing_url(selection.category, order=order_parameter, **cursor)

    if selection.category != category:  # a name, or the id of a category that was moved or merged
        # Browsers cache a 301 indefinitely by default; the Cache-Control header lets the owner move it back.
        return RedirectResponse(build_page_url(), 301)
    page = load_listing_page(context.connection, selection, PAGE_SIZE, after, before, order)
    if (after or before) and not page.sites:
        return RedirectResponse(build_page_url(), 303)
    sites = page.sites
    if order == ListingOrder.SCORE:  # featured sites move to the top of the first page
        featured = load_featured_sites(context.connection, selection)
        sites = [*(() if page.previous_cursor else featured), *(site for site in sites if site not in featured)]
    canonical_path = build_page_url(after=after, before=before) if after or before else urls.build_listing_url(category)
    return context.render_page(
        "category",
        urls=urls,
        canonical_url=context.public_origin + canonical_path,
        category=category,
        counts=count_by_category(context.connection, selection),
        languages=count_by_language(context.connection, selection),
        kinds=count_by_kind(context.connection, selection),
        order=order,
        order_parameter=order_parameter,
        order_urls={
            value: urls.build_listing_url(category, order=value != ListingOrder.SCORE and value)
            for value in ListingOrder
        },
        sites=sites,
        previous_url=page.previous_cursor and build_page_url(before=page.previous_cursor),
        next_url=page.next_cursor and build_page_url(after=page.next_cursor),
    )


@router.get("/search")
def show_search(
    context: PublicContext,
    q: str = "",
    category: str = "",
    language: str = "",
    kind: str = "",
    page: Annotated[int, Query(ge=1)] = 1,
) -> Response:
    selection, query = context.build_selection(category, language, kind=kind), q.strip()
    urls = _build_filtered_urls(context, selection)
    results = search_sites(context.connection, query, selection, PAGE_SIZE, min(page - 1, MAX_SITE_ID) * PAGE_SIZE)
    last_page = max(1, math.ceil(results.counts.total / PAGE_SIZE))
    if page > last_page:
        return RedirectResponse(urls.build_search_url(query, selection.category, page=last_page > 1 and last_page), 303)
    url_match = find_covering_site(context.connection, query) if context.is_editor else None
    return context.render_page(
        "search",
        urls=urls,
        query=query,
        category=selection.category,
        results=results,
        unlisted_site=url_match if url_match and all(hit.site.id != url_match.id for hit in results.hits) else None,
        previous_url=page > 1 and urls.build_search_url(query, selection.category, page=page - 1),
        next_url=page < last_page and urls.build_search_url(query, selection.category, page=page + 1),
    )


@router.get("/site/{site_id}")
def show_site(context: PublicContext, site_id: SiteId, saved: bool = False) -> Response:
    return render_site_page(context, context.load_site(site_id), FormState(), is_saved=saved)


def render_site_page(
    context: RequestContext, site: Site, form: FormState, status: int = 200, is_saved: bool = False
) -> Response:
    return context.render_page(
        "site",
        status,
        page_url=f"/site/{site.id}",
        site=site,
        form=form,
        is_saved=is_saved,
        pages=context.load_pages(site),
        history=_load_history(context, site),
        can_undo=context.is_editor and has_undo_record(context.connection, site.id),
    )


def _build_filtered_urls(context: RequestContext, selection: Selection) -> UrlBuilder:
    return replace(context.urls, language=selection.language, kind=selection.kind)


def _load_history(context: RequestContext, site: Site) -> Sequence[Change]:
    history = load_site_history(context.connection, site.id, HISTORY_SIZE)
    if context.is_editor:
        return history
    public_changes = (change for change in history if change.kind in PUBLIC_CHANGE_KINDS)
    return [change for change in public_changes if context.can_see_adult or not _mentions_adult(change)]


def _mentions_adult(change: Change) -> bool:
    return any(map(is_adult_category, f"{change.before}, {change.after}".split(", ")))
