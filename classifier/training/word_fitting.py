"""Fitting level three of the evaluator: a one-vs-rest linear SVM over terms scaled by their information."""

import warnings

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csc_array, csr_array, hstack
from sklearn.exceptions import ConvergenceWarning
from sklearn.svm import LinearSVC

from classifier.keywords.term_table import prune_small_values

SVM_COST = 0.6
BALANCE_EXPONENT = 0.7  # 1 would give every label the same total weight, regardless of its page count
RARE_LABEL_BIAS = 0.03  # added to the prior per unit of -ln(page count), as SVM margins underestimate rare labels
GROUP_WEIGHT = 0.3  # of a sibling group's weights in the weights of each of its labels
MIN_INFORMATION = 0.3
SMOOTHING = 2.0  # in pages
MIN_WEIGHT = 0.002
UNSEEN_LABEL_PRIOR = -1.5  # for a label without pages: slightly below the negative margin of -1
TOPIC_SCALE = 0.6  # a higher value relies more on the topic features and less on individual terms
MIN_TOPIC_RATIO = 0.6  # a label uses the topics with at least this fraction of its strongest topic's evidence


def fit_word_weights(
    vectors: csr_array, targets: NDArray, groups: NDArray, topics: csr_array
) -> tuple[csr_array, NDArray]:
    """Return the weights (terms, labels) and the priors (labels,).

    `vectors` is (pages, terms) and `targets` is (pages, labels). `groups` (labels, groups) is 1 where a label belongs
    to a group of siblings; each label adds a fraction of its group's weights, which helps labels with few pages.
    `topics` (terms, topics) holds each term's degree in each topic. A topic is fitted as an additional feature, and
    its weight is then distributed over its terms.
    """
    topic_features = vectors @ topics
    columns = hstack([vectors, topic_features], format="csc", dtype=np.float64)
    occurrences = csr_array((np.ones(vectors.nnz), vectors.indices, vectors.indptr), vectors.shape).T
    document_frequencies, mean_squares = occurrences.sum(axis=1), vectors.power(2).sum(axis=0) / len(targets)
    hyperplanes = []
    for is_positive in np.hstack([targets, targets @ groups > 0]).T:
        term_scales = _compute_term_scales(occurrences @ is_positive, document_frequencies, mean_squares)
        scales = np.append(term_scales, _compute_topic_scales(topic_features.T @ is_positive))
        hyperplanes.append(_fit_hyperplane(columns, is_positive, scales, targets.shape[1]))
    mixing = np.vstack([np.eye(targets.shape[1]), GROUP_WEIGHT * groups.T])
    mixing[: targets.shape[1]] *= 1 + GROUP_WEIGHT * (1 - groups.sum(axis=1))  # a label in no group is its own group
    weights = csr_array(hstack([weights for weights, _ in hyperplanes]) @ csr_array(mixing))
    term_weights, topic_weights = weights[: topics.shape[0]], weights[topics.shape[0] :]
    weights = prune_small_values(term_weights + topics @ topic_weights, MIN_WEIGHT)
    log_sizes = np.log(targets.sum(axis=0).clip(min=1))
    priors = np.array([bias for _, bias in hyperplanes]) @ mixing
    return weights, priors + RARE_LABEL_BIAS * (log_sizes.mean() - log_sizes)


def _compute_topic_scales(evidence: NDArray) -> NDArray:
    """Enable only the strongest topics. A small weight on another would attract out-of-scope pages on that topic."""
    return TOPIC_SCALE * (evidence >= MIN_TOPIC_RATIO * evidence.max())


def _compute_term_scales(positive_counts: NDArray, total_counts: NDArray, mean_squares: NDArray) -> NDArray:
    """Scale terms by information, so informative ones are regularized less, and to a mean squared row norm of 1."""
    information = _compute_information(positive_counts, total_counts)
    information[information <= MIN_INFORMATION] = 0
    return information / (np.sqrt(mean_squares @ information**2) or 1)


def _compute_information(positive_counts: NDArray, total_counts: NDArray) -> NDArray:
    """Return the absolute log ratio of each term's document frequency in the positive and in the negative pages.

    The result is 0 for a term that is too rare for its absence from the positive pages to be informative.
    """
    positive_rate = (positive_counts.sum() + 1) / (total_counts.sum() + 2)
    ratios = np.log(positive_counts / positive_rate + SMOOTHING)
    ratios -= np.log((total_counts - positive_counts) / (1 - positive_rate) + SMOOTHING)
    return np.where((ratios > 0) | (total_counts * positive_rate > 1), np.abs(ratios), 0)


def _fit_hyperplane(
    columns: csc_array, is_positive: NDArray, scales: NDArray, label_count: int
) -> tuple[csc_array, float]:
    """Return the weights (features, 1) and the bias of a linear SVM that separates the positive pages."""
    if is_positive.all() or not is_positive.any():
        return csc_array((len(scales), 1)), 0.0 if is_positive.any() else UNSEEN_LABEL_PRIOR
    terms = np.flatnonzero(scales)
    scaled = columns[:, terms]
    scaled.data *= scales[terms].repeat(np.diff(scaled.indptr))
    class_weight = {False: 1, True: max(len(is_positive) / label_count / is_positive.sum(), 1) ** BALANCE_EXPONENT}
    svm = LinearSVC(C=SVM_COST, dual=True, tol=0.1, class_weight=class_weight, intercept_scaling=0.3, random_state=0)
    with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
        svm.fit(scaled.tocsr(), is_positive)
    weights = csc_array((svm.coef_[0] * scales[terms], terms, [0, len(terms)]), (len(scales), 1))
    return weights, float(svm.intercept_[0])
