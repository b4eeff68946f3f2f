"""Fitting `clc`: main classes from web pages and papers, and the classes below them from keywords."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

import numpy as np
import yaml
from numpy.typing import NDArray
from scipy.sparse import csr_array

from classifier.builtin.fitting.corpus import CorpusPage, compute_sample_weights, normalize_sums
from classifier.builtin.fitting.pruning import assemble_evaluator, prune_topic_weights
from classifier.builtin.fitting.topics import fit_topics
from classifier.builtin.fitting.training_data import TrainingData
from classifier.fuzzy.evaluator import FuzzyEvaluator
from classifier.keywords.term_table import TermTable, prune_small_values
from classifier.taxonomy.tree import Taxonomy, is_in_subtree

LANGUAGES = ("zh", "en", "fa")
THRESHOLD = 0.55
KEYWORD_PRIOR = 13.0
# Higher for classes with few labelled pages, and lower for those whose words occur in writing on any subject.
KEYWORD_PRIOR_BY_CLASS = {"V": 30, "X": 24, "E": 16, "J": 16, "K": 16, "C": 6, "N": 6, "O": 6, "Z": 6}
MIN_TOPIC_IMPORTANCE = 0.9
LEAF_KEYWORD_WEIGHT = 40.0
MIN_LEAF_WEIGHT = 1.5


def relabel_web_pages(pages: Iterable[CorpusPage]) -> list[CorpusPage]:
    """Return the pages in `LANGUAGES` whose `web` labels map to main classes, with those classes as labels."""
    classes = yaml.safe_load(Path(__file__).with_name("web-classes.yaml").read_bytes())
    relabelled = []
    for page in (page for page in pages if page.language in LANGUAGES):
        codes = "".join(classes.get(label, classes[label.partition("/")[0]]) for label in page.labels)
        if codes or page.is_unusable:
            relabelled.append(replace(page, labels=tuple(dict.fromkeys(codes))))
    return relabelled


def get_clc_labels(taxonomy: Taxonomy) -> tuple[str, ...]:
    """Return the scored categories: the main classes and the leaves."""
    leaves = set(taxonomy.leaves)
    return tuple(category.id for category in taxonomy.categories if not category.parent or category.id in leaves)


def fit_clc_evaluator(data: TrainingData, is_training: NDArray) -> FuzzyEvaluator:
    """Fit an evaluator with the labels of `get_clc_labels` to the pages where `is_training` is true."""
    sample_weights = compute_sample_weights(data.pages) * is_training
    prior = np.array([KEYWORD_PRIOR_BY_CLASS.get(main_class, KEYWORD_PRIOR) for main_class in data.families])
    topics = fit_topics(data, normalize_sums(data.topic_label_weights), sample_weights, prior)
    idf, page_counts = data.features.vocabulary.idf, data.count_pages(is_training)
    topic_table = prune_topic_weights(topics.weights, idf, page_counts, MIN_TOPIC_IMPORTANCE)
    leaves = [_build_leaf_weights(data, main_class) for main_class in data.families]
    return assemble_evaluator(data.features, topic_table, topics.priors, leaves)


def _build_leaf_weights(data: TrainingData, main_class: str) -> tuple[csr_array, NDArray]:
    """A leaf gets the keyword degrees of itself and of its ancestors below the main class."""
    leaves = [leaf for leaf in data.taxonomy.leaves if is_in_subtree(leaf, main_class)]
    is_on_path = [
        [bool(category.parent) and is_in_subtree(leaf, category.id) for leaf in leaves]
        for category in data.taxonomy.categories
    ]
    degrees = data.category_degrees
    weights = prune_small_values(
        degrees.values @ csr_array(LEAF_KEYWORD_WEIGHT * np.array(is_on_path)), MIN_LEAF_WEIGHT
    )
    table = TermTable(degrees.term_indices, weights).get_rows(np.arange(data.vectors.shape[1]))
    return table, np.full(len(leaves), -np.log(len(leaves)))
