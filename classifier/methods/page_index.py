"""An index of training pages for computing the cosine similarity between a query and all of them."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Self

import numpy as np
from numpy.typing import NDArray

from classifier.sparse import SparseMatrix

if TYPE_CHECKING:
    from scipy.sparse import csr_array

ROW_BATCH_SIZE = 256  # bounds the size of the dense (queries, pages) similarity matrix


@dataclass(frozen=True)
class PageIndex:
    """An inverted index of the rare terms, and a dense matrix of the common ones."""

    rare: SparseMatrix  # (terms, pages); the rows of the common terms are empty
    common_terms: NDArray  # vocabulary indices
    common: NDArray  # (pages, common terms)

    @classmethod
    def from_vectors(cls, vectors: "csr_array", common_term_count: int) -> Self:
        common_terms = find_common_terms(vectors, common_term_count)
        rare = vectors.copy()
        rare.data[np.isin(rare.indices, common_terms)] = 0
        rare.eliminate_zeros()
        return cls(SparseMatrix.from_array(rare.T), common_terms, vectors[:, common_terms].toarray())

    def split_queries(self, queries: "csr_array") -> tuple[NDArray, NDArray]:
        """Return the similarities over the rare terms (queries, pages), and the weights (queries, common terms)."""
        return self.rare.multiply(queries), queries[:, self.common_terms].toarray().astype(float)

    def compute_similarities(self, queries: "csr_array") -> NDArray:
        rare_similarities, common_weights = self.split_queries(queries)
        return rare_similarities + common_weights @ self.common.T


def find_common_terms(vectors: "csr_array", term_count: int) -> NDArray:
    """Return the ascending indices of the `term_count` terms with the highest document frequency."""
    document_frequencies = np.bincount(vectors.indices, minlength=vectors.shape[1])
    return np.sort(np.argsort(-document_frequencies, kind="stable")[:term_count])


def split_rows(row_count: int) -> list[slice]:
    return [slice(start, start + ROW_BATCH_SIZE) for start in range(0, row_count, ROW_BATCH_SIZE)]
