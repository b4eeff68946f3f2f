"""The main text of a page that is not an article, by two stages of logistic regression over its lines.

The first stage scores a line by its own features and the names of its blocks. The second adds the first stage's means
over the line's blocks, neighbours and similar lines.
"""

from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import dropwhile
from math import sqrt

import numpy as np
from numpy.typing import NDArray

from crawler.extract.content.article import is_outer_notice
from crawler.extract.content.line_features import BlockTree, build_block_tree, compute_line_features, pool_probabilities
from crawler.extract.content.positions import is_article
from crawler.extract.content.structure import PageStructure
from crawler.extract.parsing.traits import CAPTION, split_names
from crawler.extract.weights import Arrays, index_tokens, load_arrays, multiply

# The features compare a line with the rest of its page, so the rules for articles are kept for a page with fewer
# lines than this, or than twice this if they find an article.
MIN_LINE_COUNT = 15
MAX_LINE_COUNT = 20_000  # bounds the memory of the features


@dataclass(frozen=True, slots=True)
class LineModel:
    token_weights: dict[bytes, float]
    line_weights: NDArray  # (stages, line features)
    pooled_weights: NDArray  # (pooled features,)
    intercepts: NDArray  # (stages,)

    @classmethod
    def from_arrays(cls, arrays: Arrays) -> "LineModel":
        (vocabulary,) = index_tokens([arrays["tokens"]])
        token_weights = dict(zip(vocabulary, arrays["token_weights"].tolist(), strict=True))
        return cls(token_weights, arrays["line_weights"], arrays["pooled_weights"], arrays["intercepts"])

    def score_names(self, tag: str, names: str) -> float:
        weights = [self.token_weights[token] for token in tokenize_block(tag, names) if token in self.token_weights]
        return sum(weights) / sqrt(len(weights) or 1)

    def predict(self, features: NDArray, name_scores: NDArray, tree: BlockTree) -> NDArray:
        """Return each line's probability of being main text. `name_scores` has a value for each block."""
        first, second = multiply(self.line_weights, features) + self.intercepts[:, None]
        probabilities = _sigmoid(first + tree.inherit(name_scores * tree.specificities))
        return _sigmoid(second + multiply(self.pooled_weights, pool_probabilities(probabilities, tree)))


def select_main_lines(structure: PageStructure, include_captions: bool) -> list[int]:
    """Return the indices of the main text's lines."""
    layout = structure.layout
    has_article = is_article([layout.lengths[index] for index in structure.article])
    if not MIN_LINE_COUNT * (2 if has_article else 1) <= len(layout.lines) <= MAX_LINE_COUNT:
        return structure.article
    tree = build_block_tree(layout)
    name_scores = np.array([_score_names(block.tag, block.names) for block in layout.blocks])
    probabilities = _load_model().predict(compute_line_features(structure, tree), name_scores, tree)
    if not include_captions:
        probabilities[np.frombuffer(structure.line_traits, np.uint8) & CAPTION > 0] = 0
    probabilities[np.flatnonzero(layout.is_link[: structure.headline or 0])] = 0  # menus without a tag or a name
    indices = maximize_expected_f1(probabilities, tree.lengths)
    for _ in range(2):
        indices = list(dropwhile(lambda index: is_outer_notice(layout.lines[index]), indices))[::-1]
    return indices


def maximize_expected_f1(probabilities: NDArray, lengths: NDArray) -> list[int]:
    """Return the sorted indices of the most probable lines, as many as maximize the expected F1 of their text."""
    order = np.argsort(-probabilities, kind="stable")
    expected_overlaps = (probabilities * lengths)[order].cumsum()
    count = np.argmax(expected_overlaps / (lengths[order].cumsum() + expected_overlaps[-1])) + 1
    return np.sort(order[:count]).tolist() if expected_overlaps[-1] else []


def tokenize_block(tag: str, names: str) -> list[bytes]:
    return list(dict.fromkeys([f"<{tag}>".encode(), *split_names(names)]))


@lru_cache(maxsize=16_384)
def _score_names(tag: str, names: str) -> float:
    return _load_model().score_names(tag, names)


@cache
def _load_model() -> LineModel:
    return LineModel.from_arrays(load_arrays("main-text-model"))


def _sigmoid(logits: NDArray) -> NDArray:
    return 0.5 + 0.5 * np.tanh(logits / 2)  # cannot overflow
