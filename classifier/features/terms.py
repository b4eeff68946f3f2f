"""Level three of the evaluation: a page's terms (words, word pairs, stems and fragments), identified by hash keys.

Every term is a span of the segmented text, so one rolling hash computes all keys without a Python loop.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import lru_cache
from typing import Self

import numpy as np
from numpy.typing import NDArray

from classifier.features.positions import Position
from classifier.text.tokenizer import TokenizedPage, segment_text

URL_POSITION = len(Position)  # the URL is counted as a thirteenth position
POSITION_COUNT = len(Position) + 1
MAX_BATCH_PAGE_COUNT = 256
BATCH_CHARACTER_COUNT = 2**17  # keeps a batch's arrays in the CPU cache

_TEXT_INDEX_BITS = 12  # a key's low bits are free for the page and position, so that one sort counts all terms
_KIND_SHIFT = 62
_HASH_BASE = 0x9E3779B97F4A7C15
_HASH_BASE_INVERSE = pow(_HASH_BASE, -1, 2**64)
_SPACE = ord(" ")
_FIRST_CJK_CODE_POINT = 0x3040
_FRAGMENT_LENGTH = 4
_STEM_LENGTH = 5
_HAS_FRAGMENTS = np.isin(np.arange(POSITION_COUNT), [Position.TITLE, Position.HEADING, URL_POSITION])


class TermKind(IntEnum):
    WORD = 0
    PAIR = 1  # two adjacent words
    STEM = 2  # the first letters of a long word
    FRAGMENT = 3  # a CJK character; in the title, heading and URL also a CJK bigram, or four letters


FIRST_KEYS = np.array(list(TermKind), np.uint64) << np.uint64(_KIND_SHIFT)  # keys sort by kind


def get_term_kinds(keys: NDArray) -> NDArray:
    return (keys >> np.uint64(_KIND_SHIFT)).astype(np.intp)


def merge_keys(keys: NDArray, other_keys: NDArray) -> NDArray:
    """Return the sorted union. On sorted input this is many times faster than `np.union1d`."""
    merged = np.sort(np.concatenate([keys, other_keys]), kind="stable")
    return np.delete(merged, np.flatnonzero(merged[1:] == merged[:-1]))


class TokenStream:
    """Concatenated segmented texts. `starts` and `ends` are the offsets of the words in `text`."""

    def __init__(self, texts: Sequence[str]) -> None:
        self.text = "\n".join(["", *texts, " " * _FRAGMENT_LENGTH])
        self.code_points = np.frombuffer(self.text.encode("utf-32-le"), np.uint32)
        self._text_lengths = np.array([len(text) + 1 for text in texts], int)
        self.text_indices = np.arange(len(texts), dtype=np.uint32).repeat(self._text_lengths)  # by offset
        self.is_in_word = self.code_points > _SPACE
        boundaries = np.flatnonzero(self.is_in_word[1:] != self.is_in_word[:-1]) + 1
        self.starts, self.ends = boundaries[::2].copy(), boundaries[1::2].copy()
        length = len(self.code_points)
        self._prefix_hashes = np.zeros(length + 1, np.uint64)
        np.cumsum(self.code_points * _get_powers(_HASH_BASE, length), out=self._prefix_hashes[1:])
        self._inverse_powers = _get_powers(_HASH_BASE_INVERSE, length)

    @classmethod
    def from_pages(cls, pages: Sequence[TokenizedPage]) -> Self:
        return cls([text for page in pages for text in (*page.texts, page.url_text)])

    def get_spans(self, kind: int) -> tuple[NDArray, NDArray]:
        """Return the start and end offsets of the terms of one kind."""
        if kind == TermKind.WORD:
            return self.starts, self.ends
        if kind == TermKind.PAIR:
            is_adjacent = (self.starts[1:] - self.ends[:-1] == 1) & (self.code_points.take(self.ends[:-1]) == _SPACE)
            firsts = np.flatnonzero(is_adjacent)
            return self.starts.take(firsts), self.ends.take(firsts + 1)
        if kind == TermKind.STEM:
            starts = self.starts.compress(self.ends - self.starts >= _STEM_LENGTH)
            return starts, starts + _STEM_LENGTH
        return self._get_fragment_spans()

    def hash_spans(self, kind: int, starts: NDArray, ends: NDArray) -> NDArray:
        """Return each span's key: 2 bits of kind, 50 bits of hash and 12 zero bits. Model files store these keys."""
        hashes = self._prefix_hashes.take(ends) - self._prefix_hashes.take(starts)
        hashes *= self._inverse_powers.take(starts)
        hashes ^= hashes >> np.uint64(29)
        hashes *= np.uint64(_HASH_BASE)
        return hashes >> np.uint64(_TEXT_INDEX_BITS + 2) << np.uint64(_TEXT_INDEX_BITS) | np.uint64(kind << _KIND_SHIFT)

    def _get_fragment_spans(self) -> tuple[NDArray, NDArray]:
        has_fragments = np.resize(_HAS_FRAGMENTS, len(self._text_lengths)).repeat(self._text_lengths)
        letter_starts = np.flatnonzero(has_fragments)
        letter_starts = letter_starts[self.is_in_word[letter_starts + 1] & self.is_in_word[letter_starts + 2]]
        letter_starts = letter_starts[self.code_points[letter_starts + 1] < _FIRST_CJK_CODE_POINT]
        characters = np.flatnonzero(self.code_points >= _FIRST_CJK_CODE_POINT)
        firsts = characters[has_fragments[characters]]
        seconds = firsts + 1 + (self.code_points[firsts + 1] == _SPACE)  # word boundaries may be segmentation errors
        is_bigram = self.code_points[seconds] >= _FIRST_CJK_CODE_POINT
        starts = np.concatenate([letter_starts, characters, firsts[is_bigram]])
        return starts, np.concatenate([letter_starts + _FRAGMENT_LENGTH, characters + 1, seconds[is_bigram] + 1])


