"""A sparse matrix that a model file can store, and that scoring can read without importing SciPy."""

from dataclasses import dataclass
from functools import cache, cached_property
from typing import TYPE_CHECKING, Any, Self

import numpy as np
from numpy.typing import DTypeLike, NDArray

if TYPE_CHECKING:
    from scipy.sparse import csr_array

_ROW_CHUNK_SIZE = 1024  # keeps the intermediate arrays in the CPU cache, and small enough for the allocator to reuse


@dataclass(frozen=True)
class SparseMatrix:
    """Compressed sparse rows. Raises ValueError if the arrays are inconsistent: SciPy would crash on them."""

    values: NDArray
    column_indices: NDArray
    row_offsets: NDArray  # row i is values[row_offsets[i] : row_offsets[i + 1]]
    column_count: int

    def __post_init__(self) -> None:
        offsets, columns = self.row_offsets, self.column_indices
        if offsets[0] != 0 or (offsets[1:] < offsets[:-1]).any():
            raise ValueError("row_offsets must ascend from 0")
        if not offsets[-1] == len(columns) == len(self.values):
            raise ValueError("row_offsets, column_indices and values differ in length")
        if columns.dtype.kind != "u" or (len(columns) and columns.max() >= self.column_count):
            raise ValueError("column_indices must be unsigned and less than column_count")
        if not _is_finite(self.values):
            raise ValueError("values must be finite")

    @classmethod
    def from_array(cls, array: Any, dtype: DTypeLike = np.float32) -> Self:
        """Convert a dense NumPy array or a SciPy sparse array, storing its values as `dtype`."""
        from scipy.sparse import csr_array

        matrix = csr_array(array)
        column_indices = matrix.indices.astype(np.min_scalar_type(matrix.shape[1]))
        return cls(matrix.data.astype(dtype), column_indices, matrix.indptr.astype(np.int32), int(matrix.shape[1]))

    @property
    def shape(self) -> tuple[int, int]:
        return len(self.row_offsets) - 1, self.column_count

    def to_csr(self) -> "csr_array":
        """Return a float32 copy."""
        from scipy.sparse import csr_array

        return csr_array((self.values.astype(np.float32), self.column_indices, self.row_offsets), self.shape, copy=True)

    def multiply(self, vectors: "csr_array") -> NDArray:
        """Return `vectors @ self` as a dense array."""
        return (vectors @ self._csr).toarray()

    def locate_rows(self, row_indices: NDArray) -> tuple[NDArray, NDArray]:
        """Return the rows' concatenated indices into `values` and `column_indices`, and each row's entry count."""
        starts = self.row_offsets.take(row_indices)
        sizes = (self.row_offsets.take(row_indices + 1) - starts).astype(np.intp)
        entries = (starts - (np.cumsum(sizes) - sizes)).repeat(sizes)
        entries += np.arange(len(entries))
        return entries, sizes

    def sum_rows(self, row_indices: NDArray, factors: NDArray, group_indices: NDArray, group_count: int) -> NDArray:
        """Return shape (group_count, columns): for each group, the sum of its rows, each multiplied by its factor."""
        sums = np.zeros(group_count * self.column_count)
        for start in range(0, len(row_indices), _ROW_CHUNK_SIZE):
            chunk = slice(start, start + _ROW_CHUNK_SIZE)
            entries, sizes = self.locate_rows(row_indices[chunk])
            cells = (group_indices[chunk] * np.intp(self.column_count)).repeat(sizes)
            cells += self.column_indices.take(entries)
            products = factors[chunk].repeat(sizes)
            products *= widen_values(self.values.take(entries))
            np.add.at(sums, cells, products)
        return sums.reshape(group_count, self.column_count)

    @cached_property
    def _csr(self) -> "csr_array":
        return self.to_csr()


def widen_values(values: NDArray) -> NDArray:
    """Convert float16 to float32 by table lookup, which is faster than NumPy's emulation. Other types are unchanged."""
    return _compute_float16_table().take(values.view(np.uint16)) if values.dtype == np.float16 else values


@cache
def _compute_float16_table() -> NDArray:
    return np.arange(2**16, dtype=np.uint16).view(np.float16).astype(np.float32)


def _is_finite(values: NDArray) -> bool:
    if values.dtype == np.float16:  # NumPy emulates float16, so testing the exponent bits is several times faster
        return bool(values.view(np.int16).max(initial=0) < 0x7C00 and values.view(np.uint16).max(initial=0) < 0xFC00)
    return bool(np.isfinite(values).all())
