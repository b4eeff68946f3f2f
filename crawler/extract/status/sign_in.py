"""Detection of pages whose only content is a sign-in form."""

from functools import cache

from selectolax.lexbor import LexborHTMLParser

from crawler.extract.content.sections import PageSections
from crawler.extract.metadata.head import Metadata
from crawler.extract.metadata.titles import split_title_parts
from crawler.extract.phrases import PhraseMatcher, fold_phrases, fold_text
from crawler.extract.text import measure_text_length
from crawler.extract.wordlists import read_entries

MAX_PAGE_LENGTH = 1500
MAX_OTHER_TEXT_LENGTH = 40
MAX_OTHER_TEXT_LENGTH_UNDER_HEADING = 150


def is_sign_in_page(tree: LexborHTMLParser, metadata: Metadata, sections: PageSections) -> bool:
    """A sign-in box beside other content does not make a sign-in page, unless the <title> says so."""
    if sections.layout.text_length > MAX_PAGE_LENGTH or not tree.tags("input"):
        return False
    titles, form_words = _load_patterns()
    if not titles.isdisjoint(map(fold_text, split_title_parts(metadata.title))):
        return True
    if not tree.css_first('input[type="password" i]'):
        return False
    other_lines = [line for line in sections.layout.lines if not form_words.matched_length(fold_text(line))]
    if len(other_lines) == len(sections.layout.lines) and not tree.css_first("input[placeholder]"):
        return False  # a script shell's hidden form, which has no labels
    other_length = sum(map(measure_text_length, other_lines))
    has_heading = fold_text(sections.heading) in titles
    return other_length <= (MAX_OTHER_TEXT_LENGTH_UNDER_HEADING if has_heading else MAX_OTHER_TEXT_LENGTH)


@cache
def _load_patterns() -> tuple[frozenset[str], PhraseMatcher]:
    titles, form_words = (read_entries("error-pages/sign-in", section) for section in ("titles", "form words"))
    return frozenset(fold_phrases(titles)), PhraseMatcher(form_words)
