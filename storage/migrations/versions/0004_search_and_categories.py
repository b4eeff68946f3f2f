"""A search index with weighted fields and facets, and the owner's changes to categories.

The new index starts empty. Its terms come from the tokenizer, so `crawler.listing.upgrade` fills it.
"""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"

SEARCH_INDEX = {
    "sqlite": (
        """CREATE VIRTUAL TABLE search_index
        USING fts5(title, description, keywords, body, tokenize="ascii tokenchars '+#$%^'")""",
        # Merging eight segments at a time, not four, rewrites each entry less often.
        "INSERT INTO search_index (search_index, rank) VALUES ('automerge', 8)",
        # With the default 1 MB buffer, a batch of sites is written as several segments that repeat their terms.
        "INSERT INTO search_index (search_index, rank) VALUES ('hashsize', 16777216)",
    ),
    "postgresql": (
        # Free space in each page lets an update of `group_id` skip the GIN indexes.
        """CREATE TABLE search_index (rowid integer PRIMARY KEY, group_id integer, terms tsvector NOT NULL)
        WITH (fillfactor = 80, toast_tuple_target = 128)""",
        """CREATE TABLE search_summaries (
            rowid integer PRIMARY KEY, group_id integer, heading tsvector NOT NULL, summary tsvector NOT NULL
        ) WITH (fillfactor = 80, toast_tuple_target = 1024)""",
        "ALTER TABLE search_index ALTER terms SET STORAGE EXTERNAL",
        "ALTER TABLE search_summaries ALTER heading SET STORAGE MAIN, ALTER summary SET STORAGE EXTERNAL",
        *(
            f"CREATE INDEX {name} ON {table} USING gin ({vector}) WITH (gin_pending_list_limit = 1024)"
            for name, table, vector in (
                ("search_by_term", "search_index", "terms"),
                ("search_by_title", "search_summaries", "ts_filter(heading, '{a}')"),
                ("search_by_heading", "search_summaries", "heading"),
                ("search_by_summary", "search_summaries", "summary"),
            )
        ),
    ),
}


def upgrade() -> None:
    for statement in ("DROP TABLE search_index", *SEARCH_INDEX[op.get_bind().dialect.name]):
        op.execute(statement)
    op.create_table(
        "facet_groups",
        sa.Column("id", sa.Integer(), primary_key=True),
        sa.Column("key_hash", sa.BigInteger(), nullable=False, unique=True),
        sa.Column("language", sa.Text(), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("adult", sa.Boolean(), nullable=False),
        sa.Column("categories", sa.Text(), nullable=False),
    )
    op.create_table(
        "search_facets",
        sa.Column("site_id", sa.Integer(), sa.ForeignKey("sites.id"), primary_key=True),
        sa.Column("group_id", sa.Integer(), sa.ForeignKey("facet_groups.id"), nullable=False),
    )
    op.create_table(
        "category_overrides",
        sa.Column("id", sa.Text(), primary_key=True),
        sa.Column("names", sa.JSON(), nullable=False),
        sa.Column("descriptions", sa.JSON(), nullable=False),
        sa.Column("keywords", sa.JSON(), nullable=False),
        sa.Column("former_names", sa.JSON(), nullable=False),
        sa.Column("position", sa.Integer(), nullable=False),
        sa.Column("is_custom", sa.Boolean(), nullable=False),
    )
    op.create_table(
        "category_redirects",
        sa.Column("source", sa.Text(), primary_key=True),
        sa.Column("target", sa.Text()),
        sa.Column("names", sa.JSON(), nullable=False),
    )
