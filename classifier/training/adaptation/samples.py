"""The training instances of an adaptation."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeVar

import numpy as np

from classifier.text.tokenizer import TokenizedPage

# Fitting time is cubic in the sample count.
MAX_SAMPLE_COUNT = 6_000
MAX_UNLABELLED_COUNT = 2_000

Item = TypeVar("Item")


@dataclass(frozen=True, slots=True)
class Sample:
    """A site's pages with the home page first, or a single page. `labels` is empty if the categories are unknown."""

    pages: tuple[TokenizedPage, ...]
    labels: tuple[str, ...] = ()


def select_within_limits(labelled_groups: Sequence[Sequence[Item]], unlabelled: Sequence[Item]) -> list[Item]:
    """Return evenly spaced items of each group, within the limits above. Earlier groups have priority."""
    selected: list[Item] = []
    for group in labelled_groups:
        selected += _select_evenly(group, MAX_SAMPLE_COUNT - len(selected))
    return selected + _select_evenly(unlabelled, min(MAX_UNLABELLED_COUNT, MAX_SAMPLE_COUNT - len(selected)))


def _select_evenly(items: Sequence[Item], max_count: int) -> list[Item]:
    return [items[index] for index in np.linspace(0, len(items) - 1, min(max_count, len(items)), dtype=int)]
