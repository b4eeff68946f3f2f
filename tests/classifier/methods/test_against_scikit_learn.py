"""Each learner agrees with its scikit-learn counterpart."""

from dataclasses import replace

import numpy as np
import pytest
from sklearn.linear_model import LogisticRegression
from sklearn.multiclass import OneVsRestClassifier
from sklearn.naive_bayes import ComplementNB
from sklearn.neighbors import KNeighborsClassifier
from sklearn.svm import SVC, LinearSVC
from sklearn.tree import DecisionTreeClassifier

from classifier.methods import LEARNERS
from tests.classifier.methods.samples import make_noisy_vectors

VECTORS, TARGETS = make_noisy_vectors(600, seed=0, signal=0.1)
UNSEEN, UNSEEN_TARGETS = make_noisy_vectors(1500, seed=1, signal=0.1)


def compute_unseen_scores(method):
    return LEARNERS[method].fit(VECTORS, TARGETS).compute_scores(UNSEEN)


@pytest.mark.parametrize(
    ("method", "estimator", "tolerance"),
    [
        ("svm", LinearSVC(class_weight="balanced"), 0.02),
        ("regression", LogisticRegression(C=30, class_weight="balanced", solver="liblinear", tol=1e-8), 0.1),
        ("kernel-svm", SVC(C=10, gamma=0.25), 0.02),
    ],
)
def test_decision_values_match_scikit_learn(method, estimator, tolerance):
    expected = OneVsRestClassifier(estimator).fit(VECTORS, TARGETS).decision_function(UNSEEN)
    assert compute_unseen_scores(method) == pytest.approx(expected, abs=tolerance)


def test_bayes_predictions_match_scikit_learn():
    expected = ComplementNB(alpha=0.1).fit(VECTORS, TARGETS.argmax(axis=1)).predict(UNSEEN)
    assert (compute_unseen_scores("bayes").argmax(axis=1) == expected).mean() > 0.999


@pytest.mark.parametrize(
    ("method", "counterpart"),
    [
        ("knn", KNeighborsClassifier(30, metric="cosine")),
        ("kdtree", KNeighborsClassifier(30, metric="cosine")),
        ("ib3", KNeighborsClassifier(1, metric="cosine")),
        ("tree", DecisionTreeClassifier(random_state=0)),
    ],
)
def test_accuracy_is_within_two_points_of_scikit_learn(method, counterpart):
    expected = UNSEEN_TARGETS.argmax(axis=1)
    reference_accuracy = counterpart.fit(VECTORS, TARGETS.argmax(axis=1)).score(UNSEEN, expected)
    assert (compute_unseen_scores(method).argmax(axis=1) == expected).mean() >= reference_accuracy - 0.02


def test_decision_tree_rejects_cycle():
    tree = LEARNERS["tree"].fit(VECTORS, TARGETS)
    with pytest.raises(ValueError, match="cycle"):
        replace(tree, children=np.zeros_like(tree.children))
