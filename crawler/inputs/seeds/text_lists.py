"""Read seeds from a text file with one URL per line."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice

from crawler.inputs.seeds.seed import Seed
from crawler.inputs.seeds.tables import CategoryPredicate, parse_sheet_seeds
from crawler.inputs.seeds.url_lines import find_urls
from crawler.inputs.tabular.headers import identify_column
from crawler.inputs.tabular.reader import Sheet
from crawler.inputs.tabular.rows import SAMPLE_ROW_COUNT, Row, parse_delimited_rows, trim_text
from crawler.inputs.url_detection import looks_like_url

# Also code fences and Markdown rules. A `#` inside a Markdown link's title starts no comment.
COMMENT = re.compile(r"^#.*|\s#(?!.{0,200}\]\().*|^```.*|^[-=*_|: ]{3,}$")


def parse_text_seeds(lines: Iterator[str], name: str, is_category: CategoryPredicate) -> Iterator[Seed]:
    sample = list(islice(lines, SAMPLE_ROW_COUNT))
    if _is_table([line for line in map(_remove_comment, sample) if line]):
        return parse_sheet_seeds(Sheet(name, parse_delimited_rows(chain(sample, lines))), is_category)
    return _parse_lines(chain(sample, lines), name)


def _is_table(lines: list[str]) -> bool:
    """Detect a table in standard input or Excel's "Unicode text". Commas are not enough: a URL may contain some."""
    rows = [row for row in parse_delimited_rows(lines) if row.value_count > 1]
    data_rows = [row for row in rows if _is_data_row(row)]
    if data_rows and any(identify_column("url", row.cells) is not None for row in rows):
        return True
    row_count = sum(not _is_split_url(row, lines[row.number - 1]) for row in data_rows)
    return row_count > sum(looks_like_url(find_urls(line)[0]) for line in lines) / 2


def _is_data_row(row: Row) -> bool:
    return any(map(_is_single_url, row.cells)) and not all(looks_like_url(cell) for cell in row.cells if cell)


def _is_split_url(row: Row, line: str) -> bool:
    """Return whether the row's first cell is only the start of a URL that contains the delimiter."""
    return looks_like_url(line) and not row[0].endswith("/") and find_urls(line)[0] != row[0]


def _is_single_url(text: str) -> bool:
    return looks_like_url(text) and len(text.split()) == 1


def _parse_lines(lines: Iterable[str], name: str) -> Iterator[Seed]:
    for number, line in enumerate(map(_remove_comment, lines), 1):
        if line and (looks_like_url(line) or identify_column("url", line.split("|")) is None or "://" in line):
            yield from (Seed(url, origin=f"{name}:{number}") for url in find_urls(line))


def _remove_comment(line: str) -> str:
    return trim_text(COMMENT.sub("", trim_text(line)))
