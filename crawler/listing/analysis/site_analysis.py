"""Aggregation of a site's pages into its listing, without SQL.

Crawls, `reclassify`, `import` and `classify --by-site` all call `analyze_site`.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from classifier.features.positions import Positions
from classifier.model import Model
from crawler.extract.listing.site import PageSummary, choose_site_listing
from crawler.extract.page import NO_POSITIONS
from crawler.listing.analysis.adult_content import AdultAssessment, assess_adult_content
from crawler.listing.analysis.site_classification import build_stored_verdict, classify_site
from storage.pages.contents import StoredContent
from storage.schema.records import ClassifiedPage, CrawledListing, PageRecord, has_adult_category


@dataclass(frozen=True, slots=True)
class SiteAnalysis:
    listing: CrawledListing
    language: str
    pages: Sequence[ClassifiedPage]
    adult: AdultAssessment
    reason: str = ""  # says so if the model does not know the site's language


def analyze_site(
    model: Model,
    site_url: str,
    contents: Sequence[StoredContent],
    entry_page: PageRecord | None = None,
    current_category: str | None = None,
) -> SiteAnalysis:
    """Classify a site and its pages, assess adult content, and choose its title, description, kind and language.

    `contents` are in fetch order. `entry_page` is needed only if it has no content itself, as with a frameset.
    `current_category` is kept within the hysteresis margin. Categories are the model's, before any mapping.
    """
    classification = classify_site(model, [(each.page, each.positions) for each in contents], current_category)
    verdict = build_stored_verdict(classification.verdict)
    records = [each.page for each in contents]
    frameset = entry_page if entry_page and all(page.url != entry_page.url for page in records) else None
    adult = assess_adult_content(
        classification.scored_pages,
        records,
        f"{frameset.title}\n{frameset.description}" if frameset else "",
        adult_urls=classification.adult_urls,
        is_adult_verdict=has_adult_category(verdict.categories),
    )
    scored = [page for page in classification.scored_pages if adult.is_publishable(page.record)]
    summaries = [_summarize_page(page.record, page.raw_positions) for page in scored]
    text = choose_site_listing(
        site_url, [_summarize_page(frameset, NO_POSITIONS), *summaries] if frameset else summaries
    )
    listing = CrawledListing(
        text.title,
        text.description,
        verdict,
        kind=_choose_kind([page.record for page in scored]),
        problems=tuple(map(str, text.problems)),
        expires_at=min((page.unavailable_after for page in records if page.unavailable_after), default=None),
    )
    pages = [replace(page, adult=adult.facts_by_url[page.url]) for page in classification.pages]
    language = _choose_language(records)
    return SiteAnalysis(listing, language, pages, adult, model.describe_unsupported_language(language))


def _summarize_page(page: PageRecord, positions: Positions) -> PageSummary:
    if page.nosnippet:
        return PageSummary(page.url, page.title, page.site_name, "", NO_POSITIONS)
    return PageSummary(page.url, page.title, page.site_name, page.description, positions)


def _choose_kind(pages: Sequence[PageRecord]) -> str | None:
    """Return the most frequent kind. On a tie an inner page wins, because a home page often only lists the others."""
    counts = Counter(page.kind for page in (*pages[1:], *pages[:1]) if page.kind)
    return max(counts, key=counts.__getitem__, default=None)


def _choose_language(pages: Sequence[PageRecord]) -> str:
    """Return the language of the home page if another page shares it, and otherwise the most frequent one."""
    counts = Counter(page.language for page in pages if page.language)
    home_language = pages[0].language if pages else ""
    return home_language if counts[home_language] > 1 else max(counts, key=counts.__getitem__, default="")
