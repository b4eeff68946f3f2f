"""Export in the Netscape bookmarks format, which every browser imports."""

import re
from collections.abc import Iterator
from html import escape

from crawler.urls.parsing import is_web_url
from sitesort.export.tree import CategoryTree
from storage.database import Connection
from storage.directory.selection import Selection
from storage.schema.category_paths import ROOT_CATEGORY
from storage.schema.records import Site

HEADER_LINES = (
    "<!DOCTYPE NETSCAPE-Bookmark-file-1>",
    '<META HTTP-EQUIV="Content-Type" CONTENT="text/html; charset=UTF-8">',
    "<TITLE>Bookmarks</TITLE>",
    "<H1>Bookmarks</H1>",
)

# Browsers parse the format line by line, and the output may go to a terminal.
_CONTROL_CHARACTERS = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]+")


def generate_bookmark_lines(connection: Connection, selection: Selection, language: str) -> Iterator[str]:
    """Yield the file's lines: one bookmark folder for each category, named in `language`."""
    yield from HEADER_LINES
    yield from _format_category(CategoryTree(connection, selection), ROOT_CATEGORY, language)


def _format_category(tree: CategoryTree, category_id: str, language: str) -> Iterator[str]:
    yield "<DL><p>"
    for child_id in tree.catalog.list_children(category_id, tree.counts, language):
        yield f"<DT><H3>{_escape_text(tree.catalog.get_name(child_id, language))}</H3>"
        yield from _format_category(tree, child_id, language)
    for site in tree.stream_direct_members(category_id) if tree.is_selected(category_id) else ():
        if is_web_url(site.url):
            yield from _format_bookmark(site)
    yield "</DL><p>"


def _format_bookmark(site: Site) -> Iterator[str]:
    yield f'<DT><A HREF="{_escape_text(site.url)}">{_escape_text(site.title or site.url)}</A>'
    if site.description:
        yield f"<DD>{_escape_text(site.description)}"


def _escape_text(text: str) -> str:
    """An apostrophe stays as it is, because Chromium's importer does not decode `&#x27;`."""
    return escape(_CONTROL_CHARACTERS.sub(" ", text), quote=False).replace('"', "&quot;")
