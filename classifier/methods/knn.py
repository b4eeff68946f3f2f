"""k-NN_I: keep the k most similar training pages in a buffer, and skip pages that cannot beat the worst of them.

The source text bounds a page's similarity by the sum of its weights. That is a valid upper bound on unit vectors, but
too loose to skip any page longer than a headline. The bound used here is the exact sum over the rare terms, plus the
product of the two vectors' norms over the common terms.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Self

import numpy as np
from numpy.typing import NDArray

from classifier.methods.page_index import PageIndex, split_rows
from classifier.methods.voting import NEIGHBOUR_COUNT, count_votes

if TYPE_CHECKING:
    from scipy.sparse import csr_array

COMMON_TERM_COUNT = 64  # a larger count saves more work per skipped page, but loosens the bound


@dataclass(frozen=True)
class TopK:
    """The `size` most similar pages found so far, in descending order of similarity."""

    size: int
    page_indices: NDArray
    similarities: NDArray
    comparison_count: int = 0  # the remaining pages were skipped

    @classmethod
    def create_empty(cls, size: int) -> Self:
        return cls(size, np.zeros(0, int), np.zeros(0))

    @property
    def min_similarity(self) -> float:
        return self.similarities[-1]

    def merge(self, page_indices: NDArray, similarities: NDArray) -> "TopK":
        comparison_count = self.comparison_count + len(page_indices)
        page_indices = np.append(self.page_indices, page_indices)
        similarities = np.append(self.similarities, similarities)
        best = np.argsort(-similarities, kind="stable")[: self.size]
        return TopK(self.size, page_indices[best], similarities[best], comparison_count)


@dataclass(frozen=True)
class Knn:
    index: PageIndex
    votes: NDArray  # (pages, labels): each training page's vote for each label

    @classmethod
    def fit(cls, vectors: "csr_array", targets: NDArray) -> Self:
        return cls(PageIndex.from_vectors(vectors, COMMON_TERM_COUNT), targets)

    def compute_scores(self, vectors: "csr_array") -> NDArray:
        buffers = list(self.find_neighbours(vectors, NEIGHBOUR_COUNT))
        neighbours = np.array([buffer.page_indices for buffer in buffers])
        return count_votes(self.votes[neighbours], np.array([buffer.similarities for buffer in buffers]) ** 2)

    def find_neighbours(self, queries: "csr_array", k: int) -> Iterator[TopK]:
        for batch in split_rows(queries.shape[0]):
            for rare_similarities, common_weights in zip(*self.index.split_queries(queries[batch]), strict=True):
                yield self._search_index(rare_similarities, common_weights, min(k, len(self.votes)))

    def _search_index(self, rare_similarities: NDArray, common_weights: NDArray, k: int) -> TopK:
        def compute_similarities(page_indices: NDArray) -> NDArray:
            return rare_similarities[page_indices] + self.index.common[page_indices] @ common_weights

        upper_bounds = rare_similarities + self._common_norms * np.linalg.norm(common_weights)
        initial = np.argpartition(-upper_bounds, k - 1)[:k]
        buffer = TopK.create_empty(k).merge(initial, compute_similarities(initial))
        upper_bounds[initial] = -1
        remaining = np.flatnonzero(upper_bounds > buffer.min_similarity)
        return buffer.merge(remaining, compute_similarities(remaining))

    @cached_property
    def _common_norms(self) -> NDArray:
        return np.linalg.norm(self.index.common.astype(float), axis=1)
