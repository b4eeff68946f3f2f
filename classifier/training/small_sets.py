"""For a small training set, the addition of a ridge regression on `web`'s scores to the fitted fuzzy evaluator."""

from functools import cache

import numpy as np
from numpy.typing import NDArray
from scipy.linalg import solve
from scipy.optimize import minimize
from scipy.special import log_softmax

from classifier.features.terms import get_term_kinds, merge_keys
from classifier.fuzzy.evaluator import FuzzyEvaluator
from classifier.model import get_evaluator
from classifier.training.adaptation.kernel import MIN_LOGIT_CHANGE, SampleKernel
from classifier.training.adaptation.samples import Sample
from classifier.training.prior import load_web_model
from classifier.training.training_set import TrainingSet, ValidationScores

MAX_PAGE_COUNT = 2_000
RIDGE_PENALTY = 0.5
INITIAL_SCALES = np.array([2.5, 4.0])  # log odds per unit of the evaluator's scores, and of the regression's
LOGIT_SCALE = 3.0  # about the log odds of one unit of the sum; it decides which weights are too small to keep
MIN_TOPIC_WEIGHT = 1.5  # a term of `web` is added to the vocabulary if one of its weights is this large


def add_topic_regression(
    evaluator: FuzzyEvaluator, training_set: TrainingSet, validation: ValidationScores
) -> tuple[FuzzyEvaluator, ValidationScores]:
    """Return the evaluator and its held-out scores with the regression added, or unchanged for a large training set.

    A few hundred pages contain only a small part of their topics' vocabulary, and `web` supplies the rest.
    """
    if len(training_set.pages) > MAX_PAGE_COUNT:
        return evaluator, validation
    vocabulary = evaluator.features.vocabulary
    keys = _load_topical_keys()
    keys = keys[np.isin(get_term_kinds(keys), vocabulary.kinds)]  # counting another kind would change every page's norm
    extended = evaluator.extend_vocabulary(vocabulary.reindex(merge_keys(vocabulary.keys, keys)))
    kernel = SampleKernel(extended, [Sample((page,)) for page in training_set.pages])
    gram = kernel.compute_gram_matrix().astype(float)

    def fit_coefficients(indices: NDArray) -> NDArray:
        targets = training_set.targets[indices] - training_set.targets[indices].mean(axis=0)
        regularized = gram[np.ix_(indices, indices)] + RIDGE_PENALTY * np.eye(len(indices))
        return solve(regularized, targets, assume_a="pos")

    held_out_scores = np.vstack(
        [
            gram[np.ix_(validation_indices, train_indices)] @ fit_coefficients(train_indices)
            for train_indices, validation_indices in training_set.create_splits()
        ]
    )
    weight = _fit_relative_weight(validation, held_out_scores)
    coefficients = LOGIT_SCALE * weight * fit_coefficients(np.arange(len(gram)))
    # The terms that no training page contains are the purpose of the regression, so they are not pruned harder.
    evaluator = kernel.build_evaluator(coefficients, np.eye(len(training_set.labels)) / LOGIT_SCALE, MIN_LOGIT_CHANGE)
    return evaluator, ValidationScores(validation.scores + weight * held_out_scores, validation.targets)


def _fit_relative_weight(validation: ValidationScores, regression_scores: NDArray) -> float:
    """Return the regression's weight, against 1 for the evaluator, that minimizes the held-out log loss."""
    distributions = validation.targets / validation.targets.sum(axis=1, keepdims=True)

    def compute_loss(scales: NDArray) -> float:
        log_probabilities = log_softmax(scales[0] * validation.scores + scales[1] * regression_scores, axis=1)
        return 0.5 * np.sum((scales - INITIAL_SCALES) ** 2) - np.sum(distributions * log_probabilities)

    scales = minimize(compute_loss, INITIAL_SCALES, method="L-BFGS-B", bounds=[(1, None), (0, None)]).x
    return round(float(scales[1] / scales[0]), 2)


@cache
def _load_topical_keys() -> NDArray:
    web = get_evaluator(load_web_model())
    return web.features.vocabulary.keys[
        abs(web.word_weights.to_csr()).max(axis=1).toarray().ravel() >= MIN_TOPIC_WEIGHT
    ]
