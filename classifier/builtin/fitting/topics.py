"""Fitting the weights of the top-level categories."""

from dataclasses import replace

import numpy as np
from numpy.typing import NDArray
from scipy.special import softmax

from classifier.builtin.fitting.attributes import LinearModel, fit_linear_model
from classifier.builtin.fitting.corpus import normalize_sums
from classifier.builtin.fitting.softmax import Optimizer
from classifier.builtin.fitting.training_data import TrainingData

JOINT_OPTIMIZER = Optimizer(epoch_count=4)
WORD_OPTIMIZER = Optimizer(epoch_count=3, sparse_learning_rate=2)
ATTRIBUTE_OPTIMIZER = Optimizer(epoch_count=6, sparse_learning_rate=0)
ENSEMBLE_WEIGHTS = (0.65, 0.3, 0.15)  # of the joint, word-only and attribute-only models
CLASS_BALANCE = 0.3  # the share of each topic's log frequency that is subtracted from its prior
MIN_TOPIC_FREQUENCY = 0.003
UNUSABLE_PAGE_WEIGHT = 0.5
TEACHER_WEIGHT = 0.6  # of the teacher's and of the initial model's logits, where a page has both


def label_with_teacher(data: TrainingData, teacher_scores: NDArray, sample_weights: NDArray, prior: NDArray) -> NDArray:
    """Return targets of shape (pages, topics), with predicted probabilities for the unlabelled pages.

    `teacher_scores` are the encoder's logits, or zeros for a page that is not encoded. `prior` is as for `fit_topics`.
    """
    targets = normalize_sums(data.topic_label_weights)
    is_labelled, attributes = targets.any(axis=1), (data.topic_degrees, data.category_degrees, data.word_vectors)
    optimizer = replace(JOINT_OPTIMIZER, epoch_count=2)
    model = fit_linear_model(data.vectors, attributes, targets, sample_weights * is_labelled, optimizer)
    scores = model.compute_scores(data.vectors) + data.topic_degrees.page_sums * prior
    scores = np.where(teacher_scores.any(axis=1, keepdims=True), TEACHER_WEIGHT * (scores + teacher_scores), scores)
    targets[~is_labelled] = softmax(scores[~is_labelled], axis=1)
    return targets


def fit_topics(data: TrainingData, targets: NDArray, sample_weights: NDArray, prior: NDArray) -> LinearModel:
    """Return the weighted sum of three softmax regressions, plus the keyword degrees times `prior`.

    `prior` has a factor for each topic. It covers vocabulary and subjects that the labelled pages lack.
    """
    is_unusable = np.array([page.is_unusable for page in data.pages])
    frequencies = np.average(targets, axis=0, weights=sample_weights * ~is_unusable)
    targets = np.where(is_unusable[:, None], frequencies, targets).astype(np.float32)  # no evidence for any topic
    sample_weights = sample_weights * np.where(is_unusable, UNUSABLE_PAGE_WEIGHT, 1)
    weights = np.zeros((data.vectors.shape[1], targets.shape[1]), np.float32)
    weights[data.topic_degrees.term_indices] = data.topic_degrees.values * prior
    priors = -CLASS_BALANCE * np.log(frequencies.clip(MIN_TOPIC_FREQUENCY))
    all_attributes = data.topic_degrees, data.category_degrees, data.word_vectors
    members = (all_attributes, JOINT_OPTIMIZER), ((), WORD_OPTIMIZER), (all_attributes, ATTRIBUTE_OPTIMIZER)
    for share, (attributes, optimizer) in zip(ENSEMBLE_WEIGHTS, members, strict=True):
        member = fit_linear_model(data.vectors, attributes, targets, sample_weights, optimizer)
        weights += share * member.weights
        priors += share * member.priors
    return LinearModel(weights, priors - priors.mean())
