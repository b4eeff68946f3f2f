"""The fuzzy evaluator: the paper's three levels, with weights fitted to pages or derived from keywords.

evidence for a label = its prior + Σ position weight × Σ part-of-speech weight × Σ word weight × term strength
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from classifier.features.terms import find_runs
from classifier.features.vocabulary import Vocabulary
from classifier.features.weighting import Features, WeightedTerms
from classifier.fuzzy.contributions import Contributions
from classifier.sparse import SparseMatrix
from classifier.text.tokenizer import TokenizedPage


@dataclass(frozen=True)
class FuzzyEvaluator:
    features: Features  # levels one and two
    word_weights: SparseMatrix  # level three, of shape (terms, labels)
    priors: NDArray  # each label's evidence on an empty page

    def __post_init__(self) -> None:
        if self.word_weights.shape != (len(self.features.vocabulary), len(self.priors)):
            raise ValueError("word_weights must have a row for each term and a column for each prior")

    def compute_scores(self, pages: Sequence[TokenizedPage]) -> NDArray:
        """Return the evidence, of shape (pages, labels)."""
        batches = map(self.features.weight_terms, self.features.count_terms(pages))
        return np.vstack(list(map(self._score_batch, batches))) + self.priors

    def compute_contributions(self, page: TokenizedPage) -> Contributions:
        """Return the evidence of each known term in each position. With the priors, it sums to the page's scores."""
        [terms] = map(self.features.weight_terms, self.features.count_terms([page]))
        count = len(terms.term_indices)
        evidence = self.word_weights.sum_rows(terms.term_indices, terms.strengths, np.arange(count), count)
        return Contributions(
            self.features.vocabulary, terms.position_indices, terms.term_indices, evidence, self.priors
        )

    def extend_vocabulary(self, vocabulary: Vocabulary) -> Self:
        """Return the same evaluator over a superset of its vocabulary. The new terms have no weights."""
        current = self.features.vocabulary
        rows = np.searchsorted(current.keys, vocabulary.keys)  # a new term gets an empty row before the next known one
        row_offsets = self.word_weights.row_offsets[np.append(rows, len(current))]
        return replace(
            self,
            features=replace(self.features, vocabulary=vocabulary),
            word_weights=replace(self.word_weights, row_offsets=row_offsets),
        )

    def replace_weights(self, weights: Any, priors: NDArray | None = None) -> Self:
        """Return a copy with `weights`, a dense or sparse array of shape (terms, labels), and optionally new priors."""
        word_weights = SparseMatrix.from_array(weights, np.float16)
        return replace(self, word_weights=word_weights, priors=self.priors if priors is None else priors)

    def _score_batch(self, terms: WeightedTerms) -> NDArray:
        """A term's positions on a page are adjacent, and are summed first so that its weights are read once."""
        starts, _ = find_runs(terms.term_indices * terms.page_count + terms.page_indices)
        strengths = np.add.reduceat(terms.strengths, starts)
        return self.word_weights.sum_rows(
            terms.term_indices.take(starts), strengths, terms.page_indices.take(starts), terms.page_count
        )
