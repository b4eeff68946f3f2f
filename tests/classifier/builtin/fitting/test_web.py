"""The fitting of a built-in model, on a generated corpus."""

import random

import numpy as np
import pytest
from scipy.sparse import csr_array

from classifier.builtin.fitting.attributes import WordVectors
from classifier.builtin.fitting.calibration import fit_calibration
from classifier.builtin.fitting.corpus import CorpusPage
from classifier.builtin.fitting.training_data import TrainingData
from classifier.builtin.fitting.web import fit_web_evaluator
from classifier.features.terms import hash_words
from classifier.features.vocabulary import Vocabulary
from classifier.keywords.term_table import TermTable
from classifier.model import Model
from classifier.taxonomy.tree import Taxonomy
from tests.classifier.pages import make_page

WORDS = {"food/bread": "flour oven", "food/soup": "broth ladle", "sports/golf": "putt tee", "sports/judo": "belt mat"}
TAXONOMY = Taxonomy.from_labels(WORDS)


@pytest.fixture(scope="module")
def model():
    generator, filler = random.Random(0), ["the", "and", "today", "people", "good", "new"]
    pages = [
        CorpusPage(
            make_page(body=" ".join(generator.choices(words.split() + filler, k=20))), (label,), "en", str(index)
        )
        for index in range(150)
        for label, words in WORDS.items()
    ]
    # No page has `caddie`, a keyword of golf, or `mehl`, whose vector is that of `flour`.
    keyword_columns = [TAXONOMY.index[label] for label in (*WORDS, "sports/golf")]
    keywords = [words.split()[0] for words in WORDS.values()] + ["caddie"]
    degrees = TermTable.from_phrases(keywords, csr_array(np.eye(len(TAXONOMY.categories))[keyword_columns]))
    words = ["flour", "broth", "putt", "belt", "mehl"]
    order = hash_words(words).argsort()
    vectors = WordVectors(hash_words(words)[order], np.eye(4, dtype=np.float32)[[0, 1, 2, 3, 0]][order], words)
    vocabulary = Vocabulary.from_keys(degrees.keys, [], np.ones(len(keywords)), 1.0)
    data, labels = TrainingData.build(pages, TAXONOMY, degrees, vocabulary, vectors), tuple(TAXONOMY.index)
    page_vectors = np.tile(np.eye(4, dtype=np.float32), (150, 1))
    evaluator = fit_web_evaluator(data, page_vectors, np.array([not page.is_held_out for page in pages]))
    return Model("test", "fuzzy", TAXONOMY, labels, evaluator, fit_calibration(data, evaluator, labels))


@pytest.mark.parametrize("label", WORDS)
def test_fitted_model_classifies_labelled_words(model, label):
    assert model.classify([make_page(body=f"the {WORDS[label]}")])[0].category == label


def test_fitted_model_keeps_keyword_that_no_page_has(model):
    assert model.classify([make_page(body="caddie")])[0].best_guess == "sports/golf"


def test_fitted_model_weights_word_by_its_vector(model):
    known, unknown = model.compute_memberships([make_page(body="mehl"), make_page(body="qqqq")])
    assert known[TAXONOMY.index["food"]] > unknown[TAXONOMY.index["food"]]
