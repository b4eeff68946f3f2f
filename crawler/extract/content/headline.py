"""Headline detection."""

from collections.abc import Sequence
from itertools import compress, count

from crawler.extract.metadata.titles import MAX_TITLE_LENGTH, is_main_title_part
from crawler.extract.parsing.layout import TextLayout

MIN_HEADLINE_LENGTH = 6
NO_HEADING = "none"  # sorts after "h1" to "h6"


def find_headline(layout: TextLayout, titles: Sequence[str]) -> int | None:
    """Return the index of the line that repeats one of `titles`, or else of the first <h1> that is not a link."""
    distinct_titles = {title[:MAX_TITLE_LENGTH] for title in titles if title}
    if indices := [index for title in distinct_titles for index in _find_title_lines(title, layout)]:
        return min(indices, key=lambda index: _rank_headline(layout, index))
    return next((index for index, tag in layout.headings.items() if tag == "h1" and not layout.is_link[index]), None)


def _find_title_lines(title: str, layout: TextLayout) -> list[int]:
    return [
        index
        for index in compress(count(), map(title.__contains__, layout.lines))
        if layout.lengths[index] >= MIN_HEADLINE_LENGTH and is_main_title_part(layout.lines[index], title)
    ]


def _rank_headline(layout: TextLayout, index: int) -> tuple[str, int, bool, int]:
    return layout.headings.get(index, NO_HEADING), -layout.lengths[index], layout.is_link[index], index
