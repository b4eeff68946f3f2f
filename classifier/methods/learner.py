"""The interface of the methods that work on plain term vectors, and its adapter to a model's scorer."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Protocol, Self

from numpy.typing import NDArray

from classifier.features.weighting import Features
from classifier.text.tokenizer import TokenizedPage

if TYPE_CHECKING:
    from scipy.sparse import csr_array


class Learner(Protocol):
    """A frozen dataclass whose fields are arrays, numbers or such dataclasses, so that a model file can store it."""

    @classmethod
    def fit(cls, vectors: "csr_array", targets: NDArray) -> Self:
        """Fit to `vectors` (pages, terms), with unit or zero rows, and boolean `targets` (pages, labels)."""

    def compute_scores(self, vectors: "csr_array") -> NDArray:
        """Return finite, uncalibrated scores of shape (pages, labels). Higher means more confident."""


@dataclass(frozen=True)
class VectorScorer:
    features: Features
    learner: Learner

    def compute_scores(self, pages: Sequence[TokenizedPage]) -> NDArray:
        return self.learner.compute_scores(normalize_rows(self.features.vectorize(pages)))


def normalize_rows(vectors: "csr_array") -> "csr_array":
    """Scale each non-zero row to unit L2 norm, in place, and return `vectors`."""
    norms = vectors.power(2).sum(axis=1) ** 0.5
    vectors.data /= norms.clip(min=1e-9).repeat(vectors.indptr[1:] - vectors.indptr[:-1])
    return vectors
