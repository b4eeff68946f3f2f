"""Keyword expansion. The vectors are written to the encoder's cache, so that no neural network is loaded."""

import sys

import numpy as np
import pytest
from scipy.sparse import csr_array

from classifier.errors import ClassifierError
from classifier.features.terms import hash_phrases
from classifier.keywords.encoder import Encoder
from classifier.keywords.expansion import expand_keywords
from classifier.keywords.frequencies import LANGUAGES, Frequencies
from classifier.keywords.keyword_table import Keyword
from classifier.keywords.term_table import TermTable
from classifier.keywords.word_forms import find_word_forms

WORDS = {
    "en": {"mode": 1e-4, "train": 1e-4, "dog": 1e-5, "puppy": 1e-5, "dress": 1e-5, "trainer": 1e-6, "trainers": 1e-6},
    "de": {"mode": 1e-5, "hund": 1e-5, "hunde": 1e-5, "schule": 1e-5, "hundeschule": 1e-6, "hundert": 1e-6},
    "zh": {"足球": 1e-4, "场": 1e-4, "足球场": 1e-5},
}
MEANINGS = {"dog puppy hund hunde": 0, "dress": 1, "mode": 2, "train trainer trainers": 3, "足球 足球场": 4}


@pytest.fixture
def frequencies():
    words = list(dict.fromkeys(word for language_words in WORDS.values() for word in language_words))
    table = csr_array([[WORDS.get(code, {}).get(word, 0) for code in LANGUAGES] for word in words])
    return Frequencies({code: list(WORDS.get(code, ())) for code in LANGUAGES}, TermTable.from_phrases(words, table))


@pytest.fixture
def encoder(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    cache = Encoder("toy", print).cache_directory
    cache.mkdir(parents=True)
    axes = {word: axis for words, axis in MEANINGS.items() for word in words.split()}
    axes |= {"schule": 5, "hundeschule": 6, "hundert": 7}
    np.savez(cache / "complete", words=list(axes), vectors=np.eye(8)[list(axes.values())])
    (cache / "truncated.npz").write_bytes(b"PK\x03\x04")
    return Encoder("toy", print)


def get_forms(frequencies, phrase, language):
    return {form.phrase for form in find_word_forms([Keyword(phrase, 0, language, 1)], frequencies)} - {phrase}


def test_find_word_forms_matches_only_real_forms(frequencies):
    assert get_forms(frequencies, "hund", "de") == {"hunde", "hundeschule"}
    assert get_forms(frequencies, "足球", "zh") == {"足球场"}
    assert get_forms(frequencies, "trainers", "en") == {"trainer"}


def test_select_native_phrases_drops_foreign_word(frequencies):
    assert frequencies.select_native_phrases(["Mode", "Hund"], "de") == ["Hund"]
    assert frequencies.select_native_phrases(["mode"], "en") == ["mode"]


def test_expand_keywords_gives_neighbours_lower_degree(frequencies, encoder):
    table = expand_keywords([Keyword("dog", 0, "", 1), Keyword("dress", 1, "", 1)], 2, encoder, frequencies)
    dog, puppy, hund, train = table.get_rows(hash_phrases(["dog", "puppy", "Hund", "train"])[0]).toarray()
    assert dog[0] > puppy[0] == hund[0] > 0
    assert not any([dog[1], puppy[1], *train])


def test_encoder_reports_missing_extra(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    monkeypatch.setitem(sys.modules, "sentence_transformers", None)
    with pytest.raises(ClassifierError, match="needs the `encoder` extra"):
        Encoder(str(tmp_path), print).encode(["word"])
