"""Attributes of terms, such as keyword degrees and word vectors, through which related terms share weights.

A page's attribute value is the sum of its terms' values, weighted by strength. A model that is linear in those sums is
therefore also a table of word weights, and that table has rows for words that no labelled page contains.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from classifier.builtin.fitting.softmax import Optimizer
from classifier.features.terms import hash_phrases
from classifier.keywords.encoder import Encoder
from classifier.keywords.frequencies import Frequencies
from classifier.text.tokenizer import tokenize_text

WHITENING_POWER = 0.25  # 0.5 would whiten fully
INTERCEPT_INPUT = 3.0


@dataclass(frozen=True)
class WordVectors:
    keys: NDArray  # ascending
    vectors: NDArray  # of unit length
    words: list[str]  # normalized, in no particular order

    @classmethod
    def encode(cls, encoder: Encoder, frequencies: Frequencies) -> Self:
        """Encode each language's frequent words. Centring each language removes the component that identifies it."""
        words_by_language = frequencies.select_words_to_encode().values()
        vectors = np.vstack([block - block.mean(axis=0) for block in map(encoder.encode, words_by_language)])
        all_words = [word for words in words_by_language for word in words]
        keys, word_indices, shares = hash_phrases(all_words)
        keys, first_indices = np.unique(keys[shares == 1], return_index=True)
        vectors = vectors[word_indices[shares == 1][first_indices]]
        variances, axes = np.linalg.eigh(vectors.T @ vectors / len(vectors))
        vectors = vectors @ (axes / (variances + 1e-5) ** WHITENING_POWER)
        return cls(keys, vectors / np.linalg.norm(vectors, axis=1, keepdims=True), tokenize_text("\n".join(all_words)))


@dataclass(frozen=True)
class TermAttributes:
    term_indices: NDArray
    values: NDArray | csr_array  # shape (len(term_indices), attributes)
    page_sums: NDArray  # shape (pages, attributes)
    scale: float  # the mean standard deviation that the page sums get as inputs; a higher one is regularized less

    @classmethod
    def build(cls, vectors: csr_array, term_indices: NDArray, values: NDArray | csr_array, scale: float) -> Self:
        sums = vectors[:, term_indices] @ values
        return cls(term_indices, values, sums if isinstance(sums, np.ndarray) else sums.toarray(), scale)

    def select_columns(self, columns: Sequence[int], scale: float) -> "TermAttributes":
        return TermAttributes(self.term_indices, self.values[:, columns], self.page_sums[:, columns], scale)


@dataclass(frozen=True)
class LinearModel:
    weights: NDArray  # shape (terms, classes)
    priors: NDArray

    def compute_scores(self, vectors: csr_array | NDArray) -> NDArray:
        return vectors @ self.weights + self.priors


def fit_linear_model(
    vectors: csr_array,
    attributes: Sequence[TermAttributes],
    targets: NDArray,
    sample_weights: NDArray,
    optimizer: Optimizer,
) -> LinearModel:
    """Fit term and attribute weights together to the pages with a positive sample weight, and merge them."""
    rows = np.flatnonzero(sample_weights)
    sums = [attribute.page_sums[rows] for attribute in attributes]
    means = [block.mean(axis=0) for block in sums]
    scales = [attribute.scale / block.std(axis=0).mean() for attribute, block in zip(attributes, sums, strict=True)]
    blocks = [(block - mean) * scale for block, mean, scale in zip(sums, means, scales, strict=True)]
    dense_inputs = np.hstack([np.full((len(rows), 1), INTERCEPT_INPUT), *blocks], dtype=np.float32)
    weights, dense_weights = optimizer.fit(vectors[rows], dense_inputs, targets[rows], sample_weights[rows])
    priors, offset = INTERCEPT_INPUT * dense_weights[0], 1
    for attribute, mean, scale in zip(attributes, means, scales, strict=True):
        attribute_weights = dense_weights[offset : offset + len(mean)] * scale
        weights[attribute.term_indices] += attribute.values @ attribute_weights
        priors -= mean @ attribute_weights
        offset += len(mean)
    return LinearModel(weights, priors)
