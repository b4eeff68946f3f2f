"""Row streams for the exports of sites, pages and changes."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache

from crawler.errors import InputError
from crawler.listing.directory.serialization import PAGE_COLUMNS, SITE_COLUMNS, Row
from sitesort.directory.catalog import Catalog
from storage.database import Connection
from storage.directory.browse import load_max_revision
from storage.directory.selection import Selection, load_seed_column_names, stream_pages, stream_sites
from storage.schema.records import Site
from storage.schema.statements import ROW_BATCH_SIZE
from storage.sites.feed import load_changed_sites
from storage.sites.visibility import is_listed

IAB_COLUMNS = ("iab_id", "iab_name")
GONE_SITE_COLUMNS = ("id", "url", "state", "updated_at", "status", "adult")


@dataclass(frozen=True)
class ExportTable:
    columns: Sequence[str]
    rows: Iterator[Row]


def build_site_table(
    connection: Connection, selection: Selection, schemes: Sequence[str] = (), language: str = "en"
) -> ExportTable:
    """Return the selected sites in every state, with columns for the naming `schemes` and each seed column."""
    catalog = Catalog.read(connection, language=language)
    columns, map_category = (*SITE_COLUMNS, *_list_scheme_columns(schemes)), _create_mapper(catalog, schemes)
    headers = _assign_seed_headers(load_seed_column_names(connection), reserved=columns)
    rows = (
        catalog.serialize_site(site) | map_category(site.category) | _get_seed_cells(site, headers)
        for site in stream_sites(connection, selection)
    )
    return ExportTable((*columns, *headers.values()), rows)


def build_page_table(
    connection: Connection,
    selection: Selection,
    schemes: Sequence[str] = (),
    language: str = "en",
    with_text: bool = False,
) -> ExportTable:
    """Return the selected pages, with columns for the naming `schemes`."""
    catalog = Catalog.read(connection, language=language)
    map_category = _create_mapper(catalog, schemes)
    rows = (
        catalog.serialize_page(page) | map_category(page.verdict.category) | ({"text": page.text} if with_text else {})
        for page in stream_pages(connection, selection, with_text=with_text)
    )
    return ExportTable((*PAGE_COLUMNS, *_list_scheme_columns(schemes), *(["text"] if with_text else [])), rows)


def build_change_table(connection: Connection, cursor: int, adult: bool, language: str = "en") -> ExportTable:
    """Return the sites whose revision is greater than `cursor`, in revision order."""
    validate_feed_cursor(connection, cursor)
    return ExportTable(("cursor", "gone", *SITE_COLUMNS), _stream_changes(connection, cursor, adult, language))


def validate_feed_cursor(connection: Connection, cursor: int) -> None:
    """Raise InputError for a cursor from another or a restored database: it would silently skip later changes."""
    if cursor > (max_revision := load_max_revision(connection)):
        raise InputError(f"The cursor {cursor} is beyond the newest change ({max_revision}); start again from 0.")


def _stream_changes(connection: Connection, cursor: int, adult: bool, language: str) -> Iterator[Row]:
    while changed_sites := load_changed_sites(connection, cursor, ROW_BATCH_SIZE):
        catalog = Catalog.read(connection, adult, language)  # after the sites, so no name is older than a revision
        for site in changed_sites:
            row = catalog.serialize_site(site)
            is_gone = not is_listed(site, adult)
            yield {"cursor": site.revision, "gone": is_gone, **(_redact_site(row) if is_gone else row)}
        cursor = changed_sites[-1].revision


def _redact_site(row: Row) -> Row:
    """The feed is made for publication, so it has no text or category of a site that is no longer listed."""
    return dict.fromkeys(row) | {column: row[column] for column in GONE_SITE_COLUMNS}


def _list_scheme_columns(schemes: Sequence[str]) -> list[str]:
    return [*schemes, *(IAB_COLUMNS if "iab" in schemes else ())]


def _create_mapper(catalog: Catalog, schemes: Sequence[str]) -> Callable[[str | None], Row]:
    """Return a function from a category id to its cells in the columns of `schemes`."""

    @cache
    def map_category(category_id: str | None) -> Row:
        cells: Row = {scheme: catalog.get_mapped_names(category_id, scheme) for scheme in schemes}
        if "iab" in schemes:
            iab = catalog.find_iab_category(category_id)
            cells |= {"iab": [iab.name] if iab else [], "iab_id": iab and iab.id, "iab_name": iab and iab.name}
        return cells

    return map_category


def _assign_seed_headers(names: Sequence[str], reserved: Sequence[str]) -> dict[str, str]:
    """Map each seed column to its header. A reserved name gets a prefix: `title` becomes `seed_title`."""
    headers: dict[str, str] = {}
    for name in names:
        header = name
        while header in reserved or header in headers.values() or (header != name and header in names):
            header = f"seed_{header}"
        headers[name] = header
    return headers


def _get_seed_cells(site: Site, headers: Mapping[str, str]) -> Row:
    return {header: site.seed_columns.get(name, "") for name, header in headers.items()}
