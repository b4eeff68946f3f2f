"""Fitting of the main-text model."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array, hstack, vstack
from sklearn.linear_model import LogisticRegression
from sklearn.preprocessing import StandardScaler

from crawler.extract.content.line_features import BlockTree, build_block_tree, compute_line_features, pool_probabilities
from crawler.extract.content.main_text import maximize_expected_f1, tokenize_block
from crawler.extract.fitting.corpus import LabelledPage, select_tokens, split_by_site
from crawler.extract.weights import Arrays, pack_tokens

WORD = re.compile(r"\w+")
MIN_SITE_COUNT = 6
INVERSE_PENALTY = 0.01
TOKEN_SCALE = 3.0  # relative to the standardized line features
MAX_SHINGLE_LENGTH = 3
MIN_PROSE_WORD_COUNT = 6
# By word count: how much it counts that a very short line's words occur inside another line of the reference.
PARTIAL_MATCH_WEIGHTS = {1: 0.3, 2: 0.7}
# A line's weight is its effect on F1: its words over a blend of the reference's and the page's word count.
REFERENCE_WEIGHT = 0.75


@dataclass(frozen=True, slots=True)
class _Sample:
    tree: BlockTree
    features: NDArray  # (lines, features)
    block_tokens: list[list[bytes]]
    line_words: list[tuple[str, ...]]
    reference_words: Counter[str]
    labels: NDArray
    weights: NDArray


def fit_line_model(pages: Sequence[LabelledPage]) -> tuple[Arrays, float]:
    """Return the model's arrays, and its cross-validated word F1 over the pages that have text and a reference."""
    pages = [page for page in pages if page.structure.layout.lines and WORD.search(page.main_text)]
    samples = list(map(_build_sample, pages))
    page_tokens = [{token for tokens in sample.block_tokens for token in tokens} for sample in samples]
    tokens = select_tokens(pages, page_tokens, MIN_SITE_COUNT)
    vocabulary = {token: index for index, token in enumerate(tokens)}
    line_counts = [len(sample.labels) for sample in samples]
    line_pages, boundaries = np.repeat(np.arange(len(pages)), line_counts), np.cumsum(line_counts)[:-1]
    folds = [np.isin(line_pages, validation_indices) for _, validation_indices in split_by_site(pages)]
    labels, weights = np.concatenate([s.labels for s in samples]), np.concatenate([s.weights for s in samples])
    features = np.concatenate([sample.features for sample in samples])

    def fit_stage(dense: NDArray, sparse: csr_array | None) -> tuple[NDArray, NDArray, float, list[NDArray]]:
        """Return the dense and sparse weights, the intercept, and each page's out-of-fold probabilities."""
        scaler = StandardScaler().fit(dense)
        matrix = scaler.transform(dense)
        matrix = matrix if sparse is None else hstack([csr_array(matrix), TOKEN_SCALE * sparse], "csr")
        model, probabilities = LogisticRegression(C=INVERSE_PENALTY, max_iter=300), np.zeros(len(labels))
        for held_out in [*folds, np.zeros(len(labels), bool)]:
            model.fit(matrix[~held_out], labels[~held_out], sample_weight=weights[~held_out] / weights.mean())
            probabilities[held_out] = model.predict_proba(matrix)[held_out, 1]
        dense_weights, sparse_weights = np.split(model.coef_[0], [dense.shape[1]])
        dense_weights = dense_weights / scaler.scale_
        intercept = model.intercept_[0] - dense_weights @ scaler.mean_
        return dense_weights, TOKEN_SCALE * sparse_weights, intercept, np.split(probabilities, boundaries)

    names = vstack([_encode_names(sample, vocabulary) for sample in samples], "csr")
    first_weights, token_weights, first_intercept, first_probabilities = fit_stage(features, names)
    pooled = np.hstack([pool_probabilities(p, s.tree) for p, s in zip(first_probabilities, samples, strict=True)]).T
    second_weights, _, second_intercept, probabilities = fit_stage(np.hstack([features, pooled]), None)
    arrays = {
        "token_weights": token_weights,
        "line_weights": np.array([first_weights, second_weights[: len(first_weights)]]),
        "pooled_weights": second_weights[len(first_weights) :],
        "intercepts": np.array([first_intercept, second_intercept]),
    }
    f1 = float(np.mean(list(map(_compute_f1, samples, probabilities))))
    return {"tokens": pack_tokens(tokens)} | {name: array.astype(np.float32) for name, array in arrays.items()}, f1


