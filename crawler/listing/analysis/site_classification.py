"""Classification of a site and its pages. The result does not depend on the order in which inner pages were fetched."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from classifier.aggregation.site import aggregate_memberships, remove_repeated_lines
from classifier.features.positions import Positions
from classifier.model import Model
from classifier.taxonomy.tree import are_on_same_path, is_in_subtree
from classifier.text.tokenizer import TokenizedPage, tokenize_page
from classifier.verdict import SCORE_DECIMALS, Membership, Verdict
from crawler.extract import Status
from storage.database import Connection
from storage.pages.contents import load_positions
from storage.schema.records import ClassifiedPage, PageRecord, StoredVerdict, is_adult_category

# How far another category must outscore the current one, or the current one fall below λ, for a site to move.
HYSTERESIS_MARGIN = 0.1
# Lower bounds for any category but the first. With a λ near 0, every site would be in every category, `adult` too.
MIN_SECONDARY_SCORE = 0.2
MIN_SECONDARY_ADULT_SCORE = 0.5
CONTENT_STATUSES = frozenset({Status.OK, Status.DUPLICATE})

StoredPages = Sequence[tuple[PageRecord, bytes]]  # each with its serialized positions, the home page first


@dataclass(frozen=True, slots=True)
class ScoredPage:
    record: PageRecord
    raw_positions: Positions
    positions: Positions  # without the site's template lines
    tokens: TokenizedPage  # of `positions`


@dataclass(frozen=True, slots=True)
class SiteClassification:
    verdict: Verdict
    pages: Sequence[ClassifiedPage] = ()  # all of them, including duplicates
    scored_pages: Sequence[ScoredPage] = ()
    adult_urls: frozenset[str] = frozenset()  # the pages that the model puts in `adult`, whatever their status


def classify_site(model: Model, stored: StoredPages, current_category: str | None = None) -> SiteClassification:
    """Classify a site and its pages. The site keeps `current_category` within the hysteresis margin."""
    if not stored:
        return SiteClassification(Verdict())
    scored_pages = tokenize_site(stored)
    rows = model.compute_memberships([page.tokens for page in scored_pages])
    verdicts = {
        page.record.url: drop_weak_categories(model.decide(row)) for page, row in zip(scored_pages, rows, strict=True)
    }
    original_urls = {page.record.text_hash: page.record.url for page in scored_pages}
    pages = [
        _build_classified_page(model, page, verdicts.get(page.url), original_urls[page.text_hash]) for page, _ in stored
    ]
    adult_urls = (
        url for url, verdict in verdicts.items() if any(is_adult_category(each.category) for each in verdict.categories)
    )
    verdict = drop_weak_categories(apply_hysteresis(model, _aggregate_rows(model, rows), current_category))
    return SiteClassification(verdict, pages, scored_pages, frozenset(adult_urls))


def tokenize_site(stored: StoredPages) -> list[ScoredPage]:
    """Tokenize the first page with each text, without the site's template lines."""
    return [
        ScoredPage(page, raw, positions, tokenize_page(positions)) for page, raw, positions in _remove_template(stored)
    ]


def load_scored_pages(connection: Connection, site_id: int) -> list[tuple[PageRecord, Positions]]:
    """Load a site's pages as they are scored: without duplicates and template lines."""
    return [(page, positions) for page, _, positions in _remove_template(load_positions(connection, site_id))]


def build_stored_verdict(verdict: Verdict) -> StoredVerdict:
    categories = tuple((member.category, round(member.score, SCORE_DECIMALS)) for member in verdict.categories)
    return StoredVerdict(verdict.category, verdict.best_guess, round(verdict.score, SCORE_DECIMALS), categories)


def apply_hysteresis(model: Model, row: NDArray, current_category: str | None) -> Verdict:
    """Decide on a row of memberships, keeping `current_category` unless the change exceeds `HYSTERESIS_MARGIN`."""
    verdict = model.decide(row)
    if current_category is None or current_category == verdict.category or current_category not in model.taxonomy.index:
        return verdict
    score = float(row[model.taxonomy.index[current_category]])
    new_category = verdict.category
    if new_category and is_in_subtree(new_category, current_category):
        # A parent never scores below its child, so the child is compared with λ.
        is_kept = verdict.score < model.threshold + HYSTERESIS_MARGIN
    else:
        is_unrelated = new_category and not are_on_same_path(new_category, current_category)
        is_outscored = is_unrelated and verdict.score > score + HYSTERESIS_MARGIN
        is_kept = score >= model.threshold - HYSTERESIS_MARGIN and not is_outscored
    if not is_kept:
        return verdict
    others = [member for member in verdict.categories if not are_on_same_path(member.category, current_category)]
    return Verdict(current_category, verdict.best_guess, score, (Membership(current_category, score), *others))


def drop_weak_categories(verdict: Verdict) -> Verdict:
    """Remove the categories after the first whose scores are below the secondary minimums."""
    if len(verdict.categories) < 2:
        return verdict
    first, *others = verdict.categories
    kept = (
        each
        for each in others
        if each.score >= (MIN_SECONDARY_ADULT_SCORE if is_adult_category(each.category) else MIN_SECONDARY_SCORE)
    )
    return replace(verdict, categories=(first, *kept))


def _aggregate_rows(model: Model, page_rows: NDArray) -> NDArray:
    """A listing shows the home page's title and links to it, so its adult scores are at least that page's."""
    adult_mask = [is_adult_category(category.id) for category in model.taxonomy.categories]
    return np.maximum(aggregate_memberships(model, page_rows), page_rows[0] * adult_mask)


def _remove_template(stored: StoredPages) -> list[tuple[PageRecord, Positions, Positions]]:
    """Return the first page with each text, with its positions before and after template removal."""
    originals: dict[int, tuple[PageRecord, bytes]] = {}
    for page, positions in stored:
        originals.setdefault(page.text_hash, (page, positions))
    raw_positions = [Positions.from_bytes(positions) for _, positions in originals.values()]
    records = (page for page, _ in originals.values())
    return list(zip(records, raw_positions, remove_repeated_lines(raw_positions), strict=True))


def _build_classified_page(
    model: Model, page: PageRecord, verdict: Verdict | None, original_url: str
) -> ClassifiedPage:
    if page.status not in CONTENT_STATUSES:  # after a transient error its last text counts for the site only
        return ClassifiedPage(page.url, page.status, page.reason)
    if verdict is None:
        return ClassifiedPage(page.url, Status.DUPLICATE, f"the same text as {original_url}")
    return ClassifiedPage(
        page.url, Status.OK, model.describe_unsupported_language(page.language), build_stored_verdict(verdict)
    )
