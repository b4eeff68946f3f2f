"""Stream the records of JSON Lines, a JSON array or a sequence of indented JSON objects."""

import json
import re
from codecs import BOM_UTF8
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import count
from typing import IO, Any

import orjson

from crawler.errors import InputError
from crawler.extract import Page
from crawler.inputs.files import (
    CHUNK_BYTES,
    MAX_RECORD_LENGTH,
    decode_text,
    open_text,
    read_head,
    read_lines,
    read_text_lines,
)
from sitesort.inputs.columns import ColumnOptions
from sitesort.inputs.documents import (
    Document,
    Labels,
    PageLocation,
    Source,
    build_error_document,
    build_oversize_document,
)
from sitesort.inputs.records import Record

JSON_SUFFIXES = (".jsonl", ".ndjson", ".json")
IGNORED_LINE = re.compile(rb"\s*(```|//|#|\Z)")  # a code fence, a comment or a blank line
COMMENT = r"(?:```|//|#)[^\r\n\[\]]*[\r\n]|```\Z"
# An array of records, or an indented record.
MULTILINE_JSON_START = re.compile(rf'(?:\s|{COMMENT})*(\[\s*\{{|\{{\s*[\r\n]\s+")')
VALUE_SEPARATOR = re.compile(rf"(?:[\s,\[\]\ufeff]+|{COMMENT})*")

_DECODER = json.JSONDecoder(parse_constant=lambda _: None, strict=False)


@dataclass(frozen=True)
class JsonLine(Source):
    origin: str
    line: bytes
    labels: Labels
    columns: ColumnOptions

    @property
    def size(self) -> int:
        return len(self.line)

    def read(self, url: str = "", crawled: bool = False) -> Document:
        return self._parse_line().read(url, crawled)

    def locate(self) -> PageLocation | Document:
        return self._parse_line().locate()

    def build_document(self, page: Page) -> Document:
        return self._parse_line().build_document(page)

    def _parse_line(self) -> Record | Document:
        try:
            value = _parse_json(self.line)
        except (ValueError, RecursionError):
            return build_error_document(self.origin, "the line is not valid JSON")
        return _build_record(self.origin, value, self.labels, self.columns)


def scan_json(file: IO[bytes], name: str, labels: Labels, columns: ColumnOptions) -> Iterator[Source]:
    """Yield a source per record. An invalid line is an error document; an invalid array raises InputError."""
    head = read_head(file)
    if MULTILINE_JSON_START.match(decode_text(head)):
        for number, value in enumerate(_read_values(open_text(file), name), 1):
            yield _build_record(f"{name}[{number}]", value, labels, columns)
        return
    needs_decoding = b"\0" in head[:8] or b"}\r{" in head  # UTF-16, as PowerShell writes, or CR line endings
    lines: Iterable[bytes] = map(str.encode, read_text_lines(file)) if needs_decoding else read_lines(file)
    for number, line in enumerate(lines, 1):
        if len(line) > MAX_RECORD_LENGTH:
            yield build_oversize_document(f"{name}:{number}")
        elif not IGNORED_LINE.match(line.removeprefix(BOM_UTF8)):
            yield JsonLine(f"{name}:{number}", line, labels, columns)


def _parse_json(data: bytes) -> Any:
    try:
        return orjson.loads(data)
    except orjson.JSONDecodeError:  # tolerate a BOM, a legacy encoding, a trailing comma, NaN and lone surrogates
        return _DECODER.decode(decode_text(data).rstrip(",\r\n "))


def _build_record(origin: str, value: Any, labels: Labels, columns: ColumnOptions) -> Record | Document:
    if not isinstance(value, dict):
        return build_error_document(origin, "this is not a JSON object")
    return Record(origin, value, labels, columns)


def _read_values(file: IO[str], name: str) -> Iterator[Any]:
    """Yield the items of an array, or consecutive top-level values, holding about one at a time."""
    buffer, offset, open_array_count = "", 0, 0
    for number in count(1):
        while True:
            separator = VALUE_SEPARATOR.match(buffer, offset)[0]  # type: ignore[index]
            offset += len(separator)
            open_array_count += separator.count("[") - separator.count("]")
            try:
                value, offset = _DECODER.raw_decode(buffer, offset)
                break
            except (ValueError, RecursionError):
                buffer, offset = buffer[offset:], 0
            if len(buffer) > MAX_RECORD_LENGTH:
                limit = f"{MAX_RECORD_LENGTH // 10**6} MB"
                raise InputError(f"{name} is not valid JSON from item {number}, or that item is larger than {limit}.")
            if not (chunk := file.read(max(CHUNK_BYTES, len(buffer)))):
                if buffer or open_array_count:
                    raise InputError(f"{name} is not valid JSON from item {number}.")
                return
            buffer += chunk
        yield value
