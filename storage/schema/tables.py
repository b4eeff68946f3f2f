"""Table definitions. The migrations create these tables, the views and the search index."""

from typing import Any

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    Double,
    ForeignKey,
    ForeignKeyConstraint,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    text,
)

from storage.schema.columns import (
    CompressedBytes,
    CompressedText,
    CrawledListingJson,
    FlagsJson,
    SanitizedText,
    UtcDateTime,
)
from storage.schema.records import CrawledListing

metadata = MetaData()

# A query uses a partial index only if it repeats the condition verbatim.
IN_REVIEW_QUEUE = "review_priority IS NOT NULL"
IS_WITHHELD = "state IN ('hidden', 'removed') OR adult"


def _not_null(name: str, column_type: Any, default: Any = None) -> Column[Any]:
    return Column(name, column_type, nullable=False, default=default)


def _build_site_key(primary_key: bool = True) -> Column[int]:
    return Column("site_id", ForeignKey("sites.id"), primary_key=primary_key, nullable=False)


def _build_page_key() -> tuple[Column[int], Column[int], ForeignKeyConstraint]:
    return (
        Column("site_id", Integer, primary_key=True),
        Column("url_hash", BigInteger, primary_key=True),
        ForeignKeyConstraint(["site_id", "url_hash"], ["pages.site_id", "pages.url_hash"], ondelete="CASCADE"),
    )


def _build_partial_index(name: str, *columns: str, where: str) -> Index:
    return Index(name, *columns, sqlite_where=text(where), postgresql_where=text(where))


# The newest row is the directory's model.
models = Table(
    "models",
    metadata,
    Column("id", Integer, primary_key=True),
    _not_null("name", SanitizedText),
    _not_null("digest", SanitizedText),
    _not_null("tokenizer", Integer),  # the tokenizer version of the search index
    _not_null("content", LargeBinary),
)

# The model's categories, and those added by seeds or editors.
categories = Table(
    "categories",
    metadata,
    Column("id", SanitizedText, primary_key=True),
    Column("parent", SanitizedText),
    _not_null("name", SanitizedText),
    _not_null("names", JSON),
    _not_null("mappings", JSON),
)

# The column order matches `storage.schema.rows`. The records in `storage.schema.records` describe the columns.
sites = Table(
    "sites",
    metadata,
    Column("id", Integer, primary_key=True),
    _not_null("url", SanitizedText),
    _not_null("state", SanitizedText, "pending"),
    _not_null("title", SanitizedText, ""),
    _not_null("description", SanitizedText, ""),
    Column("category", SanitizedText),
    _not_null("score", Double, 0.0),
    Column("kind", SanitizedText),
    _not_null("shown", Boolean, False),
    _not_null("visible", Boolean, False),
    _not_null("adult", Boolean, False),
    Column("listed_at", UtcDateTime),
    Column("review_priority", Integer),
    _not_null("revision", BigInteger, 0),
    _not_null("updated_at", UtcDateTime),
    _not_null("language", SanitizedText, ""),
    Column("status", SanitizedText),
    _not_null("reason", SanitizedText, ""),
    _not_null("flags", FlagsJson, ()),
    _not_null("seed_columns", JSON, {}),
    _not_null("seed_categories", JSON, []),
    _not_null("health", SanitizedText, "pending"),
    _not_null("crawled", CrawledListingJson, CrawledListing()),
    Column("model_id", Integer),
    Column("adult_content_hash", BigInteger),
    _not_null("is_submission", Boolean, False),
    _not_null("needs_upgrade", Boolean, False),
    Column("removed_with_id", Integer),
    Column("run_id", Integer),
    Column("visited_at", UtcDateTime),
    Column("alive_at", UtcDateTime),
    Column("error_kind", SanitizedText),
    # Overrides
    Column("edited_categories", JSON(none_as_null=True)),
    Column("edited_title", SanitizedText),
    Column("edited_description", SanitizedText),
    _not_null("hidden", Boolean, False),
    Column("edited_kind", SanitizedText),
    _not_null("featured", Boolean, False),
    _not_null("marked_adult", Boolean, False),
    Column("approved_content_hash", BigInteger),
    # Schedule
    _not_null("domain", SanitizedText),
    _not_null("shard", Integer),
    Column("due_at", UtcDateTime),
    Column("interval", Double),
    _not_null("visit_number", Integer, 1),
    # RedirectState
    Column("pending_redirect_url", SanitizedText),
    Column("redirect_source_url", SanitizedText),
    _not_null("redirect_hop_count", Integer, 0),
    Column("merge_target_id", Integer),
    # FailureState
    _not_null("failure_pending", Boolean, False),
    _not_null("consecutive_failure_count", Integer, 0),
    Column("first_failed_at", UtcDateTime),
    _not_null("skip_reason", SanitizedText, ""),
    # Not a field of `Site`: the host and port of `url`, without "www."
    _not_null("host", SanitizedText),
    Index("sites_due", "shard", "due_at"),
    _build_partial_index("sites_by_model", "model_id", "shard", where="model_id IS NOT NULL"),
    _build_partial_index("sites_by_run", "run_id", where="run_id IS NOT NULL"),
    Index("sites_by_revision", "revision"),
    Index("sites_by_due_time", "due_at"),
    Index("sites_by_state", "state", "id"),
    Index("sites_by_host", "host"),
    _build_partial_index("sites_withheld", "host", where=IS_WITHHELD),
    _build_partial_index("sites_failure_pending", "id", where="failure_pending"),
    _build_partial_index("sites_needing_upgrade", "id", where="needs_upgrade"),
    _build_partial_index("sites_by_error_kind", "error_kind", where="error_kind IS NOT NULL"),
    _build_partial_index("sites_in_review_queue", "review_priority", "score", "id", where=IN_REVIEW_QUEUE),
)

