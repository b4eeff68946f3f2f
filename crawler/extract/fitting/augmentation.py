"""Shortened copies of training pages. The corpus has long pages only, but most news articles and threads are short."""

from dataclasses import replace
from itertools import accumulate, compress

from crawler.extract.content.structure import analyze_layout
from crawler.extract.fitting.corpus import LabelledPage
from crawler.extract.parsing.layout import Block, TextLayout


def shorten_page(page: LabelledPage, max_length: int) -> LabelledPage:
    """Return `page` with its article cut after `max_length` characters, and everything around it unchanged."""
    layout, article = page.structure.layout, page.structure.article
    offsets = accumulate(map(layout.lengths.__getitem__, article), initial=0)
    removed = [index for index, offset in zip(article, offsets, strict=False) if offset > max_length]
    if not removed:
        return page
    shortened = _remove_lines(layout, range(removed[0], removed[-1] + 1))
    return replace(page, structure=analyze_layout(shortened, [page.metadata.title, page.metadata.shared_title]))


def _remove_lines(layout: TextLayout, removed: range) -> TextLayout:
    is_kept = [index not in removed for index in range(len(layout.lines))]
    new_indices = [0, *accumulate(is_kept)]
    copies: dict[int, Block] = {}
    for block in reversed(layout.blocks):
        start, stop = new_indices[block.start], new_indices[block.stop]
        if start < stop:
            copies[id(block)] = replace(block, start=start, stop=stop, parent=copies.get(id(block.parent)))
    return TextLayout(
        lines=list(compress(layout.lines, is_kept)),
        link_lengths=list(compress(layout.link_lengths, is_kept)),
        blocks=list(reversed(copies.values())),
        emphasis={new_indices[index]: node for index, node in layout.emphasis.items() if index not in removed},
        inline_names={
            new_indices[index]: names for index, names in layout.inline_names.items() if index not in removed
        },
        image_indices=[new_indices[index] for index in layout.image_indices if index not in removed],
    ).measure()
