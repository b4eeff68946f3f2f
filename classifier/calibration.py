"""Calibration: the membership curves that turn a method's scores into probabilities.

Throughout, `scores` has shape (pages, labels), and `ancestor_matrix[label, category]` is 1 if the category is the
label or one of its ancestors.
"""

import math
from dataclasses import astuple, dataclass

import numpy as np
from numpy.typing import NDArray

_RUNNER_UP_LOSS_WEIGHT = 0.03  # against 1 for the best label, whose score is the one that users read
_EPSILON = 1e-300
_PRODUCT_SHARE = 0.05  # of the product that is mixed into a minimum, which alone would give ties
_MAX_FIT_SCORE_COUNT = 150_000


@dataclass(frozen=True)
class Calibration:
    """log odds = inverse_temperature × score + bias − competition_weight × logsumexp(other scores, background_score)

    At a `competition_weight` of 1 this is a softmax, and at 0 the labels are independent. `background_score` stands
    for "none of the labels". An inner category pools the scores of the labels at and below it.
    """

    inverse_temperature: float = 5.0
    competition_weight: float = 0.5
    background_score: float = 0.0
    bias: float = 0.0

    def compute_memberships(self, scores: NDArray, ancestor_matrix: NDArray) -> NDArray:
        """Return probabilities of shape (pages, categories)."""
        return 0.5 + 0.5 * np.tanh(self.compute_log_odds(scores, ancestor_matrix) / 2)

    def compute_ranks(self, memberships: NDArray, top_level_memberships: NDArray) -> NDArray:
        """Return each category's sort key, from its membership and that of its top-level ancestor."""
        return memberships

    def reconcile_memberships(self, memberships: NDArray, ancestor_matrix: NDArray) -> NDArray:
        """Adjust memberships of shape (rows, categories), so that the leaf that ranks first also scores highest."""
        return memberships

    def compress_scores(self, scores: NDArray) -> NDArray:
        """Return the values that `inverse_temperature` multiplies."""
        return scores

    def compute_log_odds(self, scores: NDArray, ancestor_matrix: NDArray) -> NDArray:
        logits = self.inverse_temperature * scores.astype(float)
        shift = np.maximum(logits.max(axis=1, keepdims=True), self.background_score)  # prevents overflow
        odds = np.exp(logits - shift)
        inside = np.log(odds @ ancestor_matrix + _EPSILON) + shift
        outside = np.log(odds @ (1 - ancestor_matrix) + np.exp(self.background_score - shift) + _EPSILON) + shift
        return inside + self.bias - self.competition_weight * outside

    @staticmethod
    def fit(scores: NDArray, targets: NDArray) -> "Calibration":
        """Fit the curve to held-out pages by maximum likelihood. `targets` is boolean, in the shape of `scores`."""
        from scipy.optimize import minimize

        step = math.ceil(scores.size / _MAX_FIT_SCORE_COUNT)
        scores, targets = scores[::step], targets[::step]
        scale = float(scores.std()) or 1.0
        initial_parameters = np.array(astuple(Calibration(inverse_temperature=2.0)))
        identity = np.eye(scores.shape[1])
        loss_weights = np.where(identity[scores.argmax(axis=1)], 1, _RUNNER_UP_LOSS_WEIGHT)

        def compute_loss(parameters: NDArray) -> float:
            log_odds = Calibration(*parameters).compute_log_odds(scores / scale, identity)
            log_loss = np.sum(loss_weights * np.logaddexp(0, np.where(targets, -log_odds, log_odds)))
            return (log_loss + 0.05 * np.sum((parameters - initial_parameters) ** 2)) / len(scores)

        bounds = [(0.05, 50), (0, 1), (None, None), (None, None)]
        result = minimize(compute_loss, initial_parameters, method="L-BFGS-B", bounds=bounds)
        inverse_temperature, *other_parameters = result.x.round(4).tolist()
        return Calibration(inverse_temperature / scale, *other_parameters)


