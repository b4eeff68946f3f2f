"""Evaluation of several models and methods on the same labelled pages."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Self

from classifier.errors import ClassifierError
from classifier.evaluation.scoring import Evaluation, cross_validate, evaluate, format_labels
from classifier.model import Model
from classifier.modelfile import load_model
from classifier.training.trainer import Example, check_method
from crawler.inputs.files import WarningHandler


@dataclass(frozen=True)
class Comparison:
    models: Mapping[str, Model]
    methods: Sequence[str]  # to cross-validate
    fold_count: int
    threshold: float | None

    @classmethod
    def from_names(
        cls, models: Sequence[str], methods: Sequence[str], fold_count: int, threshold: float | None
    ) -> Self:
        """Load the models and validate the methods, so that a wrong name fails before any page is read."""
        methods = list(dict.fromkeys(method.lower() for method in methods))
        for method in methods:
            check_method(method)
        return cls({name: load_model(name) for name in models}, methods, fold_count, threshold)

    def run(
        self, examples: list[Example], progress: Callable[[str], None], warn: WarningHandler
    ) -> dict[str, Evaluation]:
        """Return an evaluation for each model and method, by display name."""
        evaluations = {name: self._evaluate_model(name, examples, warn) for name in self.models}
        for method in self.methods:
            name = f"{method}, {self.fold_count} folds"
            evaluations[name] = cross_validate(examples, method, self.fold_count, self.threshold, progress)
        return evaluations

    def _evaluate_model(self, name: str, examples: list[Example], warn: WarningHandler) -> Evaluation:
        try:
            evaluation = evaluate(self.models[name], examples, self.threshold)
        except ClassifierError as error:
            raise ClassifierError(f"{name}: {error}") from None
        if unknown := evaluation.unknown_labels:
            warn(f"{name} has no category for {format_labels(unknown)}; pages with no other label count as wrong.")
        return evaluation


def format_summary(name: str, evaluation: Evaluation) -> dict[str, str]:
    """Return the main metrics as a table row of formatted cells."""
    covered_accuracy = evaluation.covered_accuracy
    return {
        "model": name,
        "pages": f"{evaluation.pages:,}",
        "accuracy": f"{evaluation.accuracy:.3f}",
        "95% interval": "{:.3f}-{:.3f}".format(*evaluation.interval),
        "macro-F1": f"{evaluation.macro_f1:.3f}",
        "calibration error": f"{evaluation.calibration_error:.3f}",
        "threshold": f"{evaluation.threshold:g}",
        "coverage": f"{evaluation.coverage:.3f}",
        "covered accuracy": "-" if covered_accuracy is None else f"{covered_accuracy:.3f}",
    }
