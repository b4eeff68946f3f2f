"""The vectorized corpus of a built-in model."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from classifier.builtin.fitting.attributes import TermAttributes, WordVectors
from classifier.builtin.fitting.corpus import CorpusPage, build_label_weights, build_vocabulary, get_families
from classifier.features.terms import merge_keys
from classifier.features.vocabulary import Vocabulary
from classifier.features.weighting import Features
from classifier.keywords.term_table import TermTable
from classifier.taxonomy.tree import Taxonomy

POSITION_WEIGHTS = (1.05, 0.45, 0.32, 0.18, 0.25, 0.2, 0.2, 0.2, 0.95, 0.48, 1.5, 2.1, 1.25)
LENGTH_SMOOTHING = 8.0
MAX_IDF_RATIO = 1.5


@dataclass(frozen=True)
class TrainingData:
    """Every array with a page axis is in the order of `pages`. A topic is a top-level category."""

    taxonomy: Taxonomy
    pages: Sequence[CorpusPage]
    features: Features
    vectors: csr_array  # shape (pages, terms)
    label_weights: NDArray  # shape (pages, categories)
    category_degrees: TermAttributes
    topic_degrees: TermAttributes
    word_vectors: TermAttributes

    @classmethod
    def build(
        cls,
        pages: Sequence[CorpusPage],
        taxonomy: Taxonomy,
        degrees: TermTable,
        keyword_vocabulary: Vocabulary,
        word_vectors: WordVectors,
    ) -> Self:
        """`degrees` has a column for each category, and is meant for the IDF of `keyword_vocabulary`."""
        vocabulary = build_vocabulary(pages, merge_keys(word_vectors.keys, degrees.keys), word_vectors.words)
        features = Features(vocabulary, np.array(POSITION_WEIGHTS), length_smoothing=LENGTH_SMOOTHING)
        vectors = features.vectorize([page.page for page in pages])
        keyword_indices = vocabulary.look_up(degrees.keys)[0]
        keyword_idf = keyword_vocabulary.reindex(degrees.keys).idf.astype(np.float32)
        ratios = (keyword_idf / vocabulary.idf[keyword_indices]).clip(max=MAX_IDF_RATIO)
        by_category = csr_array(degrees.values * ratios[:, None], dtype=np.float32)
        by_topic = np.column_stack([by_category[:, family].sum(axis=1) for family in get_families(taxonomy).values()])
        return cls(
            taxonomy,
            pages,
            features,
            vectors,
            build_label_weights(pages, taxonomy),
            TermAttributes.build(vectors, keyword_indices, by_category, 0.3),
            TermAttributes.build(vectors, keyword_indices, by_topic, 1.0),
            TermAttributes.build(vectors, vocabulary.look_up(word_vectors.keys)[0], word_vectors.vectors, 0.5),
        )

    @cached_property
    def families(self) -> dict[str, list[int]]:
        return get_families(self.taxonomy)

    @property
    def topic_label_weights(self) -> NDArray:
        """Shape (pages, topics): the weight of each page's best label in the topic."""
        return np.column_stack([self.label_weights[:, family].max(axis=1) for family in self.families.values()])

    def count_pages(self, is_selected: NDArray) -> NDArray:
        """Return, for each term, the number of selected pages that contain it."""
        return np.bincount(self.vectors[is_selected].indices, minlength=self.vectors.shape[1])
