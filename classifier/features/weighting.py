"""Levels one and two: the strength of each term of a page, from its position, part of speech and frequency."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Self

import numpy as np
from numpy.typing import NDArray

from classifier.features.parts_of_speech import PartOfSpeech
from classifier.features.terms import POSITION_COUNT, TermCounts, TermKind, count_terms, find_runs, split_batches
from classifier.features.vocabulary import Vocabulary
from classifier.sparse import widen_values
from classifier.text.tokenizer import TokenizedPage

if TYPE_CHECKING:
    from scipy.sparse import csr_array

INITIAL_POSITION_WEIGHTS = (1.0, 0.5, 0.2, 0.2, 0.2, 0.2, 0.2, 0.2, 0.4, 0.3, 1.0, 2.0, 0.7)  # the last is the URL's
FREQUENCY_BANDS = (1, 2, 4, 8)  # each band's highest frequency; a fifth band holds all higher ones
_BAND_BY_FREQUENCY = np.searchsorted(FREQUENCY_BANDS, np.arange(FREQUENCY_BANDS[-1] + 2))


@dataclass(frozen=True)
class WeightedTerms:
    """The strength of each known term in each position of each page, as parallel arrays."""

    page_count: int
    page_indices: NDArray
    position_indices: NDArray
    term_indices: NDArray
    frequencies: NDArray
    strengths: NDArray


@dataclass(frozen=True)
class Features:
    vocabulary: Vocabulary
    position_weights: NDArray = field(default_factory=lambda: np.array(INITIAL_POSITION_WEIGHTS))
    part_of_speech_weights: NDArray = field(default_factory=lambda: np.ones(len(PartOfSpeech)))
    frequency_weights: NDArray = field(default_factory=lambda: np.ones(len(FREQUENCY_BANDS) + 1))  # by band
    length_smoothing: float = 0.0  # added to each position's squared norm, so that a few words give little evidence

    @classmethod
    def fit(cls, pages: Sequence[TokenizedPage]) -> tuple[Self, list[TermCounts]]:
        """Return the pages' vocabulary with the initial weights, and their term counts for reuse."""
        counts = [count_terms(batch, list(TermKind)) for batch in split_batches(pages)]
        return cls(Vocabulary.fit(pages, counts)), counts

    def count_terms(self, pages: Sequence[TokenizedPage]) -> list[TermCounts]:
        """Return the term counts of consecutive batches of `pages`."""
        return [count_terms(batch, self.vocabulary.kinds) for batch in split_batches(pages)]

    def weight_terms(self, counts: TermCounts) -> WeightedTerms:
        # Equal keys are adjacent, so each is looked up once.
        starts, repeats = find_runs(counts.keys)
        term_indices, is_known = self.vocabulary.look_up(counts.keys.take(starts))
        idf = np.where(
            is_known, widen_values(self.vocabulary.idf.take(term_indices)), np.float16(self.vocabulary.unknown_idf)
        )
        strengths = (1 + np.log(counts.frequencies)) * idf.astype(float).repeat(repeats)
        strengths *= self._compute_position_scales(counts, strengths)
        known = np.flatnonzero(is_known.repeat(repeats))
        term_indices, frequencies = term_indices.repeat(repeats).take(known), counts.frequencies.take(known)
        strengths = strengths.take(known)
        strengths *= self.part_of_speech_weights.take(self.vocabulary.parts_of_speech.take(term_indices))
        strengths *= self.frequency_weights.take(get_frequency_bands(frequencies))
        page_indices, position_indices = counts.page_indices.take(known), counts.position_indices.take(known)
        return WeightedTerms(counts.page_count, page_indices, position_indices, term_indices, frequencies, strengths)

    def _compute_position_scales(self, counts: TermCounts, strengths: NDArray) -> NDArray:
        """Return each term's factor that scales its position's norm to the position's weight.

        The weights of a page's non-empty positions are first scaled to unit norm.
        """
        text_indices = counts.page_indices * np.intp(POSITION_COUNT) + counts.position_indices
        squares = np.bincount(text_indices, strengths**2, counts.page_count * POSITION_COUNT)
        squares = squares.reshape(-1, POSITION_COUNT)
        weights = self.position_weights * (squares > 0)
        norms = np.sqrt(squares + self.length_smoothing) * np.linalg.norm(weights, axis=1, keepdims=True)
        return (weights / np.maximum(norms, 1e-9)).take(text_indices)

    def vectorize(self, pages: Sequence[TokenizedPage]) -> "csr_array":
        """Return the term strengths summed over positions, of shape (pages, terms)."""
        return self.vectorize_counts(self.count_terms(pages))

    def vectorize_counts(self, counts: Sequence[TermCounts]) -> "csr_array":
        from scipy.sparse import csr_array, vstack

        batches = [
            csr_array(
                (terms.strengths.astype(np.float32), (terms.page_indices, terms.term_indices.astype(np.int32))),
                shape=(terms.page_count, len(self.vocabulary)),
            )
            for terms in map(self.weight_terms, counts)
        ]
        return vstack(batches, format="csr")


def get_frequency_bands(frequencies: NDArray) -> NDArray:
    return _BAND_BY_FREQUENCY.take(frequencies, mode="clip")
