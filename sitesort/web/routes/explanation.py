"""The why page, which explains a site or one of its pages, and /try, which explains pasted text."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from fastapi import APIRouter, Response

from classifier.builtin.adult import detect_adult_pages
from classifier.explanation.pages import Explanation, Reasons, can_explain
from crawler.extract import Status, extract_html, extract_text
from crawler.inputs.content_type import ContentType, detect_content_type
from crawler.listing.analysis.site_classification import load_scored_pages
from sitesort.directory.stored_explanations import DirectoryExplainer
from sitesort.web.context import FormFields, PublicContext, RequestContext, SiteId
from sitesort.web.errors import HttpError
from sitesort.web.explanations import CategoryView, PageText, build_page_view, build_site_view
from storage.directory.category_mapping import load_category_mapping
from storage.schema.records import Site
from storage.sites.visibility import is_page_visible

MAX_TEXT_LENGTH = 100_000  # characters in one position; /try is public, so its cost is bounded
CATEGORY_COUNT = 3  # more are explained if more were assigned
MIN_UNASSIGNED_SCORE = 0.01

router = APIRouter()


@dataclass(frozen=True)
class VisibleVerdict:
    members: dict[str, float]  # scores by directory category
    threshold: float
    is_withheld: bool  # the model assigned a category that is deleted, or that the user may not see


@router.get("/site/{site_id}/why")
def show_explanation(context: PublicContext, site_id: SiteId, page: str = "") -> Response:
    site = context.load_site(site_id)
    scored_pages = load_scored_pages(context.connection, site.id)
    records = [record for record, _ in scored_pages]
    visible = [
        index
        for index, record in enumerate(records)
        if page in ("", record.url) and (context.is_editor or is_page_visible(record, context.can_see_adult))
    ]
    if not visible:
        raise HttpError(404, "page_not_found")
    quotable = [index for index in visible if context.is_editor or records[index].is_quotable]
    if page:
        values = _explain_page(context, PageText(scored_pages[visible[0]][1]), bool(quotable))
        values["page"] = records[visible[0]]
    else:
        values = _explain_site(context, site, [PageText(positions) for _, positions in scored_pages], quotable)
        values |= {"is_site": True, "pages": records}
    return context.render_page("why", site=site, is_unquotable=quotable != visible, **values)


@router.get("/try")
def show_try_form(context: PublicContext) -> Response:
    return context.render_page("try", text="")


@router.post("/try")
def explain_pasted_text(form: FormFields, context: PublicContext) -> Response:
    text = str(form.get("text", ""))
    return context.render_page("try", text=text, max_length=MAX_TEXT_LENGTH, **_explain_text(context, text))


def _explain_text(context: RequestContext, text: str) -> dict[str, Any]:
    content_type = detect_content_type(text)
    if content_type is ContentType.URL:
        return {"error_key": "url_not_fetched"}
    page = extract_html(text) if content_type is ContentType.HTML else extract_text(text)
    if max(map(len, page.positions.texts)) > MAX_TEXT_LENGTH:
        return {"error_key": "text_too_long"}
    values = {"page": page, "is_html": content_type is ContentType.HTML}
    if page.status is not Status.OK:
        return values
    page_text = PageText(page.positions)
    if not context.can_see_adult and detect_adult_pages([page_text.tokenized])[0]:
        return values | {"verdict": VisibleVerdict({}, 0, is_withheld=True), "views": ()}
    return values | _explain_page(context, page_text)


def _explain_page(context: RequestContext, page: PageText, is_quotable: bool = True) -> dict[str, Any]:
    explainer = _build_explainer(context)
    if can_explain(explainer.model) and is_quotable:
        explanation = explainer.explain_page(page.tokenized, CATEGORY_COUNT)
    else:
        explanation = Explanation(explainer.model.classify([page.tokenized])[0], ())
    return _build_values(context, explainer, explanation, lambda reasons: build_page_view(reasons, page))


def _explain_site(context: RequestContext, site: Site, pages: list[PageText], quotable: list[int]) -> dict[str, Any]:
    explainer = _build_explainer(context)
    page_indices = quotable if can_explain(explainer.model) else []
    explanation = explainer.explain_site(site, [page.tokenized for page in pages], CATEGORY_COUNT, page_indices)
    return _build_values(context, explainer, explanation, lambda reasons: build_site_view(reasons, pages))


def _build_explainer(context: RequestContext) -> DirectoryExplainer:
    return DirectoryExplainer(context.load_model(), load_category_mapping(context.connection))


def _build_values(
    context: RequestContext,
    explainer: DirectoryExplainer,
    explanation: Explanation[Reasons],
    build_view: Callable[[Reasons], CategoryView],
) -> dict[str, Any]:
    """Return the template's values for the categories that the user may see."""
    is_visible = context.catalog.is_category_visible
    mapped = explainer.map_explanation(explanation)
    members = {member.category: member.score for member in mapped.verdict.categories if is_visible(member.category)}
    targets = [explainer.mapping.map_category(member.category) for member in explanation.verdict.categories]
    is_withheld = not all(target and is_visible(target) for target in targets)
    views = [
        build_view(reasons)
        for index, reasons in enumerate(mapped.categories)
        if is_visible(reasons.category) and (index == 0 or reasons.is_assigned or reasons.score >= MIN_UNASSIGNED_SCORE)
    ]
    verdict = VisibleVerdict(members, explainer.model.threshold, is_withheld)
    return {
        "verdict": verdict,
        "views": views if can_explain(explainer.model) else None,
        "supports_language": explainer.model.supports_language,
    }
