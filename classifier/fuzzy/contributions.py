"""The additive form of a fuzzy evaluator's scores on one page, from which explanations are built."""

from dataclasses import dataclass
from typing import Protocol, runtime_checkable

from numpy.typing import NDArray

from classifier.features.vocabulary import Vocabulary
from classifier.text.tokenizer import TokenizedPage


@dataclass(frozen=True)
class Contributions:
    """One row for each known term in each position of a page, sorted by term and then by position."""

    vocabulary: Vocabulary
    position_indices: NDArray  # (rows,)
    term_indices: NDArray  # (rows,)
    evidence: NDArray  # (rows, labels)
    priors: NDArray  # (labels,)

    def sum_labels(self, label_weights: NDArray) -> NDArray:
        """Return each row's evidence summed over the labels with `label_weights`, of shape (rows,)."""
        return self.evidence @ label_weights


@runtime_checkable
class Explainable(Protocol):
    def compute_contributions(self, page: TokenizedPage) -> Contributions: ...
