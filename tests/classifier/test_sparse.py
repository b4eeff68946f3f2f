import numpy as np
import pytest

from classifier.sparse import SparseMatrix


@pytest.mark.parametrize("dtype", [np.float16, np.float32])
@pytest.mark.parametrize("row_count", [0, 5, 3000])
def test_sum_rows_matches_dense_product(dtype, row_count):
    generator = np.random.default_rng(0)
    dense = (generator.normal(size=(50, 7)) * (generator.random((50, 7)) < 0.3)).astype(dtype).astype(float)
    rows, groups = generator.integers(50, size=row_count), generator.integers(4, size=row_count)
    factors = generator.random(row_count)
    expected = np.eye(4)[groups].T @ (dense[rows] * factors[:, None])
    assert np.allclose(SparseMatrix.from_array(dense, dtype).sum_rows(rows, factors, groups, 4), expected)


@pytest.mark.parametrize("dtype", [np.float16, np.float32])
def test_only_finite_values_are_accepted(dtype):
    limit = float(np.finfo(dtype).max)
    assert SparseMatrix.from_array(np.array([[-limit, limit]]), dtype).shape == (1, 2)
    for value in (np.inf, -np.inf, np.nan, -np.nan):
        with pytest.raises(ValueError, match="finite"):
            SparseMatrix.from_array(np.array([[-1.0, value]]), dtype)
