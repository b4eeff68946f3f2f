"""The evidence for one category, and its totals on each of the evaluator's three levels."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from classifier.features.positions import Position
from classifier.fuzzy.grades import compute_grade_vector
from classifier.verdict import get_grade

POSITION_NAMES = (*(position.name.lower() for position in Position), "address")


class WordEvidence(NamedTuple):
    """The evidence of one normalized word in one position. It is negative if the word counts against the category."""

    position: str
    part_of_speech: str
    word: str
    evidence: float


@dataclass(frozen=True)
class CategoryReasons:
    """`prior` and `parts` sum to the category's evidence, which the model's calibration converts to `score`."""

    category: str
    score: float
    is_assigned: bool  # the category is in the verdict, or is an ancestor of one that is
    prior: float
    parts: tuple[WordEvidence, ...]

    @property
    def evidence(self) -> float:
        return self.prior + sum(part.evidence for part in self.parts)

    @property
    def grade(self) -> str:
        return get_grade(self.score)

    @property
    def grades(self) -> tuple[float, ...]:
        """The membership in each of the five grades."""
        return compute_grade_vector(self.score)

    @property
    def by_position(self) -> dict[str, float]:
        """The evidence of every position, in the order of `POSITION_NAMES`."""
        return dict.fromkeys(POSITION_NAMES, 0.0) | self._sum_evidence(lambda part: part.position)

    @property
    def by_part_of_speech(self) -> dict[str, float]:
        return self._sum_evidence(lambda part: part.part_of_speech)

    @property
    def by_word(self) -> dict[str, float]:
        """The evidence of each normalized word, in descending order."""
        return self._sum_evidence(lambda part: part.word)

    @property
    def position_shares(self) -> dict[str, float]:
        """Each position's fraction of the positive evidence. It is 0 for a position whose evidence is negative."""
        positive = {position: max(evidence, 0.0) for position, evidence in self.by_position.items()}
        return {position: evidence / (sum(positive.values()) or 1) for position, evidence in positive.items()}

    def _sum_evidence(self, get_key: Callable[[WordEvidence], str]) -> dict[str, float]:
        totals: dict[str, float] = defaultdict(float)
        for part in self.parts:
            totals[get_key(part)] += part.evidence
        return dict(sorted(totals.items(), key=lambda item: -item[1]))
