"""The weights and keyword degrees of the built-in `web` model, as a prior for other models.

Words of one topic, such as `goalkeeper` and `wicket`, tend to indicate the same labels. Fitting a weight for the topic
generalizes from the words that are frequent in the training pages to those that are rare or absent there.
"""

from functools import cache

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from classifier.calibration import HierarchicalCalibration
from classifier.features.vocabulary import Vocabulary
from classifier.keywords.term_table import TermTable, prune_small_values
from classifier.keywords.web_keywords import load_web_keywords
from classifier.model import Model, get_evaluator
from classifier.modelfile import load_model

MAX_IDF_RATIO = 1.5
MIN_DEGREE = 0.25


@cache
def load_web_model() -> Model:
    return load_model("web")


def get_inverse_temperatures(model: Model) -> NDArray:
    """Return the log odds per unit of each label's score, for a model with hierarchical calibration."""
    calibration = model.calibration
    assert isinstance(calibration, HierarchicalCalibration)
    is_topic = model.ancestor_matrix.sum(axis=1) == 1
    return np.where(is_topic, calibration.inverse_temperature, calibration.subtopic_inverse_temperature)


def build_topic_weights(vocabulary: Vocabulary) -> csr_array:
    """Return `web`'s weights in log odds, of shape (terms of `vocabulary`, categories of `web`)."""
    web = load_web_model()
    evaluator = get_evaluator(web)
    source = evaluator.features.vocabulary
    weights = convert_weights(TermTable(source.keys, evaluator.word_weights.to_csr()), source, vocabulary)
    weights.data *= get_inverse_temperatures(web).astype(np.float32)[weights.indices]
    return weights


def convert_weights(weights: TermTable, source: Vocabulary, target: Vocabulary) -> csr_array:
    """Return a row for each term of `target`, scaled so that IDF × weight is what it was under `source`."""
    indices, is_known = source.look_up(target.keys)
    source_idf = np.where(is_known, source.idf[indices].astype(np.float32) / source.unknown_idf, 1)
    ratios = source_idf / (target.idf.astype(np.float32) / target.unknown_idf).clip(min=1e-3)
    rows = weights.get_rows(target.keys)
    rows.data *= ratios.clip(max=MAX_IDF_RATIO).repeat(np.diff(rows.indptr))
    return rows


@cache
def load_topic_degrees() -> TermTable:
    """Return the degree of each term in each top-level topic of `web`."""
    web = load_web_keywords()
    roots = np.array([category.id.partition("/")[0] for category in web.taxonomy.categories])
    degrees = web.degrees.values @ csr_array(0.83 * (roots[:, None] == np.unique(roots)))
    idf = web.vocabulary.reindex(web.degrees.keys).idf.astype(np.float32)
    return TermTable(web.degrees.keys, prune_small_values(degrees * idf[:, None], MIN_DEGREE))
