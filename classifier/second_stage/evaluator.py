"""A fuzzy evaluator that consults a sentence encoder for the pages on which its topic is uncertain."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from classifier.errors import ClassifierError
from classifier.features.positions import Position
from classifier.fuzzy.contributions import Contributions
from classifier.fuzzy.evaluator import FuzzyEvaluator
from classifier.second_stage.settings import MAX_TEXT_LENGTH
from classifier.text.tokenizer import TokenizedPage

if TYPE_CHECKING:
    from classifier.second_stage.network import SentenceEncoder

MAX_MARGIN = 1.5  # a page is uncertain if its two best topics' logits differ by less
LOOKUP_WEIGHT, ENCODER_WEIGHT = 0.7, 0.55
MIN_WORD_COUNT = 3

_TEXT_POSITIONS = (Position.TITLE, Position.TAGS, Position.FIRST_PARAGRAPH, Position.BODY)
# Compiled on first use: its wide ranges take milliseconds, and every model load imports this module.
_SPACE_IN_CJK = " +(?=[\u3040-\u9fff])|(?<=[\u3040-\u9fff]) +"
_SEPARATOR = re.compile(r" *\t\s*")


@dataclass(frozen=True)
class TopicHead:
    """A linear classifier on the encoder's vectors."""

    columns: NDArray  # the evaluator's columns of the topics
    weights: NDArray  # shape (dimensions, topics)
    priors: NDArray


@dataclass(frozen=True)
class TwoStageEvaluator(FuzzyEvaluator):
    head: TopicHead

    def compute_scores(self, pages: Sequence[TokenizedPage]) -> NDArray:
        scores, encoder, columns = super().compute_scores(pages), _load_encoder(), self.head.columns
        second, best = np.sort(scores[:, columns], axis=1)[:, -2:].T
        texts = {row: build_encoder_text(pages[row]) for row in np.flatnonzero(best - second < MAX_MARGIN).tolist()}
        if rows := [row for row, text in texts.items() if text]:
            logits = encoder.encode([texts[row] for row in rows]) @ self.head.weights + self.head.priors
            cells = np.ix_(np.array(rows), columns)
            scores[cells] = LOOKUP_WEIGHT * scores[cells] + ENCODER_WEIGHT * logits
        return scores

    def compute_contributions(self, page: TokenizedPage) -> Contributions:
        """The encoder's adjustment is not attributable to words, so it is reported as part of the priors."""
        contributions = super().compute_contributions(page)
        return replace(contributions, priors=self.compute_scores([page])[0] - contributions.evidence.sum(axis=0))


def build_encoder_text(page: TokenizedPage) -> str:
    """Approximate the beginning of the page's original text from its tokens. Returns "" for a nearly empty page."""
    text = "\n".join(page.texts[position][:MAX_TEXT_LENGTH] for position in _TEXT_POSITIONS)
    if len(text.split(maxsplit=MIN_WORD_COUNT)) < MIN_WORD_COUNT:
        return ""
    return _SEPARATOR.sub(", ", re.sub(_SPACE_IN_CJK, "", text)).strip()[:MAX_TEXT_LENGTH]


@cache
def _load_encoder() -> "SentenceEncoder":
    try:
        from classifier.second_stage.network import load_sentence_encoder
    except ImportError as error:
        raise ClassifierError(f"This model needs the `onnx` extra of sitesort, which has {error.name}.") from error
    return load_sentence_encoder()
