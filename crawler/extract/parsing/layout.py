"""The single traversal of the tree, which yields the visible text as lines and the blocks that contain them."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import accumulate
from typing import Self

from selectolax.lexbor import LexborHTMLParser, LexborNode

from crawler.extract.parsing.errors import ContentTooLargeError
from crawler.extract.parsing.limits import MAX_DEPTH
from crawler.extract.parsing.shadow_dom import flatten_shadow_roots
from crawler.extract.parsing.traits import (
    BOILERPLATE,
    CAPTION,
    HIDDEN,
    LIKELY_BOILERPLATE,
    MAX_NAMES_LENGTH,
    MENU,
    TRAITS_BY_TAG,
    get_name_traits,
)
from crawler.extract.parsing.tree import get_root
from crawler.extract.parsing.visibility import Attributes, is_hidden, is_panel, is_streamed
from crawler.extract.text import clean_text, count_prices, measure_text_lengths
from crawler.extract.wordlists import read_entries

TEXT, BLOCK, ANCHOR, EMPHASIS = "text", "block", "anchor", "emphasis"
IMAGE, TEMPLATE, INVISIBLE = "image", "template", "invisible"
INDEXED_TAGS = frozenset({"h1", "h2", "h3", "h4", "h5", "h6", "pre"})
MIN_LINK_LINE_RATIO = 0.7
MAX_MENU_ITEM_BYTES = 120
MAX_MENU_PRICE_COUNT = 12


def _map_tag_ids() -> tuple[dict[int, str], dict[int, tuple[str, int]]]:
    """Return each tag's type, and its name and traits, by `tag_id`, which is faster to read than `tag`."""
    tree = LexborHTMLParser("<p>text<!-- comment -->")
    text, comment = tree.tags("p")[0].iter(include_text=True)
    types, names = {text.tag_id: TEXT, comment.tag_id: INVISIBLE}, {}
    for tag_type in (BLOCK, ANCHOR, EMPHASIS, IMAGE, TEMPLATE, INVISIBLE):
        for name in read_entries("tags", tag_type):
            tag_id = tree.create_node(name).tag_id
            types[tag_id], names[tag_id] = tag_type, (name, TRAITS_BY_TAG.get(name, 0))
    return types, names


TYPE_BY_TAG_ID, NAME_AND_TRAITS_BY_TAG_ID = _map_tag_ids()


@dataclass(slots=True)
class Block:
    """A block element that contains the lines from `start` up to `stop`."""

    tag: str
    names: str  # its class, id and role
    traits: int
    start: int
    stop: int
    parent: "Block | None"


@dataclass(slots=True)
class TextLayout:
    """A page's visible text. The lists up to `is_link` are parallel, and integer keys are line indices."""

    lines: list[str] = field(default_factory=list)
    lengths: list[int] = field(default_factory=list)
    link_lengths: list[int] = field(default_factory=list)  # in characters
    is_link: list[bool] = field(default_factory=list)
    unlinked_offsets: list[int] = field(default_factory=list)  # the length of the unlinked lines before each index
    text_length: int = 0
    blocks: list[Block] = field(default_factory=list)  # in post-order, without those that have no text
    headings: dict[int, str] = field(default_factory=dict)  # tag names
    preformatted: set[int] = field(default_factory=set)
    emphasis: dict[int, LexborNode] = field(default_factory=dict)
    inline_names: dict[int, str] = field(default_factory=dict)  # the class of the line's last inline element with one
    image_indices: list[int] = field(default_factory=list)  # of the line that follows each image
    menus: list[LexborNode] = field(default_factory=list)  # not traversed, so their text is not in `lines`
    templates: list[LexborNode] = field(default_factory=list)
    has_hidden_blocks: bool = False  # that were not traversed

    def measure(self) -> Self:
        """Fill the fields that derive from `lines`, `link_lengths` and `blocks`."""
        self.lengths = measure_text_lengths(self.lines)
        pairs = zip(self.lines, self.link_lengths, strict=True)
        self.is_link = [link_length > MIN_LINK_LINE_RATIO * len(line) for line, link_length in pairs]
        unlinked_lengths = [
            0 if is_link else length for length, is_link in zip(self.lengths, self.is_link, strict=True)
        ]
        self.unlinked_offsets = [0, *accumulate(unlinked_lengths)]
        self.text_length = sum(self.lengths)
        for block in [block for block in self.blocks if block.tag in INDEXED_TAGS]:
            if block.tag == "pre":
                self.preformatted.update(range(block.start, block.stop))
            else:
                self.headings[block.start] = block.tag
        return self

    def sum_lengths(self, indices: Iterable[int]) -> int:
        return sum(map(self.lengths.__getitem__, indices))

    def measure_unlinked_length(self, block: Block) -> int:
        return self.unlinked_offsets[block.stop] - self.unlinked_offsets[block.start]


def build_layout(tree: LexborHTMLParser, *, include_menus: bool = False, include_hidden: bool = False) -> TextLayout:
    """Traverse `tree`, moving any shadow roots into it. Raise ContentTooLargeError if it is deeper than MAX_DEPTH."""
    layout = TextLayout()
    _traverse(get_root(tree), layout, _find_headline_ancestors(tree), include_menus, include_hidden)
    if flatten_shadow_roots(layout.templates):
        return build_layout(tree, include_menus=include_menus, include_hidden=include_hidden)
    return layout.measure()


