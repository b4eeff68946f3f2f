"""Calibration of a hierarchical model on held-out pages."""

from collections.abc import Sequence
from dataclasses import astuple, replace

import numpy as np
from scipy.optimize import minimize_scalar
from scipy.special import softmax

from classifier.builtin.fitting.training_data import TrainingData
from classifier.calibration import Calibration, HierarchicalCalibration
from classifier.fuzzy.evaluator import FuzzyEvaluator
from classifier.taxonomy.tree import is_in_subtree


def fit_calibration(data: TrainingData, evaluator: FuzzyEvaluator, labels: Sequence[str]) -> HierarchicalCalibration:
    """Fit the topic curve and the subtopic temperature. `evaluator` must not have been fitted to held-out pages."""
    rows = [row for row, page in enumerate(data.pages) if page.is_held_out and (page.labels or page.is_unusable)]
    scores = evaluator.compute_scores([data.pages[row].page for row in rows])
    targets = data.label_weights[rows][:, [data.taxonomy.index[label] for label in labels]] > 0
    families = [
        [column for column, label in enumerate(labels) if is_in_subtree(label, topic)] for topic in data.families
    ]
    topic_targets = np.column_stack([targets[:, family].any(axis=1) for family in families])
    calibration = HierarchicalCalibration(
        *astuple(Calibration.fit(scores[:, [family[0] for family in families]], topic_targets))
    )

    if not any(targets[:, family[1:]].any() for family in families):
        return calibration

    def compute_loss(inverse_temperature: float) -> float:
        """The log loss of each page's best subtopic, within each of its true topics."""
        loss = 0.0
        for family, has_topic in zip(families, topic_targets.T, strict=True):
            logits = inverse_temperature * scores[has_topic][:, family[1:]]
            probabilities = softmax(np.pad(logits, ((0, 0), (1, 0))), axis=1)[:, 1:].max(axis=1)
            is_correct = targets[has_topic][:, family[1:]][np.arange(len(logits)), logits.argmax(axis=1)]
            loss -= np.log(np.where(is_correct, probabilities, 1 - probabilities) + 1e-4).sum()
        return loss

    inverse_temperature = minimize_scalar(compute_loss, bounds=(0.2, 5), options={"xatol": 0.01}).x
    return replace(calibration, subtopic_inverse_temperature=round(float(inverse_temperature), 2))
