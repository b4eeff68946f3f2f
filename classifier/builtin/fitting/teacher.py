"""A topic classifier on the encoder's page vectors. It labels unlabelled pages, and is the optional second stage."""

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from classifier.builtin.fitting.attributes import LinearModel, TermAttributes, fit_linear_model
from classifier.builtin.fitting.corpus import normalize_sums
from classifier.builtin.fitting.softmax import Optimizer

OPTIMIZER = Optimizer(epoch_count=8, sparse_learning_rate=0, dense_learning_rate=0.05)


def fit_teacher(page_vectors: NDArray, topic_label_weights: NDArray, is_training: NDArray) -> LinearModel:
    """Return weights of shape (dimensions, topics). A page that is not encoded has a zero vector, and is skipped."""
    dimension_count = page_vectors.shape[1]
    dimensions = TermAttributes(np.arange(dimension_count), np.eye(dimension_count), page_vectors, 0.5)
    is_used = is_training & page_vectors.any(axis=1) & topic_label_weights.any(axis=1)
    no_terms = csr_array(page_vectors.shape, dtype=np.float32)
    targets = normalize_sums(topic_label_weights)
    return fit_linear_model(no_terms, [dimensions], targets, is_used.astype(np.float32), OPTIMIZER)
