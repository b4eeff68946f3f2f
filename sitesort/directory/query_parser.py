"""Conversion of a search query to the terms that `crawler.listing.search.search_terms` indexes."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from operator import add

from classifier.text.tokenizer import tokenize_text
from crawler.listing.search.search_terms import (
    BIGRAM_SCRIPTS,
    SPELLING_VARIANTS,
    build_name_term,
    fold_spelling,
)
from storage.search.ranking import ParsedQuery

MAX_COMPOUND_WORD_COUNT = 3
MAX_COMPOUND_QUERY_WORD_COUNT = 12  # a longer query is not searched for compounds, which multiply its terms

_BIGRAM_RUN = re.compile(f"([{BIGRAM_SCRIPTS}]+)")
_URL_PREFIX = re.compile(r"\bhttps?://(?:www\.)?|\bwww\.", re.IGNORECASE)
_PERSIAN_PLURAL = re.compile("(?:^|(?<=...))ها(?:ی|یی)?$")
_ENGLISH_PLURAL = re.compile(r"(?<=ch|sh|ss|.x)es?$|(?<=..[^s])(?<!^new)s$")
_ENGLISH_SUFFIXES = ("", "s", "e", "es", "ie", "ies")
_PERSIAN_SUFFIXES = ("", "ها", "های", "هایی")


def parse_query(query: str) -> ParsedQuery:
    """Return the term groups of `query`. A word is also matched by a compound that it forms with its neighbours."""
    words = _split_words(query)
    compounds = list(_find_compounds(words))
    groups: list[tuple[str, ...]] = []
    for index, word in enumerate(words):
        if _BIGRAM_RUN.match(word):
            groups += [(term,) for term in list(map(add, word, word[1:])) or [word]]
        elif stem_word(word):  # a Persian plural suffix that stands alone has no stem
            spellings = [word, *(compound for indices, compound in compounds if index in indices)]
            groups.append(tuple(dict.fromkeys(form for spelling in spellings for form in _inflect_word(spelling))))
    return ParsedQuery(tuple(dict.fromkeys(groups)), build_name_term(query))


def list_highlight_words(query: str) -> set[str]:
    """Return the normalized words to highlight in a result, in each spelling that the index treats as equal."""
    words = _split_words(query)
    words += [compound for _, compound in _find_compounds(words)]
    variants = (word.replace(spelling, variant) for word in words for variant, spelling in SPELLING_VARIANTS.items())
    return {*words, *variants}


@lru_cache(maxsize=2**14)
def stem_word(word: str) -> str:
    """Return a stem that a singular and its plural share. It need not be a word: `movie` and `movies` give `movy`."""
    if not word.isascii():
        return _PERSIAN_PLURAL.sub("", word)
    singular = _ENGLISH_PLURAL.sub("", word)
    return f"{singular[:-2]}y" if len(singular) > 3 and singular.endswith("ie") else singular


def _split_words(query: str) -> list[str]:
    words = tokenize_text(fold_spelling(_URL_PREFIX.sub("", query)))
    return [part for word in words for part in _BIGRAM_RUN.split(word) if part]


def _find_compounds(words: Sequence[str]) -> Iterator[tuple[range, str]]:
    """Yield the indices and the joined spelling of each sequence of adjacent words that may be one compound."""
    if len(words) > MAX_COMPOUND_QUERY_WORD_COUNT:
        return
    for start in range(len(words)):
        for end in range(start + 2, min(start + MAX_COMPOUND_WORD_COUNT, len(words)) + 1):
            compound = "".join(words[start:end])
            if compound.isalnum() and not (compound.isdigit() or _BIGRAM_RUN.search(compound)):
                yield range(start, end), compound


def _inflect_word(word: str) -> list[str]:
    """Return `word` and the other forms with its stem. Expanding the query means that indexing needs no stemming."""
    stem = stem_word(word)
    suffixes = _ENGLISH_SUFFIXES if word.isascii() else _PERSIAN_SUFFIXES
    candidates = (prefix + suffix for prefix in (stem, stem.removesuffix("y")) for suffix in suffixes)
    return [word, *(candidate for candidate in candidates if stem_word(candidate) == stem)]
