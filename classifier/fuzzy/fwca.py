"""FWCA, the fuzzy web-page classification algorithm, with the paper's constants."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from classifier.features.terms import POSITION_COUNT, URL_POSITION, TermCounts, TermKind, count_terms, split_batches
from classifier.features.vocabulary import Vocabulary
from classifier.features.weighting import WeightedTerms
from classifier.fuzzy.contributions import Contributions
from classifier.fuzzy.grades import GRADE_VALUES, compute_bell_memberships
from classifier.sparse import SparseMatrix
from classifier.text.tokenizer import TokenizedPage

# The printed weights sum to 1.036.
POSITION_WEIGHTS = np.array([0.128, 0.128, 0.128, 0.104, 0.104, 0.104, 0.06, 0.06, 0.06, 0.06, 0.05, 0.05]) / 1.036
PART_OF_SPEECH_WEIGHTS = np.array([0.28, 0.18, 0.24, 0.06, 0.05, 0.04, 0.04, 0.06, 0.05])


@dataclass(frozen=True)
class Fwca:
    vocabulary: Vocabulary  # the training pages' words, without function words
    word_weights: SparseMatrix  # the mutual information of each category's feature words
    references: NDArray  # parallel to `word_weights.values`: the word's TF-IDF in the reference sample
    label_count: int

    def __post_init__(self) -> None:
        if self.word_weights.shape[0] != len(self.vocabulary) or self.word_weights.shape[1] > self.label_count:
            raise ValueError("word_weights must have a row for each term and a column for each label")
        if self.references.shape != self.word_weights.values.shape:
            raise ValueError("references must have a value for each word weight")

    def compute_scores(self, pages: Sequence[TokenizedPage]) -> NDArray:
        return self.compute_grade_vectors(pages) @ GRADE_VALUES

    def compute_grade_vectors(self, pages: Sequence[TokenizedPage]) -> NDArray:
        """Return an array (pages, labels, grades): the three levels composed by weighted sum."""
        batches = (
            compute_tf_idf(count_terms(batch, [TermKind.WORD]), self.vocabulary) for batch in split_batches(pages)
        )
        return np.vstack([self._compose_levels(batch.page_indices, batch.page_count, batch) for batch in batches])

    def compute_contributions(self, page: TokenizedPage) -> Contributions:
        terms = compute_tf_idf(count_terms([page], [TermKind.WORD]), self.vocabulary)
        evidence = (
            self._compose_levels(np.arange(len(terms.term_indices)), len(terms.term_indices), terms) @ GRADE_VALUES
        )
        return Contributions(
            self.vocabulary,
            terms.position_indices,
            terms.term_indices,
            evidence,
            np.zeros(self.label_count),
        )

    def _compose_levels(self, groups: NDArray, group_count: int, terms: WeightedTerms) -> NDArray:
        cell_indices, sizes = self.word_weights.locate_rows(terms.term_indices)
        level_one = POSITION_WEIGHTS[terms.position_indices]
        level_two = PART_OF_SPEECH_WEIGHTS[self.vocabulary.parts_of_speech[terms.term_indices]]
        level_three = self.word_weights.values[cell_indices]
        memberships = compute_bell_memberships(
            np.minimum(terms.strengths.repeat(sizes) / self.references[cell_indices], 1)
        )
        weighted = memberships.T * (level_one * level_two).repeat(sizes) * level_three
        targets = groups.repeat(sizes) * self.label_count + self.word_weights.column_indices[cell_indices]
        totals = [np.bincount(targets, grade, group_count * self.label_count) for grade in weighted]
        return np.stack(totals, axis=1).reshape(group_count, self.label_count, len(GRADE_VALUES))


def compute_tf_idf(counts: TermCounts, vocabulary: Vocabulary) -> WeightedTerms:
    """Return the TF-IDF of each known word, with each position scaled to unit length."""
    terms, known = vocabulary.look_up(counts.keys)
    kept = known & (counts.position_indices != URL_POSITION)
    page_indices, position_indices, terms = counts.page_indices[kept], counts.position_indices[kept], terms[kept]
    values = counts.frequencies[kept] * vocabulary.idf[terms].astype(float)
    cell_indices = page_indices * POSITION_COUNT + position_indices
    strengths = values / np.sqrt(np.bincount(cell_indices, values**2))[cell_indices]
    return WeightedTerms(counts.page_count, page_indices, position_indices, terms, counts.frequencies[kept], strengths)
