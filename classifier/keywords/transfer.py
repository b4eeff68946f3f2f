"""Keyword transfer: related words for a user's categories, from the keywords of the `web` taxonomy."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from classifier.errors import ClassifierError, format_suggestion
from classifier.features.terms import hash_phrases
from classifier.keywords.term_table import TermTable, prune_small_values
from classifier.taxonomy.topics import Topic
from classifier.taxonomy.tree import Taxonomy
from classifier.text.tokenizer import tokenize_text

INFERRED_AFFINITY = 0.5  # the maximum without `inherit`, which gives 1
SIBLING_AFFINITY = 0.15  # relative to the best subtopic of the same topic
AFFINITY_EXPONENT = 2  # a category with twice the affinity gets four times the share of a source's words
MAX_PHRASE_COUNT = 15  # of a category's names and first keywords
MIN_DEGREE = 0.02
MIN_RELATIVE_DEGREE = 0.3  # of a phrase's best source; above the share that general news and stores have of any word


@dataclass(frozen=True)
class KeywordTransfer:
    taxonomy: Taxonomy  # the source categories
    degrees: TermTable  # a column for each source category

    def compute_degrees(self, affinities: NDArray) -> TermTable:
        """Return a table with a column for each topic. Each source's words are divided among the topics by affinity."""
        weights = affinities**AFFINITY_EXPONENT
        shares = weights / weights.sum(axis=1, keepdims=True).clip(min=1e-9) * affinities.max(axis=1, keepdims=True)
        degrees = self.degrees.values @ prune_small_values(shares, MIN_DEGREE)
        return TermTable(self.degrees.keys, prune_small_values(degrees, MIN_DEGREE))

    def compute_affinities(self, topics: Sequence[Topic]) -> NDArray:
        """Return values from 0 to 1, of shape (source categories, topics).

        Raises `ClassifierError` if a topic inherits from an unknown source category.
        """
        by_id = {topic.id: self._compute_topic_affinities(topic) for topic in topics}
        columns = [self._subtract_parent(by_id[topic.id], by_id.get(topic.category.parent or "")) for topic in topics]
        return np.array(columns).T

    def _subtract_parent(self, affinities: NDArray, parent_affinities: NDArray | None) -> NDArray:
        """Leave a top-level source to a parent with as much affinity, so that no child takes all its general words."""
        if parent_affinities is None:
            return affinities
        is_top_level = np.array([not category.parent for category in self.taxonomy.categories])
        return np.where(is_top_level & (parent_affinities >= affinities), 0, affinities)

    def _compute_topic_affinities(self, topic: Topic) -> NDArray:
        affinities = np.zeros(len(self.taxonomy.categories))
        if topic.inherit:
            affinities[[self._resolve_inherited(name, topic.origin) for name in topic.inherit]] = 1
            return self._propagate_to_children(affinities)
        affinities = sum(map(self._match_phrase, topic.phrases[:MAX_PHRASE_COUNT]), affinities)
        return INFERRED_AFFINITY * self._propagate_to_siblings(affinities / max(1, affinities.max()))

    def _match_phrase(self, phrase: str) -> NDArray:
        """Return the phrase's degree in each source: as a category name, else as a keyword, else word by word."""
        if (index := self._find_category_index(phrase)) is not None:
            return self._propagate_to_children(np.eye(len(self.taxonomy.categories))[index])
        whole, words = (self.degrees.get_rows(hash_phrases(parts)[0]) for parts in ([phrase], tokenize_text(phrase)))
        degrees = whole.sum(axis=0) if whole.sum() > 0.5 else words.sum(axis=0) / max(1, words.shape[0])
        return degrees * (degrees >= MIN_RELATIVE_DEGREE * degrees.max())

    def _propagate_to_children(self, affinities: NDArray) -> NDArray:
        return np.maximum(affinities, affinities[self._get_parent_indices()])

    def _propagate_to_siblings(self, affinities: NDArray) -> NDArray:
        parent_indices, maxima = self._get_parent_indices(), np.zeros_like(affinities)
        np.maximum.at(maxima, parent_indices, affinities)
        return np.maximum(affinities, SIBLING_AFFINITY * maxima[parent_indices])

    def _get_parent_indices(self) -> list[int]:
        """A top-level category is its own parent here."""
        return [self.taxonomy.index[category.parent or category.id] for category in self.taxonomy.categories]

    def _find_category_index(self, name: str) -> int | None:
        """Look a source category up by id, by name, or by the last segment of its id."""
        suffix = "/" + "-".join(name.casefold().split())
        by_suffix = (category for category in self.taxonomy.categories if category.id.endswith(suffix))
        category = self.taxonomy.find(name) or next(by_suffix, None)
        return self.taxonomy.index[category.id] if category else None

    def _resolve_inherited(self, name: str, origin: str) -> int:
        if (index := self._find_category_index(name)) is not None:
            return index
        suggestion = format_suggestion(name.casefold(), self.taxonomy.index)
        raise ClassifierError(f"{origin}: the web model has no topic {name!r} to inherit from{suggestion}")
