"""The paper's training: feature selection by mutual information, and a reference sample for each category."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array, vstack

from classifier.features.parts_of_speech import load_function_words
from classifier.features.terms import URL_POSITION, TermCounts, TermKind, count_terms, hash_words, split_batches
from classifier.features.vocabulary import Vocabulary, collect_distinct_words
from classifier.fuzzy.fwca import Fwca
from classifier.methods.learner import normalize_rows
from classifier.sparse import SparseMatrix
from classifier.text.tokenizer import TokenizedPage
from classifier.training.training_set import TrainingSet, ValidationScores

FEATURE_COUNTS = (30, 100, 300, 1000, 3000)  # candidates for the paper's n


@dataclass(frozen=True)
class WordStatistics:
    vocabulary: Vocabulary
    mutual_information: NDArray  # (words, labels)
    references: NDArray  # (words, labels): the mean TF-IDF over the label's pages

    @classmethod
    def from_pages(cls, pages: Sequence[TokenizedPage], targets: NDArray) -> Self:
        counts = [count_terms(batch, [TermKind.WORD]) for batch in split_batches(pages)]
        words = collect_distinct_words(pages)
        keys = np.unique(hash_words(list(words - load_function_words().keys() or words)))
        frequencies = vstack([_build_frequency_matrix(batch, keys) for batch in counts], format="csr")
        occurrences, label_sizes = (frequencies > 0).astype(float), targets.sum(axis=0).clip(min=1)
        overall_rates = occurrences.sum(axis=0) / len(pages)
        idf = np.log(1 / overall_rates + 0.01)
        references = normalize_rows(csr_array(frequencies * idf)).T @ (targets / label_sizes)
        information = _compute_mutual_information(occurrences.T @ (targets / label_sizes), overall_rates[:, None])
        return cls(Vocabulary.from_keys(keys, words, idf, 0.0), information, references)

    def build_evaluator(self, feature_count: int) -> Fwca:
        """Return the evaluator that uses each category's `feature_count` most informative words."""
        best = np.argsort(-self.mutual_information, axis=0, kind="stable")[:feature_count]
        weights = np.zeros_like(self.mutual_information)
        np.put_along_axis(weights, best, np.take_along_axis(self.mutual_information, best, axis=0), axis=0)
        weights /= np.linalg.norm(weights, axis=0).clip(min=1e-9)
        references = self.references[weights > 0].astype(np.float32)
        return Fwca(self.vocabulary, SparseMatrix.from_array(weights, np.float16), references, weights.shape[1])


def fit_fwca(training_set: TrainingSet, progress: Callable[[str], None]) -> tuple[Fwca, ValidationScores]:
    """Return the evaluator with the feature count of highest validation accuracy, and its held-out scores."""
    progress("Choosing the number of feature words")
    splits, targets = training_set.create_splits(), training_set.targets
    scores: dict[int, list[NDArray]] = {count: [] for count in FEATURE_COUNTS}
    for train_indices, validation_indices in splits:
        statistics = WordStatistics.from_pages(training_set.get_pages(train_indices), targets[train_indices])
        for count in FEATURE_COUNTS:
            scores[count].append(
                statistics.build_evaluator(count).compute_scores(training_set.get_pages(validation_indices))
            )
    validation_targets = np.vstack([targets[validation_indices] for _, validation_indices in splits])
    results = {count: ValidationScores(np.vstack(folds), validation_targets) for count, folds in scores.items()}
    best_count = max(results, key=lambda count: (results[count].accuracy, count))
    progress(f"Averaging the reference samples, with {best_count:,} words per category")
    return WordStatistics.from_pages(training_set.pages, targets).build_evaluator(best_count), results[best_count]


def _build_frequency_matrix(counts: TermCounts, keys: NDArray) -> csr_array:
    terms = np.searchsorted(keys, counts.keys)
    kept = (keys.take(terms, mode="clip") == counts.keys) & (counts.position_indices != URL_POSITION)
    coordinates = counts.page_indices[kept], terms[kept]
    return csr_array((counts.frequencies[kept].astype(float), coordinates), (counts.page_count, len(keys)))


def _compute_mutual_information(category_rates: NDArray, overall_rates: NDArray) -> NDArray:
    """Return positive pointwise mutual information times the word's document frequency rate in the category.

    Without that factor, the rarest words would rank highest.
    """
    return category_rates * np.log(np.maximum(category_rates / overall_rates, 1))
