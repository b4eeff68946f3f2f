"""Matching of the samples' labels to the model's, and addition of the labels that the model lacks."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import hstack

from classifier.calibration import HierarchicalCalibration, KeywordCalibration
from classifier.model import Model, get_evaluator
from classifier.taxonomy.tree import Category, Taxonomy, get_ancestor_ids, is_in_subtree
from classifier.training.adaptation.label_space import LabelSpace
from classifier.training.adaptation.samples import Sample

NEW_LABEL_PENALTY = 3.0  # in log odds, against the label that a new one is copied from

CategoryMapper = Callable[[str], str | None]  # from a model's category id to the id that the samples use for it


def build_label_masks(model: Model, samples: Sequence[Sample], map_category: CategoryMapper) -> dict[str, NDArray]:
    """Return, for each label of the samples, which of the model's labels are at or below it after mapping."""
    mapped_labels = [map_category(label) or "" for label in model.labels]
    labels = sorted({label for sample in samples for label in sample.labels})
    return {label: np.array([is_in_subtree(mapped, label) for mapped in mapped_labels]) for label in labels}


def add_missing_labels(
    model: Model, samples: Sequence[Sample], map_category: CategoryMapper, categories: Mapping[str, Category]
) -> Model:
    """Return `model` with a column for each label that matches none of its own. `categories` supplies their names."""
    for label, mask in build_label_masks(model, samples, map_category).items():
        if mask.any():
            continue
        pages = [sample.pages[0] for sample in samples if label in sample.labels]
        # A hierarchical model scores its top-level categories directly.
        new_labels = get_ancestor_ids(label)[:1] if isinstance(model.calibration, HierarchicalCalibration) else []
        for new_label in dict.fromkeys([*new_labels, label]):
            if new_label not in model.taxonomy.index:
                probabilities = LabelSpace(model).compute_probabilities(model.scorer.compute_scores(pages))
                model = _copy_label(model, new_label, probabilities.sum(axis=0), categories)
    return model


def _copy_label(model: Model, label: str, probabilities: NDArray, categories: Mapping[str, Category]) -> Model:
    """Add `label` as a slightly weaker copy of the label that its pages get now.

    The fit then only has to tell the two apart, which takes fewer pages than learning the label from zero.
    """
    evaluator, calibration = get_evaluator(model), model.calibration
    topic = get_ancestor_ids(label)[0]
    same_topic = np.array([is_in_subtree(other, topic) for other in model.labels])
    temperature = calibration.inverse_temperature
    if isinstance(calibration, HierarchicalCalibration):
        is_topic = LabelSpace(model).is_topic
        probabilities = (probabilities @ model.ancestor_matrix)[[model.taxonomy.index[other] for other in model.labels]]
        candidates = is_topic if label == topic else same_topic & ~is_topic
        temperature = temperature if label == topic else calibration.subtopic_inverse_temperature
    elif isinstance(calibration, KeywordCalibration) and same_topic.any():
        candidates, temperature = same_topic, temperature * calibration.leaf_temperature_ratio
    else:
        candidates = np.ones(len(model.labels), bool)
    source = int(np.argmax(probabilities * candidates))
    scale = float(candidates[source])  # 0 for a topic's first subtopic, which starts from "no subtopic"
    weights = evaluator.word_weights.to_csr()
    priors = np.append(evaluator.priors, scale * evaluator.priors[source] - NEW_LABEL_PENALTY / temperature)
    new_ids = [ancestor_id for ancestor_id in get_ancestor_ids(label) if ancestor_id not in model.taxonomy.index]
    return replace(
        model,
        taxonomy=Taxonomy((*model.taxonomy.categories, *(categories.get(key, Category(key)) for key in new_ids))),
        labels=(*model.labels, label),
        scorer=evaluator.replace_weights(hstack([weights, scale * weights[:, [source]]], format="csr"), priors),
    )
