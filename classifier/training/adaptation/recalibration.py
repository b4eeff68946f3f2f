"""Recalibration after self-training, which makes a model overconfident."""

import math
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from classifier.calibration import Calibration, HierarchicalCalibration
from classifier.model import Model
from classifier.training.adaptation.label_space import LabelSpace

MIN_RECALIBRATION_COUNT = 20
MAX_RECALIBRATION_COUNT = 500  # enough for the estimate
TEMPERATURE_SCALES = (1, 0.85, 0.7, 0.6, 0.5, 0.42, 0.35, 0.3)
HELD_OUT_TEMPERATURE_SCALE = 0.55  # about the scale at which leave-one-out predictions are calibrated


def estimate_label_distributions(model: Model, held_out_scores: NDArray) -> NDArray:
    """Return each sample's distribution over the labels, from its leave-one-out scores."""
    flattened = replace(model, calibration=_scale_logits(model.calibration, HELD_OUT_TEMPERATURE_SCALE))
    probabilities = LabelSpace(flattened).compute_probabilities(held_out_scores)
    return probabilities / probabilities.sum(axis=1, keepdims=True)


def select_calibration(
    model: Model, original_scores: NDArray, held_out_scores: NDArray, label_distributions: NDArray, is_labelled: NDArray
) -> Calibration:
    """Return the sharpest calibration at which the adapted model should make no more errors than the original.

    The first three arrays are (samples, labels). Both models' expected errors come from `label_distributions`.
    The limit applies to all samples, and separately to the unlabelled ones. Editors may label the original model's
    errors, which loosens the first limit, or its least certain samples, which loosens the second.
    """
    if len(label_distributions) < MIN_RECALIBRATION_COUNT:
        return model.calibration
    rows = slice(None, None, math.ceil(len(label_distributions) / MAX_RECALIBRATION_COUNT))
    error_rates, is_unlabelled = 1 - label_distributions[rows] @ model.ancestor_matrix, ~is_labelled[rows]
    groups = np.array([np.ones_like(is_unlabelled), is_unlabelled & (is_unlabelled.sum() >= MIN_RECALIBRATION_COUNT)])

    def estimate_errors(calibration: Calibration, scores: NDArray) -> NDArray:
        verdicts = map(model.decide, calibration.compute_memberships(scores[rows], model.ancestor_matrix))
        pairs = zip(error_rates, (verdict.category for verdict in verdicts), strict=True)
        return groups @ [rates[model.taxonomy.index[category]] if category else 0.0 for rates, category in pairs]

    max_errors = estimate_errors(model.calibration, original_scores)
    for scale in TEMPERATURE_SCALES:
        calibration = _scale_logits(model.calibration, scale)
        if (estimate_errors(calibration, held_out_scores) <= max_errors).all():
            break
    return calibration


def _scale_logits(calibration: Calibration, scale: float) -> Calibration:
    """The background score is never lowered, so that a page without evidence cannot gain a category."""
    if isinstance(calibration, HierarchicalCalibration):
        calibration = replace(
            calibration, subtopic_inverse_temperature=scale * calibration.subtopic_inverse_temperature
        )
    background_score = max(calibration.background_score, scale * calibration.background_score)
    return replace(
        calibration,
        inverse_temperature=round(scale * calibration.inverse_temperature, 4),
        background_score=background_score,
    )
