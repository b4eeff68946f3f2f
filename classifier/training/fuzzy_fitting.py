"""Fitting the fuzzy evaluator: word weights on the training pages, the other levels on validation pages."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.sparse import csr_array
from scipy.special import log_softmax

from classifier.features.weighting import Features, WeightedTerms, get_frequency_bands
from classifier.fuzzy.evaluator import FuzzyEvaluator
from classifier.sparse import SparseMatrix
from classifier.taxonomy.tree import get_ancestor_ids
from classifier.text.tokenizer import TokenizedPage
from classifier.training.prior import load_topic_degrees
from classifier.training.small_sets import add_topic_regression
from classifier.training.training_set import TrainingSet, ValidationScores
from classifier.training.word_fitting import fit_word_weights

L2_PENALTY = 10.0  # on the relative change of each factor weight, against the log loss summed over validation pages

Fold = tuple[FuzzyEvaluator, list[TokenizedPage]]  # an evaluator, and the validation pages excluded from its fit


def fit_fuzzy(training_set: TrainingSet, progress: Callable[[str], None]) -> tuple[FuzzyEvaluator, ValidationScores]:
    """Return the evaluator fitted to all pages, and held-out scores for calibration."""
    progress("Counting words")
    features, counts = Features.fit(training_set.pages)
    topics = load_topic_degrees().get_rows(features.vocabulary.keys)
    vectors, targets = features.vectorize_counts(counts), training_set.targets
    groups, splits = _build_sibling_groups(training_set.labels), training_set.create_splits()
    folds = []
    for number, (train_indices, validation_indices) in enumerate(splits, 1):
        progress(f"Fitting word weights for validation ({number} of {len(splits)})")
        weights, priors = fit_word_weights(vectors[train_indices], targets[train_indices], groups, topics)
        evaluator = FuzzyEvaluator(features, SparseMatrix.from_array(weights, np.float16), priors)
        folds.append((evaluator, training_set.get_pages(validation_indices)))
    progress("Fitting the weights of positions, parts of speech and frequencies")
    validation_targets = np.vstack([targets[validation_indices] for _, validation_indices in splits])
    features = _fit_factor_weights(folds, validation_targets)
    scores = np.vstack([replace(evaluator, features=features).compute_scores(pages) for evaluator, pages in folds])
    progress("Fitting word weights on all pages")
    weights, priors = fit_word_weights(features.vectorize_counts(counts), targets, groups, topics)
    evaluator = FuzzyEvaluator(features, SparseMatrix.from_array(weights, np.float16), priors)
    return add_topic_regression(evaluator, training_set, ValidationScores(scores, validation_targets))


def _build_sibling_groups(labels: Sequence[str]) -> NDArray:
    """Return a 0/1 matrix (labels, groups). A group is a top-level category with several, but not all, labels."""
    roots = np.array([get_ancestor_ids(label)[0] for label in labels])
    groups = roots[:, None] == np.unique(roots)
    return groups[:, (groups.sum(axis=0) > 1) & ~groups.all(axis=0)].astype(float)


def _fit_factor_weights(folds: Sequence[Fold], targets: NDArray) -> Features:
    """Rescale the position, part-of-speech and frequency weights to minimize the log loss on the validation pages."""
    factor_evidence = np.vstack([batch for fold in folds for batch in _compute_factor_evidence(*fold)])
    scores = np.vstack([evaluator.compute_scores(pages) for evaluator, pages in folds])
    features = folds[0][0].features
    levels = _get_level_weights(features)
    weights = np.concatenate(levels) * (1 + _fit_relative_changes(scores, factor_evidence, targets))
    positions, parts_of_speech, frequencies = np.split(weights, np.cumsum([*map(len, levels)])[:-1])
    return replace(
        features, position_weights=positions, part_of_speech_weights=parts_of_speech, frequency_weights=frequencies
    )


def _get_level_weights(features: Features) -> tuple[NDArray, ...]:
    return features.position_weights, features.part_of_speech_weights, features.frequency_weights


def _compute_factor_evidence(evaluator: FuzzyEvaluator, pages: Sequence[TokenizedPage]) -> Iterator[NDArray]:
    """Yield an array (pages, factors, labels) for each batch, with factors in the order of `_get_level_weights`."""
    features, weights = evaluator.features, evaluator.word_weights.to_csr()
    for batch in map(features.weight_terms, features.count_terms(pages)):
        factors = (
            batch.position_indices,
            features.vocabulary.parts_of_speech[batch.term_indices],
            get_frequency_bands(batch.frequencies),
        )
        levels = zip(factors, map(len, _get_level_weights(features)), strict=True)
        yield np.hstack([_sum_by_factor(factor, factor_count, batch, weights) for factor, factor_count in levels])


def _sum_by_factor(factors: NDArray, factor_count: int, batch: WeightedTerms, weights: csr_array) -> NDArray:
    coordinates = batch.page_indices * factor_count + factors, batch.term_indices
    strengths = csr_array((batch.strengths, coordinates), (batch.page_count * factor_count, weights.shape[0]))
    return (strengths @ weights).toarray().reshape(batch.page_count, factor_count, -1)


def _fit_relative_changes(scores: NDArray, factor_evidence: NDArray, targets: NDArray) -> NDArray:
    """Return the relative change of each factor's weight that minimizes the penalized softmax log loss."""
    distributions = targets / targets.sum(axis=1, keepdims=True)

    def compute_loss_and_gradient(parameters: NDArray) -> tuple[float, NDArray]:
        inverse_temperature, changes = parameters[0], parameters[1:]
        adjusted_scores = scores + changes @ factor_evidence
        log_probabilities = log_softmax(inverse_temperature * adjusted_scores, axis=1)
        errors = np.exp(log_probabilities) - distributions
        loss = L2_PENALTY * changes @ changes - np.sum(distributions * log_probabilities)
        gradient = inverse_temperature * np.einsum("pfl,pl->f", factor_evidence, errors) + 2 * L2_PENALTY * changes
        return loss, np.append(np.sum(errors * adjusted_scores), gradient)

    factor_count = factor_evidence.shape[1]
    initial, bounds = np.append(4.0, np.zeros(factor_count)), [(1, 10)] + [(-0.8, 1)] * factor_count
    return minimize(compute_loss_and_gradient, initial, jac=True, method="L-BFGS-B", bounds=bounds).x[1:].round(3)
