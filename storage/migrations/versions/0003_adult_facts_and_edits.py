"""Store adult content as a fact, flags as codes, page kinds, robots directives, undo records and counters.

Every site is left invisible and marked `needs_upgrade`. `crawler.listing.upgrade` then assesses its text, and fills
the listings, the counters and the search index, which needs code that `storage` cannot import.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"

BATCH_SIZE = 1000
UNKNOWN_CONTENT_HASH = 1  # stands for the content that was stored at the time of the upgrade

# Revision 0001 stored flags as these sentences.
FLAG_PATTERNS = {
    "looks-adult": "it looks adult, .*",
    "parked": "the domain is parked",
    "topic-changed": "its topic changed from (?P<old_category>.*?) to (?P<new_category>.*)",
    "domain-changed": "it moved from (?P<url>.*) to another domain",
    "merged-edited": "(?P<url>.*), which an editor had corrected, moved here",
    "merged-hidden": "(?P<url>.*), which an editor had hidden, moved here",
}

VIEWS = (
    """CREATE VIEW directory AS
    SELECT m.category, c.name AS category_name, m.score, m.category = s.category AS is_main,
           s.id AS site_id, s.url, s.title, s.description, s.language, s.state, s.updated_at, s.kind, s.featured
    FROM memberships m JOIN sites s ON s.id = m.site_id LEFT JOIN categories c ON c.id = m.category
    WHERE s.shown AND s.visible AND NOT s.adult""",
    """CREATE VIEW directory_with_adult AS
    SELECT m.category, c.name AS category_name, m.score, m.category = s.category AS is_main,
           s.id AS site_id, s.url, s.title, s.description, s.language, s.state, s.updated_at, s.kind, s.featured,
           s.adult
    FROM memberships m JOIN sites s ON s.id = m.site_id LEFT JOIN categories c ON c.id = m.category
    WHERE s.shown AND s.visible""",
    """CREATE VIEW page_categories AS
    SELECT m.category, c.name AS category_name, m.score, m.category = p.category AS is_main,
           p.url, p.title, p.language, p.fetched_at, s.id AS site_id, s.url AS site, p.kind
    FROM page_memberships m JOIN pages p ON p.site_id = m.site_id AND p.url_hash = m.url_hash
    JOIN sites s ON s.id = p.site_id LEFT JOIN categories c ON c.id = m.category
    WHERE p.status = 'ok' AND NOT p.adult AND s.visible AND NOT s.adult""",
)

INDEXES = (
    "sites_by_due_time ON sites (due_at)",
    "sites_by_state ON sites (state, id)",
    "sites_by_model ON sites (model_id, shard) WHERE model_id IS NOT NULL",
    "sites_by_run ON sites (run_id) WHERE run_id IS NOT NULL",
    "sites_by_host ON sites (host)",
    "sites_withheld ON sites (host) WHERE state IN ('hidden', 'removed') OR adult",
    "sites_needing_upgrade ON sites (id) WHERE needs_upgrade",
    "sites_in_review_queue ON sites (review_priority, score, id) WHERE review_priority IS NOT NULL",
    "undo_records_by_site ON undo_records (site_id)",
    "listings_by_title ON listings (category, title_key, site_id)",
    "listings_by_date ON listings (category, listed_at, site_id)",
    "listings_by_kind ON listings (category, kind, sort_key, site_id)",
    "listings_featured ON listings (category, sort_key, site_id) WHERE featured",
    "listings_in_order ON listings (category, sort_key, site_id)",
    "listings_by_language ON listings (category, language, sort_key, site_id)",
)

sites = sa.table(
    "sites",
    *map(sa.column, ("id", "url", "host", "flag", "health", "model_id", "adult_content_hash", "approved_content_hash")),
    *(sa.column(name, sa.JSON()) for name in ("flags", "crawled", "edited_categories")),
)
changes = sa.table(
    "changes", *map(sa.column, ("id", "site_id", "actor", "kind", "before", "after")), sa.column("flag", sa.JSON())
)


def upgrade() -> None:
    for name in (
        "VIEW directory",
        "VIEW page_categories",
        "INDEX sites_flagged",
        "INDEX sites_unreviewed",
        "INDEX sites_by_status",
        "INDEX sites_by_model",
        "INDEX sites_by_run",
    ):
        op.execute(f"DROP {name}")
    add_columns()
    convert_sites()
    op.execute("ALTER TABLE sites DROP COLUMN flag")
    op.execute(
        """UPDATE sites SET needs_upgrade = true,
        adult = EXISTS (SELECT 1 FROM listings WHERE site_id = sites.id AND listings.adult),
        listed_at = coalesce((SELECT min(at) FROM changes WHERE site_id = sites.id AND kind IN ('added', 'relisted')),
                             CASE WHEN shown THEN updated_at END)"""
    )
    # Without validators, the next crawl reads each page again, and finds its kind, site name and robots directives.
    op.execute(
        """UPDATE pages SET etag = '', last_modified = '', adult = EXISTS (
        SELECT 1 FROM page_memberships m WHERE m.site_id = pages.site_id AND m.url_hash = pages.url_hash
        AND (lower(m.category) = 'adult' OR substr(lower(m.category), 1, 6) = 'adult/'))"""
    )
    create_tables()
    for statement in (*(f"CREATE INDEX {index}" for index in INDEXES), *VIEWS):
        op.execute(statement)


def add_columns() -> None:
    timestamp = sa.DateTime(timezone=True)
    nullable_columns: dict[str, dict[str, Any]] = {
        "sites": {
            "kind": sa.Text(),
            "edited_kind": sa.Text(),
            "listed_at": timestamp,
            "review_priority": sa.Integer(),
            "removed_with_id": sa.Integer(),
            "adult_content_hash": sa.BigInteger(),
            "approved_content_hash": sa.BigInteger(),
        },
        "pages": {"kind": sa.Text(), "adult": sa.Boolean(), "unavailable_after": timestamp},
        "page_contents": {"other_text": sa.LargeBinary()},
        "changes": {"editor_name": sa.Text(), "flag": sa.JSON()},
    }
    boolean_columns = {
        "sites": ("visible", "adult", "is_submission", "needs_upgrade", "featured", "marked_adult"),
        "pages": ("nosnippet", "noarchive", "is_rendered"),
    }
    for table, types in nullable_columns.items():
        for name, column_type in types.items():
            op.add_column(table, sa.Column(name, column_type))
    for table, names in boolean_columns.items():
        for name in names:
            op.add_column(table, sa.Column(name, sa.Boolean(), nullable=False, server_default=sa.false()))
    for name in ("host", "skip_reason"):
        op.add_column("sites", sa.Column(name, sa.Text(), nullable=False, server_default=""))
    op.add_column("sites", sa.Column("flags", sa.JSON(), nullable=False, server_default="[]"))


def create_tables() -> None:
    def build_columns(**types: Any) -> list[sa.Column[Any]]:
        return [sa.Column(name, column_type, nullable=False) for name, column_type in types.items()]

    def build_site_key() -> sa.Column[Any]:
        return sa.Column("site_id", sa.Integer(), sa.ForeignKey("sites.id"), nullable=False)

    text, integer, boolean, timestamp = sa.Text(), sa.Integer(), sa.Boolean(), sa.DateTime(timezone=True)
    op.drop_table("listings")
    op.drop_table("listing_counts")
    op.create_table(
        "listings",
        build_site_key(),
        *build_columns(category=text, sort_key=integer, language=text, adult=boolean, kind=text, featured=boolean),
        *build_columns(listed_at=timestamp, title_key=text.with_variant(sa.Text(collation="C"), "postgresql")),
        sa.PrimaryKeyConstraint("site_id", "category"),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "listing_counts",
        *build_columns(category=text, language=text, adult=boolean, kind=text, site_count=integer),
        sa.PrimaryKeyConstraint("category", "language", "adult", "kind"),
    )
    op.create_table(
        "site_counts",
        *build_columns(dimension=text, value=text, site_count=integer),
        sa.PrimaryKeyConstraint("dimension", "value"),
    )
    op.create_table(
        "undo_records",
        *build_columns(id=integer, overrides=sa.JSON(), flags=sa.JSON(), is_submission=boolean),
        build_site_key(),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_table(
        "review_reservations",
        build_site_key(),
        *build_columns(holder=text, expires_at=timestamp),
        sa.PrimaryKeyConstraint("site_id"),
    )
    op.create_table("settings", *build_columns(name=text, value=sa.JSON()), sa.PrimaryKeyConstraint("name"))


def convert_sites() -> None:
    connection = op.get_bind()
    # If no page was given `adult`, the model may lack that category.
    knows_adult = connection.scalar(
        sa.text("SELECT count(*) FROM page_memberships WHERE lower(category) LIKE 'adult%'")
    )
    for batch in read_site_batches():
        in_batch = changes.c.site_id.between(batch[0].id, batch[-1].id)
        entries = connection.execute(sa.select(changes).where(in_batch).order_by(changes.c.site_id, changes.c.id)).all()
        histories = {site_id: list(group) for site_id, group in groupby(entries, key=lambda entry: entry.site_id)}
        rows = [convert_site(site, histories.get(site.id, []), bool(knows_adult)) for site in batch]
        connection.execute(sa.update(sites).where(sites.c.id == sa.bindparam("site")), rows)
        flagged = [{"entry": entry.id, "flag": parse_flag(entry.after)} for entry in entries if entry.kind == "flagged"]
        if flagged:
            connection.execute(sa.update(changes).where(changes.c.id == sa.bindparam("entry")), flagged)


def read_site_batches() -> Iterator[Sequence[Any]]:
    last_id = 0
    while (
        batch := op.get_bind()
        .execute(sa.select(sites).where(sites.c.id > last_id).order_by(sites.c.id).limit(BATCH_SIZE))
        .all()
    ):
        yield batch
        last_id = batch[-1].id


def convert_site(site: Any, history: Sequence[Any], knows_adult: bool) -> dict[str, Any]:
    was_adult, is_approved = replay_history(history)
    is_adult = any(is_adult_category(category) for category, _ in site.crawled["categories"])
    if not (knows_adult and site.model_id):  # the verdict was cleared, or is from a model without `adult`
        is_adult = is_adult or was_adult
    flag = parse_flag(site.flag)
    is_obsolete = flag and flag["code"] == "parked" and site.health == "alive"
    return {
        "site": site.id,
        "host": site.url.split("/", 3)[2].removeprefix("www."),
        "flags": [flag] if flag and not is_obsolete else [],
        "adult_content_hash": UNKNOWN_CONTENT_HASH if is_adult else None,
        "approved_content_hash": UNKNOWN_CONTENT_HASH if is_adult and is_approved and not flag else None,
    }


def replay_history(history: Sequence[Any]) -> tuple[bool, bool]:
    """Return whether the last content that the history tells of was adult, and whether an editor has moved it since.

    An `accepted` entry is no approval, because relabelling from an unchanged export wrote one for every site.
    """
    is_adult = is_approved = False
    for entry in history:
        is_placement = entry.kind in ("added", "relisted", "moved", "labelled")
        flag = parse_flag(entry.after) if entry.kind == "flagged" else None
        names_adult = is_placement and any(map(is_adult_category, (entry.after or "").split(", ")))
        if (flag and flag["code"] == "looks-adult") or (names_adult and entry.actor in ("crawl", "model")):
            is_adult, is_approved = True, False
        elif entry.actor == "crawl" and entry.kind == "moved" and is_adult_category(entry.before):
            is_adult = False
        elif entry.actor == "editor" and (entry.kind in ("moved", "labelled", "reset")):
            is_approved = entry.kind != "reset" and not names_adult
    return is_adult, is_approved


def parse_flag(sentence: str | None) -> dict[str, Any] | None:
    matches = ((code, re.fullmatch(pattern, sentence or "", re.DOTALL)) for code, pattern in FLAG_PATTERNS.items())
    return next(({"code": code, "parameters": match.groupdict()} for code, match in matches if match), None)


def is_adult_category(category: str | None) -> bool:
    return (category or "").partition("/")[0].casefold() == "adult"
