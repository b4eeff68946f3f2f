"""The scores of a user's categories as linear combinations of the `web` model's scores."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from classifier.taxonomy.tree import Taxonomy

MIN_RELATIVE_AFFINITY = 0.2  # of a category's best match; weaker matches are ignored
FULL_CONFIDENCE_AFFINITY = 0.45
INFERRED_TOPIC_WEIGHT = 0.75  # against 1 for a topic that is inherited
# A category that matches only subtopics gets little of their topic, or it would take the other subtopics' pages too.
NARROW_TOPIC_WEIGHT = 0.3
NARROW_SUBTOPIC_WEIGHT = 0.25
# A subtopic that is inherited outside the category that inherits its topic counts for the one, and against the other.
MOVED_SUBTOPIC_WEIGHT = 0.6
FOREIGN_CHILD_WEIGHT = 0.4  # for a child whose topic is not that of its top-level category


@dataclass(frozen=True)
class WebProjection:
    """Matrices have shape (source categories, categories), and coefficients apply to log odds.

    As in `web`, a top-level category (a root) is scored against the other roots, and any other category is scored
    within its root. So a taxonomy that inherits all of `web` reproduces its scores.
    """

    source: Taxonomy  # two levels: topics and subtopics
    taxonomy: Taxonomy
    affinities: NDArray  # from 0 to 1
    is_inherited: NDArray  # (categories,): the affinities were stated in the taxonomy file, not inferred

    def compute_coefficients(self) -> NDArray:
        """Return each category's score as a weighted sum of the source's scores."""
        topics = self._topics * (1 - (1 - NARROW_TOPIC_WEIGHT) * self._narrowness)
        topics *= np.where(self.is_inherited, 1, INFERRED_TOPIC_WEIGHT)
        unconditional = self._confidences * (topics + NARROW_SUBTOPIC_WEIGHT * self._subtopics)
        # A match that is only inferred from a child's name counts less under a root with a match of its own.
        foreign_scales = np.where(self.is_inherited, 1, 1 - (1 - FOREIGN_CHILD_WEIGHT) * self._confidences[self.roots])
        foreign = unconditional * foreign_scales * self._is_foreign
        coefficients = np.where(self._is_foreign, foreign, self._confidences * self._subtopics)
        for root in np.unique(self.roots):
            coefficients[:, root] = np.maximum(unconditional[:, root], foreign[:, self.roots == root].max(axis=1))
        self._shift_moved_subtopics(coefficients)
        return coefficients

    def _shift_moved_subtopics(self, coefficients: NDArray) -> None:
        for subtopic, category in np.argwhere((self._subtopics > 0) & self.is_inherited):
            owners = np.unique(self.roots[self._inherits_whole[self._source_roots[subtopic]]])
            if len(owners) and self.roots[category] not in owners:
                coefficients[subtopic, owners] = -MOVED_SUBTOPIC_WEIGHT
                coefficients[subtopic, self.roots[category]] = MOVED_SUBTOPIC_WEIGHT

    @cached_property
    def roots(self) -> NDArray:
        """The index of each category's top-level category."""
        return _get_root_indices(self.taxonomy)

    @cached_property
    def is_root(self) -> NDArray:
        return self.roots == np.arange(len(self.roots))

    @cached_property
    def is_exact(self) -> NDArray:
        """Whether a category inherits only from topics that it or its root inherits whole."""
        is_covered = self._inherits_whole | self._inherits_whole[:, self.roots]
        return self.is_inherited & (is_covered | (self._topics == 0)).all(axis=0)

    @property
    def inherited_fraction(self) -> float:
        """The fraction of the source's topics that some category inherits whole."""
        return int(self._inherits_whole.any(axis=1).sum()) / len(np.unique(self._source_roots))

    @cached_property
    def _source_roots(self) -> NDArray:
        return _get_root_indices(self.source)

    @cached_property
    def _confidences(self) -> NDArray:
        return (self.affinities.max(axis=0) / FULL_CONFIDENCE_AFFINITY).clip(max=1)

    @cached_property
    def _matches(self) -> NDArray:
        relative = self.affinities / self.affinities.max(axis=0).clip(min=1e-9)
        return relative * (relative > MIN_RELATIVE_AFFINITY)

    @cached_property
    def _topics(self) -> NDArray:
        """The topics of a category's matches. Inferred ones are averaged; inherited ones are closer to a union."""
        topics = self._max_by_topic(self._matches)
        whole_count = self._inherits_whole.sum(axis=0).clip(min=1)
        return topics / np.where(self.is_inherited, np.sqrt(whole_count), topics.sum(axis=0).clip(min=1))

    @cached_property
    def _specific_matches(self) -> NDArray:
        """How much more a category matches each subtopic than all subtopics of the same topic."""
        is_subtopic = self._source_roots != np.arange(len(self._source_roots))
        shared = np.ones_like(self._matches)
        np.minimum.at(shared, self._source_roots[is_subtopic], self._matches[is_subtopic])
        return (self._matches - shared[self._source_roots]) * is_subtopic[:, None]

    @cached_property
    def _subtopics(self) -> NDArray:
        return self._specific_matches / self._specific_matches.sum(axis=0).clip(min=1)

    @cached_property
    def _narrowness(self) -> NDArray:
        """For each topic, from 0 if a category matches all of it, to 1 if it matches only some of its subtopics."""
        best = self._max_by_topic(self._matches)
        return self._max_by_topic(self._specific_matches) / best.clip(min=1e-9)

    @cached_property
    def _inherits_whole(self) -> NDArray:
        return self.is_inherited & (self._max_by_topic(self._matches) > 0) & (self._narrowness == 0)

    @cached_property
    def _is_foreign(self) -> NDArray:
        """Whether most of a category's topic weight is outside the topics of its root."""
        shared = (self._topics * (self._topics[:, self.roots] > 0)).sum(axis=0)
        return ~self.is_root & (shared < self._topics.sum(axis=0) / 2)

    def _max_by_topic(self, values: NDArray) -> NDArray:
        """Return each topic's maximum over itself and its subtopics in the topic's row, and 0 in the other rows."""
        maxima = np.zeros_like(values)
        np.maximum.at(maxima, self._source_roots, values)
        return maxima


def _get_root_indices(taxonomy: Taxonomy) -> NDArray:
    return np.array([taxonomy.index[category.id.partition("/")[0]] for category in taxonomy.categories])
