"""Word frequencies by language, from the wordfreq package. Needs the `encoder` extra."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path
from typing import Self

import numpy as np
import yaml
from numpy.typing import NDArray
from scipy.sparse import csr_array

from classifier.features.terms import hash_phrases
from classifier.features.vocabulary import Vocabulary
from classifier.keywords.encoder import import_from_extra
from classifier.keywords.term_table import TermTable
from classifier.text.tokenizer import tokenize_text


@dataclass(frozen=True)
class Language:
    """An entry of languages.yaml, which documents the fields."""

    encoded_count: int
    word_count: int
    weight: float = 1
    suffixes: str = ""
    prefixes: str = ""
    min_part_length: int = 0


_SETTINGS = yaml.safe_load(Path(__file__).with_name("languages.yaml").read_bytes())
LANGUAGES = {code: Language(**settings) for code, settings in _SETTINGS.items()}
MIN_NATIVE_RATIO = 1 / 3  # of a phrase's frequency in a language to its highest in any language
FREQUENCY_SMOOTHING = 2e-5  # a word about this rare in two languages, such as a brand, is native to both
MAX_ZIPF, MIN_ZIPF = 6.5, 3.0  # a Zipf value is log10 of the occurrences in a billion words
UNKNOWN_IDF = 1.0
WEB_WORD_DISCOUNT = 0.25


@dataclass(frozen=True)
class Frequencies:
    words: dict[str, list[str]]  # by language, most frequent first
    table: TermTable  # a column for each language

    @classmethod
    def load(cls) -> Self:
        wordfreq = import_from_extra("wordfreq")
        by_language = {
            code: dict(islice(wordfreq.get_frequency_dict(code).items(), language.word_count))
            for code, language in LANGUAGES.items()
        }
        keys, word_indices, _ = hash_phrases([word for words in by_language.values() for word in words])
        keys, rows = np.unique(keys, return_inverse=True)
        frequencies = np.concatenate([list(words.values()) for words in by_language.values()])
        columns = np.repeat(np.arange(len(by_language)), [len(words) for words in by_language.values()])
        table = TermTable(keys, csr_array((frequencies[word_indices], (rows, columns[word_indices]))))
        return cls({code: list(words) for code, words in by_language.items()}, table)

    def select_languages(self, codes: Sequence[str]) -> Self:
        """Return a copy that lists only the words of these languages. The frequency table keeps all languages."""
        return replace(self, words={code: self.words[code] for code in codes})

    def select_words_to_encode(self) -> dict[str, list[str]]:
        """Return each language's most frequent words, without those selected for an earlier language."""
        selected, seen = {}, set[str]()
        for code, words in self.words.items():
            frequent = (word for word in words[: LANGUAGES[code].encoded_count] if word not in seen)
            selected[code] = [word for word in frequent if len(word) > 1 and word.replace("\u200c", "").isalpha()]
            seen.update(selected[code])
        return selected

    def build_vocabulary(self) -> Vocabulary:
        """Derive IDF from a word's highest frequency in any language, so that `war` does not decide a German page."""
        zipf = np.log10(self.table.values.max(axis=1).toarray().ravel()) + 9
        idf = ((MAX_ZIPF - zipf) / (MAX_ZIPF - MIN_ZIPF)).clip(0.001, 1) ** 0.75
        idf[np.isin(self.table.keys, _load_web_word_keys())] *= WEB_WORD_DISCOUNT
        words = set(tokenize_text("\n".join(word for words in self.words.values() for word in words)))
        return Vocabulary.from_keys(self.table.keys, words, idf, UNKNOWN_IDF)

    def select_native_phrases(self, phrases: Sequence[str], code: str) -> list[str]:
        """Drop the phrases that are much more frequent in another language, as German `Mode` is in English."""
        if code not in LANGUAGES:
            return list(phrases)
        keys, phrase_indices, shares = hash_phrases(phrases)
        weights = [language.weight for language in LANGUAGES.values()]
        frequencies = self.table.get_rows(keys).toarray() * weights + FREQUENCY_SMOOTHING
        term_ratios = frequencies[:, list(LANGUAGES).index(code)] / frequencies.max(axis=1)
        ratios = np.bincount(phrase_indices, shares * term_ratios, len(phrases))
        return [phrase for phrase, ratio in zip(phrases, ratios, strict=True) if ratio >= MIN_NATIVE_RATIO]


def _load_web_word_keys() -> NDArray:
    lines = Path(__file__).with_name("web-words.txt").read_text("utf-8").splitlines()
    return hash_phrases([word for line in lines if not line.startswith("#") for word in line.split()])[0]
