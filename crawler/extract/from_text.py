"""Extraction from plain text, with an optional title."""

from crawler.extract.content.positions import (
    exclude_first_and_last_paragraph,
    fill_positions,
    find_paragraphs,
    is_article,
)
from crawler.extract.listing.page import describe_record
from crawler.extract.page import Page
from crawler.extract.parsing.errors import UnreadableContentError
from crawler.extract.parsing.limits import check_length
from crawler.extract.parsing.tree import check_is_text
from crawler.extract.status.detection import detect_record_status
from crawler.extract.text import clean_text, measure_text_lengths


def extract_text(text: str, title: str = "", url: str = "") -> Page:
    """Each line of `text` is a paragraph. `title` is used unchanged as both the title and the heading."""
    url = clean_text(url)
    try:
        check_length(title + text)
        check_is_text(text.encode(errors="ignore"))
    except UnreadableContentError as error:
        return Page.from_error(url, error)
    return _read_record(list(filter(None, map(clean_text, text.splitlines()))), clean_text(title), url)


def _read_record(lines: list[str], title: str, url: str) -> Page:
    paragraphs = find_paragraphs(lines)
    listing = describe_record(title, paragraphs, url)
    body = exclude_first_and_last_paragraph(lines, paragraphs) if is_article(measure_text_lengths(lines)) else lines
    status, reason = detect_record_status(title, lines)
    return Page(
        url=url,
        status=status,
        reason=reason,
        title=listing.title,
        description=listing.description,
        site_name=listing.site_name,
        lines=(title, *lines),
        text="\n".join(lines),
        positions=fill_positions(url, title, title, paragraphs, (), body),
    )