# See `storage.sites.counts`.
site_counts = Table(
    "site_counts",
    metadata,
    Column("dimension", SanitizedText, primary_key=True),
    Column("value", SanitizedText, primary_key=True),
    _not_null("site_count", Integer),
)

undo_records = Table(
    "undo_records",
    metadata,
    Column("id", Integer, primary_key=True),
    _build_site_key(primary_key=False),
    _not_null("overrides", JSON),
    _not_null("flags", FlagsJson),
    _not_null("is_submission", Boolean),
    Index("undo_records_by_site", "site_id"),
)

review_reservations = Table(
    "review_reservations",
    metadata,
    _build_site_key(),
    _not_null("holder", SanitizedText),
    _not_null("expires_at", UtcDateTime),
)

settings = Table("settings", metadata, Column("name", SanitizedText, primary_key=True), _not_null("value", JSON))

# The scope keys that identify a site: that of its seed URL, and those of the URLs that it has moved to.
addresses = Table(
    "addresses",
    metadata,
    Column("key_hash", BigInteger, primary_key=True, autoincrement=False),
    _build_site_key(primary_key=False),
)

memberships = Table(
    "memberships",
    metadata,
    _build_site_key(),
    Column("category", SanitizedText, primary_key=True),
    _not_null("score", Double),
)

# One row per listed site for each of its categories, each of their ancestors, and the root category "".
listings = Table(
    "listings",
    metadata,
    _build_site_key(),
    Column("category", SanitizedText, primary_key=True),
    _not_null("sort_key", Integer),  # 1 - score in ten-thousandths, so that ascending order is by confidence
    _not_null("language", SanitizedText),
    _not_null("adult", Boolean),
    _not_null("kind", SanitizedText),  # empty if unknown
    _not_null("featured", Boolean),
    _not_null("listed_at", UtcDateTime),
    # The start of the title's collation key, which both databases compare by code point.
    _not_null("title_key", SanitizedText().with_variant(SanitizedText(collation="C"), "postgresql")),
    Index("listings_by_title", "category", "title_key", "site_id"),
    Index("listings_by_date", "category", "listed_at", "site_id"),
    Index("listings_by_kind", "category", "kind", "sort_key", "site_id"),
    _build_partial_index("listings_featured", "category", "sort_key", "site_id", where="featured"),
    Index("listings_in_order", "category", "sort_key", "site_id"),
    Index("listings_by_language", "category", "language", "sort_key", "site_id"),
    sqlite_with_rowid=False,
)

