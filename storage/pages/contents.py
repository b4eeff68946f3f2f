"""Reading and writing the pages of a site: fetch results, contents and verdicts."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, fields
from typing import Any

from sqlalchemy import ColumnElement, Connection, Table, and_, bindparam, delete, exists, insert, select, update

from storage.database import build_upsert, execute_many
from storage.schema.columns import hash_key
from storage.schema.records import ClassifiedPage, PageContent, PageRecord
from storage.schema.statements import match_page
from storage.schema.tables import page_contents, page_memberships, pages


@dataclass(frozen=True, slots=True)
class PageWrite:
    site_id: int
    page: PageRecord
    content: PageContent | None = None
    keeps_content: bool = False  # after a transient error or a 304, the stored content is kept


@dataclass(frozen=True, slots=True)
class StoredContent:
    """A page with the text from which it is classified and indexed."""

    page: PageRecord
    positions: bytes
    other_text: str = ""


def _match_page_key(table: Table) -> ColumnElement[bool]:
    return and_(table.c.site_id == bindparam("site"), table.c.url_hash == bindparam("page"))


_FIELDS = [field.name for field in fields(PageRecord)]
_CONTENT_FIELDS = [field.name for field in fields(PageContent)]
_UNCHANGED_PAGE_FIELDS = (
    "reason",
    "error_kind",
    "is_permanent",
    "is_rendered",
    "visit_number",
    "fetch_order",
    "changed",
    "fetched_at",
    "etag",
    "last_modified",
)
_RECORDS = select(*(pages.c[name] for name in _FIELDS)).where(pages.c.site_id == bindparam("site"))
_POSITIONS = (
    _RECORDS.add_columns(page_contents.c.positions).join(page_contents).where(page_contents.c.positions.is_not(None))
)
_CONTENTS = _POSITIONS.add_columns(page_contents.c.other_text)
_LINKS = select(page_contents.c.url_hash, page_contents.c.links).where(
    page_contents.c.site_id == bindparam("site"), page_contents.c.url_hash.in_(bindparam("pages", expanding=True))
)
_UPDATE = update(pages).where(_match_page_key(pages))
_DELETE_CONTENT = delete(page_contents).where(_match_page_key(page_contents))
_DELETE_UNREACHED = delete(pages).where(
    pages.c.site_id == bindparam("site"), pages.c.visit_number != bindparam("reached")
)
_DELETE_UNREACHED_EMPTY = _DELETE_UNREACHED.where(~exists().where(match_page(page_contents)))
_DELETE = delete(pages).where(_match_page_key(pages))
_CLEAR_TEXT = update(page_contents).where(_match_page_key(page_contents)).values(text="")
_DELETE_MEMBERSHIPS = delete(page_memberships).where(page_memberships.c.site_id == bindparam("site"))


def load_pages(connection: Connection, site_id: int) -> list[PageRecord]:
    return [PageRecord(*row) for row in connection.execute(_RECORDS, {"site": site_id})]


def load_positions(connection: Connection, site_id: int) -> list[tuple[PageRecord, bytes]]:
    """Load the pages that have content, each with its serialized positions, in fetch order."""
    stored = [(PageRecord(*row[:-1]), row[-1]) for row in connection.execute(_POSITIONS, {"site": site_id})]
    return sorted(stored, key=lambda pair: (pair[0].fetch_order, pair[0].url))


def load_contents(connection: Connection, site_id: int) -> list[StoredContent]:
    """Load the pages that have content, in fetch order."""
    rows = connection.execute(_CONTENTS, {"site": site_id})
    contents = [StoredContent(PageRecord(*row[:-2]), row[-2], row[-1]) for row in rows]
    return sorted(contents, key=lambda content: (content.page.fetch_order, content.page.url))


def load_links(connection: Connection, site_id: int, urls: Sequence[str]) -> list[bytes]:
    """Load the serialized links of the pages at `urls`, in that order."""
    hashes = [hash_key(url) for url in urls]
    links = dict(connection.execute(_LINKS, {"site": site_id, "pages": hashes}).all()) if urls else {}
    return [links[url_hash] for url_hash in hashes if url_hash in links]


def save_pages(connection: Connection, writes: Sequence[PageWrite]) -> None:
    """Store fetch results. If `writes` has a page more than once, the last write applies."""
    changed, unchanged, without_content, without_text, contents = [], [], [], [], []
    for (site_id, url), write in {(write.site_id, write.page.url): write for write in writes}.items():
        page, url_hash = write.page, hash_key(url)
        key_columns, key_parameters = {"site_id": site_id, "url_hash": url_hash}, {"site": site_id, "page": url_hash}
        if page.changed:
            changed.append(key_columns | _get_attributes(page, _FIELDS))
        else:
            unchanged.append(key_parameters | _get_attributes(page, _UNCHANGED_PAGE_FIELDS))
        if write.content:
            contents.append(key_columns | _get_attributes(write.content, _CONTENT_FIELDS))
        elif page.changed and not write.keeps_content:
            without_content.append(key_parameters)
        if not page.is_quotable:
            without_text.append(key_parameters)
    execute_many(connection, build_upsert(connection, pages), changed)
    execute_many(connection, _UPDATE, unchanged)
    execute_many(connection, _DELETE_CONTENT, without_content)
    execute_many(connection, build_upsert(connection, page_contents), contents)
    execute_many(connection, _CLEAR_TEXT, without_text)


def save_verdicts(connection: Connection, pages_by_site: Mapping[int, Sequence[ClassifiedPage]]) -> None:
    """Store page verdicts, replacing all page memberships of their sites."""
    page_rows, membership_rows = [], []
    for site_id, classified_pages in pages_by_site.items():
        for page in classified_pages:
            url_hash = hash_key(page.url)
            page_rows.append(
                {"site": site_id, "page": url_hash}
                | _get_attributes(page, ("status", "reason", "adult"))
                | _get_attributes(page.verdict, ("category", "best_guess", "score"))
            )
            membership_rows += [
                {"site_id": site_id, "url_hash": url_hash, "category": category, "score": score}
                for category, score in page.verdict.categories
            ]
    execute_many(connection, _UPDATE, page_rows)
    execute_many(connection, _DELETE_MEMBERSHIPS, [{"site": site_id} for site_id in pages_by_site])
    execute_many(connection, insert(page_memberships), membership_rows)


def save_adult_facts(connection: Connection, site_id: int, facts_by_url: Mapping[str, bool]) -> None:
    rows = [{"site": site_id, "page": hash_key(url), "adult": adult} for url, adult in facts_by_url.items()]
    execute_many(connection, _UPDATE, rows)


def delete_pages(connection: Connection, page_keys: Iterable[tuple[int, str]]) -> None:
    """Delete the pages with these site ids and URLs."""
    execute_many(connection, _DELETE, [{"site": site_id, "page": hash_key(url)} for site_id, url in page_keys])


def delete_unreached_pages(
    connection: Connection, visit_numbers: Mapping[int, int], *, keep_content: bool = False
) -> None:
    """For each site id, delete the pages that the given visit did not reach, or only those without content."""
    rows = [{"site": site_id, "reached": visit_number} for site_id, visit_number in visit_numbers.items()]
    execute_many(connection, _DELETE_UNREACHED_EMPTY if keep_content else _DELETE_UNREACHED, rows)


def _get_attributes(record: object, names: Sequence[str]) -> dict[str, Any]:
    return {name: getattr(record, name) for name in names}
