"""A sparse table indexed by term key, such as the degree to which each term belongs to each category."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from classifier.features.terms import hash_phrases, merge_keys


@dataclass(frozen=True)
class TermTable:
    keys: NDArray  # ascending, as in a vocabulary
    values: csr_array  # one row for each key

    @classmethod
    def from_phrases(cls, phrases: Sequence[str], values: csr_array) -> Self:
        """Build a table from one row of `values` for each raw phrase. Phrases that normalize alike are averaged."""
        keys, phrase_indices, shares = hash_phrases(phrases)
        keys, rows, phrase_counts = np.unique(keys, return_inverse=True, return_counts=True)
        averaging = csr_array((shares / phrase_counts[rows], (rows, phrase_indices)), (len(keys), len(phrases)))
        return cls(keys, averaging @ values)

    def get_rows(self, keys: NDArray) -> csr_array:
        """Return one row for each key. The row of an unknown key is empty."""
        is_known = self.contains(keys)
        rows = self.values[np.searchsorted(self.keys, keys[is_known])]
        row_offsets = rows.indptr[np.concatenate([[0], np.cumsum(is_known)])]
        return csr_array((rows.data, rows.indices, row_offsets), (len(keys), self.values.shape[1]))

    def contains(self, keys: NDArray) -> NDArray:
        return np.searchsorted(self.keys, keys) < np.searchsorted(self.keys, keys, side="right")

    def drop_empty_rows(self) -> "TermTable":
        has_values = np.diff(self.values.indptr) > 0
        return TermTable(self.keys[has_values], self.values[has_values])

    def override_rows(self, other: "TermTable") -> "TermTable":
        """Return the union of both tables, with the row of `other` for a key that both have."""
        keys = merge_keys(self.keys, other.keys)
        return TermTable(keys, csr_array(self.get_rows(keys) * ~other.contains(keys)[:, None] + other.get_rows(keys)))

    def __add__(self, other: "TermTable") -> "TermTable":
        keys = merge_keys(self.keys, other.keys)
        return TermTable(keys, self.get_rows(keys) + other.get_rows(keys))


def prune_small_values(values: csr_array | NDArray, min_magnitude: float) -> csr_array:
    """Return a float32 sparse copy without the entries whose absolute value is below `min_magnitude`."""
    table = csr_array(values, dtype=np.float32, copy=True)
    table.data[np.abs(table.data) < min_magnitude] = 0
    table.eliminate_zeros()
    return table
