"""Pruning of dense weights to the sparse table of a fuzzy evaluator, which sets its size and its scoring time."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array, hstack

from classifier.features.weighting import Features
from classifier.fuzzy.evaluator import FuzzyEvaluator
from classifier.sparse import SparseMatrix

COUNT_EXPONENT = 0.3
MAX_COUNT = 30  # scoring reads the rows of frequent terms on every page, so those must not be the longest
NEGATIVE_IMPORTANCE = 0.6  # negative weights matter less among the few topics that compete for a page
MAX_UNWEIGHTED_IDF = 0.7  # a frequent term stays without weights, because as an unknown term it would inflate norms


def mark_important_weights(weights: NDArray, idf: NDArray, expected_counts: NDArray, min_importance: float) -> NDArray:
    """Mark the weights to keep. `expected_counts` is the expected page count of each term."""
    factors = idf.astype(np.float32) * expected_counts.clip(max=MAX_COUNT).astype(np.float32) ** COUNT_EXPONENT
    return np.maximum(weights, -NEGATIVE_IMPORTANCE * weights) * factors[:, None] >= min_importance


def prune_topic_weights(weights: NDArray, idf: NDArray, page_counts: NDArray, min_importance: float) -> csr_array:
    """A softmax ignores a constant in a row, so each row is shifted until its dropped weights average zero."""
    weights = weights - np.median(weights, axis=1, keepdims=True)
    is_dropped = ~mark_important_weights(weights, idf, page_counts + 1, min_importance)
    weights -= (np.sum(weights, axis=1, where=is_dropped) / is_dropped.sum(axis=1).clip(1))[:, None]
    return csr_array(weights * ~is_dropped)


def assemble_evaluator(
    features: Features, topic_table: csr_array, topic_priors: NDArray, subtopics: Sequence[tuple[csr_array, NDArray]]
) -> FuzzyEvaluator:
    """Put each topic's column before the columns and priors of its `subtopics`, and drop the terms without weights."""
    topic_columns, columns, priors = topic_table.tocsc(), [], []
    for index, (subtopic_table, subtopic_priors) in enumerate(subtopics):
        columns += [topic_columns[:, [index]], subtopic_table]
        priors += [topic_priors[index], *subtopic_priors]
    table, vocabulary = hstack(columns, format="csr"), features.vocabulary
    is_kept = (np.diff(table.indptr) > 0) | (vocabulary.idf < MAX_UNWEIGHTED_IDF)
    features = replace(features, vocabulary=vocabulary.reindex(vocabulary.keys[is_kept]))
    return FuzzyEvaluator(features, SparseMatrix.from_array(table[is_kept], np.float16), np.array(priors, float))
