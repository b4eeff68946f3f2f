"""A taxonomy written as a table, with a row for each category or for each of its keywords."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from classifier.errors import ClassifierError
from classifier.taxonomy.topics import MAX_DEPTH, Topic, build_category_id, identify_field, parse_weight, split_list
from classifier.taxonomy.tree import Category

MAX_HEADER_ROW = 10  # a title and notes may precede the header

_FILLER_CHARACTERS = " \t\n\xa0`-=_"  # a row of only these is blank, or is a Markdown rule or fence
# The other headings are also plausible as keywords or names, as in `Hiking,trail,path`.
_DISTINCTIVE_HEADING = re.compile(r"\W*(id|name|category|key.?words?\b.*|[^\x00-\x7f]+)\W*", re.IGNORECASE)
_ROW_NUMBER_HEADINGS = ("#", "no", "no.", "number")


@dataclass(frozen=True)
class TaxonomyTable:
    name: str
    rows: Sequence[tuple[int, Sequence[str]]]  # each row's line number and cells, the header's too


@dataclass(frozen=True)
class _Record:
    origin: str
    cells: Sequence[tuple[str | None, str]]  # each with its column's field

    def get_first(self, *fields: str) -> str:
        return next((cell for field in fields for column, cell in self.cells if column == field), "")

    def get_phrases(self, field: str) -> list[str]:
        return [phrase for column, cell in self.cells if column == field for phrase in split_list(cell)]


def read_table(table: TaxonomyTable) -> list[Topic]:
    """Rows of the same category are merged. Raises ClassifierError, with the line number, for an invalid row."""
    records = list(_parse_records(table))
    by_name = {record.get_first(field).casefold(): record for field in ("name", "id") for record in reversed(records)}
    topics: dict[str, Topic] = {}
    for record in records:
        path = _resolve_category_id(record, by_name)
        names = {"en": record.get_first("name")} if record.get_first("id") and record.get_first("name") else {}
        topic = topics.get(path.casefold()) or Topic(
            Category(path, names), record.origin, {"": []}, raw_path=record.get_first("id", "name")
        )
        topics[path.casefold()] = replace(
            topic,
            keywords={"": [*topic.keywords[""], *record.get_phrases("keywords")]},
            exclude=[*topic.exclude, *record.get_phrases("exclude")],
            inherit=[*topic.inherit, *record.get_phrases("inherit")],
            weight=parse_weight(record.get_first("weight") or str(topic.weight), record.origin),
        )
    return list(topics.values())


def _parse_records(table: TaxonomyTable) -> Iterator[_Record]:
    rows = [
        (number, [cell.strip() for cell in cells])
        for number, cells in table.rows
        if "".join(cells).strip(_FILLER_CHARACTERS)
    ]
    candidates = enumerate(cells for _, cells in rows[:MAX_HEADER_ROW])
    start = next((index + 1 for index, cells in candidates if _is_header(cells, is_first_row=not index)), 0)
    header = rows[start - 1][1] if start else ["name"]
    columns = _identify_columns(header)
    for number, cells in rows[start:]:
        if cells != header:  # it repeats where two files were joined
            # Extra cells come from a list whose commas were not quoted.
            overflow = len(cells) - len(columns)
            if overflow > 0 and any(cells[len(columns) :]) and columns[-1] not in ("keywords", "name", "note"):
                raise ClassifierError(f"{table.name}:{number}: there are more cells than headings; quote each list.")
            fields = [*columns, *[None if columns[-1] == "note" else "keywords"] * overflow]
            yield _Record(f"{table.name}:{number}", [pair for pair in zip(fields, cells, strict=False) if pair[1]])


def _is_header(cells: Sequence[str], is_first_row: bool) -> bool:
    """A header has a column of ids or names, and either has a distinctive heading or starts with a known one."""
    headings = [cell for cell in cells if cell and cell.casefold() not in _ROW_NUMBER_HEADINGS]
    fields = list(map(identify_field, headings))
    if "id" not in fields and "name" not in fields:
        return False
    if any(field and _DISTINCTIVE_HEADING.fullmatch(cell) for cell, field in zip(headings, fields, strict=True)):
        return True
    return bool(fields[0]) and (is_first_row or any(fields[1:]))


def _identify_columns(header: Sequence[str]) -> list[str | None]:
    """`Keywords (zh)` and `keyword 2` are more columns of keywords."""
    column_count = max(index for index, cell in enumerate(header) if cell) + 1
    return [identify_field(cell) or _identify_keyword_column(cell) for cell in header[:column_count]]


def _identify_keyword_column(heading: str) -> str | None:
    return "keywords" if heading.casefold().startswith("keyword") else None


def _resolve_category_id(record: _Record, by_name: dict[str, _Record], depth: int = 0) -> str:
    """The `parent` cell is the name of any other row, or a full path."""
    if depth > MAX_DEPTH:
        raise ClassifierError(f"{record.origin}: the parents of this category form a cycle, or are nested too deeply.")
    parent = record.get_first("parent")
    parent_record = by_name.get(parent.casefold()) if parent else None
    parent_path = (
        _resolve_category_id(parent_record, by_name, depth + 1)
        if parent_record
        else parent and build_category_id("", parent, record.origin)
    )
    return build_category_id(parent_path, record.get_first("id", "name"), record.origin)
