"""Evaluation metrics, computed from the prediction for each page."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from functools import cached_property
from statistics import fmean
from typing import Any

from classifier.wilson import compute_wilson_interval

CALIBRATION_BIN_COUNT = 10


@dataclass(frozen=True, slots=True)
class Prediction:
    label: str  # the true label; of several, the predicted one, or else the first
    guess: str  # the best category regardless of λ, truncated to the depth of the labels
    score: float
    is_correct_at_threshold: bool | None  # None if no category reached λ

    @property
    def is_correct(self) -> bool:
        return self.guess == self.label


@dataclass(frozen=True)
class ClassScore:
    label: str
    pages: int
    precision: float
    recall: float
    f1: float


@dataclass(frozen=True)
class Confusion:
    label: str
    guess: str
    pages: int


@dataclass(frozen=True)
class CalibrationPoint:
    """The mean score, the accuracy and the page count of one score bin."""

    score: float
    accuracy: float
    pages: int


@dataclass(frozen=True, repr=False)
class Evaluation:
    predictions: Sequence[Prediction]
    threshold: float
    unknown_labels: tuple[str, ...] = ()  # labels for which the model has no category

    def __repr__(self) -> str:
        return f"Evaluation(pages={self.pages}, accuracy={self.accuracy:.3f}, macro_f1={self.macro_f1:.3f})"

    @property
    def pages(self) -> int:
        return len(self.predictions)

    @property
    def accuracy(self) -> float:
        return fmean(prediction.is_correct for prediction in self.predictions)

    @property
    def interval(self) -> tuple[float, float]:
        """The 95% Wilson interval of the accuracy."""
        low, high = compute_wilson_interval(sum(prediction.is_correct for prediction in self.predictions), self.pages)
        return max(float(low), 0.0), min(float(high), 1.0)

    @property
    def macro_f1(self) -> float:
        return fmean(score.f1 for score in self.classes)

    @property
    def calibration_error(self) -> float:
        """The expected calibration error: the mean difference between a bin's score and accuracy, weighted by pages."""
        return sum(abs(point.score - point.accuracy) * point.pages for point in self.calibration_curve) / self.pages

    @property
    def coverage(self) -> float:
        """The fraction of pages that get a category at λ."""
        return fmean(prediction.is_correct_at_threshold is not None for prediction in self.predictions)

    @property
    def covered_accuracy(self) -> float | None:
        """The accuracy over the pages that get a category at λ, or None if there are none."""
        results = [prediction.is_correct_at_threshold for prediction in self.predictions]
        covered = [is_correct for is_correct in results if is_correct is not None]
        return fmean(covered) if covered else None

    @cached_property
    def confusion_matrix(self) -> Counter[tuple[str, str]]:
        """Page counts by (label, guess)."""
        return Counter((prediction.label, prediction.guess) for prediction in self.predictions)

    @property
    def confusions(self) -> list[Confusion]:
        """The off-diagonal cells of the confusion matrix, in descending order of page count."""
        cells = sorted(self.confusion_matrix.items(), key=lambda cell: (-cell[1], cell[0]))
        return [Confusion(label, guess, page_count) for (label, guess), page_count in cells if label != guess]

    @cached_property
    def classes(self) -> list[ClassScore]:
        """Precision, recall and F1 of each label that has pages."""
        label_counts = Counter(prediction.label for prediction in self.predictions)
        guess_counts = Counter(prediction.guess for prediction in self.predictions)
        return [
            _compute_class_score(label, page_count, guess_counts[label], self.confusion_matrix[label, label])
            for label, page_count in sorted(label_counts.items())
        ]

    @cached_property
    def calibration_curve(self) -> list[CalibrationPoint]:
        bins: list[list[Prediction]] = [[] for _ in range(CALIBRATION_BIN_COUNT)]
        for prediction in self.predictions:
            bins[min(int(prediction.score * CALIBRATION_BIN_COUNT), CALIBRATION_BIN_COUNT - 1)].append(prediction)
        return [
            CalibrationPoint(fmean(item.score for item in items), fmean(item.is_correct for item in items), len(items))
            for items in filter(None, bins)
        ]

    def to_dict(self) -> dict[str, Any]:
        metrics = ("pages", "accuracy", "interval", "macro_f1", "calibration_error")
        threshold_metrics = ("threshold", "coverage", "covered_accuracy")
        tables = ("classes", "confusions", "calibration_curve")
        return {
            **{name: getattr(self, name) for name in (*metrics, *threshold_metrics, "unknown_labels")},
            **{name: [asdict(row) for row in getattr(self, name)] for name in tables},
        }


def _compute_class_score(label: str, page_count: int, guess_count: int, correct_count: int) -> ClassScore:
    precision, recall = correct_count / max(guess_count, 1), correct_count / page_count
    return ClassScore(label, page_count, precision, recall, 2 * correct_count / (page_count + guess_count))
