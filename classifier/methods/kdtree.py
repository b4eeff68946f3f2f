"""Nearest-neighbour search with a k-d tree, after a projection to few dimensions."""

from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Self

import numpy as np
from numpy.typing import NDArray

from classifier.methods.page_index import find_common_terms
from classifier.methods.voting import NEIGHBOUR_COUNT, count_votes

if TYPE_CHECKING:
    from scipy.sparse import csr_array
    from scipy.spatial import KDTree

MAX_DIMENSION_COUNT = 32
MAX_TERM_COUNT = 50_000


@dataclass(frozen=True)
class KdTree:
    """The axes span the label centroids, which separate labels better than the pages' principal components."""

    terms: NDArray  # the vocabulary indices that are projected
    axes: NDArray  # (terms, dimensions)
    points: NDArray  # (pages, dimensions)
    targets: NDArray  # (pages, labels)

    @classmethod
    def fit(cls, vectors: "csr_array", targets: NDArray) -> Self:
        terms = find_common_terms(vectors, MAX_TERM_COUNT)
        centroids = _normalize_dense_rows(targets.T.astype(np.float32) @ vectors[:, terms])
        axes = np.linalg.svd(centroids, full_matrices=False).Vh[:MAX_DIMENSION_COUNT].T.copy()
        return cls(terms, axes, _normalize_dense_rows(vectors[:, terms] @ axes), targets)

    def compute_scores(self, vectors: "csr_array") -> NDArray:
        queries = _normalize_dense_rows(vectors[:, self.terms] @ self.axes)
        _, neighbours = self._tree.query(queries, range(1, min(NEIGHBOUR_COUNT, len(self.points)) + 1))
        similarities = np.einsum("pnd,pd->pn", self.points[neighbours], queries, dtype=float).clip(min=0)
        return count_votes(self.targets[neighbours], similarities**8)

    @cached_property
    def _tree(self) -> "KDTree":
        from scipy.spatial import KDTree

        return KDTree(self.points, balanced_tree=True)  # splits at the median


def _normalize_dense_rows(rows: NDArray) -> NDArray:
    return rows / np.maximum(np.linalg.norm(rows, axis=1, keepdims=True), 1e-9)
