"""Adult content detection, independent of the model that a directory classifies with.

A word list selects the candidate pages. For those, the amount of adult vocabulary is combined with
the installed `web` model, which tells adult pages from health advice, crime reports and lingerie shops.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
from ahocorasick_rs import AhoCorasick
from numpy.typing import NDArray

from classifier.features.positions import Position
from classifier.model import Model
from classifier.modelfile import load_model
from classifier.text.tokenizer import TokenizedPage, has_han, tokenize_text

ADULT_THRESHOLD = 0.5

TIER_WEIGHTS = {"explicit": 1.0, "suggestive": 0.3, "ambiguous": 0.2}
# Adult pages also score for these topics. Any other topic explains adult vocabulary as the subject of a report or shop.
COMPATIBLE_TOPICS = ("adult", "books", "entertainment", "shopping", "society")

_SUMMARY_POSITIONS = (Position.TITLE, Position.TAGS)  # the source of a listing's title and description
_CONTENT_POSITIONS = (Position.HEADING, Position.FIRST_PARAGRAPH, Position.LAST_PARAGRAPH, Position.BODY)


@dataclass(frozen=True)
class WordEvidence:
    total: float  # the sum of the tier weights of the page's distinct terms
    summary_count: int  # distinct explicit terms in the title and tags
    density: float  # tier weights of all occurrences, for each word of the page


def compute_adult_scores(pages: Sequence[TokenizedPage]) -> NDArray:
    """Return each page's score from 0 to 1, of shape (pages,). Pages from `ADULT_THRESHOLD` up are adult."""
    scores = np.zeros(len(pages))
    evidence = {index: found for index, page in enumerate(pages) if (found := measure_word_evidence(page))}
    if evidence:
        model = _load_web_model()
        memberships = model.compute_memberships([pages[index] for index in evidence])
        adult = memberships[:, model.taxonomy.index["adult"]]
        is_compatible = np.isin(model.top_level_indices, [model.taxonomy.index[topic] for topic in COMPATIBLE_TOPICS])
        context = memberships[:, ~is_compatible].max(axis=1)
        scores[list(evidence)] = list(map(_combine_evidence, evidence.values(), adult, context))
    return scores


def detect_adult_pages(pages: Sequence[TokenizedPage]) -> list[bool]:
    return (compute_adult_scores(pages) >= ADULT_THRESHOLD).tolist()


def measure_word_evidence(page: TokenizedPage) -> WordEvidence | None:
    """Return None for a page that has no explicit or suggestive term."""
    summary = "\n".join(page.texts[position] for position in _SUMMARY_POSITIONS)
    text = "\n".join([summary, *(page.texts[position] for position in _CONTENT_POSITIONS)])
    word_list = _load_word_list(has_han(text))
    matches = word_list.find_terms(text)
    weights = [word_list.weights[term] for term in set(matches)]
    if all(weight == TIER_WEIGHTS["ambiguous"] for weight in weights):
        return None
    density = sum(word_list.weights[term] for term in matches) / (len(text.split()) + 20)
    summary_weights = [word_list.weights[term] for term in set(word_list.find_terms(summary))]
    return WordEvidence(math.fsum(weights), summary_weights.count(TIER_WEIGHTS["explicit"]), density)


def read_word_tiers() -> dict[str, list[str]]:
    """Return the raw words and phrases of each tier of the word list."""
    tiers: dict[str, list[str]] = {}
    for line in Path(__file__).with_name("adult-words.txt").read_text("utf-8").splitlines():
        if not line.startswith("#"):
            tier, *phrases = line.split()
            tiers.setdefault(tier, []).extend(phrases)
    return tiers


def _combine_evidence(words: WordEvidence, adult_membership: float, context_membership: float) -> float:
    """A logistic function whose coefficients were set on held-out pages. Its bias favours recall."""
    probability = min(max(adult_membership, 0.005), 0.995)
    log_odds = 0.9 + 0.8 * math.log(probability / (1 - probability)) - 5 * context_membership
    log_odds += 0.9 * min(words.total, 6) + 12 * min(words.density, 0.15)
    log_odds += 1.7 * min(words.summary_count, 4) ** 2  # an explicit title must not be published, whatever the topic
    return 1 / (1 + math.exp(-log_odds))


class _WordList:
    def __init__(self, weights: dict[str, float]) -> None:
        self.weights = weights  # by segmented term, with a space at each end
        self._automaton = AhoCorasick(weights)

    def find_terms(self, segmented_text: str) -> list[str]:
        """Return a key of `weights` for each occurrence."""
        text = segmented_text.replace("\n", " ").replace("\t", " ")
        while "  " in text:  # several times as fast as splitting and joining
            text = text.replace("  ", " ")
        return self._automaton.find_matches_as_strings(f" {text} ", overlapping=True)


@cache
def _load_word_list(include_han: bool) -> _WordList:
    """Han terms are optional, because segmenting them loads a large dictionary."""
    return _WordList(
        {
            f" {' '.join(tokenize_text(phrase))} ": TIER_WEIGHTS[tier]
            for tier, phrases in read_word_tiers().items()
            for phrase in phrases
            if include_han or not has_han(phrase)
        }
    )


@cache
def _load_web_model() -> Model:
    return load_model("web")
