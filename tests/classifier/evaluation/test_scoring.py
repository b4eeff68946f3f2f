import random
from dataclasses import dataclass

import numpy as np
import pytest
from scipy.stats import binomtest
from sklearn.metrics import precision_recall_fscore_support

from classifier.calibration import Calibration
from classifier.errors import ClassifierError
from classifier.evaluation.metrics import Confusion, Evaluation, Prediction
from classifier.evaluation.scoring import cross_validate, evaluate
from classifier.features.positions import Position
from classifier.model import Model
from classifier.taxonomy.tree import Taxonomy
from classifier.training.trainer import Example
from classifier.wilson import compute_wilson_interval
from tests.classifier.methods.samples import TOPICS, make_examples, make_page

LEAVES = ("art", "science/biology", "science/physics")


@dataclass(frozen=True)
class LiteralScorer:
    """Parses each page's body as its scores."""

    def compute_scores(self, pages):
        return np.array([item.texts[Position.BODY].split() for item in pages], float)


MODEL = Model("test", "test", Taxonomy.from_labels(LEAVES), LEAVES, LiteralScorer(), Calibration(1, 1, 0, 0), 0.7)
ART, BIOLOGY, SOME_SCIENCE, AMBIGUOUS = "9 0 0", "0 9 0", "0 9.1 9", "0.1 0 0"


def evaluate_pages(*pages, threshold=None):
    return evaluate(MODEL, [Example(make_page(scores), tuple(labels)) for scores, *labels in pages], threshold)


@pytest.mark.parametrize(
    ("labels", "is_correct"),
    [
        (["science/biology"], True),
        (["science"], True),
        (["art", "science/biology"], True),
        (["Science/Biology "], True),
        (["science/biology/genetics"], True),
        (["science/physics"], False),
        (["science", "science/physics"], False),
        (["art"], False),
    ],
)
def test_evaluate_matches_guess_against_labels(labels, is_correct):
    assert evaluate_pages((BIOLOGY, *labels)).accuracy == is_correct


def test_evaluate_truncates_guess_to_label_depth():
    evaluation = evaluate_pages((SOME_SCIENCE, "science"), (SOME_SCIENCE, "art"))
    assert evaluation.confusions == [Confusion("art", "science", 1)]
    assert [prediction.score for prediction in evaluation.predictions] == pytest.approx([1, 1], abs=0.01)


def test_evaluate_threshold_affects_only_coverage():
    pages = (ART, "art"), (BIOLOGY, "art"), (AMBIGUOUS, "art"), (SOME_SCIENCE, "science/physics")
    default, zero, maximum = (evaluate_pages(*pages, threshold=threshold) for threshold in (None, 0, 1))
    assert default.accuracy == zero.accuracy == maximum.accuracy == 0.5
    assert (default.coverage, default.covered_accuracy) == (0.75, pytest.approx(2 / 3))  # `science` counts as correct
    assert (zero.coverage, zero.covered_accuracy) == (1, 0.5)
    assert (maximum.coverage, maximum.covered_accuracy) == (0, None)


def test_evaluate_counts_unknown_labels_as_wrong():
    evaluation = evaluate_pages((ART, "art"), (ART, "cooking"), (BIOLOGY, "science/geology"), (ART, "cooking", "art"))
    assert (evaluation.accuracy, evaluation.unknown_labels) == (0.5, ("cooking", "science/geology"))


def test_evaluate_rejects_pages_without_known_labels():
    with pytest.raises(ClassifierError, match=r"has none of the labels \(cooking\); its categories are art, "):
        evaluate_pages((ART, "cooking"))
    with pytest.raises(ClassifierError, match="no labelled pages"):
        evaluate_pages((ART,))


def test_class_scores_match_scikit_learn():
    rng = random.Random(0)
    labels, guesses = rng.choices("abcd", k=200), rng.choices("abce", k=200)
    evaluation = Evaluation([Prediction(*pair, 0.5, None) for pair in zip(labels, guesses, strict=True)], 0.5)
    expected = precision_recall_fscore_support(labels, guesses, labels=list("abcd"), zero_division=0)
    actual = [(score.precision, score.recall, score.f1, score.pages) for score in evaluation.classes]
    assert np.array(actual) == pytest.approx(np.transpose(expected))
    assert evaluation.macro_f1 == pytest.approx(expected[2].mean())


def test_calibration_error_matches_manual_calculation():
    confident = [Prediction("a", guess, 1.0, None) for guess in "aaab"]  # accuracy .75
    unconfident = [Prediction("a", guess, 0.2, None) for guess in "ab"]  # accuracy .5
    assert Evaluation(confident + unconfident, 0.5).calibration_error == pytest.approx((4 * 0.25 + 2 * 0.3) / 6)


@pytest.mark.parametrize(("successes", "trials"), [(0, 1), (1, 1), (7, 10), (865, 1000)])
def test_wilson_interval_matches_scipy(successes, trials):
    expected = binomtest(successes, trials).proportion_ci(method="wilson")
    assert compute_wilson_interval(successes, trials) == pytest.approx(tuple(expected), abs=1e-6)


def test_cross_validate_evaluates_each_page_once():
    evaluation = cross_validate(make_examples(dict.fromkeys(TOPICS, 9)), "bayes", fold_count=3)
    assert (evaluation.pages, evaluation.accuracy) == (36, 1)


def test_cross_validate_groups_pages_by_site():
    """Only the site template predicts the label here, so accuracy on unseen sites must be at chance level."""
    pages = [
        (make_page(f"menu{letter} {letter}footer {letter}story{story}"), ("ab"[number % 2],), letter)
        for number, letter in enumerate("pqrstuvw")
        for story in "ghijkl"
    ]
    by_site = [Example(words, labels, site) for words, labels, site in pages]
    by_page = [Example(words, labels) for words, labels, _ in pages]
    assert cross_validate(by_site, "knn", 2).accuracy <= 0.5
    assert cross_validate(by_page, "knn", 2).accuracy == 1


def test_cross_validate_groups_duplicates():
    pages = [Example(make_page(f"word{letter}"), ("ab"[number % 2],)) for number, letter in enumerate("pqrstuvw")]
    evaluation = cross_validate(pages * 6, "knn", 2)
    assert (evaluation.pages, evaluation.accuracy) == (48, 0.5)


def test_cross_validate_rejects_too_few_pages():
    with pytest.raises(ClassifierError, match="Cannot make 5 folds of 4 pages"):
        cross_validate(make_examples({"Sports": 2, "Food": 2}), "bayes")
    with pytest.raises(ClassifierError, match="two categories with two pages each"):
        cross_validate(make_examples({"Sports": 5, "Food": 1}), "bayes", 2)
