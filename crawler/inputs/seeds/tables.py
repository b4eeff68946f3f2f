"""Read seeds from a spreadsheet whose header may be in any language, below title rows, or missing."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain, islice, takewhile

from crawler.inputs.seeds.seed import Seed
from crawler.inputs.seeds.url_lines import NOTE_SEPARATOR, find_urls
from crawler.inputs.tabular.headers import identify_column
from crawler.inputs.tabular.reader import Sheet
from crawler.inputs.tabular.rows import SAMPLE_ROW_COUNT, Row
from crawler.inputs.url_detection import has_scheme, looks_like_url

CategoryPredicate = Callable[[str], object]  # truthy if the text names a known category


@dataclass(frozen=True)
class SheetLayout:
    header: Row | None
    url_column: int
    category_column: int | None

    def build_seed(self, row: Row, origin: str) -> Seed:
        cell_url = url = _get_url(row, self.url_column)
        if (not looks_like_url(url) or NOTE_SEPARATOR.search(url)) and len(urls := find_urls(url)) == 1:
            url = urls[0]
        columns = {
            _get_column_name(self.header.cells if self.header else (), column): cell
            for column, cell in enumerate(row.cells)
            if column != self.category_column and cell not in ("", cell_url)
        }
        return Seed(url, row[self.category_column], columns, origin)


@lru_cache(maxsize=1024)
def _get_column_name(header: tuple[str, ...], column: int) -> str:
    name = " ".join(header[column].split()) if column < len(header) else ""
    return name if name and header[column] not in header[:column] else f"{name or 'column'} {column + 1}"


def parse_sheet_seeds(sheet: Sheet, is_category: CategoryPredicate) -> Iterator[Seed]:
    """Yield a seed, valid or not, for each row below the header. A sheet without a URL column yields nothing."""
    sample = list(islice(sheet.rows, SAMPLE_ROW_COUNT))
    if layout := _detect_layout(sample, is_category):
        header = layout.header or Row(0, ())
        for row in chain(sample, sheet.rows):
            if row.number > header.number and row.cells != header.cells and not _is_comment(row, layout.url_column):
                yield layout.build_seed(row, sheet.get_origin(row))


def _is_comment(row: Row, url_column: int) -> bool:
    return row[0].startswith("# ") or (row[0].startswith("#") and not _has_url(row, url_column))


def _get_url(row: Row, column: int) -> str:
    # The text takes precedence because Excel keeps the old hyperlink when a cell is edited.
    return row[column] if column not in row.links or looks_like_url(row[column]) else row.links[column]


def _has_url(row: Row, column: int) -> bool:
    return looks_like_url(_get_url(row, column))


def _detect_layout(sample: list[Row], is_category: CategoryPredicate) -> SheetLayout | None:
    columns = range(max((len(row.cells) for row in sample), default=0))
    url_column = max(columns, key=lambda column: _score_url_column(sample, column), default=0)
    if not any(_has_url(row, url_column) for row in sample):
        return None
    header = _find_header(sample, url_column)
    category_column = identify_column("category", header.cells) if header else None
    if category_column is None:
        rows = [row for row in sample if row is not header]
        category_column = next((column for column in columns if _is_category_column(rows, column, is_category)), None)
    return SheetLayout(header, url_column, category_column)


def _score_url_column(sample: list[Row], column: int) -> float:
    """Count the column's URLs. Names such as "Booking.com" also match, so schemes and a URL header add weight."""
    urls = [_get_url(row, column) for row in sample if _has_url(row, column)]
    has_url_header = identify_column("url", (row[column] for row in sample)) is not None
    return (len(urls) + sum(map(has_scheme, urls)) / 2) * (3 if has_url_header else 1)


def _find_header(sample: list[Row], url_column: int) -> Row | None:
    """Return the row that names the URL column, or else the fullest row above the first URL."""
    naming_rows = (row for row in sample if identify_column("url", [row[url_column]]) is not None)
    leading_rows = list(takewhile(lambda row: not _has_url(row, url_column), sample))
    if header := next((row for row in naming_rows if row in leading_rows or row.value_count > 1), None):
        return header
    fullest = max(leading_rows, key=lambda row: row.value_count, default=None)
    return fullest if fullest and _is_plausible_header(fullest, url_column, sample[len(leading_rows) :]) else None


def _is_plausible_header(row: Row, url_column: int, data_rows: list[Row]) -> bool:
    """Distinguish a header from a first data row with a mistyped URL, which must be reported."""
    is_repeated = any(cell and cell == other[column] for other in data_rows for column, cell in enumerate(row.cells))
    return row.value_count > 1 and not is_repeated and not {".", "/"} & set(row[url_column])


def _is_category_column(rows: list[Row], column: int, is_category: CategoryPredicate) -> bool:
    values = [row[column] for row in rows if row[column]]
    return sum(bool(is_category(value)) for value in values) > len(values) / 2
