"""The text of the menus, sidebars and footers that the traversal skips."""

import re
from collections.abc import Iterator

from selectolax.lexbor import LexborNode

from crawler.extract.parsing.layout import BLOCK, INVISIBLE, TYPE_BY_TAG_ID, TextLayout
from crawler.extract.parsing.traits import HIDDEN, MAX_NAMES_LENGTH, get_name_traits
from crawler.extract.parsing.visibility import is_hidden
from crawler.extract.text import clean_text

# An element is read in one native call if its text is short and has no code. Hidden text inside it is then included,
# but is too short to affect a category.
MAX_BULK_TEXT_BYTES = 300
# The owner's name in "© 2024 <a>Acme</a>" is a text node of its own.
INCOMPLETE_COPYRIGHT = re.compile("(©[^\0a-zA-Z]{0,16})\0")


def extract_menu_lines(layout: TextLayout) -> list[str]:
    """Return a line for each distinct text node of `layout.menus`."""
    text = "\0".join(_iterate_texts(layout.menus))
    return list(filter(None, map(clean_text, dict.fromkeys(INCOMPLETE_COPYRIGHT.sub(r"\1 ", text).split("\0")))))


def _iterate_texts(menus: list[LexborNode]) -> Iterator[str]:
    stack = menus[::-1]
    while stack:
        node = stack.pop()
        if TYPE_BY_TAG_ID.get(node.tag_id) is INVISIBLE:
            continue
        text = node.text(separator="\0", strip=True, skip_empty=True)
        if _is_short_plain_text(text) or node.is_text_node:
            yield text
        else:
            stack += reversed(_find_visible_parts(node))


def _is_short_plain_text(text: str) -> bool:
    is_short = len(text) <= MAX_BULK_TEXT_BYTES and len(text.encode()) <= MAX_BULK_TEXT_BYTES
    return is_short and not ("<" in text or "{" in text or ";" in text or "=" in text)


def _find_visible_parts(node: LexborNode) -> list[LexborNode]:
    """Return the children of `node`, descending through single children, whose text would be the same again."""
    while not _is_hidden_element(node):
        children = list(node.iter(include_text=True, skip_empty=True))
        if len(children) != 1 or TYPE_BY_TAG_ID.get(children[0].tag_id) is not BLOCK:
            return children
        [node] = children
    return []


def _is_hidden_element(node: LexborNode) -> bool:
    attributes = node.attributes
    return is_hidden(attributes) or bool(get_name_traits((attributes.get("class") or "")[:MAX_NAMES_LENGTH]) & HIDDEN)
