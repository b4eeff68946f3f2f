"""Highlighting of a query's words in the original text, and selection of snippets."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby, pairwise

from classifier.text.normalization import normalize
from crawler.listing.search.search_terms import BIGRAM_SCRIPTS
from sitesort.directory.query_parser import stem_word

PASSAGE_LENGTH = 220
PREFIX_LENGTH = 50  # characters that a snippet keeps before its first highlight
MAX_CANDIDATE_COUNT = 5

_BIGRAM_WORD = re.compile(f"[{BIGRAM_SCRIPTS}]")
_SPACED_WORD = re.compile(f"(?:[a-z0-9]|[^\\x00-\\x7f{BIGRAM_SCRIPTS}])+(?:\\+\\+|(?<!\\w\\w)#)?")
_PASSAGE = re.compile(f"\\S.{{0,{PASSAGE_LENGTH}}}(?:(?<=[。！？])|(?=\\s|$))|\\S.{{0,{PASSAGE_LENGTH}}}")

_normalize_character = lru_cache(maxsize=2**14)(normalize)


@dataclass(frozen=True, slots=True)
class TextSpan:
    text: str
    marked: bool = False


class Highlighter:
    """Finds normalized `words`, their plurals and their split spellings in text that is not normalized."""

    def __init__(self, words: Iterable[str]) -> None:
        words = set(words)
        self._substrings = set(filter(_BIGRAM_WORD.match, words))
        self._stems = set(map(stem_word, words - self._substrings)) - {""}
        self._prefixes = self._substrings | {stem[:-1] if stem[3:].endswith("y") else stem for stem in self._stems}

    def highlight_text(self, text: str) -> list[TextSpan]:
        """Split all of `text` into marked and unmarked spans."""
        normalized = list(map(_normalize_character, text.replace("\u200c", "-")))
        source_indices = [index for index, characters in enumerate(normalized) for _ in characters] + [len(text)]
        mask = [False] * len(text)
        for start, end in self._find_matches("".join(normalized)):
            first, last = source_indices[start], max(source_indices[end], source_indices[end - 1] + 1)
            mask[first:last] = [True] * (last - first)
        runs = groupby(zip(text, mask, strict=True), key=lambda pair: pair[1])
        return [TextSpan("".join(character for character, _ in run), is_marked) for is_marked, run in runs]

    def select_snippet(self, text: str) -> list[TextSpan]:
        """Return the highlighted passage of `text` with the most distinct words, or an empty list if it has none."""
        if not any(map(_compact_text(text).__contains__, self._prefixes)):
            return []
        passages = _PASSAGE.findall(text)
        # Highlighting is slow, so substring counts choose the candidates.
        compacted = _compact_text("\n".join(passages)).split("\n")
        counts = [sum(prefix in passage for prefix in self._prefixes) for passage in compacted]
        indices = sorted((index for index, count in enumerate(counts) if count), key=lambda index: -counts[index])
        candidates = (self.highlight_text(passages[index]) for index in indices[:MAX_CANDIDATE_COUNT])
        return _truncate_prefix(next(filter(has_highlights, candidates), []))

    def _find_matches(self, normalized: str) -> Iterator[tuple[int, int]]:
        for substring in self._substrings:
            yield from (match.span() for match in re.finditer(re.escape(substring), normalized))
        words = list(_SPACED_WORD.finditer(normalized))
        yield from (word.span() for word in words if stem_word(word[0]) in self._stems)
        for first, second in pairwise(words):  # a compound that the query has as one word
            separator = normalized[first.end() : second.start()]
            are_two_words = separator == " " and self._stems >= {stem_word(first[0]), stem_word(second[0])}
            if len(separator) == 1 and not are_two_words and stem_word(first[0] + second[0]) in self._stems:
                yield first.start(), second.end()


def has_highlights(spans: Iterable[TextSpan]) -> bool:
    return any(span.marked for span in spans)


def _compact_text(text: str) -> str:
    return normalize(text).replace(" ", "").replace("-", "")


def _truncate_prefix(spans: list[TextSpan]) -> list[TextSpan]:
    if not spans or spans[0].marked or len(spans[0].text) <= 2 * PREFIX_LENGTH:
        return spans
    prefix = spans[0].text[-PREFIX_LENGTH:]
    return [TextSpan("… " + (prefix.partition(" ")[2] or prefix)), *spans[1:]]
