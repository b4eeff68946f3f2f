"""Explanations of a directory's stored sites and pages, in the directory's own categories."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Self

from numpy.typing import NDArray

from classifier.explanation.pages import Explanation, Reasons, explain_verdict
from classifier.explanation.reasons import CategoryReasons
from classifier.explanation.sites import SiteReasons, explain_site
from classifier.features.positions import Positions
from classifier.model import Model
from classifier.text.tokenizer import TokenizedPage
from classifier.verdict import Verdict
from crawler.extract import Page, PageKind
from crawler.listing.analysis.site_classification import (
    apply_hysteresis,
    build_stored_verdict,
    drop_weak_categories,
    load_scored_pages,
)
from crawler.listing.directory.directory_model import DirectoryModel
from crawler.listing.directory.directory_taxonomy import load_directory_taxonomy
from crawler.listing.directory.serialization import convert_stored_verdict
from crawler.listing.upgrade import open_directory
from crawler.urls.parsing import parse_seed_url
from crawler.urls.scope import get_covering_keys
from storage.database import Location
from storage.directory.category_mapping import CategoryMapping, load_category_mapping
from storage.pages.positions import find_page
from storage.schema.records import PageRecord, Site
from storage.sites.registry import find_site


@dataclass(frozen=True)
class DirectoryExplainer:
    model: Model
    mapping: CategoryMapping = field(default_factory=CategoryMapping)
    names: Mapping[str, str] = field(default_factory=dict)  # the directory's, by category id

    @classmethod
    def load(cls, db: Location) -> Self:
        """Use the directory's model, threshold and categories."""
        with open_directory(db) as database, database.open_connection() as connection:
            names = {category.id: category.get_name() for category in load_directory_taxonomy(connection).categories}
            return cls(DirectoryModel(database).load(connection), load_category_mapping(connection), names)

    def get_name(self, category_id: str) -> str:
        return self.names.get(category_id) or self.model.taxonomy[category_id].get_name()

    def explain_page(self, page: TokenizedPage, top: int) -> Explanation[CategoryReasons]:
        """Like `explain_verdict`, but without the weak secondary categories that a directory does not store."""
        return explain_verdict(self.model, page, top, lambda row: drop_weak_categories(self.model.decide(row)))

    def explain_site(
        self, site: Site, pages: Sequence[TokenizedPage], top: int, page_indices: Sequence[int] | None = None
    ) -> Explanation[SiteReasons]:
        """Like `explain_site`, but with the hysteresis of a crawl, which may keep the site's stored category."""

        def decide(memberships: NDArray) -> Verdict:
            return drop_weak_categories(apply_hysteresis(self.model, memberships, site.verdict.category))

        return explain_site(self.model, pages, top, decide, page_indices)

    def map_explanation(self, explanation: Explanation[Reasons]) -> Explanation[Reasons]:
        """Replace the model's categories with the directory's, without deleted ones or repetitions of merged ones."""
        if not self.mapping.targets:
            return explanation
        verdict = convert_stored_verdict(self.mapping.map_verdict(build_stored_verdict(explanation.verdict)))
        mapped: dict[str, Reasons] = {}
        for reasons in explanation.categories:
            if category := self.mapping.map_category(reasons.category):
                mapped.setdefault(category, replace(reasons, category=category))
        return Explanation(verdict, tuple(mapped.values()))


@dataclass(frozen=True)
class StoredSitePage:
    """A page and its site, as the crawl classified them: without the site's template."""

    record: PageRecord
    positions: Positions
    site: Site
    site_pages: list[Positions]  # the home page first

    @property
    def is_home_page(self) -> bool:
        return self.positions.url == self.site_pages[0].url

    def build_page(self) -> Page:
        record, kind = self.record, PageKind(self.record.kind) if self.record.kind else None
        return Page(
            record.url,
            declared_language=record.language,
            site_name=record.site_name,
            positions=self.positions,
            kind=kind,
        )


def find_stored_page(db: Location, raw_url: str) -> StoredSitePage | None:
    """Return the stored page at `raw_url`, or None. A site's own URL selects its home page."""
    url = parse_seed_url(raw_url)
    with open_directory(db) as database, database.open_connection() as connection:
        site = find_site(connection, get_covering_keys(url))
        if not site or not (page := find_page(connection, site, url)):
            return None
        scored = {positions.url: positions for _, positions in load_scored_pages(connection, site.id)}
    record, serialized = page
    original = Positions.from_bytes(serialized)
    # Duplicates are not scored, so they keep their template.
    return StoredSitePage(record, scored.get(original.url, original), site, list(scored.values()))
