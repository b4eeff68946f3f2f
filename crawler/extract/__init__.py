"""Extraction of a `Page` (status, metadata, main text, twelve positions and links) from HTML or plain text."""

from crawler.extract.from_html import extract_html
from crawler.extract.from_text import extract_text
from crawler.extract.kind.codes import PageKind
from crawler.extract.metadata.links import Links
from crawler.extract.page import Page
from crawler.extract.status.codes import Status

__all__ = ["Links", "Page", "PageKind", "Status", "extract_html", "extract_text"]
