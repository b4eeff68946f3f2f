"""Explanation of a site's verdict from the evidence on its pages."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from numpy.typing import NDArray

from classifier.aggregation.portals import detect_portal
from classifier.aggregation.site import aggregate_memberships, compute_page_weights
from classifier.explanation.pages import Explanation, explain_categories, select_categories
from classifier.explanation.reasons import CategoryReasons
from classifier.model import Model
from classifier.taxonomy.tree import is_in_subtree
from classifier.text.tokenizer import TokenizedPage
from classifier.verdict import Verdict

MAX_EXPLAINED_PAGE_COUNT = 20  # per category: the pages with the largest shares


@dataclass(frozen=True)
class PageSupport:
    """One page's part in a site's score for a category."""

    page_index: int
    share: float  # of the site's score
    reasons: CategoryReasons  # the page's own


@dataclass(frozen=True)
class SiteReasons(CategoryReasons):
    """A site's score, with the sum of its pages' evidence weighted by their shares."""

    pages: tuple[PageSupport, ...]  # in descending order of share
    is_portal: bool  # assigned because the pages have no common topic, rather than for their words


def explain_site(
    model: Model,
    pages: Sequence[TokenizedPage],
    top: int = 3,
    decide: Callable[[NDArray], Verdict] | None = None,
    page_indices: Sequence[int] | None = None,
) -> Explanation[SiteReasons]:
    """Explain every category of a site's verdict, and others up to a total of `top`.

    `pages` has the home page first. `decide` converts the site's memberships to its verdict, by default with
    `model.decide`. All pages count for the scores, but only those at `page_indices` (by default all) give reasons.
    Raises `ClassifierError` if reasons are needed and the model's method does not support explanations.
    """
    page_memberships = model.compute_memberships(pages)
    memberships = aggregate_memberships(model, page_memberships)
    verdict = (decide or model.decide)(memberships)
    categories = select_categories(model, memberships, verdict, top)
    columns = [model.taxonomy.index[category] for category in categories]
    shares = compute_page_weights(page_memberships)[:, None] * (page_memberships[:, columns] + 1e-12)
    shares /= shares.sum(axis=0)
    candidates = range(len(pages)) if page_indices is None else page_indices
    rankings = [sorted(candidates, key=(-column).item)[:MAX_EXPLAINED_PAGE_COUNT] for column in shares.T]
    page_reasons = {
        index: explain_categories(model, pages[index], page_memberships[index], verdict, categories)
        for index in set[int]().union(*rankings)
    }
    portal = detect_portal(model.taxonomy, page_memberships)
    site_reasons = []
    for column, ranking in enumerate(rankings if candidates else ()):
        support = [PageSupport(index, float(shares[index, column]), page_reasons[index][column]) for index in ranking]
        site_reasons.append(_merge_pages(support, float(memberships[columns[column]]), portal))
    return Explanation(verdict, tuple(site_reasons))


def _merge_pages(pages: Sequence[PageSupport], score: float, portal: str | None) -> SiteReasons:
    category, is_assigned = pages[0].reasons.category, pages[0].reasons.is_assigned
    prior = sum(page.share * page.reasons.prior for page in pages)
    parts = tuple(part._replace(evidence=page.share * part.evidence) for page in pages for part in page.reasons.parts)
    is_portal = portal is not None and is_in_subtree(category, portal)
    return SiteReasons(category, score, is_assigned, prior, parts, tuple(pages), is_portal)
