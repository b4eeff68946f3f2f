"""The five grades of the evaluation, and a degree's membership in each."""

import numpy as np
from numpy.typing import NDArray

from classifier.verdict import GRADES

GRADE_VALUES = np.linspace(0, 1, len(GRADES))
BELL_WIDTH = 0.15


def compute_bell_memberships(degrees: NDArray) -> NDArray:
    """Return each degree's Gaussian membership in the five grades, along a new last axis that sums to 1."""
    bells = np.exp(-(((degrees[..., None] - GRADE_VALUES) / BELL_WIDTH) ** 2))
    return bells / bells.sum(axis=-1, keepdims=True)


def compute_grade_vector(score: float) -> tuple[float, ...]:
    """Return the five bell memberships whose mean grade value is `score`."""
    degrees = np.linspace(-0.5, 1.5, 2001)
    degree = np.interp(score, compute_bell_memberships(degrees) @ GRADE_VALUES, degrees)
    return tuple(compute_bell_memberships(np.asarray(degree)).tolist())
