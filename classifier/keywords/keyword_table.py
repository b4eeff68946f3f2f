"""A taxonomy's keywords as a term table, without expansion."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from scipy.sparse import csr_array

from classifier.features.parts_of_speech import load_function_words
from classifier.features.terms import hash_phrases
from classifier.keywords.term_table import TermTable
from classifier.taxonomy.topics import Topic
from classifier.text.tokenizer import tokenize_text

RANK_DECAY_SCALE = 10  # the keyword at index 30 has half the strength of the first
MIN_STRENGTH = 0.5
# Of a long phrase's word pair with 0, 1 or 2 function words: `bank of` is weak evidence, and `of the` is none.
_PAIR_STRENGTHS = (1.0, 0.3, 0.0)


@dataclass(frozen=True)
class Keyword:
    phrase: str
    topic_index: int
    language: str
    strength: float


def collect_keywords(topics: Sequence[Topic]) -> list[Keyword]:
    """Return all keywords. Strength decays along each list, which starts with its most informative words."""
    return [
        Keyword(phrase, topic_index, language, max(MIN_STRENGTH, (1 + rank / RANK_DECAY_SCALE) ** -0.5))
        for topic_index, topic in enumerate(topics)
        for language, phrases in topic.keywords.items()
        for rank, phrase in enumerate(dict.fromkeys(phrases))
    ]


def build_keyword_table(keywords: Sequence[Keyword], topic_count: int) -> TermTable:
    """Give each term the strength of its strongest keyword, divided among the topics that list it."""
    parts = [(part, keyword, share) for keyword in keywords for part, share in _split_phrase(keyword.phrase) if share]
    keys, part_indices, shares = hash_phrases([part for part, _, _ in parts])
    keys, rows = np.unique(keys, return_inverse=True)
    topic_indices = np.array([keyword.topic_index for _, keyword, _ in parts], int)[part_indices]
    strengths = np.array([keyword.strength * share for _, keyword, share in parts])[part_indices] * shares
    max_strengths = np.zeros(len(keys))
    np.maximum.at(max_strengths, rows, strengths)
    strengths *= (max_strengths / np.bincount(rows, strengths, len(keys)))[rows]
    return TermTable(keys, csr_array((strengths, (rows, topic_indices)), (len(keys), topic_count)))


def _split_phrase(phrase: str) -> Iterator[tuple[str, float]]:
    """Yield parts with their shares. Terms have at most two words, so a longer phrase is split into its pairs."""
    words = tokenize_text(phrase)
    if len(words) <= 2:
        yield phrase, 1.0
        return
    for pair in pairwise(words):
        yield " ".join(pair), _PAIR_STRENGTHS[sum(word in load_function_words() for word in pair)] / (len(words) - 1)
