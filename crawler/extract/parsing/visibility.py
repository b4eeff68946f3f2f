"""Detection of hidden elements, and of those among them that the visitor does get to see."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import Literal

from selectolax.lexbor import LexborNode

from crawler.extract.sentences import is_paragraph
from crawler.extract.wordlists import read_entries

Attributes = Mapping[str, str | None]

# Zero opacity is not listed: it is the initial state of most scroll animations.
HIDING_STYLE = re.compile(
    r"display\s*:\s*none|(?<![\w-])visibility\s*:\s*(?:hidden|collapse)|(?:left|top|indent)\s*:\s*-(?:\d{4}|999)"
    r"|clip\s*:\s*rect\(\s*[01](?:px)?[\s,]+[01](?:px)?[\s,]+[01]\D|clip-path\s*:\s*inset\((?:50|100)%"
)
ZERO_HEIGHT = re.compile(r"(?:^|[\s;])(?:max-)?height\s*:\s*0(?:px)?\s*(?:[;!]|$)")
# On a block, this only removes the gaps between its children.
ZERO_FONT_SIZE = re.compile(r"font-size\s*:\s*0(?:px)?\s*(?:[;!]|$)")
HIDING_STYLE_MARKERS = ("none", "visibility", "clip", ":-", ": -")  # faster to find than the pattern
MAX_STYLE_LENGTH = 1000
HIDING_CLASSES = frozenset(read_entries("element-names", "hidden"))
SCREEN_READER_CLASS = re.compile("|".join(read_entries("element-names", "screen reader")))
# As in "hidden md:block" and "d-none d-lg-flex".
RESPONSIVE_DISPLAY_CLASS = re.compile(r"(?:\w:|\bd-\w+-)!?(?:block|flex|grid|inline|table|contents)|not-sr-only")
PANEL_NAME = re.compile("|".join(read_entries("element-names", "panel")))
STREAMED_ID = re.compile(r"(?:^|\W)S:\w+$")  # React's streaming renderer
CONTROL_SELECTOR = (
    "button, dt, summary, label, [aria-expanded], [aria-controls], [onclick], [data-toggle], [data-bs-toggle], "
    'a[href^="#"], a[href^="javascript:"]'
)
QUESTION_MARKS = ("?", "？", "؟")
QUESTION_TAGS = frozenset({"p", "div", "h2", "h3", "h4", "h5", "h6", "dt", "button"})
MAX_TOGGLE_LENGTH = 200


def is_hidden(attributes: Attributes, is_inline: bool = False) -> bool:
    """Return whether the `hidden` or `style` attribute hides the element."""
    style = attributes.get("style")
    return "hidden" in attributes or bool(style and _is_hiding_style(style[:MAX_STYLE_LENGTH], is_inline))


def has_hiding_class(class_names: str) -> bool:
    """Return whether a conventional class hides the element, or shows it only to screen readers."""
    names = class_names.lower()
    is_hiding = not HIDING_CLASSES.isdisjoint(names.split()) or SCREEN_READER_CLASS.search(names)
    return bool(is_hiding) and not RESPONSIVE_DISPLAY_CLASS.search(names)


def is_streamed(node: LexborNode, attributes: Attributes) -> bool:
    """Return whether the hidden `node` is followed by a script that moves it into place by its id."""
    if not (element_id := attributes.get("id")):
        return False
    if STREAMED_ID.search(element_id):
        return True
    following = _get_sibling(node, "next")
    return (
        following is not None
        and following.tag == "script"
        and "hidden" in attributes
        and element_id in following.text()
    )


def is_panel(node: LexborNode, attributes: Attributes, is_block: bool) -> bool:
    """Return whether the visitor can expand the hidden `node`, as a tab or the answer to a question."""
    if attributes.get("hidden") == "until-found" or attributes.get("role") in ("tabpanel", "region"):
        return True
    names = f"{attributes.get('class')} {attributes.get('id')}".lower()
    if SCREEN_READER_CLASS.search(names):
        return False
    if PANEL_NAME.search(names):
        return True
    toggle = _get_sibling(node, "prev")
    if toggle is None or is_hidden(toggle.attributes):
        return False
    if not 0 < len(label := toggle.text(strip=True)) <= MAX_TOGGLE_LENGTH:
        return False
    if label.endswith(QUESTION_MARKS):
        return is_block or (toggle.tag in QUESTION_TAGS)
    if not is_block or is_paragraph(label) or "itemscope" in attributes:  # hidden microdata repeats the page's text
        return False
    return _is_control(toggle) or _is_repeated(toggle, node)


@lru_cache(maxsize=4096)
def _is_hiding_style(style: str, is_inline: bool) -> bool:
    style = style.lower()
    if is_inline and "font-size" in style and ZERO_FONT_SIZE.search(style):
        return True
    if "overflow" in style and ZERO_HEIGHT.search(style) and "padding" not in style:
        return True
    return any(map(style.__contains__, HIDING_STYLE_MARKERS)) and HIDING_STYLE.search(style) is not None


def _is_control(node: LexborNode) -> bool:
    if not node.is_element_node:
        return False
    return bool(PANEL_NAME.search(str(node.attrs.get("class")))) or node.css_first(CONTROL_SELECTOR) is not None


def _is_repeated(toggle: LexborNode, panel: LexborNode) -> bool:
    """Return whether a label and a hidden block are next to another such pair, bare or each in its own wrapper."""
    next_toggle, wrapper = _get_sibling(panel, "next"), panel.parent
    other_panels = [_get_sibling(toggle, "prev"), next_toggle and _get_sibling(next_toggle, "next")]
    for other_wrapper in (_get_sibling(wrapper, "prev"), _get_sibling(wrapper, "next")) if wrapper else ():
        other_panels += other_wrapper.iter() if other_wrapper else ()
    return any(other and other.tag == panel.tag and _is_similarly_hidden(other, panel) for other in other_panels)


def _is_similarly_hidden(node: LexborNode, other: LexborNode) -> bool:
    names = node.attrs.get("class") or ""
    return names == (other.attrs.get("class") or "") and (is_hidden(node.attributes) or has_hiding_class(names))


def _get_sibling(node: LexborNode, direction: Literal["prev", "next"]) -> LexborNode | None:
    """Return the nearest sibling that is an element or has text."""
    sibling = getattr(node, direction)
    while sibling is not None and (sibling.is_comment_node or sibling.is_empty_text_node):
        sibling = getattr(sibling, direction)
    return sibling
