"""Training a model on labelled pages, with any method."""

from collections.abc import Callable, Iterable
from dataclasses import replace

import numpy as np

from classifier.calibration import Calibration
from classifier.errors import ClassifierError
from classifier.features.weighting import Features
from classifier.methods import LEARNERS, check_page_count
from classifier.methods.learner import Learner, VectorScorer, normalize_rows
from classifier.model import Model, Scorer
from classifier.taxonomy.tree import Taxonomy
from classifier.training.thresholds import select_threshold
from classifier.training.training_set import Example, TrainingSet, ValidationScores

__all__ = ["METHODS", "Example", "check_method", "train"]

METHODS = ("fuzzy", "fwca", *LEARNERS)


def train(
    examples: Iterable[Example], method: str = "fuzzy", progress: Callable[[str], None] = lambda _: None
) -> Model:
    """Return a calibrated model. Training is deterministic, and ignores unlabelled examples.

    Raises `ClassifierError` for an unknown method, too many pages for the method, fewer than two labels, or no text.
    """
    check_method(method)
    labelled = [example for example in examples if example.labels]
    check_page_count(method, len(labelled))
    training_set = TrainingSet.from_examples(labelled)
    scorer, validation = _fit_scorer(method, training_set, progress)
    progress("Fitting the membership curve")
    calibration = Calibration.fit(validation.scores, validation.targets)
    model = Model(method, method, Taxonomy.from_labels(training_set.labels), training_set.labels, scorer, calibration)
    return replace(model, threshold=select_threshold(model, validation))


def check_method(method: str) -> None:
    """Raise `ClassifierError` unless `method` is in `METHODS`."""
    if method not in METHODS:
        raise ClassifierError(f"Unknown method {method!r}; choose one of {', '.join(METHODS)}.")


def _fit_scorer(
    method: str, training_set: TrainingSet, progress: Callable[[str], None]
) -> tuple[Scorer, ValidationScores]:
    # Imported here because they load SciPy and scikit-learn, which are slow to import.
    from classifier.training.fuzzy_fitting import fit_fuzzy
    from classifier.training.fwca_fitting import fit_fwca

    if method == "fuzzy":
        return fit_fuzzy(training_set, progress)
    if method == "fwca":
        return fit_fwca(training_set, progress)
    return _fit_learner(LEARNERS[method], training_set, progress)


def _fit_learner(
    learner: type[Learner], training_set: TrainingSet, progress: Callable[[str], None]
) -> tuple[Scorer, ValidationScores]:
    progress("Counting words")
    features, counts = Features.fit(training_set.pages)
    vectors, targets = normalize_rows(features.vectorize_counts(counts)), training_set.targets
    progress("Fitting for validation")
    splits = training_set.create_splits()
    scores = [
        learner.fit(vectors[train_indices], targets[train_indices]).compute_scores(vectors[validation_indices])
        for train_indices, validation_indices in splits
    ]
    validation = ValidationScores(np.vstack(scores), np.vstack([targets[indices] for _, indices in splits]))
    progress("Fitting on all pages")
    return VectorScorer(features, learner.fit(vectors, targets)), validation
