"""A model's terms, with their parts of speech and inverse document frequencies."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

import numpy as np
from numpy.typing import NDArray

from classifier.features.parts_of_speech import get_part_of_speech
from classifier.features.terms import FIRST_KEYS, TermCounts, TermKind, get_term_kinds, hash_words
from classifier.text.tokenizer import TokenizedPage

MAX_TERM_COUNT = 600_000

_BUCKET_SHIFT = np.uint64(48)
_MIN_BUCKET_SEARCH_SIZE = 4000  # a few pages do not repay building the buckets


@dataclass(frozen=True)
class Vocabulary:
    keys: NDArray  # ascending; a term's index is its position in this array
    parts_of_speech: NDArray  # terms other than words count as nouns
    idf: NDArray
    unknown_idf: float  # unknown terms add to a page's norm, so a page in an unknown language scores low

    def __post_init__(self) -> None:
        if not len(self.keys) or not self.keys.shape == self.parts_of_speech.shape == self.idf.shape:
            raise ValueError("keys, parts_of_speech and idf must be non-empty and of one shape")

    @classmethod
    def from_keys(cls, keys: NDArray, words: Iterable[str], idf: NDArray, unknown_idf: float) -> Self:
        """Build a vocabulary from ascending `keys`. Those that hash one of `words` get its part of speech."""
        vocabulary = cls(keys, np.zeros(len(keys), np.uint8), idf.astype(np.float16), unknown_idf)
        word_list = list(words)
        term_indices, is_known = vocabulary.look_up(hash_words(word_list))
        vocabulary.parts_of_speech[term_indices[is_known]] = [
            get_part_of_speech(word_list[index]) for index in np.flatnonzero(is_known)
        ]
        return vocabulary

    @classmethod
    def fit(cls, pages: Sequence[TokenizedPage], counts: Sequence[TermCounts]) -> Self:
        """Select every word of the pages, and the other terms that occur on at least two."""
        keys, document_frequencies = count_document_frequencies(counts)
        selected = np.flatnonzero((document_frequencies > 1) | (get_term_kinds(keys) == TermKind.WORD))
        selected = np.sort(selected[np.argsort(-document_frequencies[selected], kind="stable")[:MAX_TERM_COUNT]])
        idf = 1 + np.log((1 + len(pages)) / (1 + document_frequencies[selected]))
        unknown_idf = 1 + float(np.log((1 + len(pages)) / 2))
        return cls.from_keys(keys[selected], collect_distinct_words(pages), idf, unknown_idf)

    def reindex(self, keys: NDArray, words: Iterable[str] = ()) -> Self:
        """Return a vocabulary of the ascending `keys`, in which known terms keep their attributes.

        A new term gets `unknown_idf`, so no page's norm changes. It is a noun unless it hashes one of `words`.
        """
        term_indices, is_known = self.look_up(keys)
        idf = np.where(is_known, self.idf[term_indices], self.unknown_idf)
        vocabulary = self.from_keys(keys, words, idf, self.unknown_idf)
        parts_of_speech = np.where(is_known, self.parts_of_speech[term_indices], vocabulary.parts_of_speech)
        return replace(vocabulary, parts_of_speech=parts_of_speech)

    def __len__(self) -> int:
        return len(self.keys)

    @cached_property
    def kinds(self) -> list[TermKind]:
        """The term kinds that occur in the vocabulary. Other kinds need not be counted."""
        offsets = np.searchsorted(self.keys, FIRST_KEYS)
        return [kind for kind, size in zip(TermKind, np.diff(offsets, append=len(self)), strict=True) if size]

    def look_up(self, keys: NDArray) -> tuple[NDArray, NDArray]:
        """Return each key's term index and whether the key is known. An unknown key gets an arbitrary valid index."""
        term_indices = np.minimum(self._search_keys(keys), len(self) - 1)
        return term_indices, self.keys.take(term_indices) == keys

    def _search_keys(self, keys: NDArray) -> NDArray:
        """Like `np.searchsorted` for known keys. Searching for all keys in step overlaps their cache misses."""
        if len(keys) < _MIN_BUCKET_SEARCH_SIZE:
            return np.searchsorted(self.keys, keys)
        bucket_offsets, step_count = self._buckets
        indices = bucket_offsets.take((keys >> _BUCKET_SHIFT).view(np.int64))
        for step in (1 << exponent for exponent in reversed(range(step_count))):
            indices += (self.keys[step - 1 :].take(indices, mode="clip") < keys) * step
        return indices

    @cached_property
    def _buckets(self) -> tuple[NDArray, int]:
        """The first index for each value of a key's top 16 bits, and the binary search steps for the largest bucket."""
        offsets = np.searchsorted(self.keys, np.arange(2**16, dtype=np.uint64) << _BUCKET_SHIFT)
        return offsets, int(np.diff(offsets, append=len(self)).max()).bit_length()


def collect_distinct_words(pages: Iterable[TokenizedPage]) -> set[str]:
    words: set[str] = set()
    for page in pages:
        words.update(" ".join(page.texts).split())
    return words


def count_document_frequencies(counts: Iterable[TermCounts]) -> tuple[NDArray, NDArray]:
    """Return the ascending distinct keys, and the number of pages on which each occurs."""
    return np.unique(np.concatenate([batch.keys[_mark_first_on_page(batch)] for batch in counts]), return_counts=True)


def _mark_first_on_page(counts: TermCounts) -> NDArray:
    is_first = np.ones(len(counts.keys), bool)
    is_first[1:] = (counts.keys[1:] != counts.keys[:-1]) | (counts.page_indices[1:] != counts.page_indices[:-1])
    return is_first