listing_counts = Table(
    "listing_counts",
    metadata,
    Column("category", SanitizedText, primary_key=True),
    Column("language", SanitizedText, primary_key=True),
    Column("adult", Boolean, primary_key=True),
    Column("kind", SanitizedText, primary_key=True),
    _not_null("site_count", Integer),
)

pages = Table(
    "pages",
    metadata,
    _build_site_key(),
    Column("url_hash", BigInteger, primary_key=True),
    _not_null("url", SanitizedText),
    _not_null("status", SanitizedText),
    _not_null("reason", SanitizedText),
    Column("error_kind", SanitizedText),
    _not_null("title", SanitizedText),
    _not_null("description", SanitizedText),
    _not_null("site_name", SanitizedText),
    _not_null("language", SanitizedText),
    Column("category", SanitizedText),
    Column("best_guess", SanitizedText),
    _not_null("score", Double, 0.0),
    _not_null("fetched_at", UtcDateTime),
    _not_null("visit_number", Integer),
    _not_null("fetch_order", Integer),
    _not_null("changed", Boolean),
    _not_null("text_hash", BigInteger),
    _not_null("etag", SanitizedText),
    _not_null("last_modified", SanitizedText),
    _not_null("target_urls", JSON),
    _not_null("is_permanent", Boolean, False),
    Column("kind", SanitizedText),
    Column("adult", Boolean),
    _not_null("nosnippet", Boolean, False),
    _not_null("noarchive", Boolean, False),
    Column("unavailable_after", UtcDateTime),
    _not_null("is_rendered", Boolean, False),
)

# Separate from `pages`, so that an unchanged page rewrites only a small row.
page_contents = Table(
    "page_contents",
    metadata,
    *_build_page_key(),
    _not_null("links", CompressedBytes),
    Column("positions", CompressedBytes),
    _not_null("text", CompressedText),
    Column("other_text", CompressedText),
)

page_memberships = Table(
    "page_memberships",
    metadata,
    *_build_page_key(),
    Column("category", SanitizedText, primary_key=True),
    _not_null("score", Double),
)

changes = Table(
    "changes",
    metadata,
    Column("id", Integer, primary_key=True),
    _build_site_key(primary_key=False),
    _not_null("at", UtcDateTime),
    _not_null("actor", SanitizedText),
    _not_null("kind", SanitizedText),
    Column("before", SanitizedText),
    Column("after", SanitizedText),
    Column("editor_name", SanitizedText),
    Column("flag", JSON(none_as_null=True)),  # of a `flagged` entry
    Index("changes_by_site", "site_id"),
    Index("changes_by_time", "at"),
)

# Persists a domain's request delay and Retry-After across processes.
domains = Table(
    "domains",
    metadata,
    Column("domain", SanitizedText, primary_key=True),
    _not_null("next_fetch_at", UtcDateTime),
)

runs = Table(
    "runs",
    metadata,
    Column("id", Integer, primary_key=True),
    _not_null("kind", SanitizedText),
    _not_null("model_id", Integer),
    _not_null("options", JSON),  # read by workers; cleared at the end, as it may contain a proxy password
    _not_null("started_at", UtcDateTime),
    Column("ended_at", UtcDateTime),
    Column("outcome", SanitizedText),
    _not_null("sites", Integer, 0),
    _not_null("pages", Integer, 0),
    _not_null("statuses", JSON, {}),  # counts of the visited sites, by status
    _not_null("categories", JSON, {}),  # counts of all shown sites at the end, by top-level category
)

# A row for each process and run, so that no two processes write the same counter.
workers = Table(
    "workers",
    metadata,
    Column("name", SanitizedText, primary_key=True),
    Column("run_id", Integer, primary_key=True),  # 0 marks a `sitesort worker` as present
    _not_null("sites", Integer),
    _not_null("pages", Integer),
    _not_null("seen_at", UtcDateTime),
)
