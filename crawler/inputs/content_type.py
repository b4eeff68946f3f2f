"""Decide whether a string is a URL, HTML or plain text."""

import re
from enum import StrEnum

from crawler.inputs.url_detection import is_unambiguous_url

SAMPLE_LENGTH = 4096
MIN_MARKUP_END_TAG_COUNT = 3

# Optionally after saved HTTP headers.
_DOCUMENT_START = re.compile(
    r"(HTTP/.*\n)?([\w-]+:.*\n)*\s*(<!doctype\s+(html|netscape)[^>]*>|<\?xml\s[^>]*>|<html\b[^>]*>)\s*(<|\Z)", re.I
)
_START_TAG = re.compile(r"\s*<(!|\?xml|[a-z][a-z1-6]*(/?>|\s))", re.I)
_END_TAG = re.compile(r"</[a-z][a-z1-6]*\s*>", re.I)
_CONTAINER_END_TAG = re.compile(r"</(html|head|title|body|main|article|section|div|p|h[1-6]|[uod]l|li|table)\s*>", re.I)
# If one of these is not closed, an HTML parser hides all the text after it.
_HIDING_TAG = re.compile(r"<(/?)(script|style|title|textarea|template|noscript|iframe|select|svg|object)[\s>]", re.I)


class ContentType(StrEnum):
    URL = "url"
    HTML = "html"
    TEXT = "text"


def detect_content_type(text: str) -> ContentType:
    """Classify pasted or stored content. Prose that mentions a tag or a URL is TEXT."""
    if looks_like_html(text):
        return ContentType.HTML
    return ContentType.URL if is_unambiguous_url(text.strip()) else ContentType.TEXT


def starts_html_document(head: str) -> bool:
    """Return whether the start of a file is enough to identify it as HTML."""
    return _DOCUMENT_START.match(head[:SAMPLE_LENGTH]) is not None


def looks_like_html(text: str) -> bool:
    """Return True for an HTML document, or a fragment that starts or ends with markup."""
    if starts_html_document(text):
        return True
    tail = text[-SAMPLE_LENGTH:].rstrip()
    if not (_START_TAG.match(text) or (tail.endswith(">") and _CONTAINER_END_TAG.search(tail))):
        return False
    return len(_END_TAG.findall(text)) >= MIN_MARKUP_END_TAG_COUNT or not _has_unclosed_hiding_tag(text)


def _has_unclosed_hiding_tag(text: str) -> bool:
    is_closed_by_name = {name.lower(): bool(slash) for slash, name in _HIDING_TAG.findall(text)}
    return not all(is_closed_by_name.values())
