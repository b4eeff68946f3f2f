"""Weighted voting among a page's nearest neighbours."""

import numpy as np
from numpy.typing import NDArray

NEIGHBOUR_COUNT = 30
ABSTENTION_WEIGHT = 0.01  # lowers the scores of a page whose neighbours all have low similarity


def count_votes(votes: NDArray, weights: NDArray) -> NDArray:
    """Return the square root of each label's share of the vote, which calibrates better than the share.

    `votes` is (pages, neighbours, labels), `weights` is (pages, neighbours), and the result is (pages, labels).
    """
    totals = np.einsum("pnl,pn->pl", votes, weights)
    return np.sqrt(totals / (weights.sum(axis=1, keepdims=True) + ABSTENTION_WEIGHT))
