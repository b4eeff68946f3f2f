"""The Wilson score interval for a binomial proportion."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

Z_95 = 1.959964


def compute_wilson_interval(successes: ArrayLike, trials: ArrayLike, z: float = Z_95) -> tuple[NDArray, NDArray]:
    """Return the lower and upper bounds at the normal quantile `z`. With zero trials they are 0 and 1."""
    successes, trials = np.asarray(successes, float), np.asarray(trials, float)
    centre = successes + z**2 / 2
    margin = z * np.sqrt(successes * (trials - successes) / np.maximum(trials, 1) + z**2 / 4)
    return (centre - margin) / (trials + z**2), (centre + margin) / (trials + z**2)
