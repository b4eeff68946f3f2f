"""Which columns of a record hold a page's fields, and which are copied to the output."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from classifier.errors import format_suggestion
from crawler.errors import InputError
from crawler.inputs.tabular.headers import identify_column, normalize_name

CONTENT_FIELDS = ("html", "title", "text")
FIELDS = (*CONTENT_FIELDS, "id", "url", "site", "labels", "fetched_at")

ColumnPath = tuple[Any, ...]  # a column name, then the keys of nested objects


@dataclass(frozen=True)
class ColumnOptions:
    """`mapping` gives the column name for a field, and `keep` lists the columns to copy to the output."""

    mapping: Mapping[str, str] = field(default_factory=dict)
    keep: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        for name in self.mapping.keys() - FIELDS:
            hint = format_suggestion(name, FIELDS)
            raise InputError(f"{name!r} is not one of the fields {', '.join(FIELDS)}{hint}")

    def get_fields(self, record: Mapping[str, Any]) -> dict[str, Any]:
        """Return the record's values by field. Fields without a column are omitted."""
        paths = _resolve_fields(tuple(record), tuple(self.mapping.items()))
        return {name: _get_value(record, path) for name, path in paths.items()}

    def get_kept_values(self, record: Mapping[str, Any]) -> dict[str, Any]:
        """Return the value of each `keep` column that the record has."""
        paths = {name: _find_column(tuple(record), name) for name in self.keep}
        return {name: _get_value(record, path) for name, path in paths.items() if path}

    def has_content(self, header: Sequence[str]) -> bool:
        return not _resolve_fields(tuple(header), tuple(self.mapping.items())).keys().isdisjoint(CONTENT_FIELDS)

    def select_columns(self, header: Sequence[str], file_name: str) -> list[str]:
        """Return the columns of a table that are used. Raises InputError if a required one is missing."""
        names, listing = tuple(header), f"its columns are {', '.join(filter(None, header))}"
        paths = list(_resolve_fields(names, tuple(self.mapping.items())).values())
        for name in (*self.mapping.values(), *self.keep):
            if not (path := _find_column(names, name)):
                raise InputError(f"{file_name} has no column {name!r}; {listing}.")
            paths.append(path)
        if not self.has_content(names):
            raise InputError(f"{file_name} has no html, title or text column; {listing}. Use --column text=NAME.")
        return list(dict.fromkeys(path[0] for path in paths))


NO_COLUMN_OPTIONS = ColumnOptions()


def parse_column_options(assignments: Iterable[str] | None, keep: Iterable[str] | None = None) -> ColumnOptions:
    """Parse the values of `--column FIELD=NAME` and `--keep COLUMN`."""
    mapping: dict[str, str] = {}
    for assignment in assignments or ():
        field_name, _, column = map(str.strip, assignment.partition("="))
        field_name = "labels" if field_name.lower() in ("label", "category") else field_name.lower()
        if not column:
            raise InputError(f"--column needs FIELD=NAME, such as text=body, not {assignment!r}.")
        if mapping.setdefault(field_name, column) != column:
            raise InputError(f"--column maps {field_name} to both {mapping[field_name]!r} and {column!r}.")
    return ColumnOptions(mapping, tuple(dict.fromkeys(keep or ())))


@lru_cache(maxsize=256)
def _resolve_fields(names: tuple[Any, ...], mapping: tuple[tuple[str, str], ...]) -> dict[str, ColumnPath]:
    mapped = {field_name: _find_column(names, column) for field_name, column in mapping}
    unmapped_names = [name for name in names if (name,) not in mapped.values()]
    # An `html` column takes precedence over `text`, so a mapping of either one disables the other.
    excluded_fields = {*mapped, "html", "text"} if mapped.keys() & {"html", "text"} else set(mapped)
    paths = {field_name: path for field_name, path in mapped.items() if path}
    for field_name in set(FIELDS) - excluded_fields:
        index = identify_column("category" if field_name == "labels" else field_name, map(str, unmapped_names))
        if index is not None:
            paths[field_name] = (unmapped_names[index],)
    if "url" in paths and paths["url"] == paths.get("site"):  # `site` is also a name for a URL column
        del paths["url"]
    return paths


@lru_cache(maxsize=256)
def _find_column(names: tuple[Any, ...], column: str) -> ColumnPath:
    """Match exactly, then as a dotted path such as `metadata.url`, then ignoring case and punctuation."""
    if column in names:
        return (column,)
    if column.partition(".")[0] in names:
        return tuple(column.split("."))
    return next(((name,) for name in names if normalize_name(str(name)) == normalize_name(column)), ())


def _get_value(value: Any, path: ColumnPath) -> Any:
    for key in path:
        value = value.get(key) if isinstance(value, Mapping) else None
    return value
