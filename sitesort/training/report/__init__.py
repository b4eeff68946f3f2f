"""The evaluation report: one self-contained HTML file."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Self

from jinja2 import Environment, PackageLoader, StrictUndefined
from rich.cells import cell_len

from classifier.evaluation.scoring import Evaluation
from sitesort.training.comparison import format_summary

MAX_MATRIX_LABEL_COUNT = 40  # a larger matrix is unreadable
MAX_NAME_LENGTH = 36
OTHER_LABELS = "(others)"


@dataclass(frozen=True)
class MatrixCell:
    row: int
    column: int
    page_count: int
    row_fraction: float


@dataclass(frozen=True)
class ConfusionMatrix:
    """Rows are true labels and columns are predictions, in the same order."""

    rows: list[str]
    columns: list[str]
    cells: list[MatrixCell]

    @classmethod
    def from_evaluation(cls, evaluation: Evaluation) -> Self:
        largest = sorted(evaluation.classes, key=lambda score: -score.pages)[:MAX_MATRIX_LABEL_COUNT]
        labels = sorted(score.label for score in largest)
        indices = {label: index for index, label in enumerate(labels)}
        counts = Counter(
            (indices[prediction.label], indices.get(prediction.guess, len(labels)))
            for prediction in evaluation.predictions
            if prediction.label in indices
        )
        totals = {indices[score.label]: score.pages for score in largest}
        cells = [MatrixCell(row, column, count, count / totals[row]) for (row, column), count in sorted(counts.items())]
        has_other_labels = any(cell.column == len(labels) for cell in cells)
        return cls(labels, [*labels, OTHER_LABELS] if has_other_labels else labels, cells)

    @property
    def name_width(self) -> int:
        """The width of the longest label in terminal cells, where a Chinese character takes two."""
        return max(cell_len(name[:MAX_NAME_LENGTH]) for name in self.columns)


def render_report(evaluations: Mapping[str, Evaluation]) -> str:
    templates = Environment(
        loader=PackageLoader(__name__, "."), autoescape=True, undefined=StrictUndefined, trim_blocks=True
    )
    templates.globals["MAX_NAME_LENGTH"] = MAX_NAME_LENGTH
    return templates.get_template("report.html").render(
        summaries=[format_summary(name, evaluation) for name, evaluation in evaluations.items()],
        sections=[(name, result, ConfusionMatrix.from_evaluation(result)) for name, result in evaluations.items()],
    )
