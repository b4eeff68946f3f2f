"""The expanded keywords of the `web` taxonomy, from which users' taxonomies take related words."""

from dataclasses import dataclass
from functools import cache

import numpy as np

from classifier.features.terms import merge_keys
from classifier.features.vocabulary import Vocabulary
from classifier.keywords.term_table import TermTable
from classifier.modelfile import (
    BUILT_IN_DIRECTORY,
    MATRIX_LAYOUT,
    VOCABULARY_LAYOUT,
    deserialize_taxonomy,
    flatten_arrays,
    read_archive,
    restore_instance,
    serialize_taxonomy,
    write_archive,
)
from classifier.sparse import SparseMatrix
from classifier.taxonomy.tree import Taxonomy

WEB_KEYWORDS_PATH = BUILT_IN_DIRECTORY / "web-keywords.npz"


@dataclass(frozen=True)
class WebKeywords:
    taxonomy: Taxonomy
    degrees: TermTable  # a column for each category of `taxonomy`
    vocabulary: Vocabulary  # IDF from general word frequencies, from 0 to 1


@cache
def load_web_keywords() -> WebKeywords:
    header, arrays = read_archive(WEB_KEYWORDS_PATH.read_bytes())
    vocabulary = restore_instance(Vocabulary, VOCABULARY_LAYOUT, arrays, "vocabulary.")
    degrees = restore_instance(SparseMatrix, MATRIX_LAYOUT, arrays, "degrees.").to_csr()
    return WebKeywords(deserialize_taxonomy(header["categories"]), TermTable(vocabulary.keys, degrees), vocabulary)


def serialize_web_keywords(keywords: WebKeywords) -> bytes:
    """Of the vocabulary, keep the terms that have degrees and the frequent words."""
    full = keywords.vocabulary
    vocabulary = full.reindex(merge_keys(keywords.degrees.keys, full.keys[full.idf < 0.9 * full.unknown_idf]))
    degrees = SparseMatrix.from_array(keywords.degrees.get_rows(vocabulary.keys), np.float16)
    arrays = dict(flatten_arrays(vocabulary, VOCABULARY_LAYOUT, "vocabulary."))
    arrays.update(flatten_arrays(degrees, MATRIX_LAYOUT, "degrees."))
    return write_archive({"categories": serialize_taxonomy(keywords.taxonomy)}, arrays)
