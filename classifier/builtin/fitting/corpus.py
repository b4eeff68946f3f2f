"""The pages that a built-in model is fitted to, their vocabulary and their label matrices."""

import zlib
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from classifier.features.terms import TermKind, count_terms, get_term_kinds, split_batches
from classifier.features.vocabulary import Vocabulary, collect_distinct_words, count_document_frequencies
from classifier.keywords.frequencies import LANGUAGES
from classifier.taxonomy.tree import Taxonomy
from classifier.text.tokenizer import TokenizedPage

VALIDATION_FOLD_COUNT = 6
SECONDARY_LABEL_WEIGHT = 0.6
BALANCED_PAGE_COUNT = 300
MIN_DOCUMENT_FREQUENCIES = {TermKind.WORD: 3, TermKind.PAIR: 5, TermKind.STEM: 4, TermKind.FRAGMENT: 4}
PAGE_COUNT_SMOOTHING = 1000
MIN_PAGE_RATE = 3e-4  # a term that is this rare, or unknown, has an IDF of 1


@dataclass(frozen=True)
class CorpusPage:
    page: TokenizedPage
    labels: tuple[str, ...]  # the best first; empty for an unlabelled or unusable page
    language: str
    group: str  # the host, or the page's id; a group is never split for validation. Empty to always train on it.
    weight: float = 1.0
    is_unusable: bool = False  # gibberish, spam or boilerplate
    is_excerpt: bool = False  # the title or opening words of another page

    @property
    def is_held_out(self) -> bool:
        return bool(self.group) and zlib.crc32(self.group.encode()) % VALIDATION_FOLD_COUNT == 0


def build_vocabulary(pages: Sequence[CorpusPage], extra_keys: NDArray, extra_words: Iterable[str]) -> Vocabulary:
    """Return the frequent terms of the pages and the ascending `extra_keys`, with IDF from 0 to 1.

    IDF comes from a term's highest rate in any one language, so the function words of a small language are frequent.
    """
    pages_by_language: dict[str, list[TokenizedPage]] = {}
    for page in (page for page in pages if not page.is_excerpt):
        pages_by_language.setdefault(page.language if page.language in LANGUAGES else "en", []).append(page.page)
    key_arrays, frequency_arrays, rate_arrays = [extra_keys], [np.full(len(extra_keys), np.inf)], [0.0 * extra_keys]
    for language_pages in pages_by_language.values():
        counts = (count_terms(batch, list(TermKind)) for batch in split_batches(language_pages))
        keys, frequencies = count_document_frequencies(counts)
        key_arrays.append(keys)
        frequency_arrays.append(frequencies)
        rate_arrays.append(frequencies / (len(language_pages) + PAGE_COUNT_SMOOTHING))
    keys, rows = np.unique(np.concatenate(key_arrays), return_inverse=True)
    rates = np.zeros(len(keys))
    np.maximum.at(rates, rows, np.concatenate(rate_arrays))
    min_frequencies = np.array([MIN_DOCUMENT_FREQUENCIES[kind] for kind in TermKind])[get_term_kinds(keys)]
    is_selected = np.bincount(rows, np.concatenate(frequency_arrays)) >= min_frequencies
    idf = (-np.log(rates[is_selected] + MIN_PAGE_RATE)).clip(0.05) / -np.log(MIN_PAGE_RATE)
    words = collect_distinct_words(page.page for page in pages) | set(extra_words)
    return Vocabulary.from_keys(keys[is_selected], sorted(words), idf, 1.0)


def build_label_weights(pages: Sequence[CorpusPage], taxonomy: Taxonomy) -> NDArray:
    """Return shape (pages, categories): 1 for a page's best label, and `SECONDARY_LABEL_WEIGHT` for its others."""
    weights = np.zeros((len(pages), len(taxonomy.categories)), np.float32)
    for row, page in zip(weights, pages, strict=True):
        row[[taxonomy.index[label] for label in page.labels[1:]]] = SECONDARY_LABEL_WEIGHT
        row[[taxonomy.index[label] for label in page.labels[:1]]] = 1
    return weights


def compute_sample_weights(pages: Sequence[CorpusPage]) -> NDArray:
    """Return each page's weight, raised if few pages have its best label."""
    counts = Counter(page.labels[:1] for page in pages)
    factors = (BALANCED_PAGE_COUNT / np.array([counts[page.labels[:1]] for page in pages])).clip(1, 6) ** 0.5
    return (factors * [page.weight for page in pages]).astype(np.float32)


def get_families(taxonomy: Taxonomy) -> dict[str, list[int]]:
    """Return, for each top-level category, its own index followed by those of its descendants."""
    families: dict[str, list[int]] = {}
    for index, category in enumerate(taxonomy.categories):
        families.setdefault(category.id.partition("/")[0], []).append(index)
    return families


def normalize_sums(weights: NDArray) -> NDArray:
    """Scale each non-zero row to sum to 1."""
    return weights / weights.sum(axis=1, keepdims=True).clip(1e-9)
