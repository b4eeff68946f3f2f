"""The full-text index, and the tables from which search results are filtered and counted."""

from sqlalchemy import BigInteger, Boolean, Column, ForeignKey, Integer, Table

from storage.schema.columns import SanitizedText
from storage.schema.tables import metadata

# Each distinct combination of the values that a search filters by. Counting one integer for each match is several
# times faster than grouping the matches by these columns.
facet_groups = Table(
    "facet_groups",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("key_hash", BigInteger, nullable=False, unique=True),
    Column("language", SanitizedText, nullable=False),
    Column("kind", SanitizedText, nullable=False),
    Column("adult", Boolean, nullable=False),
    Column("categories", SanitizedText, nullable=False),  # ids and their ancestors, each between two line breaks
)

# A row for each site that a search may return.
search_facets = Table(
    "search_facets",
    metadata,
    Column("site_id", ForeignKey("sites.id"), primary_key=True),
    Column("group_id", ForeignKey("facet_groups.id"), nullable=False),
)

# By dialect. `storage.search.sqlite` and `storage.search.postgresql` describe the tables.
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
