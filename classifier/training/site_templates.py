"""Removal of site templates from training pages.

A section's menu, byline or URL path predicts its label perfectly on one site and not at all on others. A model that
sees these phrases overfits to them instead of learning the topic's vocabulary.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Hashable, Sequence
from itertools import chain

from classifier.text.tokenizer import TokenizedPage

# A section is the set of pages with the same site and labels.
MIN_TEMPLATE_PAGE_COUNT = 8
MIN_TEMPLATE_FRACTION = 0.25  # of the pages in a section
MAX_TEMPLATE_SITE_COUNT = 3  # a phrase that occurs on more sites is ordinary language
MIN_REMAINING_WORD_COUNT = 20  # a page that would have fewer words left keeps its text

_PHRASE_SEPARATOR = re.compile(r"([\t\n]| {3})")  # the tokenized forms of punctuation, a newline and a spaced dash


def remove_templates(
    pages: Sequence[TokenizedPage], sites: Sequence[str], labels: Sequence[Hashable]
) -> list[TokenizedPage]:
    """Return `pages` without the phrases that repeat within a section.

    `sites` and `labels` are parallel to `pages`. Pages with an empty site form one site, and duplicates count once.
    """
    page_phrases = [_split_phrases(page) for page in pages]
    sections: dict[tuple[str, Hashable], set[frozenset[str]]] = defaultdict(set)
    for site, label, phrases in zip(sites, labels, page_phrases, strict=True):
        sections[site, label].add(phrases)
    templates: dict[str, set[str]] = defaultdict(set)
    for (site, _), section in sections.items():
        templates[site] |= _find_repeated_phrases(section)
    candidates = set[str]().union(*templates.values())
    occurrences = {
        (site, phrase) for site, phrases in zip(sites, page_phrases, strict=True) for phrase in phrases & candidates
    }
    site_counts = Counter(phrase for _, phrase in occurrences)
    common = {phrase for phrase, site_count in site_counts.items() if site_count > MAX_TEMPLATE_SITE_COUNT}
    return [
        _strip_page(page, (phrases & templates[site]) - common)
        for page, site, phrases in zip(pages, sites, page_phrases, strict=True)
    ]


def _split_phrases(page: TokenizedPage) -> frozenset[str]:
    text = "\n".join([*page.texts, page.url_text]).replace("\t", "\n").replace("   ", "\n")
    return frozenset(map(str.strip, text.split("\n"))) - {""}


def _find_repeated_phrases(section: set[frozenset[str]]) -> set[str]:
    if len(section) < MIN_TEMPLATE_PAGE_COUNT:
        return set()
    page_counts = Counter(chain.from_iterable(section))
    min_count = max(MIN_TEMPLATE_PAGE_COUNT, MIN_TEMPLATE_FRACTION * len(section))
    return {phrase for phrase, page_count in page_counts.items() if page_count >= min_count}


def _strip_page(page: TokenizedPage, template: frozenset[str]) -> TokenizedPage:
    if not template:
        return page
    texts = tuple(_strip_text(text, template) for text in page.texts)
    has_enough_words = len(" ".join(texts).split(maxsplit=MIN_REMAINING_WORD_COUNT)) >= MIN_REMAINING_WORD_COUNT
    return TokenizedPage(texts if has_enough_words else page.texts, _strip_text(page.url_text, template))


def _strip_text(text: str, template: frozenset[str]) -> str:
    return "".join(segment for segment in _PHRASE_SEPARATOR.split(text) if segment.strip() not in template)