def _get_powers(base: int, length: int) -> NDArray:
    # Lengths are rounded up to a power of two, so that a small input computes a small table and few tables exist.
    return _compute_powers(base, 1 << max(length - 1, 2**14).bit_length())[:length]


@lru_cache(maxsize=10)
def _compute_powers(base: int, length: int) -> NDArray:
    return np.cumprod(np.full(length, base, np.uint64))


@dataclass(frozen=True)
class TermCounts:
    """The frequency of each term in each position of each page: parallel arrays, sorted by key, page and position."""

    page_count: int
    keys: NDArray
    page_indices: NDArray
    position_indices: NDArray
    frequencies: NDArray


def count_terms(pages: Sequence[TokenizedPage], kinds: Sequence[int]) -> TermCounts:
    """Count the terms of at most `MAX_BATCH_PAGE_COUNT` pages."""
    stream, occurrences = TokenStream.from_pages(pages), []
    for kind in kinds:
        starts, ends = stream.get_spans(kind)
        occurrences.append(stream.hash_spans(kind, starts, ends) | stream.text_indices.take(starts))
    cells = np.concatenate(occurrences)
    cells.sort()
    starts, frequencies = find_runs(cells)
    distinct = cells.take(starts)
    text_indices = distinct & np.uint64(2**_TEXT_INDEX_BITS - 1)
    page_indices = text_indices.astype(np.int32) // POSITION_COUNT
    position_indices = text_indices.astype(np.int32) - page_indices * POSITION_COUNT
    return TermCounts(len(pages), distinct ^ text_indices, page_indices, position_indices, frequencies)


def find_runs(values: NDArray) -> tuple[NDArray, NDArray]:
    """Return the start and the length of each run of equal values."""
    is_boundary = np.ones(len(values) + 1, bool)
    np.not_equal(values[1:], values[:-1], out=is_boundary[1:-1])
    boundaries = np.flatnonzero(is_boundary)
    return boundaries[:-1], boundaries[1:] - boundaries[:-1]


def split_batches(pages: Sequence[TokenizedPage]) -> list[list[TokenizedPage]]:
    """Split pages, in order, into batches that `count_terms` accepts."""
    batches, character_count = [list[TokenizedPage]()], 0
    for page in pages:
        if character_count > BATCH_CHARACTER_COUNT or len(batches[-1]) == MAX_BATCH_PAGE_COUNT:
            batches.append([])
            character_count = 0
        batches[-1].append(page)
        character_count += sum(map(len, page.texts))
    return batches


def hash_words(words: Sequence[str]) -> NDArray:
    """Return the key of each normalized word."""
    stream = TokenStream(words)
    return stream.hash_spans(TermKind.WORD, stream.starts, stream.ends)


def hash_phrases(phrases: Sequence[str]) -> tuple[NDArray, NDArray, NDArray]:
    """Convert raw phrases to terms: a single word gives its word term, and a longer phrase its word pairs.

    Returns parallel arrays: each term's key, the index of its phrase, and 1 / the term count of that phrase.
    """
    stream = TokenStream([" ".join(segment_text(phrase).split()) for phrase in phrases])
    phrase_by_word = stream.text_indices[stream.starts].astype(np.intp)
    is_single = np.bincount(phrase_by_word)[phrase_by_word] == 1
    words, pairs = (stream.starts[is_single], stream.ends[is_single]), stream.get_spans(TermKind.PAIR)
    keys = np.concatenate([stream.hash_spans(TermKind.WORD, *words), stream.hash_spans(TermKind.PAIR, *pairs)])
    phrase_indices = stream.text_indices[np.concatenate([words[0], pairs[0]])].astype(np.intp)
    return keys, phrase_indices, 1 / np.bincount(phrase_indices)[phrase_indices]
