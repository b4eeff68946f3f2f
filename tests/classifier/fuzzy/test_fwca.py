"""The paper's algorithm against a calculation in plain Python that rates none of its code."""

from collections import Counter
from math import exp, hypot, log

import numpy as np
import pytest

from classifier.training.fwca_fitting import WordStatistics
from classifier.training.trainer import train
from tests.classifier.samples import make_examples, make_page

PAGES = [
    ("sport", "the goal goal team"),
    ("sport", "goal eat team team referee"),
    ("food", "eat eat the delicious soup"),
    ("food", "delicious soup soup team"),
    ("food", "soup bread"),
]
QUERY = {"title": "goal soup", "body": "the delicious eat referee zebra" + " team" * 3 + " bread" * 30}
LEVEL_ONE = {"title": 0.128 / 1.036, "body": 0.05 / 1.036}
LEVEL_TWO = {"eat": 0.18, "delicious": 0.24}  # the others are nouns, .28
GRADES = (0, 0.25, 0.5, 0.75, 1)


def compute_document_rate(word, texts):
    return sum(word in text.split() for text in texts) / len(texts)


def compute_tf_idf(text):
    rates = {word: compute_document_rate(word, [text for _, text in PAGES]) for word in text.split() if word != "the"}
    values = {word: Counter(text.split())[word] * log(1 / rate + 0.01) for word, rate in rates.items() if rate}
    return {word: value / hypot(*values.values()) for word, value in values.items()}


def compute_expected_vector(label, feature_count):
    label_texts, all_texts = [text for name, text in PAGES if name == label], [text for _, text in PAGES]
    words = {word for text in label_texts for word in compute_tf_idf(text)}
    information = {
        word: compute_document_rate(word, label_texts)
        * log(compute_document_rate(word, label_texts) / compute_document_rate(word, all_texts))
        for word in words
    }
    best = [word for word in sorted(words, key=information.get, reverse=True)[:feature_count] if information[word] > 0]
    vector = [0.0] * 5
    for position, text in QUERY.items():
        for word in set(best) & compute_tf_idf(text).keys():
            reference = sum(compute_tf_idf(text).get(word, 0) for text in label_texts) / len(label_texts)
            bells = [exp(-(((min(compute_tf_idf(text)[word] / reference, 1) - grade) / 0.15) ** 2)) for grade in GRADES]
            weight = LEVEL_ONE[position] * LEVEL_TWO.get(word, 0.28) * information[word]
            weight /= hypot(*(information[word] for word in best))
            vector = [total + weight * bell / sum(bells) for total, bell in zip(vector, bells, strict=True)]
    return vector


@pytest.mark.parametrize("feature_count", [2, 100])
def test_grade_vectors_match_independent_calculation(feature_count):
    targets = np.array([[label == "food", label == "sport"] for label, _ in PAGES])
    fwca = WordStatistics.from_pages([make_page(body=text) for _, text in PAGES], targets).build_evaluator(
        feature_count
    )
    expected = np.array([compute_expected_vector(label, feature_count) for label in ("food", "sport")])
    # Weights are kept as 16-bit floats, accurate to three digits.
    assert fwca.compute_grade_vectors([make_page(**QUERY)])[0] == pytest.approx(expected, rel=0.005, abs=1e-6)
    assert fwca.compute_scores([make_page(**QUERY)])[0] == pytest.approx(expected @ GRADES, rel=0.005)


def test_trained_fwca_classifies_unseen_pages():
    unseen = make_examples(5, start=100)
    model = train(make_examples(12), "fwca")
    verdicts = model.classify([example.words for example in unseen])
    assert [(verdict.best_guess,) for verdict in verdicts] == [example.labels for example in unseen]
