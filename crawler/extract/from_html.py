"""Extraction from HTML."""

from dataclasses import replace
from itertools import filterfalse

from selectolax.lexbor import LexborHTMLParser

from classifier.features.positions import Positions
from crawler.extract.content.embedded import extract_embedded_markup
from crawler.extract.content.fallback import ReadableContent, append_markup, read_content
from crawler.extract.content.main_text import select_main_lines
from crawler.extract.content.positions import exclude_first_and_last_paragraph, fill_positions
from crawler.extract.content.sections import PageSections, split_sections
from crawler.extract.content.structure import PageStructure
from crawler.extract.kind.codes import PageKind
from crawler.extract.kind.model import classify_kind
from crawler.extract.listing.page import describe_page
from crawler.extract.metadata.head import Metadata, read_metadata
from crawler.extract.metadata.links import LinkResolver, extract_links
from crawler.extract.metadata.page_url import is_home_url
from crawler.extract.metadata.redirects import RedirectTargets, find_redirect_targets
from crawler.extract.page import NO_LINKS, Page
from crawler.extract.parsing.errors import UnreadableContentError
from crawler.extract.parsing.limits import MAX_FRAMES, check_length
from crawler.extract.parsing.menus import extract_menu_lines
from crawler.extract.parsing.tree import HtmlDocument, parse_html
from crawler.extract.sandbox import call_with_limits
from crawler.extract.status.codes import Status
from crawler.extract.status.detection import detect_page_status
from crawler.extract.text import clean_text

MAX_OTHER_TEXT_LENGTH = 100_000
# An error page or a redirect embeds its site's state too, which must not turn it into content.
STATUSES_WITH_EMBEDDED_TEXT = (Status.OK, Status.NEEDS_JAVASCRIPT, Status.EMPTY)


def extract_html(
    html: str | bytes, url: str = "", *, content_type: str | None = None, refresh: str = "", crawled: bool = False
) -> Page:
    """Extract a page. Input that is binary or exceeds a limit gives a page with that status.

    A `str` is treated as decoded, and its charset declaration is ignored. `content_type` and `refresh` are the HTTP
    headers. Links and `other_text` are extracted, and `noindex` is applied, only if `crawled` is true.
    """
    url = clean_text(url)
    try:
        check_length(html)
        if isinstance(html, str):
            html, content_type = html.encode(errors="ignore"), "text/html; charset=utf-8"
        return call_with_limits(len(html), _extract_page, html, url, content_type, refresh, crawled)
    except UnreadableContentError as error:
        return Page.from_error(url, error)


def _extract_page(html: bytes, url: str, content_type: str | None, refresh: str, crawled: bool) -> Page:
    document = parse_html(html, url, content_type)
    tree, resolver = document.tree, LinkResolver(document.tree, url, document.encoding)
    metadata = read_metadata(tree)
    content = read_content(tree, [metadata.title, metadata.shared_title])
    targets = find_redirect_targets(tree, refresh or metadata.refresh, content.visible_length, resolver)
    trees = [tree] if content.tree is tree else [tree, content.tree]
    links = extract_links(trees, resolver) if crawled and not metadata.robots.nofollow else NO_LINKS
    if content.is_thin:
        content = _add_embedded_text(content, document, metadata, targets)

    kind, sections = _split_by_kind(content.structure, metadata, url)
    status, reason = detect_page_status(document, metadata, sections, targets, crawled)
    is_article_page = sections.is_article and not is_home_url(url)
    if crawled or not is_article_page:
        sections = replace(sections, menu_lines=extract_menu_lines(sections.layout))
    listing = describe_page(tree, metadata, sections, url)
    return Page(
        url=url,
        status=status,
        reason=reason,
        title=listing.title,
        description=listing.description,
        declared_language=metadata.language,
        lines=(metadata.title, metadata.description, *sections.layout.lines),
        site_name=listing.site_name,
        text="\n".join(sections.main_lines),
        positions=_build_positions(content.tree, url, listing.own_title, metadata, sections, is_article_page),
        links=links,
        redirect=targets.redirect if status is Status.REDIRECT else None,
        frames=targets.frames[:MAX_FRAMES],
        kind=kind if status is Status.OK else None,
        other_text=_join_other_lines(sections) if crawled and is_article_page else "",
        robots=metadata.robots,
    )


def _add_embedded_text(
    content: ReadableContent, document: HtmlDocument, metadata: Metadata, targets: RedirectTargets
) -> ReadableContent:
    # Application state also holds text of other pages, so it is read only if no paragraph is visible.
    markup = extract_embedded_markup(document.tree, metadata.linked_data, include_state=content.structure.is_shell)
    if targets.frames or not markup:
        return content
    sections = split_sections(content.structure, content.structure.article)
    status, _ = detect_page_status(document, metadata, sections, targets, crawled=False)
    if status not in STATUSES_WITH_EMBEDDED_TEXT:
        return content
    return append_markup(content, markup, [metadata.title, metadata.shared_title])


def _split_by_kind(structure: PageStructure, metadata: Metadata, url: str) -> tuple[PageKind, PageSections]:
    prediction = classify_kind(structure, metadata, url)
    if prediction.may_be_article:
        return prediction.kind, split_sections(structure, structure.article)
    # In a grid of products or stories, the captions are their names.
    has_item_captions = prediction.kind in (PageKind.COLLECTION, PageKind.LISTING)
    return prediction.kind, split_sections(structure, select_main_lines(structure, has_item_captions))


def _build_positions(
    tree: LexborHTMLParser, url: str, title: str, metadata: Metadata, sections: PageSections, is_article_page: bool
) -> Positions:
    """The site name, menus and image texts are off-topic on an article, and describe any other page."""
    tags = [metadata.description, *metadata.keywords, *sections.highlights]
    if is_article_page:
        body = exclude_first_and_last_paragraph(sections.article_lines, sections.paragraphs)
    else:
        body = [*sections.layout.lines, *sections.menu_lines]
        tags += (clean_text(image.attrs.get("alt") or "") for image in tree.tags("img"))
        if title and title != metadata.title:
            tags.append(metadata.title)
    return fill_positions(url, title, sections.heading, sections.paragraphs, tags, body)


def _join_other_lines(sections: PageSections) -> str:
    positioned_lines = {sections.heading, *sections.article_lines}
    lines = dict.fromkeys([*sections.layout.lines, *sections.menu_lines])
    return "\n".join(filterfalse(positioned_lines.__contains__, lines))[:MAX_OTHER_TEXT_LENGTH]
