"""The row type, and a tolerant parser of delimited text."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import chain, islice, tee

from crawler.inputs.files import MAX_RECORD_LENGTH

DELIMITERS = "\t,;|，"
SEPARATOR_LINE = re.compile(r'"?sep=(.)"?\s*', re.IGNORECASE)
INVISIBLE_CHARACTERS = "\u200b\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069\ufeff\x1a"
PADDING_CHARACTERS = INVISIBLE_CHARACTERS + " \t\r\n\u00a0\u3000"
SAMPLE_ROW_COUNT = 200


@dataclass(frozen=True, slots=True)
class Row:
    number: int  # the 1-based number of its first line
    cells: tuple[str, ...]
    links: Mapping[int, str] = field(default_factory=dict)  # hyperlink targets by column index
    is_too_large: bool = False  # its line exceeds MAX_RECORD_LENGTH, so it has no cells

    def __getitem__(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    @property
    def value_count(self) -> int:
        """The number of non-empty cells."""
        return sum(map(bool, self.cells))


def trim_text(text: str) -> str:
    """Remove the spaces, direction marks and NULs that pasting and exporting leave around a value."""
    return text.replace("\0", "").strip(PADDING_CHARACTERS)


def parse_delimited_rows(lines: Iterable[str]) -> Iterator[Row]:
    """Yield the non-empty rows. The delimiter is detected, or declared by a `sep=` first line."""
    csv.field_size_limit(MAX_RECORD_LENGTH + 1)
    lines = iter(lines)
    first_line = next(lines, "")
    if declaration := SEPARATOR_LINE.fullmatch(first_line):
        lines, delimiter = chain([""], lines), declaration[1]
    else:
        lines, delimiter = _detect_delimiter(chain([first_line], lines))
    return (row for row in _split_rows(lines, delimiter) if row.is_too_large or not _is_blank(row))


def _is_blank(row: Row) -> bool:
    """A Markdown code fence around the table also counts as blank."""
    return not any(row.cells) or (len(row.cells) == 1 and row[0].startswith("```"))


def _detect_delimiter(lines: Iterator[str]) -> tuple[Iterator[str], str]:
    """Return an unconsumed copy of `lines`, and the delimiter that gives the most consistent row width."""
    lines, *copies = tee(lines, 1 + len(DELIMITERS))
    scores = list(map(_score_delimiter, copies, DELIMITERS))
    return lines, DELIMITERS[scores.index(max(scores))]


def _score_delimiter(lines: Iterator[str], delimiter: str) -> float:
    """Return the fraction of sampled rows that have the most common width greater than 1."""
    widths = Counter(len(row.cells) for row in islice(_split_rows(lines, delimiter), SAMPLE_ROW_COUNT))
    return max((row_count / widths.total() for width, row_count in widths.items() if width > 1), default=0)


def _split_rows(lines: Iterator[str], delimiter: str) -> Iterator[Row]:
    """Parse CSV. After a quoting error, parse that line leniently and re-read the lines that it consumed."""
    line_number, pushed_back, consumed = 1, list[str](), list[str]()
    while True:
        source = _record_lines(pushed_back, lines, consumed)
        try:
            for cells in csv.reader(source, delimiter=delimiter, skipinitialspace=True, strict=True):
                yield Row(line_number, tuple(map(trim_text, cells)))
                line_number += len(consumed)
                consumed.clear()
            return
        except csv.Error:
            pushed_back += reversed(consumed[1:])
        is_too_large = len(consumed[0]) > MAX_RECORD_LENGTH
        cells = [] if is_too_large else _split_leniently(consumed[0], delimiter)
        yield Row(line_number, tuple(map(trim_text, cells)), is_too_large=is_too_large)
        line_number += 1
        consumed.clear()


def _record_lines(pushed_back: list[str], lines: Iterator[str], consumed: list[str]) -> Iterator[str]:
    """Yield lines from the `pushed_back` stack and then from `lines`, appending each to `consumed`."""
    while (line := pushed_back.pop() if pushed_back else next(lines, None)) is not None:
        consumed.append(line)
        if len(line) > MAX_RECORD_LENGTH:
            raise csv.Error("the line is too long")
        yield line


def _split_leniently(line: str, delimiter: str) -> list[str]:
    if line.count('"') % 2:
        return [cell.strip('"\r\n') for cell in line.split(delimiter)]
    return next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
