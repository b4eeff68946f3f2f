"""Models like those that sitesort 0.1.0 built from keywords, which users may still have stored."""

import numpy as np

from classifier.calibration import KeywordCalibration
from classifier.features.terms import merge_keys
from classifier.features.weighting import Features
from classifier.fuzzy.evaluator import FuzzyEvaluator
from classifier.model import Model
from classifier.sparse import SparseMatrix
from classifier.taxonomy.topics import build_taxonomy
from classifier.taxonomy.tree import is_in_subtree

SIBLING_WEIGHT = 0.8


def assemble_model(name, topics, degrees, base_vocabulary):
    """`degrees` has a column for each topic."""
    taxonomy = build_taxonomy(topics)
    sharing = [
        [
            1.0 if leaf == topic.id else SIBLING_WEIGHT * is_in_subtree(leaf, topic.id.partition("/")[0])
            for leaf in taxonomy.leaves
        ]
        for topic in topics
    ]
    vocabulary = base_vocabulary.reindex(merge_keys(degrees.keys, base_vocabulary.keys[base_vocabulary.idf < 0.9]))
    weights = SparseMatrix.from_array(degrees.get_rows(vocabulary.keys) @ np.array(sharing), np.float16)
    evaluator = FuzzyEvaluator(Features(vocabulary), weights, np.zeros(len(taxonomy.leaves)))
    calibration = KeywordCalibration(11.5, 0.95, 3.0, 1.45, 0.2, 20.0)
    return Model(name, "fuzzy", taxonomy, taxonomy.leaves, evaluator, calibration, 0.72)
