"""Selection of a page's title, description and site name."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import filterfalse

from selectolax.lexbor import LexborHTMLParser

from crawler.extract.content.sections import PageSections
from crawler.extract.listing.description import is_notice, truncate_description
from crawler.extract.listing.site_name import choose_declared_name, compact_name, infer_site_name
from crawler.extract.metadata.head import Metadata
from crawler.extract.metadata.page_url import get_display_host, is_home_url
from crawler.extract.metadata.titles import Title, remove_placeholders, split_title
from crawler.extract.text import truncate_text

MAX_LISTED_TITLE_LENGTH = 200


@dataclass(frozen=True, slots=True)
class PageListing:
    own_title: str  # without the site name, for the title position; "" if the page has only a placeholder
    title: str
    description: str
    site_name: str


def describe_page(tree: LexborHTMLParser, metadata: Metadata, sections: PageSections, url: str) -> PageListing:
    """Choose each field from its best source. The title and the description fall back to the host."""
    host, is_home = get_display_host(url), is_home_url(url)
    site_name = choose_declared_name(metadata.site_names, host)
    if is_home and not site_name:
        lines = [metadata.description, *sections.layout.lines, *sections.menu_lines]
        titles = [metadata.title or sections.heading, metadata.shared_title]
        site_name = infer_site_name(titles, lines, host, tree)
    title = _choose_title(metadata, sections.heading, site_name, host, is_home)
    # A home page's title keeps both the site name and the slogan.
    listed_title = (is_home and remove_placeholders(metadata.title)) or title.own or host
    return PageListing(
        own_title=title.own,
        title=truncate_text(listed_title, MAX_LISTED_TITLE_LENGTH),
        description=_choose_description([*metadata.descriptions, *sections.paragraphs[:3]], title.own or host),
        site_name=site_name if is_home else truncate_text(title.site_name, MAX_LISTED_TITLE_LENGTH),
    )


def describe_record(title: str, paragraphs: Sequence[str], url: str) -> PageListing:
    """Describe plain text. Its `title` is used unchanged."""
    host = get_display_host(url)
    site_name = infer_site_name([title], paragraphs, host, None) if is_home_url(url) else ""
    listed_title = truncate_text(title or host, MAX_LISTED_TITLE_LENGTH)
    return PageListing(title, listed_title, _choose_description(paragraphs[:3], title or host), site_name)


def _choose_title(metadata: Metadata, heading: str, site_name: str, host: str, is_home: bool) -> Title:
    # A home page's heading is usually a slogan; reducing the title to it would drop the site name.
    headlines = [] if is_home else [heading, metadata.shared_title]
    sources = filter(None, (metadata.title, metadata.shared_title, heading, site_name))
    fallback = None
    for title in (split_title(source, headlines, site_name, host) for source in sources):
        # Some sites give every page their name as the title, and the headline only in other sources.
        if title.own and (is_home or not site_name or compact_name(title.own) != compact_name(site_name)):
            return title
        fallback = fallback or (title if title.own else None)
    return fallback or Title("", site_name)


def _choose_description(candidates: Iterable[str], default: str) -> str:
    return truncate_description(next(filterfalse(is_notice, (text[:1000] for text in candidates)), default))
