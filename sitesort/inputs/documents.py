"""Input pages before reading (`Source`) and after it (`Document`)."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime
from pathlib import Path
from typing import Any, NamedTuple, Self

from crawler.errors import InputError
from crawler.extract import Page, Status, extract_html, extract_text
from crawler.extract.parsing.limits import MAX_BYTES
from crawler.inputs.content_type import looks_like_html, starts_html_document
from crawler.inputs.files import (
    HEAD_BYTES,
    MAX_RECORD_LENGTH,
    decode_text,
    get_display_name,
    get_suffix,
    open_bytes,
    read_limited,
)
from crawler.inputs.signatures import build_format_error, detect_format
from crawler.inputs.url_detection import has_scheme, is_file_name, is_unambiguous_url

HTML_SUFFIXES = (".html", ".htm", ".xhtml", ".shtml")
NOMINAL_FILE_BYTES = 64_000  # used for batching, to avoid a `stat` call per file
SAMPLE_WORD_COUNT = 10
URL_LIST_ERROR = (
    "this is a list of URLs or paths, not a page; use `classify --urls`, or in Python pass a sitesort.Url or a Path"
)

Labels = tuple[str, ...]


class PageLocation(NamedTuple):
    """What is needed to assign a page to a site. The URLs are not validated."""

    url: str
    site: str = ""
    fetched_at: datetime | None = None
    is_server_error: bool = False


class Source:
    """An unparsed page. Sources are cheap to create and picklable, so that worker processes can read them."""

    origin: str  # such as "pages.jsonl:12"

    @property
    def size(self) -> int:
        """The approximate number of bytes to parse."""
        return NOMINAL_FILE_BYTES

    def read(self, url: str = "", crawled: bool = False) -> "Document":
        """Extract the page. `url` overrides its own. With `crawled`, `noindex` applies and links are extracted."""
        raise NotImplementedError

    def build_document(self, page: Page) -> "Document":
        """Return a document with this source's id, labels and kept columns, without parsing its content."""
        return Document(self.origin, page)

    def locate(self) -> "PageLocation | Document | None":
        """Return the location without extraction; an error document if unreadable, or None if this is not a page."""
        return PageLocation("")


@dataclass(frozen=True)
class Document(Source):
    id: str
    page: Page
    labels: Labels = ()
    site: str = ""
    error: str = ""  # set if the source is unreadable, such as "pages.jsonl:12: cause"
    kept_values: Mapping[str, Any] = field(default_factory=dict)  # the `--keep` columns

    @property
    def origin(self) -> str:  # type: ignore[override]
        return self.id

    def read(self, url: str = "", crawled: bool = False) -> Self:
        return self

    def build_document(self, page: Page) -> Self:
        return replace(self, page=page)

    def locate(self) -> PageLocation | Self:
        return self if self.error else PageLocation(self.page.url, self.site)


def build_error_document(origin: str, cause: str | Exception, status: Status = Status.ERROR) -> Document:
    reason = (cause.strerror if isinstance(cause, OSError) else None) or str(cause)
    error = reason if reason.startswith(f"{origin} ") else f"{origin}: {reason}"
    return Document(origin, Page("", status, reason), error=error)


def build_oversize_document(origin: str) -> Document:
    return build_error_document(origin, f"the record is larger than {MAX_RECORD_LENGTH // 10**6} MB", Status.TOO_LARGE)


@dataclass(frozen=True)
class WholeInput(Source):
    """Marks a source that stands for a whole input path, so that its read error fails the command."""

    origin: str
    source: Source

    def read(self, url: str = "", crawled: bool = False) -> Document:
        return self.source.read(url, crawled)

    def locate(self) -> PageLocation | Document | None:
        return self.source.locate()


@dataclass(frozen=True)
class PageFile(Source):
    path: Path
    labels: Labels = ()

    @property
    def origin(self) -> str:  # type: ignore[override]
        return get_display_name(self.path)

    def read(self, url: str = "", crawled: bool = False) -> Document:
        try:
            with open_bytes(self.path) as file:
                content = read_limited(file, MAX_BYTES)
        except (OSError, InputError) as error:
            return build_error_document(self.origin, error)
        return PageContent(self.origin, content, self.labels, get_suffix(self.path) in HTML_SUFFIXES).read(url, crawled)


@dataclass(frozen=True)
class PageContent(Source):
    """HTML or plain text, whichever the content is."""

    origin: str
    content: str | bytes
    labels: Labels = ()
    has_html_suffix: bool = False

    @property
    def size(self) -> int:
        return len(self.content)

    def read(self, url: str = "", crawled: bool = False) -> Document:
        head = self.content[:HEAD_BYTES]
        if file_format := detect_format(head if isinstance(head, bytes) else head.encode(errors="replace")):
            if file_format.remedy:
                return build_error_document(self.origin, build_format_error(self.origin, file_format))
            page = Page("", Status.NOT_HTML, f"the file is {file_format.name}, not HTML or text")
        elif len(self.content) > MAX_BYTES:
            page = Page("", Status.TOO_LARGE, f"the page is larger than {MAX_BYTES // 10**6} MB")
        elif (
            self.has_html_suffix
            or starts_html_document(decode_content(head))
            or looks_like_html(text := decode_content(self.content))
        ):
            page = extract_html(self.content, url, crawled=crawled)
        elif _is_url_list(text):
            return build_error_document(self.origin, URL_LIST_ERROR)
        else:
            page = extract_text(text, url=url)
        return Document(self.origin, page, self.labels)


def decode_content(content: str | bytes) -> str:
    return content.removeprefix("\ufeff") if isinstance(content, str) else decode_text(content)


def _is_url_list(text: str) -> bool:
    words = text[:HEAD_BYTES].split()[:SAMPLE_WORD_COUNT]
    return bool(words) and all(is_unambiguous_url(word) or _is_path(word) for word in words)


def _is_path(word: str) -> bool:
    return is_file_name(word) and not has_scheme(word) and (word.isascii() or "/" in word)