def _traverse(
    root: LexborNode, layout: TextLayout, headline_ancestors: set[int], include_menus: bool, include_hidden: bool
) -> None:
    """Fill `layout` in one loop: pages nest deeper than Python recurses, and function calls would double the time."""
    lines, link_lengths, get_type = layout.lines, layout.link_lengths, TYPE_BY_TAG_ID.get
    stack: list[tuple[LexborNode | None, str | None]] = []  # the next sibling and the type of each open element
    pieces: list[str] = []
    block = Block("", "", 0, 0, 0, None)
    link_length, link_depth, follows_link = 0, 0, False

    def end_line() -> int:
        if line := clean_text("".join(pieces)):
            lines.append(line)
            link_lengths.append(link_length)
        pieces.clear()
        return 0

    node: LexborNode | None = root
    while True:
        if node is None:  # the end of an element
            if not stack:
                return
            node, node_type = stack.pop()
            if node_type is BLOCK:
                if pieces:
                    link_length = end_line()
                if block.start < (stop := len(lines)):
                    block.stop = stop
                    layout.blocks.append(block)
                block = block.parent or block
            elif node_type is ANCHOR:
                link_depth, follows_link = link_depth - 1, True
            continue

        node_type = get_type(tag_id := node.tag_id)
        if node_type is TEXT:
            if pieces or not node.is_empty_text_node:
                pieces.append(text := node.text_content or "")
                follows_link = False
                if link_depth:
                    link_length += len(text.strip())
        elif node_type is IMAGE:
            layout.image_indices.append(len(lines))
        elif node_type is INVISIBLE:
            pass
        elif node_type is TEMPLATE:
            layout.templates.append(node)
        elif (child := node.first_child) is None:
            if node_type is BLOCK and pieces:
                link_length = end_line()
        else:  # the start of an element with content
            names, traits = "", 0
            if attributes := node.attributes:
                if "class" in attributes:
                    traits = get_name_traits(names := (attributes["class"] or "")[:MAX_NAMES_LENGTH])
                if ("style" in attributes or "hidden" in attributes) and is_hidden(attributes, node_type is not BLOCK):
                    traits |= HIDDEN
            if node_type is BLOCK:
                tag, tag_traits = NAME_AND_TRAITS_BY_TAG_ID[tag_id]
                traits |= tag_traits
                if "id" in attributes or "role" in attributes:
                    other_names = f"{attributes.get('id') or ''} {attributes.get('role') or ''}"[:MAX_NAMES_LENGTH]
                    names, traits = f"{names} {other_names}", traits | get_name_traits(other_names) & ~HIDDEN
            elif traits & CAPTION:
                node_type, tag = BLOCK, "span"

            if traits >= MENU:  # MENU or HIDDEN
                if node.mem_id in headline_ancestors:
                    traits &= ~(MENU | HIDDEN if traits & HIDDEN and _wraps_page(node) else MENU)
                if traits & MENU and node_type is BLOCK and not include_menus and _is_menu(node, tag):
                    layout.menus.append(node)
                    if pieces:
                        pieces.append(" ")
                    node = node.next
                    continue
                if traits & HIDDEN and not _is_revealed(node, attributes, traits, node_type is BLOCK, block):
                    if not (include_hidden and node_type is BLOCK):
                        layout.has_hidden_blocks |= node_type is BLOCK
                        node = node.next
                        continue
                    traits |= LIKELY_BOILERPLATE

            if node_type is BLOCK:
                if pieces:
                    link_length = end_line()
                block = Block(tag, names, traits, len(lines), 0, block)
            else:
                if names:
                    layout.inline_names[len(lines)] = names
                if node_type is EMPHASIS:
                    layout.emphasis[len(lines)] = node
                elif node_type is ANCHOR and "href" in attributes:
                    link_depth += 1
                    if follows_link and pieces:
                        pieces.append(" ")  # on screen, a style sheet separates <a>Home</a><a>About</a>
                else:
                    node_type = None
            stack.append((node.next, node_type))
            if len(stack) > MAX_DEPTH:
                raise ContentTooLargeError(f"the page nests more than {MAX_DEPTH:,} elements deep")
            node = child
            continue
        node = node.next


def _find_headline_ancestors(tree: LexborHTMLParser) -> set[int]:
    """Return the `mem_id` of each element that contains every <h1>: whatever its names say, it wraps the content."""
    headings = tree.tags("h1") or [tree.body or get_root(tree)]
    return set(_iterate_ancestor_ids(headings[0])).intersection(_iterate_ancestor_ids(headings[-1]))


def _iterate_ancestor_ids(node: LexborNode | None) -> Iterable[int]:
    while node is not None:
        yield node.mem_id
        node = node.parent


def _wraps_page(node: LexborNode) -> bool:
    """Return whether the hidden `node` is the body, is the <h1>, or has an <h1> that repeats the <title>."""
    if node.tag in ("html", "body", "h1"):
        return True
    heading, title = node.css_first("h1"), node.parser.css_first("title")
    return heading is not None and title is not None and clean_text(heading.text()) in clean_text(title.text())


def _is_revealed(node: LexborNode, attributes: Attributes, traits: int, is_block: bool, parent: Block | None) -> bool:
    """Return whether the hidden `node` is streamed content, or a panel that is neither boilerplate nor in a menu."""
    while parent and not parent.traits & MENU:
        parent = parent.parent
    may_be_panel = parent is None and not traits & (MENU | BOILERPLATE | LIKELY_BOILERPLATE)
    return is_streamed(node, attributes) or (may_be_panel and is_panel(node, attributes, is_block))


def _is_menu(node: LexborNode, tag: str) -> bool:
    """Names can mislead (<div class="has-sidebar">), so a named menu must have only short texts and few prices."""
    if tag in TRAITS_BY_TAG:
        return True
    text = node.text(separator="\0", strip=True, skip_empty=True)
    if len(text) <= MAX_MENU_ITEM_BYTES // 3:
        return True
    return (
        max(map(len, text.encode().split(b"\0"))) <= MAX_MENU_ITEM_BYTES and count_prices(text) <= MAX_MENU_PRICE_COUNT
    )
