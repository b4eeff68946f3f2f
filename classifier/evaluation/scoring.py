"""Evaluation of a model on labelled pages, and cross-validation of a method."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from itertools import compress

import numpy as np
from numpy.typing import NDArray

from classifier.errors import ClassifierError
from classifier.evaluation.metrics import Evaluation, Prediction
from classifier.model import Model
from classifier.taxonomy.tree import Taxonomy, are_on_same_path, get_ancestor_ids, remove_ancestors
from classifier.training.trainer import train
from classifier.training.training_set import Example, TrainingSet, merge_duplicates

__all__ = ["Evaluation", "cross_validate", "evaluate", "format_labels"]

PAGE_BATCH_SIZE = 2048


def evaluate(model: Model, examples: Iterable[Example], threshold: float | None = None) -> Evaluation:
    """Evaluate `model` on the labelled examples, at `threshold` or else at the model's own.

    Raises `ClassifierError` if no example has a label that the model knows.
    """
    labelled = _select_labelled(examples)
    labels = {label for example in labelled for label in example.labels}
    unknown = sorted(label for label in labels if _resolve_label(label, model.taxonomy) is None)
    if len(unknown) == len(labels):
        known = format_labels([category.id for category in model.taxonomy.categories])
        raise ClassifierError(
            f"The model has none of the labels ({format_labels(unknown)}); its categories are {known}."
        )
    threshold = model.resolve_threshold(threshold)
    return Evaluation(list(_predict_pages(model, labelled, labels, threshold)), threshold, tuple(unknown))


def cross_validate(
    examples: Iterable[Example],
    method: str = "fuzzy",
    fold_count: int = 5,
    threshold: float | None = None,
    progress: Callable[[str], None] = lambda _: None,
) -> Evaluation:
    """Evaluate each page with a model trained on the other folds. Duplicates and a site's pages share a fold.

    Raises `ClassifierError` if there are too few pages or labels for `fold_count` folds.
    """
    labelled = _select_labelled(examples)
    if not 2 <= fold_count <= len(labelled):
        raise ClassifierError(
            f"Cannot make {fold_count} folds of {len(labelled):,} pages: each of 2 or more folds needs a page."
        )
    training_set = TrainingSet.from_examples(labelled)
    texts = (example.words.texts for example in merge_duplicates(labelled))
    fold_by_text = dict(zip(texts, training_set.assign_folds(fold_count), strict=True))
    folds = np.array([fold_by_text[example.words.texts] for example in labelled])
    predictions: list[Prediction] = []
    for fold in sorted(set(folds.tolist())):
        progress(f"Cross-validating {method}: fold {fold + 1} of {fold_count}")
        model = _train_fold(list(compress(labelled, folds != fold)), method)
        threshold = model.resolve_threshold(threshold)  # only one λ is reported, so the first fold's applies to all
        predictions += _predict_pages(model, list(compress(labelled, folds == fold)), training_set.labels, threshold)
    return Evaluation(predictions, threshold or 0.0)


def format_labels(labels: Sequence[str], limit: int = 5) -> str:
    """Return the first `limit` labels and the count of the rest, for a message."""
    suffix = f" and {len(labels) - limit:,} more" if len(labels) > limit else ""
    return ", ".join(labels[:limit]) + suffix


def _select_labelled(examples: Iterable[Example]) -> list[Example]:
    labelled = [example for example in examples if example.labels]
    if not labelled:
        raise ClassifierError("There are no labelled pages to evaluate on.")
    return labelled


def _train_fold(examples: Sequence[Example], method: str) -> Model:
    if len({label for example in examples for label in example.labels}) < 2:
        raise ClassifierError("Cross-validation needs at least two categories with two pages each.")
    return train(examples, method)


def _resolve_label(label: str, taxonomy: Taxonomy) -> str | None:
    """Return the id of the category that `label` names. A label below a leaf resolves to that leaf."""
    if category := taxonomy.find(label):
        return category.id
    ancestor = next(filter(None, map(taxonomy.find, reversed(get_ancestor_ids(label)[:-1]))), None)
    return ancestor.id if ancestor and ancestor.id in taxonomy.leaves else None


def _predict_pages(
    model: Model, examples: Sequence[Example], labels: Collection[str], threshold: float
) -> Iterator[Prediction]:
    resolved = {label: _resolve_label(label, model.taxonomy) or label for label in labels}
    label_ids = set(resolved.values())
    guesses = {category.id: _truncate_to_label_depth(category.id, label_ids) for category in model.taxonomy.categories}
    for example, row in zip(examples, _stream_memberships(model, examples), strict=True):
        expected = remove_ancestors(resolved[label] for label in example.labels)
        verdict = model.decide(row, threshold)
        best_leaf, category = str(verdict.best_guess), verdict.category
        matched = next((ancestor for ancestor in reversed(get_ancestor_ids(best_leaf)) if ancestor in expected), None)
        score = float(row[model.taxonomy.index[guesses[best_leaf]]])
        is_correct = None if category is None else any(are_on_same_path(category, label) for label in expected)
        yield Prediction(matched or expected[0], matched or guesses[best_leaf], score, is_correct)


def _stream_memberships(model: Model, examples: Sequence[Example]) -> Iterator[NDArray]:
    for start in range(0, len(examples), PAGE_BATCH_SIZE):
        yield from model.compute_memberships([example.words for example in examples[start : start + PAGE_BATCH_SIZE]])


def _truncate_to_label_depth(category: str, labels: Collection[str]) -> str:
    """Return `category` at the depth of `labels`: `sports/football` becomes `sports` if pages are labelled `sports`."""
    path = get_ancestor_ids(category)[: 1 + max(label.count("/") for label in labels)]
    return next((ancestor for ancestor in reversed(path) if ancestor in labels), path[-1])
