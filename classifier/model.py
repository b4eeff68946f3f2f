"""A trained model: from tokenized pages to memberships, and from memberships to verdicts."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from classifier.calibration import Calibration, HierarchicalCalibration
from classifier.errors import ClassifierError
from classifier.fuzzy.evaluator import FuzzyEvaluator
from classifier.taxonomy.tree import Taxonomy, get_ancestor_ids
from classifier.text.tokenizer import TokenizedPage
from classifier.verdict import Membership, Verdict


class Scorer(Protocol):
    """A frozen dataclass of arrays, numbers and such dataclasses, whose layout `classifier.modelfile` declares."""

    def compute_scores(self, pages: Sequence[TokenizedPage]) -> NDArray:
        """Return uncalibrated scores of shape (pages, labels). A higher score is stronger evidence."""


@dataclass(frozen=True, eq=False)
class Model:
    name: str
    method: str
    taxonomy: Taxonomy
    labels: tuple[str, ...]  # the scorer's columns: every leaf, and the inner categories that are scored directly
    scorer: Scorer
    calibration: Calibration
    threshold: float = 0.5  # the default λ
    revision: int = 0  # of a built-in model; increases with each rebuild that is released
    languages: tuple[str, ...] = ()  # ISO 639-1 codes of the supported languages; empty if they are not recorded

    def compute_memberships(self, pages: Sequence[TokenizedPage]) -> NDArray:
        """Return values from 0 to 1, of shape (pages, categories). A parent never scores below its child."""
        if not pages:
            return np.zeros((0, len(self.taxonomy.categories)))
        return self.calibration.compute_memberships(self.scorer.compute_scores(pages), self.ancestor_matrix).round(9)

    def classify(self, pages: Sequence[TokenizedPage], threshold: float | None = None) -> list[Verdict]:
        return [self.decide(memberships, threshold) for memberships in self.compute_memberships(pages)]

    def resolve_threshold(self, threshold: float | None) -> float:
        """Return `threshold`, or the model's default for None. Raises ClassifierError outside 0 to 1."""
        if threshold is not None and not 0 <= threshold <= 1:
            raise ClassifierError(f"The threshold must be between 0 and 1, not {threshold}.")
        return self.threshold if threshold is None else threshold

    def decide(self, memberships: NDArray, threshold: float | None = None) -> Verdict:
        """Apply the paper's two decision rules to one page's or site's memberships, of shape (categories,).

        Maximum membership gives `best_guess`, and the threshold λ gives `categories`.
        """
        threshold = self.resolve_threshold(threshold)
        ranks = self.calibration.compute_ranks(memberships, memberships[self.top_level_indices])
        best_leaf = int(self.leaf_indices[ranks[self.leaf_indices].argmax()])
        best_guess = self.taxonomy.categories[best_leaf].id
        indices = sorted(self._find_deepest_passing(memberships, threshold), key=lambda index: -ranks[index])
        if not indices:
            return Verdict(None, best_guess, float(memberships[best_leaf]))
        categories = tuple(
            Membership(self.taxonomy.categories[index].id, float(memberships[index])) for index in indices
        )
        return Verdict(categories[0].category, best_guess, categories[0].score, categories)

    def supports_language(self, language: str | None) -> bool:
        """Return False only if the model records its languages, and the language tag is known and not among them."""
        code = (language or "und").replace("_", "-").partition("-")[0].lower()
        return not self.languages or code == "und" or code in self.languages

    def describe_unsupported_language(self, language: str | None) -> str:
        """Return the `reason` for a page in an unsupported language, or "" for a supported one."""
        if self.supports_language(language):
            return ""
        return f"the model does not know the language {language}, so the category is unreliable"

    def get_evidence_columns(self, category_id: str) -> list[int]:
        """Return the indices of the labels whose scores add up to the category's evidence.

        The list is empty for an inner category that only pools its descendants.
        """
        is_hierarchical = isinstance(self.calibration, HierarchicalCalibration)
        labels = dict.fromkeys([category_id.partition("/")[0], category_id] if is_hierarchical else [category_id])
        return [self.labels.index(label) for label in labels if label in self.labels]

    def _find_deepest_passing(self, memberships: NDArray, threshold: float) -> list[int]:
        """Return the indices of the categories that reach `threshold` while none of their children does."""
        indices = np.flatnonzero(memberships >= threshold).tolist()
        parent_ids = {self.taxonomy.categories[index].parent for index in indices}
        return [index for index in indices if self.taxonomy.categories[index].id not in parent_ids]

    @cached_property
    def ancestor_matrix(self) -> NDArray:
        """Shape (labels, categories): 1 where the category is the label or one of its ancestors."""
        matrix = np.zeros((len(self.labels), len(self.taxonomy.categories)))
        for row, label in enumerate(self.labels):
            matrix[row, [self.taxonomy.index[ancestor_id] for ancestor_id in get_ancestor_ids(label)]] = 1
        return matrix

    @cached_property
    def leaf_indices(self) -> NDArray:
        return np.array([self.taxonomy.index[leaf] for leaf in self.taxonomy.leaves])

    @cached_property
    def top_level_indices(self) -> NDArray:
        """For each category, the index of its top-level ancestor."""
        return np.array(
            [self.taxonomy.index[get_ancestor_ids(category.id)[0]] for category in self.taxonomy.categories]
        )


def get_evaluator(model: Model) -> FuzzyEvaluator:
    """Return the scorer of a model whose method is `fuzzy`."""
    assert isinstance(model.scorer, FuzzyEvaluator)
    return model.scorer
