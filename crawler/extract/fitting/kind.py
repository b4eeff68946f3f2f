"""Fitting of the kind classifiers: one for English pages, and one without words for all other languages."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array
from scipy.spatial.distance import cdist

from crawler.extract.fitting.augmentation import shorten_page
from crawler.extract.fitting.corpus import LabelledPage, select_tokens, split_by_site
from crawler.extract.kind.codes import PageKind
from crawler.extract.kind.features import NO_URL_TOKEN, TOKEN_GROUPS, KindFeatures, compute_kind_features
from crawler.extract.kind.model import ENGLISH_MODEL, KINDS, MULTILINGUAL_MODEL, KindModel, encode_tokens, stack_values
from crawler.extract.weights import Arrays, index_tokens, pack_tokens

MIN_SITE_COUNT = 3
L2_PENALTY = 0.7
# The length of each token group's vector, and the root mean square length of the structure and cue values.
ENGLISH_SCALES = {"names": 1.5, "url": 0.8, "types": 0.8, "title": 0.8, "text": 1.8, "structure": 0.7, "cues": 0.6}
MULTILINGUAL_SCALES = {"names": 0.8, "url": 0.5, "types": 0.6, "title": 0, "text": 0, "structure": 0.8, "cues": 0.9}
SHORTENED_KINDS = (PageKind.ARTICLE, PageKind.FORUM, PageKind.DOCUMENTATION)
SHORTENED_LENGTHS = (400, 800, 1500, 3000)
# Sites in other languages use fewer of the English corpus's class names and URL words, and less JSON-LD.
NAME_DROPOUT, URL_DROPOUT, TYPE_DROPOUT = 0.5, 0.7, 0.6


@dataclass(frozen=True, slots=True)
class Sample:
    page_index: int
    features: KindFeatures
    weight: float


@dataclass(frozen=True, slots=True)
class TrainingSet:
    pages: Sequence[LabelledPage]
    originals: list[Sample]  # one for each page
    augmented: list[Sample]
    scales: dict[str, float]


def build_training_sets(pages: Sequence[LabelledPage]) -> dict[str, TrainingSet]:
    """Return a training set by model name."""
    random = Random(0)
    originals = dict(enumerate(map(_compute_features, pages)))
    shortened = {
        index: _compute_features(shorten_page(page, random.choice(SHORTENED_LENGTHS)))
        for index, page in enumerate(pages)
        if page.kind in SHORTENED_KINDS
    }
    multilingual_samples = [
        *(Sample(index, features.remove_english(), 1) for index, features in shortened.items()),
        *(Sample(index, _drop_tokens(features, random), 1) for index, features in (originals | shortened).items()),
    ]
    files = {index: _remove_url(features) for index, features in originals.items()}
    multilingual_samples += (Sample(index, features.remove_english(), 0.3) for index, features in files.items())
    return {
        ENGLISH_MODEL: TrainingSet(
            pages,
            [Sample(index, features, 1) for index, features in originals.items()],
            [Sample(index, features, 0.15) for index, features in (*shortened.items(), *files.items())],
            ENGLISH_SCALES,
        ),
        MULTILINGUAL_MODEL: TrainingSet(
            pages,
            [Sample(index, features.remove_english(), 0.1) for index, features in originals.items()],
            multilingual_samples,
            MULTILINGUAL_SCALES,
        ),
    }


def fit_kind_model(training_set: TrainingSet) -> Arrays:
    originals, scales = training_set.originals, training_set.scales
    samples, pages = [*originals, *training_set.augmented], [training_set.pages[s.page_index] for s in originals]
    tokens = [
        select_tokens(pages, [sample.features.tokens[index] for sample in originals], MIN_SITE_COUNT)
        for index in range(len(TOKEN_GROUPS))
    ]
    tokens[TOKEN_GROUPS.index("url")].append(NO_URL_TOKEN)
    packed_tokens = list(map(pack_tokens, tokens))
    token_scales = np.repeat([0, *map(scales.__getitem__, TOKEN_GROUPS)], [1, *map(len, tokens)])
    token_matrix = _build_token_matrix(samples, index_tokens(packed_tokens), token_scales)

    values = np.array([stack_values(sample.features) for sample in samples], float)
    structure_count = values.shape[1] - 2 * len(KINDS)
    value_counts, original_values = [structure_count, 2 * len(KINDS)], values[: len(originals)]
    value_means = original_values.mean(axis=0)
    value_scales = np.repeat([scales["structure"], scales["cues"]] / np.sqrt(value_counts), value_counts)
    value_scales /= np.maximum(original_values.std(axis=0), 0.01)
    values = (values - value_means) * value_scales
    # Samples that differ only in their tokens share a center.
    centers, center_indices = np.unique(values[:, :structure_count], axis=0, return_inverse=True)
    center_indices = center_indices.ravel()  # two-dimensional in NumPy 2.0.0
    similarities = np.exp(-cdist(centers, centers, "sqeuclidean"))[np.ix_(center_indices, center_indices)]

    kernel = (token_matrix @ token_matrix.T).toarray() + values @ values.T + similarities + 1
    targets = [[training_set.pages[sample.page_index].kind is kind for kind in KINDS] for sample in samples]
    dual_coefficients = np.linalg.solve(kernel + np.diag([L2_PENALTY / sample.weight for sample in samples]), targets)
    center_weights = np.zeros((len(centers), len(KINDS)))
    np.add.at(center_weights, center_indices, dual_coefficients)
    weights = {
        "token_weights": token_scales[:, None] * (token_matrix.T @ dual_coefficients),
        "value_means": value_means,
        "value_scales": value_scales,
        "value_weights": values.T @ dual_coefficients,
        "centers": centers,
        "center_weights": center_weights,
        "intercepts": dual_coefficients.sum(axis=0),
    }
    token_arrays = {f"{group}_tokens": packed for group, packed in zip(TOKEN_GROUPS, packed_tokens, strict=True)}
    return token_arrays | {name: array.astype(np.float32) for name, array in weights.items()}


def cross_validate_kind_model(training_set: TrainingSet) -> NDArray:
    """Return the scores of each page, with shape (pages, kinds), from a model fitted to other sites."""
    scores = np.zeros((len(training_set.pages), len(KINDS)))
    for train_indices, validation_indices in split_by_site(training_set.pages):
        augmented = [sample for sample in training_set.augmented if sample.page_index not in validation_indices]
        fold = replace(training_set, originals=[training_set.originals[i] for i in train_indices], augmented=augmented)
        model = KindModel.from_arrays(fit_kind_model(fold))
        scores[validation_indices] = [model.score(training_set.originals[i].features) for i in validation_indices]
    return scores


def _compute_features(page: LabelledPage) -> KindFeatures:
    return compute_kind_features(page.structure, page.metadata, page.url)


def _remove_url(features: KindFeatures) -> KindFeatures:
    names, _, *other_tokens = features.tokens
    return replace(features, tokens=(names, {NO_URL_TOKEN}, *other_tokens), url_cue_counts=[0] * len(KINDS))


def _drop_tokens(features: KindFeatures, random: Random) -> KindFeatures:
    names, url, types, title, text = features.remove_english().tokens
    names = {token for token in sorted(names) if random.random() >= NAME_DROPOUT}
    url = {token for token in sorted(url) if token.startswith(b"depth:") or random.random() >= URL_DROPOUT}
    types = types if random.random() >= TYPE_DROPOUT else {b"og:"}
    return replace(features, tokens=(names, url, types, title, text))


def _build_token_matrix(
    samples: Sequence[Sample], vocabularies: list[dict[bytes, int]], token_scales: NDArray
) -> csr_array:
    rows = [encode_tokens(sample.features, vocabularies) for sample in samples]
    indices = np.array([index for row_indices, _ in rows for index in row_indices])
    values = np.array([value for _, row_values in rows for value in row_values]) * token_scales[indices]
    row_starts = np.cumsum([0, *(len(row_indices) for row_indices, _ in rows)])
    return csr_array((values, indices, row_starts), shape=(len(rows), len(token_scales)))
