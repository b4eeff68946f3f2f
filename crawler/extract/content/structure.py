"""The rule-based analysis of a layout, which is the input of the kind classifier and the main-text model."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import compress
from operator import not_, or_

from crawler.extract.content.article import find_article_lines
from crawler.extract.content.boilerplate import get_line_traits
from crawler.extract.content.headline import find_headline
from crawler.extract.parsing.layout import TextLayout
from crawler.extract.sentences import is_paragraph

MAX_SHELL_CONTENT_LENGTH = 150


@dataclass(frozen=True, slots=True)
class PageStructure:
    layout: TextLayout
    headline: int | None  # a line index
    line_traits: bytearray
    article: list[int]  # the line indices of the main text, if the page is an article
    content_lines: list[str]  # all but links, boilerplate, captions and secondary content
    content_length: int

    @property
    def is_shell(self) -> bool:
        """Whether the content is at most a few labels, as before a script renders the page."""
        return self.content_length < MAX_SHELL_CONTENT_LENGTH and not any(map(is_paragraph, self.content_lines))


def analyze_layout(layout: TextLayout, titles: Sequence[str]) -> PageStructure:
    """`titles` are the titles in the metadata, which identify the headline."""
    headline = find_headline(layout, titles)
    line_traits = get_line_traits(layout, headline)
    is_content = list(map(not_, map(or_, line_traits, layout.is_link)))
    return PageStructure(
        layout=layout,
        headline=headline,
        line_traits=line_traits,
        article=find_article_lines(layout, line_traits, headline),
        content_lines=list(compress(layout.lines, is_content)),
        content_length=sum(compress(layout.lengths, is_content)),
    )