def _build_sample(page: LabelledPage) -> _Sample:
    layout = page.structure.layout
    tree, line_words = build_block_tree(layout), list(map(_split_words, layout.lines))
    word_counts, reference_words = np.array(list(map(len, line_words))), Counter(_split_words(page.main_text))
    return _Sample(
        tree=tree,
        features=compute_line_features(page.structure, tree).T,
        block_tokens=[tokenize_block(block.tag, block.names) for block in layout.blocks],
        line_words=line_words,
        reference_words=reference_words,
        labels=np.array(_measure_coverage(line_words, page.main_text)) > 0.5,
        weights=word_counts / (REFERENCE_WEIGHT * reference_words.total() + (1 - REFERENCE_WEIGHT) * word_counts.sum()),
    )


def _measure_coverage(line_words: list[tuple[str, ...]], reference: str) -> list[float]:
    """Return the ratio of each line's shingles that are in `reference`. Repeated lines share their occurrences."""
    words = _split_words(reference)
    shingles = Counter(s for length in range(1, MAX_SHINGLE_LENGTH + 1) for s in _list_shingles(words, length))
    reference_lines, line_counts = Counter(map(_split_words, reference.splitlines())), Counter(line_words)
    seen_counts: Counter[tuple[str, ...]] = Counter()
    coverage: list[float] = []
    for line in line_words:
        counts = np.array([shingles[s] for s in _list_shingles(line, min(MAX_SHINGLE_LENGTH, len(line)))] or [0])
        if len(line) >= MIN_PROSE_WORD_COUNT:
            coverage.append((counts > seen_counts[line]).mean())
        else:
            ratio = PARTIAL_MATCH_WEIGHTS.get(len(line), 1) * np.minimum(1, counts / line_counts[line]).mean()
            coverage.append(max(ratio, min(1, reference_lines[line] / line_counts[line])))
        seen_counts[line] += 1
    return coverage


def _encode_names(sample: _Sample, vocabulary: dict[bytes, int]) -> csr_array:
    """Return the (lines, tokens) matrix whose product with the token weights is each line's inherited name score."""
    rows = [[vocabulary[token] for token in tokens if token in vocabulary] for tokens in sample.block_tokens]
    token_counts, tree = np.array(list(map(len, rows))), sample.tree
    values = np.repeat(tree.specificities / np.sqrt(np.maximum(token_counts, 1)), token_counts)
    columns = [column for row in rows for column in row]
    blocks = csr_array((values, columns, np.cumsum([0, *token_counts])), shape=(len(rows), len(vocabulary)))
    line_indices = np.arange(len(sample.labels))[:, None]
    return csr_array((tree.starts <= line_indices) & (line_indices < tree.stops)) @ blocks


def _compute_f1(sample: _Sample, probabilities: NDArray) -> float:
    indices = maximize_expected_f1(probabilities, sample.tree.lengths)
    words = Counter(word for index in indices for word in sample.line_words[index])
    return 2 * (words & sample.reference_words).total() / (words.total() + sample.reference_words.total())


def _split_words(text: str) -> tuple[str, ...]:
    return tuple(WORD.findall(text.lower()))


def _list_shingles(words: tuple[str, ...], length: int) -> list[tuple[str, ...]]:
    return list(zip(*(words[start:] for start in range(length)), strict=False))
