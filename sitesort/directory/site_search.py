"""Full-text search with snippets, and look-up of a site by URL."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate

from classifier.features.positions import Positions
from crawler.errors import InputError
from crawler.listing.directory.serialization import Row
from crawler.messages import CodedMessage
from crawler.urls.parsing import parse_seed_url
from crawler.urls.scope import get_covering_keys
from sitesort.directory.catalog import Catalog
from sitesort.directory.query_parser import list_highlight_words, parse_query
from sitesort.directory.snippets import Highlighter, TextSpan, has_highlights
from storage.database import Connection
from storage.directory.page_texts import stream_quotable_texts
from storage.directory.search import MatchCounts, find_matches
from storage.directory.selection import Selection
from storage.schema.records import Site
from storage.schema.statements import ROW_BATCH_SIZE
from storage.sites.registry import find_site_ids
from storage.sites.updates import load_sites
from storage.sites.visibility import is_visible

MAX_QUERY_LENGTH = 300
MAX_SNIPPET_SOURCE_LENGTH = 100_000  # characters of one site that are scanned for a snippet


@dataclass(frozen=True, slots=True)
class SearchHit:
    site: Site
    title: Sequence[TextSpan]
    snippet: Sequence[TextSpan]


@dataclass(frozen=True, slots=True)
class SearchResults:
    hits: Sequence[SearchHit]
    counts: MatchCounts


def search_sites(connection: Connection, query: str, selection: Selection, size: int, offset: int = 0) -> SearchResults:
    """Return a page of the visible sites that match `query`. If it is a URL, the site that covers it is first.

    Raises InputError if `query` is longer than `MAX_QUERY_LENGTH`.
    """
    if len(query) > MAX_QUERY_LENGTH:
        text = f"A query may have at most {MAX_QUERY_LENGTH} characters, and this one has {len(query):,}."
        raise InputError(CodedMessage(text, "query_too_long", max_length=MAX_QUERY_LENGTH))
    covering_site = find_covering_site(connection, query)
    parsed_query = replace(parse_query(query), site_id=covering_site.id if covering_site else None)
    site_ids, counts = find_matches(connection, parsed_query, selection, size, offset)
    highlighter = Highlighter(list_highlight_words(query))
    # An edit may have been committed since the ids were read.
    batches = (site_ids[start : start + ROW_BATCH_SIZE] for start in range(0, len(site_ids), ROW_BATCH_SIZE))
    sites = (site for batch in batches for site in load_sites(connection, batch) if is_visible(site, selection.adult))
    return SearchResults([_build_hit(connection, site, highlighter, selection.adult) for site in sites], counts)


def serialize_hit(hit: SearchHit, catalog: Catalog) -> Row:
    """Return the site's row with `snippet` as plain text, and `highlights` as the start and end of each match in it."""
    ends = accumulate(len(span.text) for span in hit.snippet)
    highlights = [(end - len(span.text), end) for span, end in zip(hit.snippet, ends, strict=True) if span.marked]
    snippet = "".join(span.text for span in hit.snippet)
    return catalog.serialize_site(hit.site) | {"snippet": snippet, "highlights": highlights}


def find_covering_site(connection: Connection, url: str) -> Site | None:
    """Return the narrowest site, in any state, that covers a URL or a bare domain. Submissions are skipped."""
    try:
        site_ids = find_site_ids(connection, get_covering_keys(parse_seed_url(url)))
    except InputError:
        return None
    return next((site for site in load_sites(connection, list(site_ids.values())) if not site.is_submission), None)


def _build_hit(connection: Connection, site: Site, highlighter: Highlighter, adult: bool) -> SearchHit:
    """The snippet is the description if that or the title has a match, or else a passage of the first page with one."""
    title = highlighter.highlight_text(site.title)
    description = highlighter.highlight_text(site.description if site.description != site.title else "")
    if has_highlights(description) or (description and has_highlights(title)):
        return SearchHit(site, title, description)
    passages = map(highlighter.select_snippet, _stream_snippet_sources(connection, site.id, adult))
    return SearchHit(site, title, next(filter(None, passages), description))


def _stream_snippet_sources(connection: Connection, site_id: int, adult: bool) -> Iterator[str]:
    """Yield each page's main text and then its other lines. A line that was yielded before is left out."""
    seen_lines: set[str] = set()
    remaining_length = MAX_SNIPPET_SOURCE_LENGTH
    for page in stream_quotable_texts(connection, site_id, adult):
        for source in (page.text, "\n".join([*Positions.from_bytes(page.positions).texts, page.other_text])):
            lines = [line for line in source.split("\n") if line not in seen_lines]
            seen_lines.update(lines)
            yield (text := "\n".join(lines)[:remaining_length])
            if (remaining_length := remaining_length - len(text)) <= 0:
                return
