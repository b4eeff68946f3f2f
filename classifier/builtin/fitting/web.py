"""Fitting `web`: a softmax over the topics, and within each topic a softmax over its subtopics."""

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from classifier.builtin.adult import read_word_tiers
from classifier.builtin.fitting.attributes import LinearModel, fit_linear_model
from classifier.builtin.fitting.corpus import compute_sample_weights, normalize_sums
from classifier.builtin.fitting.pruning import (
    MAX_COUNT,
    assemble_evaluator,
    mark_important_weights,
    prune_topic_weights,
)
from classifier.builtin.fitting.softmax import Optimizer
from classifier.builtin.fitting.teacher import fit_teacher
from classifier.builtin.fitting.topics import fit_topics, label_with_teacher
from classifier.builtin.fitting.training_data import TrainingData
from classifier.features.positions import Position, Positions
from classifier.features.terms import TermKind, count_terms
from classifier.fuzzy.evaluator import FuzzyEvaluator
from classifier.text.tokenizer import tokenize_page

THRESHOLD = 0.58
KEYWORD_PRIOR = 3.0
# Subjects that are common in directories and newspapers, but scarce among the labelled pages, rely more on keywords.
KEYWORD_PRIOR_BY_TOPIC = {"science": 10, "sports": 7, "arts": 7, "military": 7, "jobs": 7, "computers": 5, "adult": 2}
SUBTOPIC_KEYWORD_PRIOR = 4.0
SUBTOPIC_OPTIMIZER = Optimizer(epoch_count=8, dense_learning_rate=0.08, batch_size=64, has_reference_class=True)
MIN_TOPIC_IMPORTANCE = 0.72
MIN_SUBTOPIC_IMPORTANCE = 1.0


def fit_web_evaluator(data: TrainingData, page_vectors: NDArray, is_training: NDArray) -> FuzzyEvaluator:
    """Fit an evaluator, whose labels are all the categories, to the pages where `is_training` is true.

    `page_vectors` are the encoder's vectors of the pages, or zeros for a page that is not encoded.
    """
    sample_weights = compute_sample_weights(data.pages) * is_training
    teacher = fit_teacher(page_vectors, data.topic_label_weights, is_training)
    teacher_scores = teacher.compute_scores(page_vectors) * page_vectors.any(axis=1, keepdims=True)
    prior = np.array([KEYWORD_PRIOR_BY_TOPIC.get(topic, KEYWORD_PRIOR) for topic in data.families])
    topics = fit_topics(data, label_with_teacher(data, teacher_scores, sample_weights, prior), sample_weights, prior)
    topics.weights[_find_ambiguous_terms(data)] = 0
    subtopics = [fit_subtopics(data, family, sample_weights) for family in data.families.values()]
    return prune_web_weights(data, topics, subtopics, is_training)


def fit_subtopics(data: TrainingData, family: list[int], sample_weights: NDArray) -> LinearModel:
    """Fit one topic's subtopics to the pages of that topic, relative to the class "no subtopic"."""
    label_weights, degrees = data.label_weights[:, family], data.category_degrees.select_columns(family[1:], 1.0)
    attributes = degrees, data.topic_degrees.select_columns(range(len(data.families)), 0.3), data.word_vectors
    targets, sample_weights = normalize_sums(label_weights), sample_weights * label_weights.max(axis=1)
    model = fit_linear_model(data.vectors, attributes, targets, sample_weights, SUBTOPIC_OPTIMIZER)
    weights = model.weights[:, 1:]
    weights[degrees.term_indices] += SUBTOPIC_KEYWORD_PRIOR * csr_array(degrees.values).toarray()
    return LinearModel(weights, model.priors[1:])


def prune_web_weights(
    data: TrainingData, topics: LinearModel, subtopics: list[LinearModel], is_training: NDArray
) -> FuzzyEvaluator:
    idf, has_topic, subtopic_tables = data.features.vocabulary.idf, data.topic_label_weights > 0, []
    topic_table = prune_topic_weights(topics.weights, idf, data.count_pages(is_training), MIN_TOPIC_IMPORTANCE)
    for index, (model, topic_weights) in enumerate(zip(subtopics, topic_table.T.toarray(), strict=True)):
        # A subtopic weight matters only on the topic's pages, and most for the terms that indicate the topic.
        relevance = (topic_weights / 4).clip(0, 1)
        expected_counts = (
            data.count_pages(is_training & has_topic[:, index]).clip(max=MAX_COUNT) * (0.1 + relevance) + relevance**3
        )
        is_important = mark_important_weights(model.weights, idf, expected_counts, MIN_SUBTOPIC_IMPORTANCE)
        subtopic_tables.append((csr_array(model.weights * is_important), model.priors))
    return assemble_evaluator(data.features, topic_table, topics.priors, subtopic_tables)


def _find_ambiguous_terms(data: TrainingData) -> NDArray:
    """Return the indices of the terms, of every kind, that the adult detector's ambiguous words produce."""
    title = "\n".join(read_word_tiers()["ambiguous"])
    page = tokenize_page(Positions(tuple(title if position == Position.TITLE else "" for position in Position)))
    term_indices, is_known = data.features.vocabulary.look_up(count_terms([page], list(TermKind)).keys)
    return term_indices[is_known]
