"""The first schema."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None

VIEWS = (
    """CREATE VIEW directory AS
    SELECT m.category, c.name AS category_name, m.score, m.category = s.category AS is_main,
           s.id AS site_id, s.url, s.title, s.description, s.language, s.state, s.updated_at
    FROM memberships m JOIN sites s ON s.id = m.site_id LEFT JOIN categories c ON c.id = m.category
    WHERE s.shown""",
    """CREATE VIEW page_categories AS
    SELECT m.category, c.name AS category_name, m.score, m.category = p.category AS is_main,
           p.url, p.title, p.language, p.fetched_at, s.id AS site_id, s.url AS site
    FROM page_memberships m JOIN pages p ON p.site_id = m.site_id AND p.url_hash = m.url_hash
    JOIN sites s ON s.id = p.site_id LEFT JOIN categories c ON c.id = m.category
    WHERE p.status = 'ok'""",
)

SEARCH_INDEX = {
    "sqlite": (
        """CREATE VIRTUAL TABLE search_index
        USING fts5(terms, detail=none, columnsize=0, tokenize="ascii tokenchars '+#$%^'")""",
    ),
    "postgresql": (
        "CREATE TABLE search_index (rowid integer PRIMARY KEY, terms tsvector NOT NULL)",
        "CREATE INDEX search_by_term ON search_index USING gin (terms) WITH (gin_pending_list_limit = 512)",
    ),
}


def upgrade() -> None:
    create_tables()
    for statement in (*VIEWS, *SEARCH_INDEX[op.get_bind().dialect.name]):
        op.execute(statement)


def create_tables() -> None:
    op.create_table(
        "categories",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("parent", sa.Text(), nullable=True),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("names", sa.JSON(), nullable=False),
        sa.Column("mappings", sa.JSON(), nullable=False),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_table(
        "domains",
        sa.Column("domain", sa.Text(), nullable=False),
        sa.Column("next_fetch_at", sa.DateTime(timezone=True), nullable=False),
        sa.PrimaryKeyConstraint("domain"),
    )
    op.create_table(
        "listing_counts",
        sa.Column("category", sa.Text(), nullable=False),
        sa.Column("language", sa.Text(), nullable=False),
        sa.Column("adult", sa.Boolean(), nullable=False),
        sa.Column("sites", sa.Integer(), nullable=False),
        sa.PrimaryKeyConstraint("category", "language", "adult"),
    )
    op.create_table(
        "models",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("digest", sa.Text(), nullable=False),
        sa.Column("tokenizer", sa.Integer(), nullable=False),
        sa.Column("content", sa.LargeBinary(), nullable=False),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_table(
        "runs",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("model_id", sa.Integer(), nullable=False),
        sa.Column("options", sa.JSON(), nullable=False),
        sa.Column("started_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("ended_at", sa.DateTime(timezone=True), nullable=True),
        sa.Column("outcome", sa.Text(), nullable=True),
        sa.Column("sites", sa.Integer(), nullable=False),
        sa.Column("pages", sa.Integer(), nullable=False),
        sa.Column("statuses", sa.JSON(), nullable=False),
        sa.Column("categories", sa.JSON(), nullable=False),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_table(
        "sites",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("url", sa.Text(), nullable=False),
        sa.Column("state", sa.Text(), nullable=False),
        sa.Column("title", sa.Text(), nullable=False),
        sa.Column("description", sa.Text(), nullable=False),
        sa.Column("language", sa.Text(), nullable=False),
        sa.Column("category", sa.Text(), nullable=True),
        sa.Column("score", sa.Double(), nullable=False),
        sa.Column("shown", sa.Boolean(), nullable=False),
        sa.Column("status", sa.Text(), nullable=True),
        sa.Column("reason", sa.Text(), nullable=False),
        sa.Column("flag", sa.Text(), nullable=True),
        sa.Column("revision", sa.BigInteger(), nullable=False),
        sa.Column("updated_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("seed_columns", sa.JSON(), nullable=False),
        sa.Column("seed_categories", sa.JSON(), nullable=False),
        sa.Column("edited_categories", sa.JSON(none_as_null=True), nullable=True),
        sa.Column("edited_title", sa.Text(), nullable=True),
        sa.Column("edited_description", sa.Text(), nullable=True),
        sa.Column("hidden", sa.Boolean(), nullable=False),
        sa.Column("health", sa.Text(), nullable=False),
        sa.Column("found", sa.JSON(), nullable=False),
        sa.Column("model_id", sa.Integer(), nullable=True),
        sa.Column("domain", sa.Text(), nullable=False),
        sa.Column("shard", sa.Integer(), nullable=False),
        sa.Column("due_at", sa.DateTime(timezone=True), nullable=True),
        sa.Column("interval", sa.Double(), nullable=True),
        sa.Column("visit", sa.Integer(), nullable=False),
        sa.Column("detour", sa.Text(), nullable=True),
        sa.Column("hops", sa.Integer(), nullable=False),
        sa.Column("signpost", sa.Text(), nullable=True),
        sa.Column("run_id", sa.Integer(), nullable=True),
        sa.Column("visited_at", sa.DateTime(timezone=True), nullable=True),
        sa.Column("alive_at", sa.DateTime(timezone=True), nullable=True),
        sa.Column("fault", sa.Text(), nullable=True),
        sa.Column("unjudged_failure", sa.Boolean(), nullable=False),
        sa.Column("strikes", sa.Integer(), nullable=False),
        sa.Column("failing_since", sa.DateTime(timezone=True), nullable=True),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_index(
        "sites_by_fault",
        "sites",
        ["fault"],
        sqlite_where=sa.text("fault IS NOT NULL"),
        postgresql_where=sa.text("fault IS NOT NULL"),
    )
    op.create_index("sites_by_model", "sites", ["model_id", "shard"])
    op.create_index("sites_by_revision", "sites", ["revision"])
    op.create_index("sites_by_run", "sites", ["run_id"])
    op.create_index("sites_by_status", "sites", ["status", "state"])
    op.create_index("sites_due", "sites", ["shard", "due_at"])
    op.create_index(
        "sites_flagged",
        "sites",
        ["score", "id"],
        sqlite_where=sa.text("flag IS NOT NULL AND state <> 'hidden'"),
        postgresql_where=sa.text("flag IS NOT NULL AND state <> 'hidden'"),
    )
    op.create_index(
        "sites_unjudged",
        "sites",
        ["id"],
        sqlite_where=sa.text("unjudged_failure"),
        postgresql_where=sa.text("unjudged_failure"),
    )
    op.create_index(
        "sites_unreviewed",
        "sites",
        ["score", "id"],
        sqlite_where=sa.text("flag IS NULL AND state <> 'hidden' AND health = 'alive' AND edited_categories IS NULL"),
        postgresql_where=sa.text(
            "flag IS NULL AND state <> 'hidden' AND health = 'alive' AND edited_categories IS NULL"
        ),
    )
    op.create_table(
        "workers",
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("run_id", sa.Integer(), nullable=False),
        sa.Column("sites", sa.Integer(), nullable=False),
        sa.Column("pages", sa.Integer(), nullable=False),
        sa.Column("seen_at", sa.DateTime(timezone=True), nullable=False),
        sa.PrimaryKeyConstraint("name", "run_id"),
    )
    op.create_table(
        "addresses",
        sa.Column("key_hash", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("site_id", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(
            ["site_id"],
            ["sites.id"],
        ),
        sa.PrimaryKeyConstraint("key_hash"),
    )
    op.create_table(
        "changes",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("site_id", sa.Integer(), nullable=False),
        sa.Column("at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("actor", sa.Text(), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("before", sa.Text(), nullable=True),
        sa.Column("after", sa.Text(), nullable=True),
        sa.ForeignKeyConstraint(
            ["site_id"],
            ["sites.id"],
        ),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_index("changes_by_site", "changes", ["site_id"])
    op.create_index("changes_by_time", "changes", ["at"])
    op.create_table(
        "listings",
        sa.Column("site_id", sa.Integer(), nullable=False),
        sa.Column("category", sa.Text(), nullable=False),
        sa.Column("doubt", sa.Integer(), nullable=False),
        sa.Column("language", sa.Text(), nullable=False),
        sa.Column("adult", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(
            ["site_id"],
            ["sites.id"],
        ),
        sa.PrimaryKeyConstraint("site_id", "category"),
        sqlite_with_rowid=False,
    )
    op.create_index("listings_by_language", "listings", ["category", "language", "doubt", "site_id"])
    op.create_index("listings_in_order", "listings", ["category", "doubt", "site_id"])
    op.create_table(
        "memberships",
        sa.Column("site_id", sa.Integer(), nullable=False),
        sa.Column("category", sa.Text(), nullable=False),
        sa.Column("score", sa.Double(), nullable=False),
        sa.ForeignKeyConstraint(
            ["site_id"],
            ["sites.id"],
        ),
        sa.PrimaryKeyConstraint("site_id", "category"),
    )
    op.create_table(
        "pages",
        sa.Column("site_id", sa.Integer(), nullable=False),
        sa.Column("url_hash", sa.BigInteger(), nullable=False),
        sa.Column("url", sa.Text(), nullable=False),
        sa.Column("status", sa.Text(), nullable=False),
        sa.Column("reason", sa.Text(), nullable=False),
        sa.Column("fault", sa.Text(), nullable=True),
        sa.Column("title", sa.Text(), nullable=False),
        sa.Column("description", sa.Text(), nullable=False),
        sa.Column("site_name", sa.Text(), nullable=False),
        sa.Column("language", sa.Text(), nullable=False),
        sa.Column("category", sa.Text(), nullable=True),
        sa.Column("best_guess", sa.Text(), nullable=True),
        sa.Column("score", sa.Double(), nullable=False),
        sa.Column("fetched_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("visit", sa.Integer(), nullable=False),
        sa.Column("turn", sa.Integer(), nullable=False),
        sa.Column("changed", sa.Boolean(), nullable=False),
        sa.Column("text_hash", sa.BigInteger(), nullable=False),
        sa.Column("etag", sa.Text(), nullable=False),
        sa.Column("last_modified", sa.Text(), nullable=False),
        sa.Column("leads_to", sa.JSON(), nullable=False),
        sa.Column("for_good", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(
            ["site_id"],
            ["sites.id"],
        ),
        sa.PrimaryKeyConstraint("site_id", "url_hash"),
    )
    op.create_table(
        "page_contents",
        sa.Column("site_id", sa.Integer(), nullable=False),
        sa.Column("url_hash", sa.BigInteger(), nullable=False),
        sa.Column("links", sa.LargeBinary(), nullable=False),
        sa.Column("positions", sa.LargeBinary(), nullable=True),
        sa.Column("text", sa.LargeBinary(), nullable=False),
        sa.ForeignKeyConstraint(["site_id", "url_hash"], ["pages.site_id", "pages.url_hash"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("site_id", "url_hash"),
    )
    op.create_table(
        "page_memberships",
        sa.Column("site_id", sa.Integer(), nullable=False),
        sa.Column("url_hash", sa.BigInteger(), nullable=False),
        sa.Column("category", sa.Text(), nullable=False),
        sa.Column("score", sa.Double(), nullable=False),
        sa.ForeignKeyConstraint(["site_id", "url_hash"], ["pages.site_id", "pages.url_hash"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("site_id", "url_hash", "category"),
    )
