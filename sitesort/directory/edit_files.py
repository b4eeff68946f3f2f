"""Edits from a spreadsheet with one row per site. Only the cells that differ from the site are applied."""

import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import UTC, datetime
from itertools import islice
from pathlib import Path

from crawler.errors import InputError
from crawler.inputs.files import WarningHandler, get_display_name
from crawler.inputs.seeds.reader import read_seeds
from crawler.inputs.seeds.seed import Seed
from crawler.inputs.tabular.headers import identify_column
from crawler.listing.directory.serialization import Row
from crawler.listing.states.edits import Edit
from crawler.listing.upgrade import open_directory
from sitesort.directory.catalog import Catalog
from sitesort.directory.editing import apply_edit, resolve_site
from sitesort.directory.labelling import serialize_for_editor
from sitesort.spreadsheet import format_cell
from storage.database import Connection, Location
from storage.schema.records import Site

COMMIT_BATCH_SIZE = 200  # rows; a running crawl waits for each transaction
TRUE_VALUES = ("yes", "y", "true", "1", "x", "是", "بله")
FALSE_VALUES = ("no", "n", "false", "0", "否", "خیر", "نه")

_CATEGORY_SEPARATOR = re.compile("[;|,；，、؛،]")


def apply_file(db: Location, path: Path, on_warning: WarningHandler, editor_name: str | None = None) -> list[Row]:
    """Apply the rows of the file at `path`, and return the sites that changed. An invalid row goes to `on_warning`."""
    with open_directory(db) as database:
        with database.open_connection() as connection:
            editor = _RowEditor(Catalog.read(connection), on_warning, editor_name)
        # The whole file is read first, so that a damaged one changes nothing.
        rows = iter(list(read_seeds(path, on_warning, editor.catalog.taxonomy.find)))
        while batch := list(islice(rows, COMMIT_BATCH_SIZE)):
            with database.begin_transaction() as connection:
                editor.apply_rows(connection, batch)
    if not editor.valid_row_count:
        raise InputError(f"{get_display_name(path)} has no row that could be applied.")
    if not editor.edited_sites:
        on_warning(f"{get_display_name(path)} changes no site.")
    return [serialize_for_editor(editor.catalog, site) for site in editor.edited_sites.values()]


class _RowEditor:
    def __init__(self, catalog: Catalog, on_warning: WarningHandler, editor_name: str | None) -> None:
        self.catalog, self._on_warning, self._editor_name = catalog, on_warning, editor_name
        self.edited_sites: dict[int, Site] = {}
        self.valid_row_count = 0
        self._categorized_ids: set[int] = set()  # a further row for one of these sites adds its category

    def apply_rows(self, connection: Connection, rows: Sequence[Seed]) -> None:
        for row in rows:
            try:
                self._apply_row(connection, _normalize_headers(row))
                self.valid_row_count += 1
            except InputError as error:
                self._on_warning(f"{row.origin}: {error}")

    def _apply_row(self, connection: Connection, row: Seed) -> None:
        site = resolve_site(connection, row.url)
        edit = self._build_edit(row, site)
        # Only the category cell can be compared with the export. Another may differ because the site has changed.
        is_safe = edit.is_empty or (replace(edit, categories=(), add=()).is_empty and not site.adult)
        if not is_safe and site.id not in self.edited_sites and _is_outdated(row, site):
            raise InputError(f"{site.url} has changed since the export, so this row is skipped; export it again.")
        if (
            not edit.is_empty
            and (edited := apply_edit(connection, self.catalog, site, edit, self._editor_name)) != site
        ):
            self.edited_sites[site.id] = edited
        if row.category:
            self._categorized_ids.add(site.id)

    def _build_edit(self, row: Seed, site: Site) -> Edit:
        categories = self._parse_categories(row, site)
        is_further_row = site.id in self._categorized_ids
        return Edit(
            categories=() if is_further_row else categories,
            add=categories if is_further_row else (),
            hidden=_parse_changed_boolean(_get_cell(row.columns, "hidden"), site.overrides.hidden),
            title=_parse_changed_text(_get_cell(row.columns, "title"), site.title),
            description=_parse_changed_text(_get_cell(row.columns, "description"), site.description),
            kind=_parse_changed_text(row.columns.get("kind"), site.kind or ""),
            featured=_parse_changed_boolean(row.columns.get("featured"), site.featured),
            # A file can mark a site as adult. Clearing that needs a decision on the content, which a row cannot show.
            adult=_parse_changed_boolean(row.columns.get("adult"), site.adult) or None,
        )

    def _parse_categories(self, row: Seed, site: Site) -> tuple[str, ...]:
        """Return the categories that the row assigns. The unchanged `category` cell of an export assigns none."""
        if row.category == format_cell(_get_exported_category(row, site)):
            return ()
        # A category's own name may contain a comma.
        names = [row.category] if self.catalog.taxonomy.find(row.category) else _CATEGORY_SEPARATOR.split(row.category)
        categories = tuple(self.catalog.resolve_category(name.strip()) for name in names if name.strip())
        # Repeating a site's category is no decision about its adult content.
        return () if site.adult and set(categories) <= set(dict(site.categories)) else categories


def _normalize_headers(row: Seed) -> Seed:
    """Accept `Updated At` for `updated_at`."""
    return replace(row, columns={re.sub(r"[\s-]+", "_", name.casefold()): cell for name, cell in row.columns.items()})


def _get_exported_category(row: Seed, site: Site) -> str:
    """Return the site's main category at the time of the export, or "" for a row that is not from an export."""
    try:
        return str(next((each["category"] for each in json.loads(row.columns["categories"])), ""))
    except (KeyError, TypeError, ValueError):
        return (site.category or "") if row.columns.keys() & {"updated_at", "best_guess", "score"} else ""


def _is_outdated(row: Seed, site: Site) -> bool:
    """Compare the row's `updated_at` with the site's. A time that a spreadsheet program has reformatted is ignored."""
    try:
        exported_at = datetime.fromisoformat(row.columns["updated_at"])
    except (KeyError, ValueError):
        return False
    return exported_at.replace(tzinfo=exported_at.tzinfo or UTC) != site.updated_at.replace(microsecond=0)


def _get_cell(columns: Mapping[str, str], field: str) -> str | None:
    column_index = identify_column(field, columns)
    return None if column_index is None else list(columns.values())[column_index]


def _parse_changed_text(cell: str | None, current: str) -> str | None:
    """Return None if `cell` has the current text, with or without the prefix that an export puts before a formula."""
    is_unchanged = cell is None or cell.split() in (current.split(), str(format_cell(current)).split())
    return None if is_unchanged else cell


def _parse_changed_boolean(cell: str | None, current: bool) -> bool | None:
    if cell and cell.casefold() not in (*TRUE_VALUES, *FALSE_VALUES):
        raise InputError(f"{cell!r} is neither yes nor no.")
    return None if not cell or (cell.casefold() in TRUE_VALUES) == current else not current
