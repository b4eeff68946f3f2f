"""Complement naive Bayes, which estimates each label from the pages without it and so suits imbalanced classes."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Self

import numpy as np
from numpy.typing import NDArray

from classifier.sparse import SparseMatrix

if TYPE_CHECKING:
    from scipy.sparse import csr_array

SMOOTHING = 0.1


@dataclass(frozen=True)
class ComplementBayes:
    """All terms that never occur with a label have the same weight, so only the differences from it are stored."""

    unseen_weights: NDArray  # (labels,)
    extra_weights: SparseMatrix  # (terms, labels)

    @classmethod
    def fit(cls, vectors: "csr_array", targets: NDArray) -> Self:
        from scipy.sparse import csr_array, vstack

        rows, unseen_weights, vectors = [], [], vectors.astype(float)
        for is_positive in targets.T:
            weights = _fit_term_weights(vectors, is_positive)
            unseen_weights.append(weights.min())
            rows.append(csr_array([(weights - weights.min()).round(6)]))
        return cls(np.array(unseen_weights), SparseMatrix.from_array(vstack(rows).T))

    def compute_scores(self, vectors: "csr_array") -> NDArray:
        """Return the square root of each label's margin over the worst label.

        The independence assumption overstates margins, and the square root compensates for that.
        """
        evidence = self.extra_weights.multiply(vectors) + np.outer(vectors.sum(axis=1), self.unseen_weights)
        return np.sqrt(evidence - evidence.min(axis=1, keepdims=True))


def _fit_term_weights(vectors: "csr_array", is_positive: NDArray) -> NDArray:
    """Return, for each term, the log ratio of its frequency in all pages to its frequency in the negative pages."""
    from sklearn.naive_bayes import ComplementNB

    estimator = ComplementNB(alpha=SMOOTHING).partial_fit(vectors, is_positive, classes=[False, True])
    total_counts = estimator.feature_all_ + SMOOTHING
    return estimator.feature_log_prob_[1] + np.log(total_counts / total_counts.sum())
