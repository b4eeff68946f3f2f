"""Detection of boilerplate (menus, footers, banners), captions and secondary content (comments, teasers)."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import compress

from crawler.extract.content.boilerplate_phrases import is_copyright_notice
from crawler.extract.parsing.layout import Block, TextLayout
from crawler.extract.parsing.traits import BOILERPLATE, CAPTION, LIKELY_BOILERPLATE, SECONDARY
from crawler.extract.sentences import is_paragraph

LINE_TRAITS = SECONDARY | CAPTION | LIKELY_BOILERPLATE | BOILERPLATE
# By traits: the `bytes.translate` table that adds them to each line of a range.
ADD_TRAITS = [bytes(value | traits for value in range(LINE_TRAITS + 1)).ljust(256) for traits in range(LINE_TRAITS + 1)]

# A block with this ratio of the page's unlinked text is a wrapper despite its name, as in <div class="has-sidebar">.
MIN_WRAPPER_RATIO = 0.6
MIN_HEADLINE_WRAPPER_RATIO = 0.15

MAX_TEASER_LINE_COUNT = 8
MAX_TEASER_LENGTH = 400
MIN_TEASER_LINK_LENGTH = 20
MIN_TEASER_COUNT = 3

MAX_FOOTER_LINE_COUNT = 10
MAX_FOOTER_LENGTH = 700
COPYRIGHT_SEARCH_LINE_COUNT = 3
FOOTER_DETAIL = re.compile(r"[\d@|:：]")


def get_line_traits(layout: TextLayout, headline: int | None) -> bytearray:
    """Return the traits that each line inherits from its blocks. A content line has none."""
    line_traits = bytearray(len(layout.lines))

    def add_traits(block: Block, traits: int) -> None:
        line_traits[block.start : block.stop] = line_traits[block.start : block.stop].translate(ADD_TRAITS[traits])

    for block in layout.blocks:
        if block.traits and not _is_wrapper(block, layout, headline):
            add_traits(block, block.traits & LINE_TRAITS)
    for block in _find_teasers(layout):
        add_traits(block, SECONDARY)
    if footer := _find_unmarked_footer(layout, headline):
        add_traits(footer, BOILERPLATE)
    return line_traits


def _is_wrapper(block: Block, layout: TextLayout, headline: int | None) -> bool:
    if block.stop - block.start == len(layout.lines):
        return True
    length, page_length = layout.measure_unlinked_length(block), max(1, layout.unlinked_offsets[-1])
    if headline is not None and block.start <= headline < block.stop:
        return length >= MIN_HEADLINE_WRAPPER_RATIO * page_length
    return block.traits & (LINE_TRAITS & ~SECONDARY) == LIKELY_BOILERPLATE and length >= MIN_WRAPPER_RATIO * page_length


def _find_teasers(layout: TextLayout) -> Iterator[Block]:
    """Find sibling blocks that each hold a linked title and a short text."""
    siblings = defaultdict(list)
    for block in layout.blocks:
        if 1 < block.stop - block.start <= MAX_TEASER_LINE_COUNT and _is_teaser(layout, block):
            siblings[id(block.parent), block.tag].append(block)
    return (block for group in siblings.values() if len(group) >= MIN_TEASER_COUNT for block in group)


def _is_teaser(layout: TextLayout, block: Block) -> bool:
    is_link = layout.is_link[block.start : block.stop - 1]
    if True not in is_link or not 0 < layout.measure_unlinked_length(block) < MAX_TEASER_LENGTH:
        return False
    return max(compress(layout.lengths[block.start : block.stop], is_link)) > MIN_TEASER_LINK_LENGTH


def _find_unmarked_footer(layout: TextLayout, headline: int | None) -> Block | None:
    """Find the largest short block that ends the page and has a copyright notice but no prose."""
    lines = layout.lines
    last_indices = range(len(lines))[-COPYRIGHT_SEARCH_LINE_COUNT:]
    notice = next((index for index in last_indices if is_copyright_notice(lines[index])), None)
    if notice is None:
        return None
    first_start = max(len(lines) - MAX_FOOTER_LINE_COUNT, (headline or 0) + 1)
    for block in reversed(layout.blocks):
        if block.stop <= notice:
            break
        if first_start <= block.start <= notice and sum(layout.lengths[block.start : block.stop]) <= MAX_FOOTER_LENGTH:
            other_lines = lines[block.start : notice]
            if not any(is_paragraph(line) and not FOOTER_DETAIL.search(line) for line in other_lines):
                return block if any(map(is_paragraph, lines[: block.start])) else None
    return None
