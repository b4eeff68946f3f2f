"""A model from a taxonomy: the matching scores of `web`, plus the taxonomy's keywords and related words."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
from scipy.sparse import csr_array

from classifier.calibration import HierarchicalCalibration
from classifier.features.terms import TermKind, TokenStream, merge_keys
from classifier.fuzzy.evaluator import FuzzyEvaluator
from classifier.keywords.encoder import Encoder
from classifier.keywords.expansion import expand_keywords
from classifier.keywords.frequencies import Frequencies
from classifier.keywords.keyword_table import Keyword, build_keyword_table, collect_keywords
from classifier.keywords.term_table import TermTable, prune_small_values
from classifier.keywords.transfer import KeywordTransfer
from classifier.keywords.web_keywords import load_web_keywords
from classifier.model import Model, get_evaluator
from classifier.modelfile import BUILT_IN_MODELS, load_model
from classifier.sparse import SparseMatrix
from classifier.taxonomy.table_file import TaxonomyTable, read_table
from classifier.taxonomy.topics import Topic, build_taxonomy, complete_topics, describe_ambiguous_paths
from classifier.taxonomy.tree import Taxonomy, get_ancestor_ids
from classifier.taxonomy.yaml_file import read_yaml
from classifier.text.tokenizer import tokenize_text
from classifier.training.prior import build_topic_weights, convert_weights, get_inverse_temperatures, load_web_model
from classifier.training.web_projection import WebProjection

# In log odds per unit of keyword degree.
KEYWORD_WEIGHT = 35.0
SUBCATEGORY_KEYWORD_WEIGHT = 80.0  # against the category's siblings
TRANSFERRED_KEYWORD_WEIGHT = 18.0
EXCLUSION_WEIGHT = 6.0  # in keywords
STEM_DEGREE = 0.6  # against 1 for the whole word
MIN_STEMMED_LENGTH = 6
DESCENDANT_KEYWORD_SHARE = 0.7  # of a keyword's weight, for the top-level category above its own

# For a taxonomy that inherits no topic. Its matches with `web` are uncertain, so its scores are flattened.
INVERSE_TEMPERATURE, SUBCATEGORY_INVERSE_TEMPERATURE = 0.45, 0.4
BACKGROUND_SCORE = 1.8  # stands for all the topics that it lacks
THRESHOLD = 0.72

MIN_WEIGHT = 0.25
MAX_UNWEIGHTED_IDF = 0.85  # a rarer term without weights is dropped, since an unknown term has about the same IDF


def train_from_taxonomy(
    source: str | Path | TaxonomyTable,
    encoder: str | None = None,
    progress: Callable[[str], None] = lambda _: None,
    warn: Callable[[str], None] = lambda _: None,
) -> Model:
    """Return the model of a YAML file or a table, or the built-in model that `source` names.

    Raises `ClassifierError` if the taxonomy is invalid or the encoder cannot be loaded.
    """
    if isinstance(source, TaxonomyTable):
        name, parsed_topics = source.name, iter(read_table(source))
    elif source in BUILT_IN_MODELS:
        return load_model(source)
    else:
        name, parsed_topics = str(source), read_yaml(Path(source))
    topics = complete_topics(parsed_topics, name)
    if warning := describe_ambiguous_paths(topics):
        warn(warning)
    progress("Finding related words")
    return build_taxonomy_model(Path(name).stem, topics, encoder, progress)


def build_taxonomy_model(
    name: str, topics: Sequence[Topic], encoder: str | None = None, progress: Callable[[str], None] = lambda _: None
) -> Model:
    """Return a model whose labels are all of `topics`, which must be complete and have parents first."""
    web, taxonomy = load_web_model(), build_taxonomy(topics)
    source = load_web_keywords()
    transfer = KeywordTransfer(source.taxonomy, source.degrees)
    affinities = transfer.compute_affinities(topics)
    projection = WebProjection(web.taxonomy, taxonomy, affinities, np.array([bool(topic.inherit) for topic in topics]))
    keywords = collect_keywords([_add_own_names(topic, web.taxonomy) for topic in topics])
    if encoder:
        degrees = expand_keywords(keywords, len(topics), Encoder(encoder, progress), Frequencies.load())
    else:
        degrees = build_keyword_table(keywords, len(topics))
    degrees += _build_stem_table(keywords, len(topics))
    keyword_weights = _weight_keywords(degrees, transfer.compute_degrees(affinities), projection)
    keyword_weights += _build_exclusions(topics, taxonomy)

    web_evaluator, coefficients = get_evaluator(web), projection.compute_coefficients()
    vocabulary = web_evaluator.features.vocabulary
    vocabulary = vocabulary.reindex(merge_keys(vocabulary.keys, keyword_weights.keys))
    weights = build_topic_weights(vocabulary) @ csr_array(coefficients, dtype=np.float32)
    weights += convert_weights(keyword_weights, source.vocabulary, vocabulary)
    priors = (web_evaluator.priors * get_inverse_temperatures(web)) @ coefficients
    scales = np.array([topic.weight for topic in topics])
    weights = prune_small_values(weights * scales, MIN_WEIGHT)

    kept = np.flatnonzero((np.diff(weights.indptr) > 0) | (vocabulary.idf < MAX_UNWEIGHTED_IDF))
    features = replace(web_evaluator.features, vocabulary=vocabulary.reindex(vocabulary.keys[kept]))
    evaluator = FuzzyEvaluator(features, SparseMatrix.from_array(weights[kept], np.float16), priors)
    labels = tuple(topic.id for topic in topics)
    return Model(
        name, "fuzzy", taxonomy, labels, evaluator, *_interpolate_calibration(web, projection.inherited_fraction)
    )


def _add_own_names(topic: Topic, source: Taxonomy) -> Topic:
    """Use the names as keywords, unless they are those of the inherited category, whose weights already cover them."""
    same_name_category = source.find(topic.category.get_name()) or source.find(topic.id)
    is_inherited = same_name_category and same_name_category in map(source.find, topic.inherit)
    return topic if is_inherited else topic.add_names_as_keywords()


def _build_stem_table(keywords: Sequence[Keyword], topic_count: int) -> TermTable:
    """Return the degrees of the stems of long single-word keywords, so that `emulators` also matches `emulator`."""
    words = [(tokens[0], keyword) for keyword in keywords if len(tokens := tokenize_text(keyword.phrase)) == 1]
    words = [(word, keyword) for word, keyword in words if len(word) >= MIN_STEMMED_LENGTH]
    stream = TokenStream([word for word, _ in words])
    keys, rows = np.unique(stream.hash_spans(TermKind.STEM, *stream.get_spans(TermKind.STEM)), return_inverse=True)
    degrees = np.array([STEM_DEGREE * keyword.strength for _, keyword in words]) / np.bincount(rows)[rows]
    columns = np.array([keyword.topic_index for _, keyword in words], int)
    return TermTable(keys, csr_array((degrees, (rows, columns)), (len(keys), topic_count)))


def _weight_keywords(degrees: TermTable, transferred: TermTable, projection: WebProjection) -> TermTable:
    """Convert the degrees of each category's own and transferred keywords to log odds for every category."""
    indices = np.arange(len(projection.roots))
    to_roots = csr_array(
        (np.where(projection.is_root, 1, DESCENDANT_KEYWORD_SHARE), (indices, projection.roots)), (len(indices),) * 2
    )
    to_subtrees = _build_subtree_matrix(projection.taxonomy) * ~projection.is_root[:, None]
    own_weights = KEYWORD_WEIGHT * to_roots + SUBCATEGORY_KEYWORD_WEIGHT * to_subtrees
    transferred_weights = TRANSFERRED_KEYWORD_WEIGHT * to_roots * ~projection.is_exact[:, None]
    return TermTable(degrees.keys, csr_array(degrees.values @ own_weights)) + TermTable(
        transferred.keys, csr_array(transferred.values @ transferred_weights)
    )


