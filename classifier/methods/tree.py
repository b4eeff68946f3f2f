"""A single decision tree whose nodes each compare one term's weight with a threshold."""

from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any, Self

import numpy as np
from numpy.typing import NDArray

if TYPE_CHECKING:
    from scipy.sparse import csr_array

MAX_TERM_COUNT = 5000
SHRINKAGE = 5  # the weight of a parent's label distribution in its child's, in pages


@dataclass(frozen=True)
class DecisionTree:
    terms: NDArray  # (nodes,)
    thresholds: NDArray  # (nodes,)
    children: NDArray  # (nodes, 2): the next node if weight <= threshold, and otherwise; negative at a leaf
    label_distributions: NDArray  # (nodes, labels)

    def __post_init__(self) -> None:
        nodes = np.arange(len(self.terms))[:, None]
        is_later_node = (self.children > nodes) & (self.children < len(self.label_distributions))
        if not (is_later_node.all(axis=1) | (self.children < 0).all(axis=1)).all():
            raise ValueError("a child index of the decision tree is out of range or may form a cycle")

    @classmethod
    def fit(cls, vectors: "csr_array", targets: NDArray) -> Self:
        from sklearn.tree import DecisionTreeClassifier

        page_indices, labels = targets.nonzero()  # a page is repeated for each of its labels
        terms = _select_terms(vectors[page_indices], labels)
        estimator = DecisionTreeClassifier(random_state=0).fit(vectors[page_indices][:, terms], labels)
        tree = estimator.tree_
        children = np.column_stack([tree.children_left, tree.children_right])
        distributions = np.zeros((tree.node_count, targets.shape[1]), np.float32)
        distributions[:, estimator.classes_] = _shrink_distributions(tree, children)
        return cls(terms[tree.feature.clip(min=0)], tree.threshold, children, distributions)

    def compute_scores(self, vectors: "csr_array") -> NDArray:
        row_starts = vectors.indptr[1:-1]
        rows = zip(np.split(vectors.indices, row_starts), np.split(vectors.data, row_starts), strict=True)
        leaves = [self._find_leaf(dict(zip(terms.tolist(), weights.tolist(), strict=True))) for terms, weights in rows]
        has_known_terms = np.diff(vectors.indptr) > 0  # an empty vector reaches a leaf too, but must score low
        return np.log(self.label_distributions[leaves] * has_known_terms[:, None] + 0.01)

    def _find_leaf(self, weights: dict[int, float]) -> int:
        leaf = node = 0
        while node >= 0:
            term, threshold, children = self._nodes[node]
            leaf, node = node, children[weights.get(term, 0.0) > threshold]
        return leaf

    @cached_property
    def _nodes(self) -> list[tuple[int, float, list[int]]]:
        return list(zip(self.terms.tolist(), self.thresholds.tolist(), self.children.tolist(), strict=True))


def _select_terms(vectors: "csr_array", labels: NDArray) -> NDArray:
    """Return the terms with the highest χ² statistic. Searching all terms at each node is slower and overfits more."""
    from sklearn.feature_selection import chi2

    return np.argsort(-np.nan_to_num(chi2(vectors, labels)[0]), kind="stable")[:MAX_TERM_COUNT]


def _shrink_distributions(tree: Any, children: NDArray) -> NDArray:
    """Shrink each node's label distribution toward its parent's, because a fully grown tree has only pure leaves."""
    distributions, sizes = tree.value[:, 0].copy(), tree.n_node_samples
    label_sizes = distributions[0] * sizes[0]
    # Capped by the label's size, so that a label with two pages can still be predicted.
    shrinkages = np.minimum(SHRINKAGE, label_sizes[distributions.argmax(axis=1)] / 2)
    for parent in np.flatnonzero(children[:, 0] >= 0):  # parents precede their children
        for child in children[parent]:
            difference = distributions[parent] - distributions[child]
            distributions[child] += difference * shrinkages[child] / (shrinkages[child] + sizes[child])
    return distributions
