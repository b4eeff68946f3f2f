import random
from functools import cache

import numpy as np
import pytest

from classifier.errors import ClassifierError
from classifier.evaluation.adaptation import cross_validate_adaptation
from classifier.keywords.keyword_table import build_keyword_table, collect_keywords
from classifier.keywords.web_keywords import load_web_keywords
from classifier.modelfile import deserialize_model, serialize_model
from classifier.taxonomy.topics import Topic, complete_topics
from classifier.taxonomy.tree import Category
from classifier.training.adaptation.fitting import Adapter
from classifier.training.adaptation.label_space import LabelSpace
from classifier.training.adaptation.samples import MAX_SAMPLE_COUNT, Sample, select_within_limits
from classifier.training.taxonomy_fitting import build_taxonomy_model
from classifier.training.trainer import train
from tests.classifier.keyword_models import assemble_model
from tests.classifier.samples import TOPICS, make_examples, make_page

CURLING = make_page(title="Curling", body="the curling rink, a broom and a stone for the dinner")
SIMILAR_CURLING = make_page(title="Curling rink", body="broom and stone")
NONSENSE = {"sports": "qlep vranq murxle dwib zoggle", "food": "xarp trelq gwonk pyzzle kruvo"}

every_calibration = pytest.mark.parametrize("kind", ["trained", "keyword", "hierarchical"])


@cache
def get_model(kind):
    if kind == "trained":
        return train(make_examples(15))
    topics = complete_topics([Topic(Category(label), "", {"": words.split()}) for label, words in TOPICS.items()], "")
    if kind == "hierarchical":
        return build_taxonomy_model("test", topics)
    degrees = build_keyword_table(collect_keywords(topics), len(topics))
    return assemble_model("test", topics, degrees, load_web_keywords().vocabulary)


def get_guesses(model, *pages):
    return [verdict.best_guess for verdict in model.classify(pages)]


def make_nonsense_samples(count, keyword_step, labelled_count=0):
    """Every page has nonsense words of its topic. Every `keyword_step`-th also has a word that the model knows."""
    rng, samples = random.Random(0), []
    for index in range(count):
        for label, words in NONSENSE.items():
            keywords = TOPICS[label].split()[:1] if keyword_step and index % keyword_step == 0 else []
            page = make_page(body=" ".join(keywords + rng.sample(words.split(), 3)))
            samples.append(Sample((page,), (label,) if index < labelled_count else ()))
    return samples


@every_calibration
@pytest.mark.parametrize("label", ["sports", "science", "food/ice", "games/curling"])
def test_one_label_generalizes_to_similar_pages_only(kind, label):
    model = get_model(kind)
    adapted = deserialize_model(serialize_model(Adapter(model, [Sample((CURLING,), (label,))]).build_model()))
    assert all(guess.startswith(label) for guess in get_guesses(adapted, CURLING, SIMILAR_CURLING))
    others = make_examples(5, start=100)
    verdicts = adapted.classify([example.words for example in others])
    assert all(verdict.best_guess.startswith(example.labels) for verdict, example in zip(verdicts, others, strict=True))


@every_calibration
def test_unlabelled_samples_add_cooccurring_words(kind):
    adapted = Adapter(get_model(kind), make_nonsense_samples(40, keyword_step=2)).build_model()
    assert get_guesses(adapted, make_page(body="qlep murxle dwib"), make_page(body="xarp gwonk kruvo")) == [*NONSENSE]
    assert adapted.classify([make_page(), make_page(body="Hypothek und Zinsen")])[1].category is None


@every_calibration
def test_empty_samples_leave_verdicts_unchanged(kind):
    model, pages = get_model(kind), [make_page(), *(example.words for example in make_examples(2))]
    adapted = Adapter(model, [Sample((make_page(),))] * 60).build_model()
    assert [verdict.category for verdict in adapted.classify(pages)] == [
        verdict.category for verdict in model.classify(pages)
    ]


@every_calibration
def test_logit_matrix_raises_one_label(kind):
    space = LabelSpace(get_model(kind))
    scores = space.model.scorer.compute_scores([make_page()]) + 12 * space.logit_matrix
    assert space.compute_probabilities(scores).argmax(axis=1).tolist() == list(range(len(space.model.labels)))


def test_built_model_matches_dual_scores():
    adapter = Adapter(get_model("trained"), make_nonsense_samples(20, keyword_step=2, labelled_count=3))
    pages = [sample.pages[0] for sample in adapter.samples]
    expected = adapter.compute_page_scores(adapter.solve(adapter.is_labelled), np.arange(len(pages)))
    assert adapter.build_model().scorer.compute_scores(pages) == pytest.approx(expected, abs=0.05)


def test_labels_follow_category_mapping():
    mapping = {"sports": "leisure/sports", "food": "leisure"}
    adapter = Adapter(
        get_model("trained"), [Sample((CURLING,), ("leisure/sports",))], lambda key: mapping.get(key, key)
    )
    adapted = adapter.build_model()
    assert adapted.labels == get_model("trained").labels and get_guesses(adapted, CURLING) == ["sports"]


def test_cross_validation_measures_gain_on_held_out_labels():
    evaluation = cross_validate_adaptation(Adapter(get_model("trained"), make_nonsense_samples(20, 0, 10)))
    assert evaluation.before.pages == evaluation.after.pages == 20
    assert evaluation.before.accuracy <= 0.5 and evaluation.after.accuracy == 1


def test_cross_validation_does_not_see_held_out_labels():
    labels = [*NONSENSE] * 10
    samples = [Sample((make_page(body=f"zq{chr(97 + index)}"),), (label,)) for index, label in enumerate(labels)]
    assert cross_validate_adaptation(Adapter(get_model("trained"), samples)).after.accuracy <= 0.5
    assert cross_validate_adaptation(Adapter(get_model("trained"), samples[:4])) is None


def test_select_within_limits_prefers_earlier_groups():
    selected = select_within_limits([["editor"] * 10, ["seed"] * 2 * MAX_SAMPLE_COUNT], ["unlabelled"] * 10)
    assert (selected.count("editor"), selected.count("seed"), len(selected)) == (
        10,
        MAX_SAMPLE_COUNT - 10,
        MAX_SAMPLE_COUNT,
    )


def test_adapter_rejects_other_methods():
    with pytest.raises(ClassifierError, match="Only a fuzzy model"):
        Adapter(train(make_examples(2), "fwca"), [Sample((CURLING,), ("sports",))])
