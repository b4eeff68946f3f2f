"""Conversions between a model's scores and a distribution over its labels, for each kind of calibration."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from classifier.calibration import Calibration, HierarchicalCalibration, KeywordCalibration
from classifier.model import Model

# In samples: the mean of a few targets is unreliable.
TOPIC_SMOOTHING, LABEL_SMOOTHING = 10, 0.5


@dataclass(frozen=True)
class LabelSpace:
    model: Model

    def compute_probabilities(self, scores: NDArray) -> NDArray:
        """Return each label's probability without its descendants', of shape (samples, labels).

        The values are positive. A row sums to at most 1, and the remainder is the probability of no category.
        """
        calibration = self.model.calibration
        if isinstance(calibration, HierarchicalCalibration):  # its memberships are minima, not products
            families = self._same_topic[:, self.is_topic]
            topics = Calibration.compute_memberships(calibration, scores[:, self.is_topic], families[self.is_topic])
            odds = np.exp((calibration.subtopic_inverse_temperature * scores * ~self.is_topic).clip(-300, 300))
            probabilities = odds * ((topics / (odds @ families)) @ families.T)
        else:
            probabilities = calibration.compute_memberships(scores, self.model.ancestor_matrix) @ self._exclusion_matrix
        probabilities = probabilities.clip(min=1e-12)
        return probabilities / probabilities.sum(axis=1, keepdims=True).clip(min=1)

    def centre_targets(self, targets: NDArray) -> NDArray:
        """Subtract the mean distribution over the topics, and that over the labels within each topic.

        A frequent label then gains nothing from its frequency alone. Each mean is subtracted in proportion to the row's
        own total, so a sample without evidence has targets near 0.
        """
        same_topic, totals = self._same_topic, targets.sum(axis=1, keepdims=True)
        topic_totals, label_sizes = targets @ same_topic, targets.sum(axis=0).clip(min=0) + LABEL_SMOOTHING
        within_topics = targets - topic_totals * (label_sizes / (label_sizes @ same_topic))
        topics = topic_totals - totals * topic_totals.sum(axis=0) / (np.abs(totals).sum() + TOPIC_SMOOTHING)
        return within_topics + topics / same_topic.sum(axis=0)

    @cached_property
    def logit_matrix(self) -> NDArray:
        """Shape (labels, labels): row i is the change of the scores that raises the log odds of label i by about 1."""
        calibration, identity = self.model.calibration, np.eye(len(self.model.labels))
        same_topic, is_topic = self._same_topic, self.is_topic
        if isinstance(calibration, KeywordCalibration):
            within_topic = (identity - same_topic / same_topic.sum(axis=0)) / calibration.leaf_temperature_ratio
            return (same_topic + within_topic) / calibration.inverse_temperature
        if isinstance(calibration, HierarchicalCalibration):
            # A topic's own label means "no subtopic", whose logit is fixed, so raising it lowers the subtopics.
            within_topic = (identity - same_topic * is_topic[:, None]) * ~is_topic
            topic_changes = same_topic * is_topic / calibration.inverse_temperature
            return topic_changes + within_topic / calibration.subtopic_inverse_temperature
        return identity / calibration.inverse_temperature

    @cached_property
    def is_topic(self) -> NDArray:
        """Whether each label is a top-level category."""
        return self.model.ancestor_matrix.sum(axis=1) == 1

    @cached_property
    def _same_topic(self) -> NDArray:
        """Shape (labels, labels): 1 where two labels have the same top-level category."""
        topics = self.model.ancestor_matrix.argmax(axis=1)
        return (topics[:, None] == topics).astype(float)

    @cached_property
    def _exclusion_matrix(self) -> NDArray:
        """Shape (categories, labels): 1 for the label's own category, and -1 for its children."""
        categories = self.model.taxonomy.categories
        ids, parent_ids = (
            np.array(values) for values in zip(*((c.id, c.parent or "") for c in categories), strict=True)
        )
        labels = np.array(self.model.labels)
        return (ids[:, None] == labels).astype(float) - (parent_ids[:, None] == labels)
