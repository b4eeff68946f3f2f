"""Explanation of the verdict on one page."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

import numpy as np
from numpy.typing import NDArray

from classifier.calibration import HierarchicalCalibration
from classifier.errors import ClassifierError
from classifier.explanation.attribution import WordAttribution
from classifier.explanation.reasons import CategoryReasons
from classifier.fuzzy.contributions import Explainable
from classifier.model import Model
from classifier.taxonomy.tree import get_ancestor_ids, is_in_subtree
from classifier.text.tokenizer import TokenizedPage
from classifier.verdict import Verdict

Reasons = TypeVar("Reasons", bound=CategoryReasons)


@dataclass(frozen=True)
class Explanation(Generic[Reasons]):
    verdict: Verdict
    categories: tuple[Reasons, ...]  # in the order of `select_categories`


def can_explain(model: Model) -> bool:
    return isinstance(model.scorer, Explainable)


def explain_verdict(
    model: Model, page: TokenizedPage, top: int = 3, decide: Callable[[NDArray], Verdict] | None = None
) -> Explanation[CategoryReasons]:
    """Classify `page`, and explain every category of the verdict, and others up to a total of `top`.

    `decide` converts the page's memberships to its verdict, by default with `model.decide`.
    Raises `ClassifierError` if the model's method does not support explanations.
    """
    [memberships] = model.compute_memberships([page])
    verdict = (decide or model.decide)(memberships)
    categories = select_categories(model, memberships, verdict, top)
    return Explanation(verdict, tuple(explain_categories(model, page, memberships, verdict, categories)))


def select_categories(model: Model, memberships: NDArray, verdict: Verdict, top: int) -> list[str]:
    """Return every category of `verdict`, then their ancestors and the best other leaves, up to a total of `top`."""
    assigned = [member.category for member in verdict.categories]
    ranks = model.calibration.compute_ranks(memberships, memberships[model.top_level_indices])[model.leaf_indices]
    leaves = [model.taxonomy.leaves[index] for index in np.argsort(-ranks, kind="stable")[:top]]
    first = assigned or [verdict.best_guess or leaves[0]]
    ancestors = [ancestor for category in first for ancestor in reversed(get_ancestor_ids(category))]
    return list(dict.fromkeys([*first, *ancestors, *leaves]))[: max(top, len(assigned))]


def explain_categories(
    model: Model, page: TokenizedPage, memberships: NDArray, verdict: Verdict, categories: Sequence[str]
) -> list[CategoryReasons]:
    """Return the page's evidence for each of `categories`. `memberships` are the page's, of shape (categories,)."""
    if not isinstance(model.scorer, Explainable):
        raise ClassifierError(f"The method {model.method} does not support explanations; fuzzy and fwca do.")
    contributions = model.scorer.compute_contributions(page)
    attribution = WordAttribution(page, contributions)
    assigned = {ancestor for member in verdict.categories for ancestor in get_ancestor_ids(member.category)}
    reasons = []
    for category in categories:
        label_weights = _compute_label_weights(model, memberships, category)
        score, prior = float(memberships[model.taxonomy.index[category]]), float(contributions.priors @ label_weights)
        parts = attribution.split_evidence(label_weights)
        reasons.append(CategoryReasons(category, score, category in assigned, prior, parts))
    return reasons


def _compute_label_weights(model: Model, memberships: NDArray, category: str) -> NDArray:
    """Return the weight of each label's evidence in the evidence for `category`, of shape (labels,).

    A parent whose score pools those of the labels below it gets their mean evidence, weighted by their memberships.
    """
    weights = np.zeros(len(model.labels))
    is_scored_topic = isinstance(model.calibration, HierarchicalCalibration) and "/" not in category
    pooled = [category] if is_scored_topic else [label for label in model.labels if is_in_subtree(label, category)]
    shares = memberships[[model.taxonomy.index[label] for label in pooled]] + 1e-12
    for label, share in zip(pooled, shares / shares.sum(), strict=True):
        weights[model.get_evidence_columns(label)] += share
    return weights
