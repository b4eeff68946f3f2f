import random
from dataclasses import replace

import numpy as np
import pytest

from classifier.calibration import Calibration
from classifier.errors import ClassifierError
from classifier.modelfile import serialize_model
from classifier.taxonomy.tree import get_ancestor_ids
from classifier.training.site_templates import remove_templates
from classifier.training.trainer import Example, train
from classifier.training.training_set import TrainingSet
from tests.classifier.samples import FILLER, TOPICS, make_example, make_examples, make_page, make_text


@pytest.fixture(scope="module")
def model():
    return train(make_examples(20))


def get_categories(model, *pages, threshold=None):
    return [verdict.category for verdict in model.classify(pages, threshold)]


def test_fuzzy_classifies_unseen_pages(model):
    unseen = make_examples(5, start=100)
    assert get_categories(model, *(item.words for item in unseen)) == [item.labels[0] for item in unseen]


def test_out_of_scope_page_gets_no_category(model):
    out_of_scope = (
        make_page(),
        make_page(title="Hypothek", body="Zinsen und Kredite vergleichen"),
        make_page(body="the mortgage rates"),
    )
    assert get_categories(model, *out_of_scope) == [None] * 3
    assert set(get_categories(model, *out_of_scope, threshold=0)) <= TOPICS.keys()


def test_ambiguous_page_gets_parent_category(model):
    [memberships] = model.compute_memberships([make_page(title="experiment", body="laboratory experiment")])
    indices = [model.taxonomy.index[key] for key in ("science", "science/astronomy", "science/biology")]
    parent, *children = memberships[indices]
    assert parent > 0.8 and parent > max(children) + 0.02
    verdict = model.decide(memberships, threshold=parent)
    assert verdict.category == "science" and verdict.best_guess.startswith("science/")


def test_scores_are_independent_of_batch(model):
    pages = [item.words for item in make_examples(70, start=100)]
    assert np.array_equal(
        model.compute_memberships(pages)[-30:], np.vstack([model.compute_memberships([item]) for item in pages[-30:]])
    )
    assert model.classify([]) == []


def test_training_is_reproducible(model):
    assert serialize_model(train(make_examples(20))) == serialize_model(model)


def test_duplicate_pages_or_ancestor_labels_have_no_effect(model):
    with_parents = [replace(item, labels=tuple(get_ancestor_ids(item.labels[0]))) for item in make_examples(20)]
    assert serialize_model(train(with_parents + make_examples(20))) == serialize_model(model)


def test_training_set_merges_labels_of_duplicates():
    both = make_example("sports", "food", seed=0)
    training_set = TrainingSet.from_examples(
        [replace(both, labels=("sports",)), make_example("food", seed=0), replace(both, labels=("food",))]
    )
    assert training_set.targets.tolist() == [[True, True], [True, False]]


def test_fuzzy_fits_multilabel_pages():
    pairs = [("sports", "food"), ("food", "science/biology"), ("sports", "science/astronomy")]
    model = train(make_examples(15) + [make_example(*pair, seed=seed) for pair in pairs for seed in range(15)])
    double, single = model.classify(
        [make_example("sports", "food", seed=99).words, make_example("food", seed=99).words]
    )
    assert {membership.category for membership in double.categories} == {"sports", "food"}
    assert [membership.category for membership in single.categories] == ["food"]


@pytest.mark.parametrize("sizes", [(1, 1, 1), (2, 2, 2), (2, 2, 0), (2, 150, 30)])
def test_fuzzy_fits_imbalanced_classes(sizes):
    sized = dict(zip(["food", "sports", "science/biology"], sizes, strict=True))
    model = train([make_example(label, seed=seed) for label, size in sized.items() for seed in range(size)])
    assert get_categories(model, make_example("food", seed=999).words, make_example("sports", seed=999).words) == [
        "food",
        "sports",
    ]


def test_label_can_be_parent_of_another():
    general = [Example(make_page(body=f"theory research journal {number}"), ("science",)) for number in range(10)]
    assert get_categories(train(make_examples(10) + general), make_page(body="research journal theory")) == ["science"]


def test_noisy_position_gets_lower_weight():
    rng = random.Random(0)
    noisy = [
        Example(
            make_page(title=make_text(rng.choice([*TOPICS.values()]), rng, 8), body=make_text(words, rng, 6)), (label,)
        )
        for label, words in [*TOPICS.items()] * 100
    ]
    title, *_, body, _ = train(noisy).scorer.features.position_weights
    assert title / body < 0.4  # they start at 1 to 2


