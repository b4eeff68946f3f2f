"""Counts over time, laid out as stacked columns."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from itertools import accumulate

MAX_SERIES_COUNT = 7
OTHER_SERIES = ""


@dataclass(frozen=True, slots=True)
class Segment:
    series: int
    count: int
    top: float  # percent of the chart's height, from its top
    height: float


@dataclass(frozen=True, slots=True)
class Chart:
    series: Sequence[str]  # largest first; the remainder is summed as OTHER_SERIES
    columns: Sequence[tuple[datetime, Sequence[Segment]]]
    maximum: int


def build_stacked_chart(samples: Sequence[tuple[datetime, Mapping[str, int]]]) -> Chart:
    totals = sum((Counter(sample) for _, sample in samples), Counter())
    names = [name for name, _ in totals.most_common(MAX_SERIES_COUNT)]
    maximum = max((sum(sample.values()) for _, sample in samples), default=0) or 1
    columns = [(time, _build_segments(sample, names, maximum)) for time, sample in samples]
    return Chart([*names, OTHER_SERIES] if len(totals) > len(names) else names, columns, maximum)


def _build_segments(sample: Mapping[str, int], names: Sequence[str], maximum: int) -> list[Segment]:
    counts = [sample.get(name, 0) for name in names]
    counts.append(sum(sample.values()) - sum(counts))
    return [
        Segment(series, count, round(100 - 100 * cumulative_count / maximum, 2), round(100 * count / maximum, 2))
        for series, (count, cumulative_count) in enumerate(zip(counts, accumulate(counts), strict=True))
        if count
    ]
