"""Explanation of the verdict on one input page, and on its site if it is a stored home page."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any

from classifier.explanation.pages import Explanation, explain_verdict
from classifier.explanation.reasons import CategoryReasons
from classifier.explanation.sites import SiteReasons
from classifier.model import Model
from classifier.modelfile import load_model
from classifier.text.tokenizer import TokenizedPage, tokenize_page
from classifier.verdict import GRADES, SCORE_DECIMALS, Verdict
from crawler.config.options import CrawlOptions
from crawler.errors import InputError
from crawler.extract import Status
from sitesort.inference.classification import build_result
from sitesort.inference.results import Result
from sitesort.inputs.documents import Document
from sitesort.inputs.pages import Input, Url, get_single_source, resolve_sources

MAX_WORD_COUNT = 12  # for, and again against, a category


@dataclass(frozen=True)
class SiteExplanation:
    result: Result
    reasons: tuple[SiteReasons, ...]
    page_urls: Sequence[str]  # by `PageSupport.page_index`

    def to_dict(self) -> dict[str, Any]:
        return self.result.to_dict() | {"reasons": list(map(self._serialize_site_reasons, self.reasons))}

    def _serialize_site_reasons(self, reasons: SiteReasons) -> dict[str, Any]:
        pages = [
            {"url": self.page_urls[page.page_index]} | _round_values({"score": page.reasons.score, "share": page.share})
            for page in reasons.pages
        ]
        return _serialize_reasons(reasons) | {"portal": reasons.is_portal, "pages": pages}


@dataclass(frozen=True)
class PageExplanation:
    result: Result
    reasons: tuple[CategoryReasons, ...]  # the assigned categories first; empty unless the page's status is `ok`
    site: SiteExplanation | None = None  # only for the home page of a site in a directory

    def to_dict(self) -> dict[str, Any]:
        fields = self.result.to_dict() | {"reasons": list(map(_serialize_reasons, self.reasons))}
        return fields | {"site": self.site.to_dict()} if self.site else fields


def explain_page(
    page: Input, model: Model | None, top: int, db: str | Path | None, options: CrawlOptions
) -> PageExplanation:
    """Explain one page. With `db`, a `Url` selects a stored page, and the default model is the directory's.

    Raises `InputError` if the page cannot be read, and `ClassifierError` if the model does not support explanations.
    """
    if top < 1:
        raise InputError(f"top must be at least 1, not {top}.")
    if db:
        return _explain_in_directory(page, model, top, db, options)
    model = model or load_model("web")
    document = _read_document(page, options)
    explanation = _explain_document(document, partial(explain_verdict, model), top)
    return PageExplanation(build_result(document, explanation.verdict, model), explanation.categories)


def _explain_in_directory(
    page: Input, model: Model | None, top: int, db: str | Path, options: CrawlOptions
) -> PageExplanation:
    # Imported here because it loads SQLAlchemy.
    from sitesort.directory.stored_explanations import DirectoryExplainer, find_stored_page

    explainer = DirectoryExplainer(model) if model else DirectoryExplainer.load(db)
    stored = find_stored_page(db, page.address) if isinstance(page, Url) else None
    if isinstance(page, Url) and not stored:
        raise InputError(f"The directory has no stored text for {page.address}; omit --db to fetch it.")
    document = Document(stored.record.url, stored.build_page()) if stored else _read_document(page, options)
    explanation = explainer.map_explanation(_explain_document(document, explainer.explain_page, top))

    def build_directory_result(verdict: Verdict) -> Result:
        name = explainer.get_name(verdict.category) if verdict.category else None
        return replace(build_result(document, Verdict(), explainer.model), verdict=verdict, name=name)

    site = None
    if stored and stored.is_home_page:
        site_explanation = explainer.map_explanation(
            explainer.explain_site(stored.site, list(map(tokenize_page, stored.site_pages)), top)
        )
        result = replace(build_directory_result(site_explanation.verdict), id=stored.site.url, kind=stored.site.kind)
        site = SiteExplanation(result, site_explanation.categories, [page.url for page in stored.site_pages])
    return PageExplanation(build_directory_result(explanation.verdict), explanation.categories, site)


def _read_document(page: Input, options: CrawlOptions) -> Document:
    document = get_single_source(resolve_sources([page], options)).read()
    if document.page.status in (Status.ERROR, Status.DENIED):
        cause = document.error or f"{document.id}: {document.page.reason}"
        raise InputError(f"{cause.rstrip('.')}.")
    return document


def _explain_document(
    document: Document, explain: Callable[[TokenizedPage, int], Explanation[CategoryReasons]], top: int
) -> Explanation[CategoryReasons]:
    if document.page.status is not Status.OK:
        return Explanation(Verdict(), ())
    return explain(tokenize_page(document.page.positions), top)


def _serialize_reasons(reasons: CategoryReasons) -> dict[str, Any]:
    words = list(reasons.by_word.items())
    return {
        "category": reasons.category,
        "assigned": reasons.is_assigned,
        "score": round(reasons.score, SCORE_DECIMALS),
        "grade": reasons.grade,
        "grades": _round_values(dict(zip(GRADES, reasons.grades, strict=True))),
        "position_shares": _round_values(reasons.position_shares),
        "words_for": _round_values({word: weight for word, weight in words[:MAX_WORD_COUNT] if weight > 0}),
        "words_against": _round_values({word: weight for word, weight in words[::-1][:MAX_WORD_COUNT] if weight < 0}),
    }


def _round_values(values: dict[str, float]) -> dict[str, float]:
    return {name: round(value, SCORE_DECIMALS) for name, value in values.items()}