@dataclass(frozen=True)
class KeywordCalibration(Calibration):
    """For the keyword models of sitesort 0.1.0, whose leaves share most of their top-level category's evidence.

    The base curve scores the top-level categories. A softmax, with `leaf_temperature_ratio` times the inverse
    temperature, divides each one's membership among its leaves. Keyword evidence is unbounded, so it is compressed
    logarithmically above `compression_scale`.
    """

    compression_scale: float = 1.0
    leaf_temperature_ratio: float = 1.0

    def compress_scores(self, scores: NDArray) -> NDArray:
        return self.compression_scale * np.arcsinh(scores / self.compression_scale)

    def compute_memberships(self, scores: NDArray, ancestor_matrix: NDArray) -> NDArray:
        # Parents precede their children, so a label's first ancestor is its top-level category.
        top_indices, top_by_label = np.unique(ancestor_matrix.argmax(axis=1), return_inverse=True)
        top_by_category = top_by_label[ancestor_matrix.argmax(axis=0)]
        compressed, slope = self.compress_scores(scores), self.inverse_temperature * self.leaf_temperature_ratio
        shift = compressed.max(axis=1, keepdims=True)
        pooled = np.exp(slope * (compressed - shift)) @ ancestor_matrix + _EPSILON
        top_scores = np.log(pooled[:, top_indices]) / slope + shift
        top_memberships = super().compute_memberships(top_scores, np.eye(len(top_indices)))
        return top_memberships[:, top_by_category] * pooled / pooled[:, top_indices[top_by_category]]

    def compute_ranks(self, memberships: NDArray, top_level_memberships: NDArray) -> NDArray:
        return top_level_memberships + 1e-9 * memberships


@dataclass(frozen=True)
class HierarchicalCalibration(Calibration):
    """For a model whose labels include the top-level categories (topics), and whose other scores are conditional.

    The base curve scores the topics. P(label | topic) is a softmax, at `subtopic_inverse_temperature`, over the labels
    below the topic and a constant 0 that stands for "no subtopic". A subtopic's membership is the fuzzy conjunction
    (the minimum) of the two, so it reaches λ if its topic does and it is that probable within the topic.
    """

    subtopic_inverse_temperature: float = 1.0

    def compute_memberships(self, scores: NDArray, ancestor_matrix: NDArray) -> NDArray:
        topic_indices, topic_by_label = np.unique(ancestor_matrix.argmax(axis=1), return_inverse=True)
        topic_by_category = topic_by_label[ancestor_matrix.argmax(axis=0)]
        is_topic = ancestor_matrix.sum(axis=1) == 1
        topics = super().compute_memberships(scores[:, is_topic], ancestor_matrix[is_topic][:, topic_indices])
        odds = np.where(is_topic, 1, np.exp((self.subtopic_inverse_temperature * scores).clip(-300, 300)))
        pooled = odds @ ancestor_matrix
        conditional, topic = pooled / pooled[:, topic_indices[topic_by_category]], topics[:, topic_by_category]
        memberships = (1 - _PRODUCT_SHARE) * np.minimum(topic, conditional) + _PRODUCT_SHARE * topic * conditional
        return self.reconcile_memberships(memberships, ancestor_matrix)

    def reconcile_memberships(self, memberships: NDArray, ancestor_matrix: NDArray) -> NDArray:
        """Cap the leaves of other topics below the best leaf of the best topic."""
        is_leaf = ancestor_matrix.sum(axis=0) == 1
        topic = memberships[:, ancestor_matrix.argmax(axis=1)[ancestor_matrix.argmax(axis=0)]]
        best_topic = topic.max(axis=1, keepdims=True)
        best_leaf = np.where(is_leaf & (topic == best_topic), memberships, 0).max(axis=1, keepdims=True)
        caps = best_leaf * (1 - _PRODUCT_SHARE * (1 - topic / (best_topic + _EPSILON)))
        return np.where(is_leaf, np.minimum(memberships, caps), memberships)

    def compute_ranks(self, memberships: NDArray, top_level_memberships: NDArray) -> NDArray:
        return top_level_memberships + 1e-9 * memberships