@pytest.mark.parametrize(
    ("training_set", "method", "message"),
    [
        ([], "fuzzy", "no page has a label"),
        ([make_example("food", seed=0)], "fuzzy", "all are labelled 'food'"),
        ([Example(make_page(), ("a",)), Example(make_page(), ("b",))], "fwca", "all pages are empty"),
        (make_examples(1), "magic", "Unknown method 'magic'"),
    ],
)
def test_train_rejects_invalid_input(training_set, method, message):
    with pytest.raises(ClassifierError, match=message):
        train(training_set, method)


def test_assign_folds_groups_by_site():
    multi_site = [make_example("food", seed=seed, site=f"site{seed % 8}") for seed in range(24)]
    single_site = [make_example("sports", seed=seed, site="club") for seed in range(8)]
    folds = TrainingSet.from_examples(multi_site + single_site).assign_folds()
    assert all(len(set(folds[site:24:8])) == 1 for site in range(8))
    assert np.bincount(folds[:24]).tolist() == [6] * 4 and np.bincount(folds[24:]).tolist() == [2] * 4


def test_training_ignores_section_names_of_one_site():
    def make_published_page(label, seed):
        section, story = f"desk{label[-3:]}", make_text(TOPICS[label], random.Random(f"{label}{seed}"))
        texts = {"title": f"{story[:20]} - {section}", "body": f"{section} menu\n{story}"}
        return Example(make_page(f"http://daily.example/{section}/{seed}", **texts), (label,), "daily.example")

    model, unseen = (
        train([make_published_page(label, seed) for label in TOPICS for seed in range(12)]),
        make_examples(3, start=100),
    )
    assert get_categories(model, *(item.words for item in unseen)) == [item.labels[0] for item in unseen]
    assert get_categories(model, make_page("http://daily.example/deskood/", title="deskood")) == [None]


def test_remove_templates_keeps_phrases_shared_by_sites():
    pages = [make_page(body=f"office hours\n{make_text(FILLER, random.Random(seed))}") for seed in range(12)]
    assert all("office" not in item.texts[-1] for item in remove_templates(pages, ["a"] * 12, ["x"] * 12))
    assert remove_templates(pages, [*"aaaaaaaaabcd"], ["x"] * 12) == pages
    assert remove_templates(pages[:1] * 12, ["a"] * 12, ["x"] * 12) == pages[:1] * 12


def test_calibration_matches_accuracy():
    rng = np.random.default_rng(0)
    targets = np.eye(5, dtype=bool)[rng.integers(5, size=6000)]
    scores = 40 * (2 * targets + rng.normal(size=targets.shape))
    memberships = Calibration.fit(scores[:2000], targets[:2000]).compute_memberships(scores[2000:], np.eye(5))
    best, is_correct = memberships.max(axis=1), targets[2000:][np.arange(4000), memberships.argmax(axis=1)]
    for band in (best < 0.6, (best >= 0.6) & (best < 0.9), best >= 0.9):
        assert best[band].mean() == pytest.approx(is_correct[band].mean(), abs=0.05)


def test_verdict_lists_deepest_passing_categories(model):
    scores = {"food": 0.6, "science": 0.9, "science/astronomy": 0.2, "science/biology": 0.7, "sports": 0.1}
    row = np.array([scores[category.id] for category in model.taxonomy.categories])
    passing = {
        threshold: [member.category for member in model.decide(row, threshold).categories]
        for threshold in (0.5, 0.8, 1)
    }
    assert passing == {0.5: ["science/biology", "food"], 0.8: ["science"], 1: []}


def test_topic_words_get_higher_weights():
    rng = random.Random(0)
    pages = [Example(make_page(body=make_text(TOPICS[label], rng)), (label,)) for label in ("sports", "food") * 20]
    pages.append(Example(make_page(body="goalkeeper afternoon"), ("sports",)))
    pages.append(Example(make_page(body="afternoon goalkeeper"), ("food",)))
    model = train(pages)
    goalkeeper, afternoon = model.scorer.compute_scores([make_page(body="goalkeeper"), make_page(body="afternoon")])
    sports = model.labels.index("sports")
    assert goalkeeper[sports] > afternoon[sports] + 0.1


def test_small_training_set_generalizes_to_unseen_words_of_its_topics(model):
    pages = make_page(body="goalkeeper penalty midfielder"), make_page(body="simmer onions casserole")
    assert [verdict.best_guess for verdict in model.classify(pages)] == ["sports", "food"]
