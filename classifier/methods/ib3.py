"""IB3 (Aha, Kibler and Albert, 1991): store only misclassified instances, and drop those that predict poorly."""

from typing import TYPE_CHECKING, Self

import numpy as np
from numpy.typing import NDArray

from classifier.methods.knn import Knn
from classifier.methods.page_index import split_rows
from classifier.wilson import compute_wilson_interval

if TYPE_CHECKING:
    from scipy.sparse import csr_array

Z_TO_ACCEPT = 1.645  # 90% confidence
Z_TO_DROP = 1.036  # 70% confidence, so dropping an instance takes fewer trials than accepting it


class Ib3(Knn):
    """k-NN_I over the instances that IB3 keeps. Each vote is weighted by the instance's squared smoothed accuracy."""

    @classmethod
    def fit(cls, vectors: "csr_array", targets: NDArray) -> Self:
        store = InstanceStore(targets)
        store.fit(vectors)
        kept = store.get_kept_indices()
        accuracies = (store.success_counts[kept] + 1) / (store.trial_counts[kept] + 2)
        return super().fit(vectors[kept], (targets[kept] * accuracies[:, None] ** 2).astype(np.float32))


class InstanceStore:
    """Which training pages are stored, and how well each predicted the labels of the pages processed after it."""

    def __init__(self, targets: NDArray) -> None:
        self.targets = targets
        self.is_stored, self.is_accepted = np.zeros((2, len(targets)), bool)
        self.success_counts, self.trial_counts = np.zeros((2, len(targets)), int)
        # An instance's accuracy is compared with the relative frequency of its label.
        label_sizes = (targets * targets.sum(axis=0)).max(axis=1)
        self.accept_thresholds = compute_wilson_interval(label_sizes, len(targets), Z_TO_ACCEPT)[1]
        self.drop_thresholds = compute_wilson_interval(label_sizes, len(targets), Z_TO_DROP)[0]

    def fit(self, vectors: "csr_array") -> None:
        """Process every page in shuffled order, because input files are often sorted by label."""
        order = np.random.default_rng(0).permutation(len(self.targets))
        for batch in split_rows(len(order)):
            candidates = np.concatenate([np.flatnonzero(self.is_stored), order[batch]])
            similarities = (vectors[order[batch]] @ vectors[candidates].T).toarray()
            for page_index, row in zip(order[batch], similarities, strict=True):
                is_neighbour = (row > 0) & self.is_stored[candidates]
                self.process_page(page_index, candidates[is_neighbour], row[is_neighbour])

    def get_kept_indices(self) -> NDArray:
        """Return the stored pages, plus all pages of any label that has no stored page."""
        is_label_missing = ~self.targets[self.is_stored].any(axis=0)
        return np.flatnonzero(self.is_stored | self.targets[:, is_label_missing].any(axis=1))

    def process_page(self, page_index: int, neighbours: NDArray, similarities: NDArray) -> None:
        """Store the page unless its nearest accepted neighbour has its labels, and update all neighbours as near."""
        if not len(neighbours):
            self.is_stored[page_index] = True
            return
        nearest = np.argmax(similarities + self.is_accepted[neighbours])  # the nearest of all, if none is accepted
        self.is_stored[page_index] = (self.targets[page_index] & ~self.targets[neighbours[nearest]]).any()
        self._record_trial(neighbours[similarities >= similarities[nearest]], page_index)

    def _record_trial(self, instances: NDArray, page_index: int) -> None:
        self.success_counts[instances] += self.targets[instances] @ self.targets[page_index]
        self.trial_counts[instances] += 1
        counts = self.success_counts[instances], self.trial_counts[instances]
        lower_bounds = compute_wilson_interval(*counts, Z_TO_ACCEPT)[0]
        upper_bounds = compute_wilson_interval(*counts, Z_TO_DROP)[1]
        self.is_accepted[instances] = lower_bounds > self.accept_thresholds[instances]
        self.is_stored[instances] = upper_bounds >= self.drop_thresholds[instances]
