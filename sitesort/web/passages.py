"""Excerpts of a page's text in which given normalized words are marked."""

import unicodedata
from bisect import bisect_left
from collections.abc import Collection, Iterator
from functools import cached_property, lru_cache
from typing import NamedTuple

from classifier.text.normalization import normalize

MAX_UNCUT_LENGTH = 500  # a longer text is cut to the passages around the marked words
CONTEXT_LENGTH = 70  # characters on each side of a word


class Token(NamedTuple):
    start: int  # offsets into the original text
    end: int
    word: str  # normalized


class Segment(NamedTuple):
    """A piece of an excerpt: plain text, a marked `word`, or a marker for omitted text."""

    text: str = ""
    word: str = ""
    is_cut: bool = False


class AlignedText:
    """A text together with its output from the tokenizer, so that words can be found as they were written."""

    def __init__(self, text: str, segmented_text: str) -> None:
        self.text, self.words = text, segmented_text.split()

    def build_excerpt(self, words: Collection[str], required_words: Collection[str]) -> list[Segment]:
        """Return the text with `words` marked. A long text is cut to one passage for each of `required_words`."""
        segments, offset = [], 0
        for start, end in self._select_ranges(required_words):
            if self.text[offset:start].strip():
                segments.append(Segment(is_cut=True))
            segments += self._mark_range(start, end, words)
            offset = end
        return [*segments, Segment(is_cut=True)] if self.text[offset:].strip() else segments

    def _select_ranges(self, words: Collection[str]) -> list[tuple[int, int]]:
        if len(self.text) <= MAX_UNCUT_LENGTH:
            return [(0, len(self.text))]
        ranges: list[tuple[int, int]] = []
        remaining = set(words)
        for token in self._tokens:
            if token.word not in remaining:
                continue
            remaining.remove(token.word)
            start, end = self._get_context(token)
            if ranges and start <= ranges[-1][1]:
                start = ranges.pop()[0]
            ranges.append((start, end))
        return ranges or [(0, self._find_boundary(2 * CONTEXT_LENGTH))]

    def _get_context(self, token: Token) -> tuple[int, int]:
        """Return the range around `token`, within its line."""
        start = self._find_boundary(token.start - CONTEXT_LENGTH) if token.start > CONTEXT_LENGTH else 0
        end = self._find_boundary(token.end + CONTEXT_LENGTH)
        line_end = self.text.find("\n", token.end, end)
        return max(start, self.text.rfind("\n", start, token.start) + 1), end if line_end < 0 else line_end

    def _find_boundary(self, offset: int) -> int:
        """Return the start of the first token from `offset` on, so that a cut does not split a word."""
        index = bisect_left(self._tokens, (offset,))
        boundary = self._tokens[index].start if index < len(self._tokens) else len(self.text)
        return min(boundary, offset + CONTEXT_LENGTH)

    def _mark_range(self, start: int, end: int, words: Collection[str]) -> Iterator[Segment]:
        for token in self._tokens[bisect_left(self._tokens, (start,)) : bisect_left(self._tokens, (end,))]:
            if token.word in words and token.end <= end:
                yield Segment(self.text[start : token.start])
                # One character can normalize to several words, which then share it.
                yield Segment(self.text[max(start, token.start) : token.end], token.word)
                start = token.end
        yield Segment(self.text[start:end])

    @cached_property
    def _tokens(self) -> list[Token]:
        """Normalization works character by character, so each word can be found in order in the normalized text."""
        pieces = list(map(_normalize_character, self.text))
        normalized = "".join(pieces)
        sources = [index for index, piece in enumerate(pieces) for _ in piece] + [len(self.text)]
        tokens, offset = [], 0
        for word in self.words:
            spelling = unicodedata.normalize("NFD", word)
            if (start := normalized.find(spelling, offset)) < 0:
                break
            offset = start + len(spelling)
            tokens.append(Token(sources[start], max(sources[offset], sources[offset - 1] + 1), word))
        return tokens


@lru_cache(maxsize=2**14)
def _normalize_character(character: str) -> str:
    """Decomposed, because the tokenizer composes adjacent characters such as Hangul jamo."""
    return unicodedata.normalize("NFD", normalize(character))
