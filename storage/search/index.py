"""Writing the full-text index, which has one entry for each site. The caller supplies the terms."""

from collections.abc import Iterator, Mapping, Sequence
from types import ModuleType

from sqlalchemy import Connection

from storage.database import is_postgresql
from storage.search import postgresql, sqlite
from storage.search.records import MAX_TERM_LENGTH, IndexEntry, parse_entry

MAX_UTF8_CHARACTER_BYTES = 4
MAX_FIELD_BYTES = {"title": 5_000, "description": 20_000, "keywords": 20_000, "body": 900_000}  # a tsvector's is 1 MB


def build_index_entry(**terms_by_field: Sequence[str]) -> IndexEntry:
    """Join the terms of each of `FIELDS`. A repeated term ranks higher.

    A term contains no white space, quote, backslash or colon.
    """
    return {field: _join_terms(terms_by_field[field], max_bytes) for field, max_bytes in MAX_FIELD_BYTES.items()}


def get_backend(connection: Connection) -> ModuleType:
    """Return the module that implements the index on this database. Both have the same public names."""
    return postgresql if is_postgresql(connection) else sqlite


def delete_index_entry(connection: Connection, site_id: int) -> None:
    get_backend(connection).delete_entry(connection, site_id)


def read_index_entries(connection: Connection) -> Iterator[tuple[int, IndexEntry]]:
    """Yield each site id with its entry, in the form that `write_index_entries` takes on either database."""
    yield from map(
        parse_entry, connection.execute(get_backend(connection).SELECT_ENTRIES.execution_options(yield_per=200))
    )


def write_index_entries(connection: Connection, entries: Mapping[int, IndexEntry]) -> None:
    """Insert or replace entries by site id. An unchanged entry is not rewritten, which keeps a recrawl cheap."""
    if entries:
        get_backend(connection).write_index_entries(connection, entries)


def _join_terms(terms: Sequence[str], max_bytes: int) -> str:
    if terms and max(map(len, terms)) > MAX_TERM_LENGTH:
        terms = [term[:MAX_TERM_LENGTH] for term in terms]
    joined = " ".join(terms)
    if len(joined) * MAX_UTF8_CHARACTER_BYTES <= max_bytes:
        return joined
    return joined.encode()[:max_bytes].decode(errors="ignore").strip()
