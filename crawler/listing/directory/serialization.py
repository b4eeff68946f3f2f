"""Conversion of stored sites and pages to the rows of exports, the JSON API and the Scrapy feed."""

from typing import Any

from classifier.verdict import Membership, Verdict, serialize_verdict
from storage.directory.selection import StoredPage
from storage.schema.records import Site, StoredVerdict

Row = dict[str, Any]

VERDICT_COLUMNS = ("status", "reason", "category", "name", "best_guess", "score", "grade", "categories")
SITE_COLUMNS = (
    "id",
    "url",
    "title",
    "description",
    "language",
    "state",
    "updated_at",
    *VERDICT_COLUMNS,
    "kind",
    "featured",
    "adult",
)
PAGE_COLUMNS = (
    "url",
    "site",
    "site_id",
    "title",
    "language",
    "fetched_at",
    *VERDICT_COLUMNS,
    "kind",
    "site_name",
    "adult",
)


def serialize_site(site: Site, category_name: str | None) -> Row:
    """Return a row with `SITE_COLUMNS`. `category_name` is the name of the site's main category."""
    return {
        "id": site.id,
        "url": site.url,
        "title": site.title,
        "description": site.description,
        "language": site.language,
        "state": str(site.state),
        "updated_at": site.updated_at.isoformat(timespec="seconds"),
        **serialize_verdict(site.status, site.reason, convert_stored_verdict(site.listed_verdict), category_name),
        "kind": site.kind or None,
        "featured": site.featured,
        "adult": site.adult,
    }


def serialize_page(page: StoredPage, category_name: str | None) -> Row:
    """Return a row with `PAGE_COLUMNS`. `category_name` is the name of the page's main category."""
    return {
        "url": page.url,
        "site": page.site_url,
        "site_id": page.site_id,
        "title": page.title,
        "language": page.language,
        "fetched_at": page.fetched_at.isoformat(timespec="seconds"),
        **serialize_verdict(page.status, page.reason, convert_stored_verdict(page.verdict), category_name),
        "kind": page.kind,
        "site_name": page.site_name,
        "adult": page.adult,
    }


def convert_stored_verdict(verdict: StoredVerdict) -> Verdict:
    memberships = tuple(Membership(*pair) for pair in verdict.categories)
    return Verdict(verdict.category, verdict.best_guess, verdict.score, memberships)
