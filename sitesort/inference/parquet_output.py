"""Write result rows as Parquet. Needs the `parquet` extra."""

import pickle
from collections.abc import Iterable, Iterator, Mapping
from tempfile import TemporaryFile
from typing import IO, Any

import orjson

from sitesort.inputs.batches import split_batches
from sitesort.inputs.formats.extras import import_extra

MAX_ROW_GROUP_SIZE = 50_000
MAX_ROW_GROUP_TEXT_LENGTH = 2**24
STRING_FIELDS = ("id", "status", "reason", "category", "name", "best_guess", "grade", "kind", "iab_id", "iab_name")

Row = Mapping[str, Any]


def write_parquet_rows(rows: Iterable[Row], file: IO[bytes]) -> None:
    """Write rows that all have the same fields.

    A kept column's type is known only after its last value, so the row groups first go to a temporary file.
    """
    arrow, parquet = import_extra("pyarrow", "parquet"), import_extra("pyarrow.parquet", "parquet")
    membership = arrow.struct([("category", arrow.string()), ("score", arrow.float64())])
    declared_types = dict.fromkeys(STRING_FIELDS, arrow.string()) | {"categories": arrow.list_(membership)}
    types: dict[str, Any] = {}  # None for a column whose values have no common type
    with TemporaryFile() as spool:
        group_count = 0
        for group in _split_row_groups(rows):
            for name, values in group.items():
                types[name] = _unify_types(arrow, types.get(name, arrow.null()), values)
            pickle.dump(group, spool)
            group_count += 1
        spool.seek(0)
        types |= {name: declared_types[name] for name in declared_types if _is_untyped(arrow, types.get(name))}
        schema = arrow.schema([(name, value_type or arrow.string()) for name, value_type in types.items()])
        with parquet.ParquetWriter(file, schema, compression="zstd") as writer:
            for group in (pickle.load(spool) for _ in range(group_count)):
                group |= {name: list(map(_format_value, group[name])) for name in group if types[name] is None}
                writer.write_table(arrow.table(group, schema))


def _split_row_groups(rows: Iterable[Row]) -> Iterator[dict[str, list[Any]]]:
    """Yield row groups as lists of values by column name."""
    for group in split_batches(rows, _measure_text_length, MAX_ROW_GROUP_SIZE, MAX_ROW_GROUP_TEXT_LENGTH):
        yield {name: [row[name] for row in group] for name in group[0]}


def _measure_text_length(row: Row) -> int:
    return sum(len(value) for value in row.values() if isinstance(value, str | bytes))


def _unify_types(arrow: Any, previous_type: Any, values: list[Any]) -> Any:
    """Return the Arrow type that holds `previous_type` and `values`, or None if Parquet has none."""
    if previous_type is None:
        return None
    try:
        schemas = [arrow.schema([("value", value_type)]) for value_type in (previous_type, arrow.array(values).type)]
        value_type = arrow.unify_schemas(schemas, promote_options="permissive").field(0).type
    except (arrow.ArrowException, OverflowError, UnicodeError):
        return None
    return None if "struct<>" in str(value_type) else value_type


def _is_untyped(arrow: Any, value_type: Any) -> bool:
    return value_type in (arrow.null(), arrow.list_(arrow.null()))


def _format_value(value: Any) -> str | None:
    return value if value is None or isinstance(value, str) else orjson.dumps(value, default=str).decode()