def _build_exclusions(topics: Sequence[Topic], taxonomy: Taxonomy) -> TermTable:
    phrases = [phrase for topic in topics for phrase in topic.exclude]
    indices = [index for index, topic in enumerate(topics) for _ in topic.exclude]
    table = TermTable.from_phrases(phrases, _build_subtree_matrix(taxonomy)[indices])
    return TermTable(table.keys, csr_array(-EXCLUSION_WEIGHT * KEYWORD_WEIGHT * (table.values > 0)))


def _build_subtree_matrix(taxonomy: Taxonomy) -> csr_array:
    """Return shape (categories, categories): 1 where the column is the row's category or one of its descendants."""
    pairs = [
        (taxonomy.index[ancestor_id], index)
        for index, category in enumerate(taxonomy.categories)
        for ancestor_id in get_ancestor_ids(category.id)
    ]
    return csr_array((np.ones(len(pairs)), tuple(np.transpose(pairs))))


def _interpolate_calibration(web: Model, inherited_fraction: float) -> tuple[HierarchicalCalibration, float]:
    """Return the calibration and the threshold, which approach those of `web` as more of its topics are inherited."""

    def interpolate(own_value: float, web_value: float) -> float:
        return round(own_value + inherited_fraction * (web_value - own_value), 3)

    background_odds = interpolate(math.exp(BACKGROUND_SCORE), math.exp(web.calibration.background_score))
    calibration = HierarchicalCalibration(
        interpolate(INVERSE_TEMPERATURE, 1),
        web.calibration.competition_weight,
        round(math.log(background_odds), 3),
        web.calibration.bias,
        interpolate(SUBCATEGORY_INVERSE_TEMPERATURE, 1),
    )
    return calibration, interpolate(THRESHOLD, web.threshold)
