import subprocess
import sys
from functools import cache

import numpy as np
import pytest

from classifier.errors import ClassifierError
from classifier.evaluation.scoring import evaluate
from classifier.methods import LEARNERS, PAGE_LIMITS
from classifier.modelfile import deserialize_model, save_model, serialize_model
from classifier.training.trainer import Example, train
from tests.classifier.methods.samples import TOPICS, make_examples, make_noisy_vectors, make_page

every_method = pytest.mark.parametrize("method", LEARNERS)
UNSEEN = make_examples(dict.fromkeys(TOPICS, 10), seed=1)
UNSEEN_PAGES = [example.words for example in UNSEEN]


@cache
def train_model(method):
    return train(make_examples(dict.fromkeys(TOPICS, 30)), method)


@every_method
def test_learner_classifies_unseen_pages(method):
    model = train_model(method)
    assert evaluate(model, UNSEEN).accuracy >= 0.9
    memberships, index = model.compute_memberships(UNSEEN_PAGES), model.taxonomy.index
    assert (memberships[:, index["Science"]] >= memberships[:, index["Science/Biology"]]).all()


@every_method
def test_learner_serializes_reproducibly(method):
    data = serialize_model(train_model(method))
    assert data == serialize_model(train_model.__wrapped__(method))
    assert (
        deserialize_model(data).compute_memberships(UNSEEN_PAGES)
        == train_model(method).compute_memberships(UNSEEN_PAGES)
    ).all()


@every_method
def test_scores_are_independent_of_batch(method):
    model, pages = train_model(method), [make_page(""), make_page("zebra"), *UNSEEN_PAGES]
    single_page_memberships = np.vstack([model.compute_memberships([item]) for item in pages])
    assert model.compute_memberships(pages * 7) == pytest.approx(np.tile(single_page_memberships, (7, 1)), abs=1e-8)


@every_method
def test_page_without_known_words_gets_no_category(method):
    assert [
        verdict.category for verdict in train_model(method).classify([make_page(""), make_page("zebra okapi")])
    ] == [None, None]


@every_method
def test_learner_fits_class_of_two_pages(method):
    model = train(make_examples({"Sports": 60, "Science/Physics": 40, "Food": 2}), method)
    assert model.classify([make_page(TOPICS["Food"])])[0].best_guess == "Food"


@every_method
def test_learner_fits_multilabel_pages(method):
    model = train(make_examples({"Sports+Food": 30, "Science/Physics": 30, "Science/Biology": 30}), method)
    [row] = model.compute_memberships([make_page(f"{TOPICS['Sports']} {TOPICS['Food']}")])
    assert (
        min(row[model.taxonomy.index[label]] for label in ("Sports", "Food"))
        > 0.5
        > row[model.taxonomy.index["Science"]]
    )


@every_method
@pytest.mark.parametrize(
    "training_set",
    [
        [("goal", ("a",)), ("soup", ("b",))],
        [("goal", ("a", "all")), ("soup", ("b", "all")), ("", ("b", "all"))],
        [("same", ("a",)), ("same", ("b",))] * 3,
    ],
)
def test_learner_fits_minimal_training_sets(method, training_set):
    model = train([Example(make_page(text), labels) for text, labels in training_set], method)
    memberships = deserialize_model(serialize_model(model)).compute_memberships([make_page("goal"), make_page("")])
    assert ((memberships >= 0) & (memberships <= 1)).all()


@every_method
def test_learner_accepts_label_without_pages(method):
    vectors, targets = make_noisy_vectors(80, seed=0, signal=0.6)
    scores = LEARNERS[method].fit(vectors, np.column_stack([np.zeros(80, bool), targets])).compute_scores(vectors)
    assert (scores.argmax(axis=1) - 1 == targets.argmax(axis=1)).mean() > 0.9


@every_method
def test_scores_are_calibrated_under_label_noise(method):
    def make_mislabelled(size, seed):
        examples, labels = make_examples(dict.fromkeys(TOPICS, size), seed), list(TOPICS)
        rng = np.random.default_rng(seed)
        return [Example(item.words, (labels[rng.integers(4)],)) if rng.random() < 1 / 3 else item for item in examples]

    assert evaluate(train(make_mislabelled(150, 0), method), make_mislabelled(200, 1)).calibration_error < 0.1


@pytest.mark.parametrize("method", PAGE_LIMITS)
def test_page_limit_is_checked_before_training(method):
    limit, alternative = PAGE_LIMITS[method]
    examples = make_examples({"Sports": 1, "Food": 1}) * (limit // 2 + 1)
    with pytest.raises(ClassifierError, match=f"at most {limit:,} pages.*use {alternative}"):
        train(examples, method, progress=pytest.fail)


def test_scoring_does_not_import_scikit_learn(tmp_path):
    for method in LEARNERS:
        save_model(train_model(method), tmp_path / method)
    program = (
        "import sys; from classifier.modelfile import load_model; from classifier.text.tokenizer import TokenizedPage\n"
        "for path in sys.argv[1:]: load_model(path).classify([TokenizedPage(('goal',) * 12)])\n"
        "sys.exit('sklearn' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", program, *tmp_path.iterdir()], check=False).returncode == 0
