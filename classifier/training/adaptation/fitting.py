"""Self-training by kernel ridge regression, on top of a model's scores."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray
from scipy.linalg import lapack

from classifier.calibration import Calibration
from classifier.errors import ClassifierError
from classifier.fuzzy.evaluator import FuzzyEvaluator
from classifier.model import Model, get_evaluator
from classifier.taxonomy.tree import Category
from classifier.training.adaptation.kernel import SampleKernel
from classifier.training.adaptation.label_space import LabelSpace
from classifier.training.adaptation.labels import CategoryMapper, add_missing_labels, build_label_masks
from classifier.training.adaptation.recalibration import estimate_label_distributions, select_calibration
from classifier.training.adaptation.samples import Sample

ROUND_COUNT = 5
LABELLED_NOISE, UNLABELLED_NOISE = 0.3, 1.5  # ridge penalties, against a mean self-similarity of about 1
TARGET_SCALE = 12.0  # log odds per unit of probability
PRIOR_DISCOUNT = 0.3  # of the original probabilities, subtracted from the targets so that they do not count twice
CORRECTION_STEP = 0.4  # per round, the boost of a labelled sample's target per unit of probability that it still lacks
SHARPENING_POWER = 2


@dataclass(frozen=True)
class Solution:
    coefficients: NDArray  # (samples, labels), in log odds
    calibration: Calibration


class Adapter:
    """Adapts a fuzzy model to samples, using the model's own scores, the unlabelled samples and the labels together.

    A label may be an inner category or a new one, whose names come from `categories`. If the samples' labels use other
    ids than the model, `map_category` converts the model's. Raises `ClassifierError` unless the model is `fuzzy`.
    """

    def __init__(
        self,
        model: Model,
        samples: Sequence[Sample],
        map_category: CategoryMapper = lambda category_id: category_id,
        categories: Mapping[str, Category] | None = None,
    ) -> None:
        if not isinstance(model.scorer, FuzzyEvaluator):
            raise ClassifierError(f"Only a fuzzy model can be adapted, but this model's method is {model.method}.")
        self.original, self.samples, self.map_category = model, samples, map_category
        self.model = add_missing_labels(model, samples, map_category, categories or {})
        masks = build_label_masks(self.model, samples, map_category)
        self._masks = [[masks[label] for label in sample.labels if masks[label].any()] for sample in samples]
        self.is_labelled = np.array([bool(sample_masks) for sample_masks in self._masks])
        self.kernel = SampleKernel(get_evaluator(self.model), samples)
        self._gram, self._space = self.kernel.compute_gram_matrix(), LabelSpace(self.model)

    def build_model(self, is_labelled: NDArray | None = None) -> Model:
        """Return the adapted model. `is_labelled` selects the samples whose labels are used; by default, all."""
        solution = self.solve(self.is_labelled if is_labelled is None else is_labelled)
        evaluator = self.kernel.build_evaluator(solution.coefficients, self._space.logit_matrix)
        return replace(self.model, scorer=evaluator, calibration=solution.calibration, revision=0)

    def compute_page_scores(self, solution: Solution, page_indices: NDArray) -> NDArray:
        """Return the adapted scores of some of the samples' pages, without building the model."""
        changes = self.kernel.compute_page_changes(solution.coefficients, page_indices)
        return self.kernel.page_scores[page_indices] + changes @ self._space.logit_matrix

    def solve(self, is_labelled: NDArray) -> Solution:
        """Fit with only the labels of the samples where `is_labelled` is true.

        In each round, an unlabelled sample's target is its leave-one-out prediction, so no guess confirms itself.
        """
        noise = np.where(is_labelled, LABELLED_NOISE, UNLABELLED_NOISE).astype(np.float32)
        inverse, labelled = _invert_regularized(self._gram, noise), np.flatnonzero(is_labelled)
        to_scores = TARGET_SCALE * self._space.logit_matrix
        original_scores = held_out_scores = self.kernel.scores
        original = self._space.compute_probabilities(original_scores)
        # What the model predicts for a page without words is no evidence about an unlabelled sample.
        baseline = self._space.compute_probabilities(get_evaluator(self.model).priors[None]) * ~is_labelled[:, None]
        boosts, fitted = np.zeros_like(original[labelled]), original[labelled]
        for _ in range(ROUND_COUNT):
            probabilities = _sharpen((self._space.compute_probabilities(held_out_scores) - baseline).clip(min=1e-12))
            probabilities[labelled] = self._restrict_to_labels(probabilities[labelled], labelled)
            boosts += CORRECTION_STEP * (self._restrict_to_labels(fitted, labelled) - fitted)
            targets = self._space.centre_targets(probabilities - PRIOR_DISCOUNT * (original - baseline).clip(min=0))
            targets[labelled] += boosts
            coefficients = inverse @ targets.astype(np.float32)
            held_out_scores = original_scores + (targets - coefficients / inverse.diagonal()[:, None]) @ to_scores
            fitted_changes = (targets - noise[:, None] * coefficients)[labelled] @ to_scores
            fitted = self._space.compute_probabilities(original_scores[labelled] + fitted_changes)
        label_distributions = estimate_label_distributions(self.model, held_out_scores)
        label_distributions[labelled] = self._restrict_to_labels(label_distributions[labelled], labelled)
        calibration = select_calibration(self.model, original_scores, held_out_scores, label_distributions, is_labelled)
        return Solution(TARGET_SCALE * coefficients, calibration)

    def _restrict_to_labels(self, probabilities: NDArray, sample_indices: NDArray) -> NDArray:
        """Give each of a sample's labels an equal share, divided among the model's labels below it by probability."""
        restricted = np.zeros_like(probabilities)
        for row, sample_index in enumerate(sample_indices):
            masked = probabilities[row] * np.array(self._masks[sample_index])
            restricted[row] = (masked / masked.sum(axis=1, keepdims=True)).mean(axis=0)
        return restricted


def _sharpen(probabilities: NDArray) -> NDArray:
    """Favour each row's likeliest labels, but keep its sum, so that a sample without evidence stays weak."""
    powers = probabilities**SHARPENING_POWER
    return powers * (probabilities.sum(axis=1, keepdims=True) / powers.sum(axis=1, keepdims=True))


def _invert_regularized(gram: NDArray, noise: NDArray) -> NDArray:
    """Return the inverse of `gram` + diag(`noise`), by Cholesky decomposition."""
    factor, _ = lapack.spotrf(gram + np.diag(noise), overwrite_a=True)
    upper, _ = lapack.spotri(factor, overwrite_c=True)
    return upper + np.triu(upper, 1).T
