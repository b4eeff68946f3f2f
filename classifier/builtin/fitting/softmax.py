"""Softmax regression over sparse and dense inputs, by minibatch AdaGrad with input dropout."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array
from scipy.special import softmax

DENSE_EPSILON = 1e-3


@dataclass(frozen=True)
class Optimizer:
    epoch_count: int
    sparse_learning_rate: float = 1.0
    dense_learning_rate: float = 0.15
    dropout: float = 0.5  # of the sparse inputs
    sparse_epsilon: float = 0.03  # the initial squared gradient; limits the weights of rare terms
    batch_size: int = 256
    has_reference_class: bool = False  # fixes the score of class 0 at zero

    def fit(
        self, sparse_inputs: csr_array, dense_inputs: NDArray, targets: NDArray, sample_weights: NDArray
    ) -> tuple[NDArray, NDArray]:
        """Return the weights of the sparse and of the dense inputs, each of shape (inputs, classes).

        `targets` has shape (samples, classes) and rows that sum to 1. The result is deterministic.
        """
        generator = np.random.default_rng(0)
        sparse_weights = np.zeros((sparse_inputs.shape[1], targets.shape[1]), np.float32)
        dense_weights = np.zeros((dense_inputs.shape[1], targets.shape[1]), np.float32)
        sparse_squares = np.full(len(sparse_weights), self.sparse_epsilon, np.float32)
        dense_squares = np.full(len(dense_weights), DENSE_EPSILON, np.float32)
        row_groups = np.array_split(generator.permutation(len(targets)), max(1, len(targets) // self.batch_size))
        batches = [(rows, *_drop_empty_columns(sparse_inputs[rows])) for rows in row_groups]
        order = np.concatenate([generator.permutation(len(batches)) for _ in range(self.epoch_count)])
        for step, batch_index in enumerate(order):
            rows, columns, batch = batches[batch_index]
            decay = min(1, 2 * (1 - step / len(order)))
            batch = batch.copy()
            batch.data *= (generator.random(batch.nnz, np.float32) >= self.dropout) / np.float32(1 - self.dropout)
            batch_weights, dense_batch = sparse_weights[columns], dense_inputs[rows]
            probabilities = softmax(batch @ batch_weights + dense_batch @ dense_weights, axis=1)
            errors = ((probabilities - targets[rows]) * sample_weights[rows, None]).astype(np.float32)
            if self.has_reference_class:
                errors[:, 0] = 0
            update = _scale_gradient(batch.T @ errors, sparse_squares, columns, decay * self.sparse_learning_rate)
            sparse_weights[columns] = batch_weights - update
            dense_weights -= _scale_gradient(
                dense_batch.T @ errors, dense_squares, slice(None), decay * self.dense_learning_rate
            )
        return sparse_weights, dense_weights


def _scale_gradient(gradient: NDArray, squares: NDArray, rows: NDArray | slice, learning_rate: float) -> NDArray:
    """Add each row's squared norm to `squares[rows]`, and scale `gradient` in place to the AdaGrad update."""
    squares[rows] += np.einsum("ij,ij->i", gradient, gradient)
    gradient *= (learning_rate / np.sqrt(squares[rows]))[:, None]
    return gradient


def _drop_empty_columns(matrix: csr_array) -> tuple[NDArray, csr_array]:
    """Return the indices of the non-empty columns, and the matrix of those columns."""
    is_used = np.zeros(matrix.shape[1], bool)
    is_used[matrix.indices] = True
    columns, new_indices = np.flatnonzero(is_used), np.empty(matrix.shape[1], np.int32)
    new_indices[columns] = np.arange(len(columns))
    return columns, csr_array(
        (matrix.data, new_indices[matrix.indices], matrix.indptr), (matrix.shape[0], len(columns))
    )
