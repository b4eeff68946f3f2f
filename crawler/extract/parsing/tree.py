"""Decoding and parsing by the HTML standard."""

from codecs import BOM_UTF8
from dataclasses import dataclass

from selectolax.lexbor import LexborDocumentOptions, LexborHTMLParser, LexborNode, SelectolaxError
from w3lib.encoding import html_encoding, to_unicode

from crawler.extract.parsing.errors import BinaryContentError
from crawler.extract.parsing.limits import check_tag_count

FILE_SIGNATURES = (b"%PDF-", b"%!PS-", b"{\\rtf", b"GIF87a", b"GIF89a", b"PK\x03\x04")
# Tabs, line ends and escape occur in text. A stray NUL does too, so binary content is recognized by their ratio.
BINARY_BYTES = bytes([*range(0x09), *range(0x0E, 0x1B)])
SNIFF_BYTE_COUNT = 1024
MAX_BINARY_BYTE_RATIO = 0.03


@dataclass(frozen=True, slots=True)
class HtmlDocument:
    tree: LexborHTMLParser
    markup: bytes  # in UTF-8
    encoding: str  # as served


def parse_html(html: bytes, url: str, content_type: str | None) -> HtmlDocument:
    """Raise UnreadableContentError if `html` is binary or exceeds a limit."""
    encoding = html_encoding(content_type, html, url=url or None)
    markup = (html if encoding == "utf-8" else to_unicode(html, encoding).encode()).removeprefix(BOM_UTF8)
    check_is_text(markup)
    return HtmlDocument(build_tree(markup), markup, encoding)


def build_tree(markup: bytes) -> LexborHTMLParser:
    """Parse UTF-8 `markup` as a browser with scripts enabled does."""
    check_tag_count(markup)
    try:
        # With events, Lexbor traverses a <select> again for each of its options.
        return LexborHTMLParser(markup, options=LexborDocumentOptions.WO_EVENTS, scripting=True)
    except SelectolaxError as error:  # every input is valid HTML, so only an allocation can fail
        raise MemoryError from error


def parse_fallback(tree: LexborHTMLParser) -> LexborHTMLParser | None:
    """Parse the content of <noscript> and <noframes>, which is raw text in `tree`, if there is any."""
    fallbacks = [*tree.tags("noscript"), *tree.tags("noframes")]
    return build_tree("<br>".join(node.text() for node in fallbacks).encode()) if fallbacks else None


def get_root(tree: LexborHTMLParser) -> LexborNode:
    assert tree.root is not None, "the parser supplies <html> even for empty input"
    return tree.root


def check_is_text(content: bytes) -> None:
    """Raise BinaryContentError if `content` has a file signature or starts with many control bytes."""
    start = content[:SNIFF_BYTE_COUNT]
    binary_count = len(start) - len(start.translate(None, BINARY_BYTES))
    opens_with_tag = start.lstrip(BINARY_BYTES + b" \r\n\t").startswith(b"<")
    is_binary = binary_count > max(2, MAX_BINARY_BYTE_RATIO * len(start)) and not opens_with_tag
    if is_binary or start.startswith(FILE_SIGNATURES):
        raise BinaryContentError("the content is a binary file, not a web page")
