"""A one-vs-rest support vector machine with a Gaussian (RBF) kernel."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Self

import numpy as np
from numpy.typing import NDArray

from classifier.methods.linear import Hyperplanes
from classifier.methods.page_index import PageIndex, split_rows

if TYPE_CHECKING:
    from scipy.sparse import csr_array

GAMMA = 0.25
COMMON_TERM_COUNT = 1024


class DualHyperplanes(Hyperplanes):
    """Hyperplanes whose inputs are the kernel values between a page and each training page."""

    @staticmethod
    def get_coefficients(estimator: Any) -> tuple[NDArray, float]:
        weights = np.bincount(estimator.support_, estimator.dual_coef_[0], estimator.shape_fit_[0])
        return weights, estimator.intercept_[0]


@dataclass(frozen=True)
class KernelSvm:
    index: PageIndex
    hyperplanes: DualHyperplanes

    @classmethod
    def fit(cls, vectors: "csr_array", targets: NDArray) -> Self:
        from sklearn.svm import SVC

        index, kernel = PageIndex.from_vectors(vectors, COMMON_TERM_COUNT), np.empty((len(targets), len(targets)))
        for batch in split_rows(len(targets)):
            kernel[batch] = _compute_kernel(index, vectors[batch])
        np.fill_diagonal(kernel, 1)  # an empty page is not a unit vector, but its distance to itself is 0 too
        return cls(index, DualHyperplanes.fit_one_vs_rest(SVC(C=10, kernel="precomputed"), kernel, targets))

    def compute_scores(self, vectors: "csr_array") -> NDArray:
        from scipy.sparse import csr_array

        kernels = (csr_array(_compute_kernel(self.index, vectors[batch])) for batch in split_rows(vectors.shape[0]))
        return np.vstack([self.hyperplanes.compute_scores(kernel) for kernel in kernels])


def _compute_kernel(index: PageIndex, queries: "csr_array") -> NDArray:
    squared_distances = 2 - 2 * index.compute_similarities(queries)  # valid for unit vectors
    return np.exp(-GAMMA * squared_distances)
