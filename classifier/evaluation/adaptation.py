"""Cross-validation of an adaptation: the accuracy on the labelled samples before and after it."""

from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from classifier.aggregation.site import aggregate_memberships
from classifier.evaluation.metrics import Evaluation, Prediction
from classifier.model import Model
from classifier.taxonomy.tree import are_on_same_path, is_in_subtree
from classifier.training.adaptation.fitting import Adapter

FOLD_COUNT = 5
MIN_LABELLED_COUNT = 5
SUFFICIENT_VALIDATION_SIZE = 400  # no further fold is fitted after this many samples


@dataclass(frozen=True)
class AdaptationEvaluation:
    before: Evaluation
    after: Evaluation  # of the same samples, each by a fit that did not have its labels


def cross_validate_adaptation(adapter: Adapter) -> AdaptationEvaluation | None:
    """Return None if there are too few labelled samples. A held-out sample takes part in its fold as unlabelled."""
    labelled = np.random.default_rng(0).permutation(np.flatnonzero(adapter.is_labelled))
    if len(labelled) < MIN_LABELLED_COUNT:
        return None
    before, after = list[Prediction](), list[Prediction]()
    for held_out in np.array_split(labelled, FOLD_COUNT):
        solution = adapter.solve(adapter.is_labelled & ~np.isin(np.arange(len(adapter.samples)), held_out))
        adapted = replace(adapter.model, calibration=solution.calibration)
        page_ranges = [np.arange(*adapter.kernel.page_offsets[index : index + 2]) for index in held_out]
        scores = adapter.compute_page_scores(solution, np.concatenate(page_ranges))
        sample_scores = np.split(scores, np.cumsum([len(pages) for pages in page_ranges])[:-1])
        for index, pages, adapted_scores in zip(held_out, page_ranges, sample_scores, strict=True):
            original_scores = adapter.kernel.page_scores[pages, : len(adapter.original.labels)]
            before.append(_predict_sample(adapter, index, adapter.original, original_scores))
            after.append(_predict_sample(adapter, index, adapted, adapted_scores))
        if len(after) >= SUFFICIENT_VALIDATION_SIZE:
            break
    return AdaptationEvaluation(Evaluation(before, adapter.model.threshold), Evaluation(after, adapter.model.threshold))


def _predict_sample(adapter: Adapter, sample_index: int, model: Model, page_scores: NDArray) -> Prediction:
    page_memberships = model.calibration.compute_memberships(page_scores, model.ancestor_matrix)
    verdict = model.decide(aggregate_memberships(model, page_memberships))
    labels = adapter.samples[sample_index].labels
    guess = adapter.map_category(str(verdict.best_guess)) or ""
    matched = next((label for label in labels if is_in_subtree(guess, label)), None)
    category = verdict.category and adapter.map_category(verdict.category)
    is_correct = any(are_on_same_path(category, label) for label in labels) if category else None
    return Prediction(matched or labels[0], matched or guess, verdict.score, is_correct)
