"""Labelled pages, and their split into training and validation folds."""

import math
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Self

import numpy as np
from numpy.typing import NDArray

from classifier.errors import ClassifierError
from classifier.taxonomy.tree import remove_ancestors
from classifier.text.tokenizer import TokenizedPage
from classifier.training.site_templates import remove_templates

FOLD_COUNT = 4
MIN_VALIDATION_SIZE = 1000  # folds are added until this many pages are held out
MAX_VALIDATION_SIZE = 4000  # pages per fold


@dataclass(frozen=True, slots=True)
class Example:
    """A page with its labels, which may be empty, and an identifier of its site, which is empty if unknown."""

    words: TokenizedPage
    labels: tuple[str, ...]
    site: str = ""


def merge_duplicates(examples: Iterable[Example]) -> list[Example]:
    """Merge examples with identical text, keeping all their labels. Duplicates would leak across folds."""
    distinct: dict[tuple[str, ...], Example] = {}
    for example in examples:
        first = distinct.get(example.words.texts, example)
        distinct[example.words.texts] = replace(first, labels=remove_ancestors([*first.labels, *example.labels]))
    return list(distinct.values())


@dataclass(frozen=True)
class ValidationScores:
    """The scores and true labels of held-out pages. Both arrays are (pages, labels)."""

    scores: NDArray
    targets: NDArray

    @property
    def accuracy(self) -> float:
        return float(self.targets[np.arange(len(self.scores)), self.scores.argmax(axis=1)].mean())


@dataclass(frozen=True)
class TrainingSet:
    pages: list[TokenizedPage]
    labels: tuple[str, ...]
    targets: NDArray  # (pages, labels), boolean
    site_indices: NDArray  # (pages,); each page without a site has an index of its own

    @classmethod
    def from_examples(cls, examples: Iterable[Example]) -> Self:
        """Drop unlabelled examples, merge duplicates and remove site templates.

        Raises `ClassifierError` if there are fewer than two labels, or if every page is empty.
        """
        labelled = merge_duplicates(example for example in examples if example.labels)
        labels = tuple(sorted({label for example in labelled for label in example.labels}))
        if len(labels) < 2:
            cause = f"all are labelled {labels[0]!r}" if labels else "no page has a label"
            raise ClassifierError(f"Training needs pages of at least two categories, but {cause}.")
        if not any(text.strip() for example in labelled for text in example.words.texts):
            raise ClassifierError("Training needs pages with text, but all pages are empty.")
        targets = np.array([[label in example.labels for label in labels] for example in labelled])
        indices: dict[str | int, int] = {}
        site_indices = [indices.setdefault(example.site or row, len(indices)) for row, example in enumerate(labelled)]
        pages = remove_templates(
            [example.words for example in labelled],
            [example.site for example in labelled],
            [example.labels for example in labelled],
        )
        return cls(pages, labels, targets, np.array(site_indices))

    def get_pages(self, indices: NDArray) -> list[TokenizedPage]:
        return [self.pages[index] for index in indices]

    def create_splits(self) -> list[tuple[NDArray, NDArray]]:
        """Return (train_indices, validation_indices) for as many folds as hold out `MIN_VALIDATION_SIZE` pages."""
        folds, splits = self.assign_folds(), list[tuple[NDArray, NDArray]]()
        for fold in range(FOLD_COUNT):
            is_train = folds != fold
            held_out = np.flatnonzero(~is_train & (self.targets @ self.targets[is_train].any(axis=0)))
            if len(held_out) and sum(len(indices) for _, indices in splits) < MIN_VALIDATION_SIZE:
                splits.append((np.flatnonzero(is_train), held_out[:: math.ceil(len(held_out) / MAX_VALIDATION_SIZE)]))
        all_indices = np.arange(len(self.pages))
        return splits or [(all_indices, all_indices)]  # with one page per label, no page can be held out

    def assign_folds(self, fold_count: int = FOLD_COUNT) -> NDArray:
        """Return each page's fold index. Folds are stratified by label and grouped by site."""
        rarest_labels = (self.targets / self.targets.sum(axis=0)).argmax(axis=1)
        folds, fold_sizes = np.zeros(len(self.pages), int), np.zeros((fold_count, len(self.labels)))
        for rows in sorted(self._group_by_site(rarest_labels), key=len, reverse=True):
            label_counts = np.bincount(rarest_labels[rows], minlength=len(self.labels))
            folds[rows] = fold = np.argmin(fold_sizes @ label_counts + fold_sizes.sum(axis=1) / (len(folds) + 1))
            fold_sizes[fold] += label_counts
        return folds

    def _group_by_site(self, label_indices: NDArray) -> list[list[int]]:
        """Return the groups of rows that must share a fold.

        A site with most of a label's pages is split by page. Otherwise that label could not be in both the training
        and the validation part.
        """
        label_sizes = np.bincount(label_indices)
        sections = list(zip(self.site_indices.tolist(), label_indices.tolist(), strict=True))
        section_sizes = Counter(sections)
        groups: dict[tuple[int, int | None], list[int]] = {}
        for row, (site, label) in enumerate(sections):
            dominates_label = section_sizes[site, label] > label_sizes[label] / 2
            groups.setdefault((site, row if dominates_label else None), []).append(row)
        return list(groups.values())
