"""The kind classifier: kernel ridge regression, linear in the tokens and Gaussian in the structure."""

from dataclasses import dataclass
from functools import cache
from math import sqrt

import numpy as np
from numpy.typing import NDArray

from crawler.extract.content.structure import PageStructure
from crawler.extract.kind.codes import PageKind
from crawler.extract.kind.features import TOKEN_GROUPS, KindFeatures, compute_kind_features, is_declared_article
from crawler.extract.metadata.head import Metadata
from crawler.extract.weights import Arrays, index_tokens, load_arrays, multiply

KINDS = list(PageKind)
ENGLISH_MODEL, MULTILINGUAL_MODEL = "kind-model-english", "kind-model-multilingual"
# The multilingual model is less accurate, and the main-text model is costly when it is wrongly applied to an article.
ARTICLE_MARGINS = {ENGLISH_MODEL: 0.0, MULTILINGUAL_MODEL: 0.3}
# Token vectors have unit length, unless they have fewer known tokens than this.
MIN_TOKEN_COUNTS = {"names": 16, "url": 4, "types": 1, "title": 4, "text": 64}


@dataclass(frozen=True, slots=True)
class KindPrediction:
    kind: PageKind
    may_be_article: bool  # whether the score of an article is within the model's margin of the best


@dataclass(frozen=True, slots=True)
class KindModel:
    vocabularies: list[dict[bytes, int]]  # by token group: the row of `token_weights`, from 1
    token_weights: NDArray  # (tokens + 1, kinds)
    value_means: NDArray  # (values,)
    value_scales: NDArray  # (values,)
    value_weights: NDArray  # (values, kinds)
    centers: NDArray  # (centers, structure values): the standardized structure of the training pages
    center_weights: NDArray  # (centers, kinds)
    intercepts: NDArray  # (kinds,)
    center_norms: NDArray  # (centers,): squared

    @classmethod
    def from_arrays(cls, arrays: Arrays) -> "KindModel":
        # `multiply` is fastest if the long axis of a matrix is contiguous.
        return cls(
            vocabularies=index_tokens([arrays[f"{group}_tokens"] for group in TOKEN_GROUPS]),
            token_weights=arrays["token_weights"],
            value_means=arrays["value_means"],
            value_scales=arrays["value_scales"],
            value_weights=arrays["value_weights"],
            centers=np.asfortranarray(arrays["centers"]),
            center_weights=np.asfortranarray(arrays["center_weights"]),
            intercepts=arrays["intercepts"],
            center_norms=np.square(arrays["centers"]).sum(axis=1),
        )

    def score(self, features: KindFeatures) -> NDArray:
        """Return a score for each of KINDS, near 1 for the page's kind and near 0 for the others."""
        rows, norms = encode_tokens(features, self.vocabularies)
        values = (stack_values(features) - self.value_means) * self.value_scales
        structure = values[: self.centers.shape[1]]
        similarities = np.exp(multiply(2 * structure, self.centers.T) - self.center_norms - np.square(structure).sum())
        return (
            multiply(np.array(norms, np.float32), self.token_weights.take(rows, axis=0))
            + multiply(values, self.value_weights)
            + multiply(similarities, self.center_weights)
            + self.intercepts
        )


def classify_kind(structure: PageStructure, metadata: Metadata, url: str) -> KindPrediction:
    if is_declared_article(structure, metadata, url):
        return KindPrediction(PageKind.ARTICLE, may_be_article=True)
    features = compute_kind_features(structure, metadata, url)
    model_name = ENGLISH_MODEL if features.is_english else MULTILINGUAL_MODEL
    scores = _load_model(model_name).score(features).tolist()
    best_score, article_score = max(scores), scores[KINDS.index(PageKind.ARTICLE)]
    return KindPrediction(KINDS[scores.index(best_score)], best_score - article_score <= ARTICLE_MARGINS[model_name])


@cache
def _load_model(name: str) -> KindModel:
    return KindModel.from_arrays(load_arrays(name))


def encode_tokens(features: KindFeatures, vocabularies: list[dict[bytes, int]]) -> tuple[list[int], list[float]]:
    """Return the indices and the values of the sparse token vector."""
    indices: list[int] = []
    values: list[float] = []
    for group, tokens, vocabulary in zip(TOKEN_GROUPS, features.tokens, vocabularies, strict=True):
        known = list(filter(None, map(vocabulary.get, tokens)))
        indices += known
        values += [1 / sqrt(max(len(known), MIN_TOKEN_COUNTS[group]))] * len(known)
    return indices, values


def stack_values(features: KindFeatures) -> NDArray:
    """Return the structure values, followed by the cue counts."""
    values = [*features.counts, *features.ratios, *features.url_cue_counts, *features.text_cue_counts]
    return np.log1p(np.array(values, np.float32))
