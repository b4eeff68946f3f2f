"""Selection of the content to read when little of a page is visible without scripts."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from selectolax.lexbor import LexborHTMLParser

from crawler.extract.content.boilerplate_phrases import is_browser_notice
from crawler.extract.content.structure import PageStructure, analyze_layout
from crawler.extract.metadata.redirects import THIN_PAGE_SIZE
from crawler.extract.parsing.layout import TextLayout, build_layout
from crawler.extract.parsing.tree import build_tree, parse_fallback

# Hidden or fallback content is read if it multiplies the text by this factor.
MIN_FALLBACK_FACTOR = 2
MAX_THIN_PAGE_TOTAL_LENGTH = 2000


@dataclass(frozen=True, slots=True)
class ReadableContent:
    tree: LexborHTMLParser  # the document's tree, or that of its <noscript> and <noframes> content
    structure: PageStructure
    visible_length: int  # of the document's own text outside <nav>, <aside> and <footer>

    @property
    def is_thin(self) -> bool:
        """Whether the page has little content, and is not a portal whose content is links."""
        structure, layout = self.structure, self.structure.layout
        content_length = max(structure.content_length, layout.sum_lengths(structure.article))
        return content_length <= THIN_PAGE_SIZE and layout.text_length <= MAX_THIN_PAGE_TOTAL_LENGTH


def read_content(tree: LexborHTMLParser, titles: Sequence[str]) -> ReadableContent:
    """Read the visible text, or the <noscript> and <noframes> content if the page is thin and that is much longer."""
    structure = _read_visible_content(tree, titles)
    visible_length = _measure_text_outside_landmarks(structure.layout)
    if visible_length <= THIN_PAGE_SIZE and (fallback := parse_fallback(tree)):
        layout = build_layout(fallback, include_menus=True)
        is_longer = layout.text_length > MIN_FALLBACK_FACTOR * structure.layout.text_length
        if is_longer and not all(map(is_browser_notice, layout.lines)):
            return ReadableContent(fallback, analyze_layout(layout, titles), visible_length)
    return ReadableContent(tree, structure, visible_length)


def append_markup(content: ReadableContent, markup: str, titles: Sequence[str]) -> ReadableContent:
    """Return `content` with `markup` at the end of its body, if that multiplies its text. This modifies its tree."""
    fragment, body = build_tree(f"<body><div>{markup}".encode(errors="ignore")), content.tree.body
    min_length = MIN_FALLBACK_FACTOR * content.structure.content_length
    if body is None or fragment.body is None or build_layout(fragment).text_length <= min_length:
        return content
    for node in fragment.body.iter():
        body.insert_child(node)
    return replace(content, structure=_read_visible_content(content.tree, titles))


def _read_visible_content(tree: LexborHTMLParser, titles: Sequence[str]) -> PageStructure:
    """Read the page. Its menus count if it is thin, and its hidden blocks if it shows no content until scripts run."""
    layout = build_layout(tree)
    include_menus = layout.text_length <= THIN_PAGE_SIZE
    if include_menus and layout.menus:
        layout = build_layout(tree, include_menus=True)
    structure = analyze_layout(layout, titles)
    if layout.has_hidden_blocks and structure.is_shell:
        revealed = build_layout(tree, include_menus=include_menus, include_hidden=True)
        if revealed.unlinked_offsets[-1] > MIN_FALLBACK_FACTOR * layout.unlinked_offsets[-1]:
            return analyze_layout(revealed, titles)
    return structure


def _measure_text_outside_landmarks(layout: TextLayout) -> int:
    if layout.menus:
        return layout.text_length
    landmarks = (block for block in layout.blocks if block.tag in ("nav", "aside", "footer"))
    return layout.text_length - layout.sum_lengths({i for block in landmarks for i in range(block.start, block.stop)})
