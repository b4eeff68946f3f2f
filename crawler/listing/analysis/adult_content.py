"""Whether the last readable content of a site or page is adult.

This is a stored fact, separate from categories and states. The built-in detector sets it under any model, and so does
a model's own `adult` category. Only newer readable content clears it. An editor's approval names the content by its
hash, so it does not extend to other adult content.
"""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from classifier.builtin.adult import detect_adult_pages
from classifier.features.positions import Position, Positions
from classifier.text.tokenizer import TokenizedPage, tokenize_page
from crawler.listing.analysis.site_classification import ScoredPage
from storage.schema.columns import hash_key
from storage.schema.records import PageRecord

MIN_ADULT_PAGE_SHARE = 0.5  # makes a site adult although its home page is not


@dataclass(frozen=True, slots=True)
class AdultAssessment:
    facts_by_url: Mapping[str, bool]
    content_hash: int | None  # None if the site is not adult
    has_new_content: bool  # a page had not been assessed before

    def is_publishable(self, page: PageRecord) -> bool:
        """An adult page contributes to the listing and the search index only if the whole site is adult."""
        return self.content_hash is not None or not self.facts_by_url[page.url]

    def update_content_hash(self, stored_hash: int | None, may_clear: bool) -> int | None:
        """Return the site's new `adult_content_hash`. `may_clear` says that its listing text is replaced too."""
        if not self.has_new_content:
            return self.content_hash if stored_hash is None else stored_hash
        return stored_hash if self.content_hash is None and not may_clear else self.content_hash


def assess_adult_content(
    scored_pages: Sequence[ScoredPage],
    records: Sequence[PageRecord],
    listing_text: str = "",
    adult_urls: Collection[str] = (),
    is_adult_verdict: bool = False,
) -> AdultAssessment:
    """Assess a site.

    `records` are all its pages with content, including the duplicates of `scored_pages`. `listing_text` is any text
    outside those pages that the listing may show. `adult_urls` and `is_adult_verdict` are the model's findings.
    """
    # The home page is also assessed whole, as adult text may be part of the template that every page repeats.
    entry_texts = [
        tokenize_page(page.raw_positions) for page in scored_pages[:1] if page.raw_positions != page.positions
    ]
    entry_texts += [_tokenize_listing_text(listing_text)] if listing_text.strip() else []
    tokenized = [*(page.tokens for page in scored_pages), *entry_texts]
    detections = detect_adult_pages(tokenized) if tokenized else []
    adult_hashes = {page.text_hash for page in records if page.adult or page.url in adult_urls}
    adult_hashes |= {
        page.record.text_hash for page, is_adult in zip(scored_pages, detections, strict=False) if is_adult
    }
    is_adult = (
        is_adult_verdict
        or any(detections[len(scored_pages) :])
        or any(page.text_hash in adult_hashes for page in records[:1])
        or len(adult_hashes) > MIN_ADULT_PAGE_SHARE * len(scored_pages)
    )
    evidence = sorted(
        {
            (page.text_hash, page.title, page.description)
            for page in records
            if page is records[0] or page.text_hash in adult_hashes
        }
    )
    return AdultAssessment(
        facts_by_url={page.url: page.text_hash in adult_hashes for page in records},
        content_hash=hash_key(repr((listing_text, evidence))) if is_adult else None,
        has_new_content=any(page.adult is None for page in records),
    )


def _tokenize_listing_text(text: str) -> TokenizedPage:
    title = text.partition("\n")[0]
    texts = {Position.TITLE: title, Position.TAGS: text, Position.BODY: text}
    return tokenize_page(Positions(tuple(texts.get(position, "") for position in Position)))
