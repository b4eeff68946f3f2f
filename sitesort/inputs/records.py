"""A page as a record: a JSON object, a table row or a Python mapping."""

import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from html import escape
from typing import Any

from crawler.extract import Page, extract_html, extract_text
from crawler.inputs.content_type import looks_like_html
from crawler.inputs.files import decode_text, replace_surrogates
from crawler.inputs.tabular.rows import trim_text
from crawler.inputs.url_detection import looks_like_url
from sitesort.inputs.columns import CONTENT_FIELDS, NO_COLUMN_OPTIONS, ColumnOptions
from sitesort.inputs.documents import Document, Labels, PageLocation, Source, build_error_document

LABEL_SEPARATOR = re.compile("[;|；؛\n]")
PATH_SEPARATOR = re.compile(r"[/›]|>(?!=|\s*\d)")  # `age > 65` is one name
QUOTED_LABEL = re.compile(r"""(["'])(.+?)\1""")
MAX_UNIX_SECONDS = 10**11  # a larger timestamp is in milliseconds


@dataclass(frozen=True)
class Record(Source):
    origin: str
    values: Mapping[str, Any]  # by column name
    labels: Labels = ()  # from its directory; used if the record has none
    columns: ColumnOptions = NO_COLUMN_OPTIONS

    @property
    def size(self) -> int:
        return sum(len(value) for value in self.values.values() if isinstance(value, str | bytes))

    def read(self, url: str = "", crawled: bool = False) -> Document:
        fields = self.columns.get_fields(self.values)
        if error := self._check_content(fields):
            return error
        return self._build_document(fields, _extract_page(fields, url or _get_url(fields), crawled))

    def locate(self) -> PageLocation | Document:
        fields = self.columns.get_fields(self.values)
        return self._check_content(fields) or get_location(fields)

    def build_document(self, page: Page) -> Document:
        return self._build_document(self.columns.get_fields(self.values), page)

    def _build_document(self, fields: Mapping[str, Any], page: Page) -> Document:
        return Document(
            id=_get_name(fields, "id") or _get_url(fields) or self.origin,
            page=page,
            labels=_parse_labels(fields.get("labels")) or self.labels,
            site=_get_name(fields, "site"),
            kept_values=self.columns.get_kept_values(self.values),
        )

    def _check_content(self, fields: Mapping[str, Any]) -> Document | None:
        missing = [name for key, name in self.columns.mapping.items() if key in ("html", "text") and key not in fields]
        if missing and fields.keys().isdisjoint(("html", "text")):
            return build_error_document(self.origin, f"the record has no column {missing[0]!r}")
        if fields.keys().isdisjoint(CONTENT_FIELDS):
            return build_error_document(self.origin, "the record has no html, title or text")
        return None


def get_location(fields: Mapping[str, Any]) -> PageLocation:
    return PageLocation(_get_url(fields), _get_name(fields, "site"), _parse_time(fields.get("fetched_at")))


def _extract_page(fields: Mapping[str, Any], url: str, crawled: bool) -> Page:
    html = fields.get("html")
    if html := html if isinstance(html, bytes) else _convert_to_text(html):
        return extract_html(html, url, crawled=crawled)
    title, text = _convert_to_text(fields.get("title")), _convert_to_text(fields.get("text"))
    if looks_like_html(text):  # a `content` field often holds HTML
        return extract_html(f"<title>{escape(title)}</title>{text}" if title else text, url, crawled=crawled)
    return extract_text(text, title, url)


def _get_name(fields: Mapping[str, Any], field: str) -> str:
    return replace_surrogates(trim_text(_convert_to_text(fields[field]))) if field in fields else ""


def _get_url(fields: Mapping[str, Any]) -> str:
    url = _get_name(fields, "url")
    return url if looks_like_url(url) else ""


def _convert_to_text(value: Any) -> str:
    if isinstance(value, str):
        return value
    if isinstance(value, bytes):
        return decode_text(value)
    if isinstance(value := _convert_from_numpy(value), list):  # of paragraphs
        return "\n".join(map(_convert_to_text, value))
    is_missing = value is None or (value != value) is not False  # pandas marks an empty cell with NaN or NA
    return "" if is_missing else str(value)


def _convert_from_numpy(value: Any) -> Any:
    return value.tolist() if hasattr(value, "tolist") else value


def _parse_time(value: Any) -> datetime | None:
    """Parse a datetime, an ISO 8601 string or a Unix time. A time without a zone is UTC. Return None if invalid."""
    with suppress(ValueError, OverflowError, OSError):
        if isinstance(value, int | float):
            return datetime.fromtimestamp(value if value < MAX_UNIX_SECONDS else value / 1000, UTC)
        if value:
            time = datetime.fromisoformat(str(value).strip())
            return time if time.tzinfo else time.replace(tzinfo=UTC)
    return None


def _parse_labels(value: Any) -> Labels:
    if (value := _convert_from_numpy(value)) is None:
        return ()
    is_collection = isinstance(value, list | tuple | set)
    raw_labels = map(_convert_to_text, value) if is_collection else _split_labels(_convert_to_text(value))
    paths = ("/".join(filter(None, map(trim_text, PATH_SEPARATOR.split(label)))) for label in raw_labels)
    return tuple(dict.fromkeys(replace_surrogates(path) for path in paths if path))


def _split_labels(text: str) -> list[str]:
    is_printed_list = text.startswith("[") and text.endswith("]")
    return [label for _, label in QUOTED_LABEL.findall(text)] if is_printed_list else LABEL_SEPARATOR.split(text)
