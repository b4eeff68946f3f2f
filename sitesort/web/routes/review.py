"""The review queue, and the forms that edit a site."""

from typing import Annotated, Any

from fastapi import APIRouter, Form, Query, Response

from classifier.aggregation.site import aggregate_memberships
from classifier.text.tokenizer import tokenize_page
from crawler.errors import InputError
from crawler.listing.analysis.site_classification import load_scored_pages
from sitesort.directory.editing import MAX_SITE_ID, StaleVersionError, resolve_site, undo_edit
from sitesort.web.context import EditorContext, EditorFormContext, RequestContext, SiteId
from sitesort.web.edit_form import EditForm, FormState
from sitesort.web.routes.browsing import render_site_page
from sitesort.web.urls import add_query
from storage.directory.page_texts import stream_quotable_texts
from storage.schema.records import Scores, Site
from storage.sites.history import load_site_history
from storage.sites.review_queue import count_review_queue, load_review_queue, reserve_site
from storage.sites.undo import has_undo_record
from storage.sites.updates import load_sites

UPCOMING_SITE_COUNT = 7
SUGGESTION_COUNT = 3
EXCERPT_LENGTH = 500
MAX_OFFSET = 5000
# After any other action, the review page shows the same site again.
FINAL_ACTIONS = ("accept", "move", "add", "hide", "mark-adult")

Offset = Annotated[int, Query(ge=0, le=MAX_OFFSET)]
OptionalSiteId = Annotated[int, Query(ge=0, le=MAX_SITE_ID)]

router = APIRouter()


@router.get("/review")
def show_review_queue(
    context: EditorContext, skip: Offset = 0, site: OptionalSiteId = 0, saved: OptionalSiteId = 0, version: str = ""
) -> Response:
    """Reserve and show the site at offset `skip` in this editor's queue, or show `site`.

    `saved` and `version` identify the result of the last edit, which can be undone until the site changes again.
    """
    if site:
        current: Site | None = context.load_site(site)
    else:
        with context.database.begin_transaction() as connection:
            current = reserve_site(connection, context.reservation_holder, skip)
    if skip and not current:
        return context.redirect("/review", saved=saved, version=version)
    saved_site = next((match for match in load_sites(context.connection, [saved]) if match.version == version), None)
    return _render_review_page(context, current, skip, FormState(), saved_site)


@router.post("/site/{site_id}/edit")
def submit_edit(
    context: EditorFormContext,
    site_id: SiteId,
    form: Annotated[EditForm, Form()],
    skip: Annotated[int | None, Query(ge=0, le=MAX_OFFSET)] = None,
) -> Response:
    """Apply one action. `skip` is the queue offset if the form was on the review page."""
    site = context.load_site(site_id)
    try:
        site = _apply_action(context, site, form)
    except InputError as error:
        is_stale = isinstance(error, StaleVersionError)
        site = error.site if isinstance(error, StaleVersionError) else site
        state = form.build_state(context, error)
        if skip is None:
            return render_site_page(context, site, state, 409 if is_stale else 400)
        return _render_review_page(context, site, skip, state, status=409 if is_stale else 400)
    if skip is None:
        return context.redirect(f"/site/{site_id}", saved=1)
    shown_id = form.action not in FINAL_ACTIONS and site_id
    saved_id = form.action != "undo" and site_id
    return context.redirect("/review", skip=skip, site=shown_id, saved=saved_id, version=saved_id and site.version)


def _apply_action(context: RequestContext, site: Site, form: EditForm) -> Site:
    if form.action == "undo":
        with context.database.begin_transaction() as connection:
            return undo_edit(connection, resolve_site(connection, site.id), form.version, context.editor_name)
    if form.action == "edit-text" and not form.get_changed_texts():
        return site
    return context.edit_site(site.id, form.build_edit())


def _render_review_page(
    context: RequestContext,
    site: Site | None,
    skip: int,
    form: FormState,
    saved_site: Site | None = None,
    status: int = 200,
) -> Response:
    queue = load_review_queue(context.connection, UPCOMING_SITE_COUNT + 1, skip, context.reservation_holder)
    upcoming = [(offset, other) for offset, other in enumerate(queue, skip) if not site or other.id != site.id]
    flagged_count, unreviewed_count = count_review_queue(context.connection)
    return context.render_page(
        "review",
        status,
        page_url=add_query("/review", skip=skip, site=site and site.id),
        site=site,
        form=form,
        skip=skip,
        upcoming=[(offset, other) for offset, other in upcoming[:UPCOMING_SITE_COUNT] if offset <= MAX_OFFSET],
        flagged_count=flagged_count,
        waiting_count=flagged_count + unreviewed_count,
        saved_site=saved_site,
        **_load_evidence(context, site) if site else {},
    )


def _load_evidence(context: RequestContext, site: Site) -> dict[str, Any]:
    texts = (page.text for page in stream_quotable_texts(context.connection, site.id, adult=True))
    return {
        "excerpt": next(texts, "")[:EXCERPT_LENGTH],
        "pages": context.load_pages(site),
        "history": load_site_history(context.connection, site.id, 3),
        "can_undo": has_undo_record(context.connection, site.id),
        "suggestions": _suggest_categories(context, site),
    }


def _suggest_categories(context: RequestContext, site: Site) -> Scores:
    """Return the model's highest-scoring leaves other than the site's current category."""
    pages = [tokenize_page(positions) for _, positions in load_scored_pages(context.connection, site.id)]
    if not pages:
        return []
    model = context.load_model()
    memberships = aggregate_memberships(model, model.compute_memberships(pages))
    scores: dict[str, float] = {}
    for index in sorted(model.leaf_indices, key=lambda index: -memberships[index]):
        category = context.catalog.taxonomy.find(model.taxonomy.categories[index].id)  # follows merges and moves
        if category and category.id != (site.category or site.verdict.best_guess):
            scores.setdefault(category.id, float(memberships[index]))
        if len(scores) == SUGGESTION_COUNT:
            break
    return list(scores.items())
