from dataclasses import replace
from functools import cache

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from classifier.errors import ClassifierError
from classifier.explanation.pages import explain_verdict
from classifier.fuzzy.grades import GRADE_VALUES, compute_grade_vector
from classifier.training.trainer import train
from classifier.verdict import GRADES, get_grade
from tests.classifier.samples import FILLER, TOPICS, make_examples, make_page

WORDS = [*" ".join([FILLER, *TOPICS.values()]).split(), "telescopes", "unheard", "足", ",", "\n"]
TEXTS = st.lists(st.sampled_from(WORDS), max_size=25).map(" ".join)


@cache
def train_model(method):
    return train(make_examples(12), method)


@pytest.mark.parametrize("method", ["fuzzy", "fwca"])
@settings(derandomize=True, deadline=None, max_examples=40)
@given(title=TEXTS, paragraph=TEXTS, body=TEXTS)
def test_evidence_parts_sum_to_score(method, title, paragraph, body):
    model, words = (
        train_model(method),
        make_page("http://example.org/goal", title=title, first_paragraph=paragraph, body=body),
    )
    explained = {
        reasons.category: reasons
        for reasons in explain_verdict(model, words, top=len(model.taxonomy.categories)).categories
    }
    label_reasons = [explained[label] for label in model.labels]
    for level in ("by_position", "by_part_of_speech", "by_word"):
        sums = np.array([[reasons.prior + sum(getattr(reasons, level).values()) for reasons in label_reasons]])
        assert sums == pytest.approx(model.scorer.compute_scores([words]), abs=1e-9)
        memberships = model.calibration.compute_memberships(sums, np.eye(len(label_reasons)))[0]
        assert memberships == pytest.approx([reasons.score for reasons in label_reasons], abs=1e-8)


def test_explanation_names_deciding_word():
    explanation = explain_verdict(train_model("fuzzy"), make_page(title="Delicious", body="people today"), top=2)
    best, second = explanation.categories
    assert best.category == explanation.verdict.best_guess == "food" and best.score > second.score
    assert next(iter(best.by_word)) == "delicious" and next(iter(best.by_part_of_speech)) == "adjective"
    assert best.position_shares["title"] > 0.8 and sum(best.position_shares.values()) == pytest.approx(1)


@pytest.mark.parametrize("score", [0, 0.05, 0.2, 0.5, 0.61, 0.8, 0.9, 1])
def test_grade_vector_mean_equals_score(score):
    vector = np.array(compute_grade_vector(score))
    assert (vector.sum(), vector @ GRADE_VALUES) == pytest.approx((1, score), abs=1e-4)
    assert GRADES[vector.argmax()] == get_grade(score)


def test_explain_rejects_unsupported_method():
    with pytest.raises(ClassifierError, match="bayes does not support explanations"):
        explain_verdict(train_model("bayes"), make_page(title="goal"))


def test_assigned_parent_is_explained_before_its_leaves():
    model, page = train_model("fuzzy"), make_page(title="experiment", body="laboratory experiment")
    explanation = explain_verdict(replace(model, threshold=model.compute_memberships([page]).max()), page)
    parent, *leaves = explanation.categories
    assert (parent.category, parent.score, parent.is_assigned) == ("science", explanation.verdict.score, True)
    assert [leaf.is_assigned for leaf in leaves] == [False, False]
    assert min(leaf.evidence for leaf in leaves) <= parent.evidence <= max(leaf.evidence for leaf in leaves)


def test_every_assigned_category_is_explained_regardless_of_top():
    model = replace(train_model("fuzzy"), threshold=0)
    explanation = explain_verdict(model, make_page(body="goal recipe"), top=1)
    assert [reasons.category for reasons in explanation.categories] == [
        member.category for member in explanation.verdict.categories
    ]


def test_ancestors_follow_assigned_leaf():
    explanation = explain_verdict(train_model("fuzzy"), make_page(body="galaxy telescope comet"))
    assert [(reasons.category, reasons.is_assigned) for reasons in explanation.categories[:2]] == [
        ("science/astronomy", True),
        ("science", True),
    ]
