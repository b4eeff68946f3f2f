"""The classification result for a page or a site."""

from dataclasses import dataclass
from typing import Any

SCORE_DECIMALS = 4
GRADES = ("does not belong", "unlikely", "possibly", "likely", "belongs")


def get_grade(score: float) -> str:
    """Return the nearest of the five grades, whose values are 0, .25, .5, .75 and 1."""
    return GRADES[round(score * (len(GRADES) - 1))]


@dataclass(frozen=True)
class Membership:
    category: str
    score: float


@dataclass(frozen=True)
class Verdict:
    category: str | None = None  # the best of the deepest categories that reach λ; None if there is none
    best_guess: str | None = None  # the best leaf, regardless of λ
    score: float = 0.0  # of `category`, or else of `best_guess`
    categories: tuple[Membership, ...] = ()  # all that reach λ, `category` first

    @property
    def grade(self) -> str:
        return get_grade(self.score)


def serialize_verdict(status: str | None, reason: str, verdict: Verdict, name: str | None) -> dict[str, Any]:
    """Return the verdict's fields for a row of JSON Lines or CSV."""
    return {
        "status": status and str(status),
        "reason": reason,
        "category": verdict.category,
        "name": name,
        "best_guess": verdict.best_guess,
        "score": round(verdict.score, SCORE_DECIMALS),
        "grade": verdict.grade,
        "categories": [
            {"category": member.category, "score": round(member.score, SCORE_DECIMALS)} for member in verdict.categories
        ],
    }
