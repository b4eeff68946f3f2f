"""Selection of a trained model's default threshold λ."""

import numpy as np

from classifier.features.positions import Position
from classifier.model import Model
from classifier.text.tokenizer import TokenizedPage
from classifier.training.training_set import ValidationScores

QUANTILE = 0.1
MIN_SAMPLE_SIZE = 100
MIN_THRESHOLD, MAX_THRESHOLD = 0.5, 0.95
EMPTY_PAGE_MARGIN = 0.05


def select_threshold(model: Model, validation: ValidationScores) -> float:
    """Return the 10th percentile of the held-out true-label memberships that are at least 0.5.

    The training set has no out-of-scope pages, so the only way to reject those is to require the membership that most
    in-scope pages reach. The result is also above the membership of an empty page.
    """
    memberships = model.calibration.compute_memberships(validation.scores, np.eye(len(model.labels)))[
        validation.targets
    ]
    sample = memberships[memberships >= MIN_THRESHOLD]
    quantile = np.quantile(sample, QUANTILE) if len(sample) >= MIN_SAMPLE_SIZE else MIN_THRESHOLD
    empty_page_score = model.compute_memberships([TokenizedPage(("",) * len(Position))]).max()
    return round(float(np.clip(max(quantile, empty_page_score + EMPTY_PAGE_MARGIN), MIN_THRESHOLD, MAX_THRESHOLD)), 2)
