"""Keyword expansion to word forms, synonyms and translations. Needs the `encoder` extra."""

from collections.abc import Sequence
from itertools import groupby
from operator import attrgetter

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array, vstack

from classifier.keywords.encoder import Encoder
from classifier.keywords.frequencies import Frequencies
from classifier.keywords.keyword_table import Keyword, build_keyword_table
from classifier.keywords.term_table import TermTable, prune_small_values
from classifier.keywords.word_forms import find_word_forms

MIN_SIMILARITY = 0.35
SIMILARITY_MARGIN = 0.15  # topics whose nearest keyword is within this margin of the best share the word
SYNONYM_DEGREE = 0.25  # at a similarity of 1, against 1 for a first keyword
MIN_DEGREE = 0.018
MAX_COMPARED_KEYWORD_COUNT = 16_000  # for each language: its own first, then the English ones
WORD_BATCH_SIZE = 1_024


def expand_keywords(
    keywords: Sequence[Keyword], topic_count: int, encoder: Encoder, frequencies: Frequencies
) -> TermTable:
    """Return the degrees of the keywords, their forms and their neighbours, with a column for each topic.

    A word that is itself a keyword is never treated as a form of another.
    """
    native_keywords = _select_native_keywords(keywords, frequencies)
    neighbours = _compute_neighbour_degrees(native_keywords, topic_count, encoder, frequencies)
    encoder.progress("Finding the keywords' forms")
    forms = build_keyword_table(find_word_forms(keywords, frequencies), topic_count)
    return neighbours + forms.override_rows(build_keyword_table(native_keywords, topic_count))


def _select_native_keywords(keywords: Sequence[Keyword], frequencies: Frequencies) -> list[Keyword]:
    native_phrases = {
        language: set(frequencies.select_native_phrases([keyword.phrase for keyword in group], language))
        for language, group in groupby(sorted(keywords, key=attrgetter("language")), attrgetter("language"))
    }
    return [keyword for keyword in keywords if keyword.phrase in native_phrases[keyword.language]]


def _compute_neighbour_degrees(
    keywords: list[Keyword], topic_count: int, encoder: Encoder, frequencies: Frequencies
) -> TermTable:
    words_by_language = frequencies.select_words_to_encode()
    all_words = [word for words in words_by_language.values() for word in words]
    mean_vector = encoder.encode(all_words).mean(axis=0)  # single words share a large common component
    degrees = []
    for language, words in words_by_language.items():
        encoder.progress(f"Comparing the keywords with words of the language {language}")
        compared = sorted(keywords, key=lambda keyword: (keyword.language != language, keyword.language != "en"))
        compared = sorted(compared[:MAX_COMPARED_KEYWORD_COUNT], key=attrgetter("topic_index"))
        keyword_vectors = _normalize_rows(encoder.encode([keyword.phrase for keyword in compared]) - mean_vector)
        topic_indices = np.array([keyword.topic_index for keyword in compared])
        for start in range(0, len(words), WORD_BATCH_SIZE):
            vectors = _normalize_rows(encoder.encode(words[start : start + WORD_BATCH_SIZE]) - mean_vector)
            degrees.append(_convert_to_degrees(_pool_by_topic(vectors @ keyword_vectors.T, topic_indices, topic_count)))
    return TermTable.from_phrases(all_words, vstack(degrees, format="csr"))


def _normalize_rows(vectors: NDArray) -> NDArray:
    return vectors / np.linalg.norm(vectors, axis=1, keepdims=True)


def _pool_by_topic(similarities: NDArray, topic_indices: NDArray, topic_count: int) -> NDArray:
    """Reduce shape (words, keywords) to each topic's maximum. `topic_indices` must ascend."""
    distinct_topics, offsets = np.unique(topic_indices, return_index=True)
    maxima = np.full((len(similarities), topic_count), -1, np.float32)
    maxima[:, distinct_topics] = np.maximum.reduceat(similarities, offsets, axis=1)
    return maxima


def _convert_to_degrees(similarities: NDArray) -> csr_array:
    best = similarities.max(axis=1, keepdims=True)
    shares = (similarities - best + SIMILARITY_MARGIN).clip(0) ** 2
    scales = ((best - MIN_SIMILARITY) / (1 - MIN_SIMILARITY)).clip(0)
    return prune_small_values(SYNONYM_DEGREE * scales * shares / shares.sum(axis=1, keepdims=True), MIN_DEGREE)
