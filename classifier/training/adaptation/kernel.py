"""A linear kernel between samples, and the conversion of its dual coefficients to word weights."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array, vstack

from classifier.features.terms import hash_words, merge_keys
from classifier.features.vocabulary import collect_distinct_words
from classifier.fuzzy.evaluator import FuzzyEvaluator
from classifier.methods.page_index import PageIndex, split_rows
from classifier.training.adaptation.samples import Sample
from classifier.training.prior import build_topic_weights

# The weights of the topic and constant kernels, against 1 for the term kernel.
TOPIC_WEIGHT = 0.5
CONSTANT_WEIGHT = 0.03
HALF_WEIGHT_SAMPLE_COUNT = 30  # both affect pages that share no word with a sample, so few samples get less of them
WHITENING_POWER = 0.35  # 0.5 would give every principal axis of the topic scores the same variance
# Smaller weight changes are dropped, to keep the model small. A term that is in no sample is rare, and matters less.
MIN_LOGIT_CHANGE, MIN_UNSEEN_LOGIT_CHANGE = 0.15, 0.6
COMMON_TERM_COUNT = 512
TERM_BATCH_SIZE = 16_384


class SampleKernel:
    """The sum of three kernels: on term vectors, on their whitened topic scores under `web`, and a constant.

    A sample's vector is the mean of its pages'. All three are linear in it, so the result is still a lookup table.
    """

    def __init__(self, evaluator: FuzzyEvaluator, samples: Sequence[Sample]) -> None:
        pages = [page for sample in samples for page in sample.pages]
        vocabulary, words = evaluator.features.vocabulary, sorted(collect_distinct_words(pages))
        evaluator = evaluator.extend_vocabulary(
            vocabulary.reindex(merge_keys(vocabulary.keys, hash_words(words)), words)
        )
        sizes = np.array([len(sample.pages) for sample in samples])
        self.page_offsets = np.append(0, np.cumsum(sizes))
        averaging = csr_array(((1 / sizes).repeat(sizes).astype(np.float32), np.arange(len(pages)), self.page_offsets))
        self._evaluator, self._topic_weights = evaluator, build_topic_weights(evaluator.features.vocabulary)
        self._page_vectors = evaluator.features.vectorize(pages)
        self._vectors = averaging @ self._page_vectors
        self.page_scores = evaluator.word_weights.multiply(self._page_vectors) + evaluator.priors
        self.scores = averaging @ self.page_scores

        topics = (self._vectors @ self._topic_weights).toarray()
        confidence = len(samples) / (len(samples) + HALF_WEIGHT_SAMPLE_COUNT)
        self._topic_mean = confidence * topics.mean(axis=0)
        topics -= self._topic_mean
        variances, axes = np.linalg.eigh(topics.T @ topics)
        self._whitening = axes / (variances.clip(min=0) + 2 * variances.mean() + 1e-9) ** WHITENING_POWER
        self._topics = topics @ self._whitening
        self._term_scale = len(samples) / max(self._vectors.power(2).sum(), 1e-9)
        self._topic_scale = confidence * TOPIC_WEIGHT * len(samples) / max(np.square(self._topics).sum(), 1e-9)
        self._constant = confidence * CONSTANT_WEIGHT

    def compute_gram_matrix(self) -> NDArray:
        """Return float32 values of shape (samples, samples)."""
        index = PageIndex.from_vectors(self._vectors, COMMON_TERM_COUNT)
        gram = self._topic_scale * (self._topics @ self._topics.T) + self._constant
        for batch in split_rows(len(gram)):
            gram[batch] += self._term_scale * index.compute_similarities(self._vectors[batch])
        return gram.astype(np.float32, copy=False)

    def compute_page_changes(self, coefficients: NDArray, page_indices: NDArray) -> NDArray:
        """Return the regression's output for some pages. `coefficients` is (samples, labels)."""
        vectors = self._page_vectors[page_indices]
        topic_coefficients, constants = self._compute_topic_coefficients(coefficients)
        term_changes = self._term_scale * ((vectors @ self._vectors.T) @ coefficients)
        return term_changes + (vectors @ self._topic_weights) @ topic_coefficients + constants

    def build_evaluator(
        self, coefficients: NDArray, logit_matrix: NDArray, min_unseen_change: float = MIN_UNSEEN_LOGIT_CHANGE
    ) -> FuzzyEvaluator:
        """Return the adapted evaluator. `coefficients` are in log odds, which `logit_matrix` converts to scores."""
        topic_coefficients, constants = self._compute_topic_coefficients(coefficients)
        term_coefficients, by_term = (self._term_scale * coefficients).astype(np.float32), csr_array(self._vectors.T)
        topic_coefficients = topic_coefficients.astype(np.float32)
        min_changes = np.where(np.diff(by_term.indptr), MIN_LOGIT_CHANGE, min_unseen_change).astype(np.float32)
        batches = []
        for start in range(0, by_term.shape[0], TERM_BATCH_SIZE):
            rows = slice(start, start + TERM_BATCH_SIZE)
            changes = by_term[rows] @ term_coefficients + self._topic_weights[rows] @ topic_coefficients
            is_kept = np.abs(changes) >= min_changes[rows, None]
            batches.append(csr_array((changes[is_kept], is_kept.nonzero()), changes.shape))
        weights = self._evaluator.word_weights.to_csr() + vstack(batches) @ csr_array(logit_matrix, dtype=np.float32)
        return self._evaluator.replace_weights(weights, self._evaluator.priors + constants @ logit_matrix)

    def _compute_topic_coefficients(self, coefficients: NDArray) -> tuple[NDArray, NDArray]:
        """Return the weight of each topic for each label, and each label's constant."""
        topic_coefficients = self._topic_scale * self._whitening @ (self._topics.T @ coefficients)
        return topic_coefficients, self._constant * coefficients.sum(axis=0) - self._topic_mean @ topic_coefficients
