"""Division of the visible text into heading, main text, paragraphs and highlights."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice

from crawler.extract.content.boilerplate_phrases import is_legal_notice
from crawler.extract.content.formulas import remove_formulas
from crawler.extract.content.positions import find_paragraphs, is_article
from crawler.extract.content.structure import PageStructure
from crawler.extract.parsing.layout import TextLayout
from crawler.extract.parsing.traits import SECONDARY
from crawler.extract.text import clean_text

# A page has no template if it has no boilerplate and this ratio of its text is main text.
MIN_PLAIN_PAGE_RATIO = 0.6
MAX_EMPHASIS_COUNT = 20
MAX_EMPHASIS_LENGTH = 100


@dataclass(frozen=True, slots=True)
class PageSections:
    layout: TextLayout
    content_lines: list[str]  # all but boilerplate, secondary content and links
    content_length: int
    main_lines: list[str]
    is_article: bool  # whether the main text is mostly long lines
    article_lines: list[str]  # the main text, or all text if the page has no template
    paragraphs: list[str]
    heading: str
    highlights: list[str]  # lower headings and emphasis
    menu_lines: Sequence[str] = ()  # the text of `layout.menus`, where it is needed


def split_sections(structure: PageStructure, main: list[int]) -> PageSections:
    """`main` holds the line indices of the main text."""
    layout, headline, line_traits = structure.layout, structure.headline, structure.line_traits
    lines, headings = layout.lines, layout.headings
    main = main or _select_fallback_lines(structure)
    main_lines = _get_lines_without_formulas(layout, main)
    has_template = (
        layout.menus or any(line_traits) or layout.sum_lengths(main) < MIN_PLAIN_PAGE_RATIO * layout.text_length
    )
    article_lines = main_lines if has_template else _get_lines_without_formulas(layout, range(len(lines)))
    content_headings = [index for index in headings if not line_traits[index] and not layout.is_link[index]]
    heading = min(content_headings, key=headings.__getitem__, default=None) if headline is None else headline
    lower_headings = [lines[index] for index in content_headings if index != heading]
    return PageSections(
        layout=layout,
        content_lines=structure.content_lines,
        content_length=structure.content_length,
        main_lines=list(main_lines.values()),
        is_article=is_article([layout.lengths[index] for index in main_lines]),
        article_lines=[line for index, line in article_lines.items() if index != headline],
        paragraphs=find_paragraphs([line for index, line in main_lines.items() if index not in headings]),
        heading="" if heading is None else lines[heading],
        highlights=[*lower_headings, *_extract_emphasis(layout, main)],
    )


def _select_fallback_lines(structure: PageStructure) -> list[int]:
    """Return all lines that are not boilerplate: a portal or a list of links has no other text."""
    layout = structure.layout
    indices = (index for index, traits in enumerate(structure.line_traits) if traits <= SECONDARY)
    return [index for index in indices if layout.is_link[index] or not is_legal_notice(layout.lines[index])]


def _get_lines_without_formulas(layout: TextLayout, indices: Sequence[int]) -> dict[int, str]:
    """Return the lines by index. Preformatted text is unchanged, as source code uses TeX's delimiters too."""
    lines = {index: layout.lines[index] for index in indices}
    if candidates := [index for index, line in lines.items() if "\\" in line or "$" in line]:
        lines |= {index: remove_formulas(lines[index]) for index in candidates if index not in layout.preformatted}
        return {index: line for index, line in lines.items() if line}
    return lines


def _extract_emphasis(layout: TextLayout, indices: list[int]) -> list[str]:
    nodes = islice(filter(None, map(layout.emphasis.get, indices)), MAX_EMPHASIS_COUNT)
    return [clean_text(text) for node in nodes if len(text := node.text(separator=" ")) <= MAX_EMPHASIS_LENGTH]
