"""Page status detection."""

from collections.abc import Sequence
from itertools import accumulate

from crawler.extract.content.boilerplate_phrases import is_consent_request, is_cookie_notice
from crawler.extract.content.sections import PageSections
from crawler.extract.listing.description import is_notice
from crawler.extract.metadata.head import Metadata
from crawler.extract.metadata.redirects import RedirectTargets
from crawler.extract.parsing.layout import TextLayout
from crawler.extract.parsing.tree import HtmlDocument
from crawler.extract.status.codes import Status
from crawler.extract.status.error_pages import detect_error_page
from crawler.extract.status.sign_in import is_sign_in_page
from crawler.extract.text import measure_text_length

# A script shell's title is at most a brand name; an informative title has a few words.
MIN_INFORMATIVE_LENGTH = 20
MAX_BROWSER_NOTICE_LENGTH = 1000
CONSENT_PAGE_LENGTHS = range(60, 2500)
MAX_OTHER_TEXT_RATIO = 0.2  # of a consent page
EMPTY_RESULT = Status.EMPTY, "the page has no text"


def detect_page_status(
    document: HtmlDocument, metadata: Metadata, sections: PageSections, targets: RedirectTargets, crawled: bool
) -> tuple[Status, str]:
    """Return the status and its reason. Error pages are checked first, as they often also have a refresh or noindex."""
    layout = sections.layout
    if kind := detect_error_page(
        metadata.title,
        sections.heading,
        sections.content_lines,
        sections.content_length,
        layout.text_length,
        document.markup,
    ):
        return kind.status, kind.reason
    if targets.redirect:
        return Status.REDIRECT, f"the page redirects to {targets.redirect}"
    if crawled and not metadata.robots.is_indexable:
        directive = "noindex" if metadata.robots.noindex else "unavailable_after"
        return Status.DENIED, f"the page asks not to be indexed ({directive})"
    if not metadata.description and _is_consent_page(layout):
        return Status.BLOCKED, "the page is a cookie consent form"
    if is_sign_in_page(document.tree, metadata, sections):
        return Status.BLOCKED, "the page is a sign-in form"
    if layout.text_length > MAX_BROWSER_NOTICE_LENGTH or not all(map(is_notice, layout.lines)):
        return Status.OK, ""
    return _detect_textless_status(metadata, has_scripts=b"<script" in document.markup.lower() and not targets.frames)


def detect_record_status(title: str, lines: Sequence[str]) -> tuple[Status, str]:
    """Return the status of plain text, and its reason."""
    length = sum(map(measure_text_length, lines))
    if kind := detect_error_page(title, "", lines, length, length):
        return kind.status, kind.reason
    return (Status.OK, "") if title or lines else EMPTY_RESULT


def _is_consent_page(layout: TextLayout) -> bool:
    if layout.text_length not in CONSENT_PAGE_LENGTHS:
        return False
    longest_first = sorted(zip(layout.lengths, layout.lines, strict=True), reverse=True)
    other_lengths = accumulate(length for length, line in longest_first if not is_cookie_notice(line))
    max_length = MAX_OTHER_TEXT_RATIO * layout.text_length
    return all(length <= max_length for length in other_lengths) and any(map(is_consent_request, layout.lines))


def _detect_textless_status(metadata: Metadata, has_scripts: bool) -> tuple[Status, str]:
    metadata_texts = {metadata.title, metadata.shared_title, metadata.description, *metadata.keywords}
    length = sum(measure_text_length(text) for text in metadata_texts if not is_notice(text))
    if has_scripts and length < MIN_INFORMATIVE_LENGTH:
        return Status.NEEDS_JAVASCRIPT, "the page has no text until its scripts run"
    return (Status.OK, "") if length else EMPTY_RESULT
