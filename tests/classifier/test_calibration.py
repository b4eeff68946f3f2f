from types import SimpleNamespace

import numpy as np
import pytest

from classifier.aggregation.site import aggregate_memberships
from classifier.calibration import HierarchicalCalibration
from classifier.model import Model
from classifier.taxonomy.tree import Taxonomy

TAXONOMY = Taxonomy.from_labels(["a/x", "a/y", "a/z/1", "a/z/2", "b/x", "b/y", "c"])
LABELS = ("a", "a/x", "a/y", "a/z/1", "a/z/2", "b", "b/x", "b/y", "c")
SOFTMAX = HierarchicalCalibration(1, 1, -50, 0)


def make_model(languages=()):
    """The model's "pages" are rows of scores."""
    scorer = SimpleNamespace(compute_scores=np.array)
    return Model("test", "fuzzy", TAXONOMY, LABELS, scorer, SOFTMAX, 0.55, languages=languages)


def test_best_guess_is_best_scoring_leaf():
    model = make_model()
    pages = model.compute_memberships(list(np.random.default_rng(0).normal(0, 2, (300, len(LABELS)))))
    sites = [aggregate_memberships(model, site_pages) for site_pages in np.split(pages, 100)]
    for row in [*pages, *sites]:
        verdict = model.decide(row, threshold=0)
        assert verdict.category == verdict.best_guess
        assert verdict.score == row[model.leaf_indices].max()
        assert (row <= row[model.top_level_indices]).all()


@pytest.mark.parametrize(("subtopic_probability", "expected"), [(0.65, "b/x"), (0.45, "b")])
def test_subtopic_is_assigned_if_probable_given_topic(subtopic_probability, expected):
    scores = dict.fromkeys(LABELS, -30.0) | {"a": np.log(0.35), "b": np.log(0.65)}
    scores["b/x"] = np.log(subtopic_probability / (1 - subtopic_probability))
    assert make_model().classify([list(scores.values())])[0].category == expected


@pytest.mark.parametrize(
    ("languages", "language", "is_supported"),
    [(("zh",), "zh-Hant", True), (("zh",), "", True), (("zh",), None, True), (("zh",), "sv", False), ((), "sv", True)],
)
def test_describe_unsupported_language(languages, language, is_supported):
    reason = make_model(languages).describe_unsupported_language(language)
    assert reason == "" if is_supported else "language sv" in reason
