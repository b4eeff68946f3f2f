"""Main-text F1, page-kind accuracy, rejected pages and CPU time of extraction on real pages.

python -m benchmarks.extraction DATA
"""

import gzip
import json
import re
import time
from argparse import ArgumentParser
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean, harmonic_mean

from benchmarks.corpora import print_markdown
from crawler.extract import Page, PageKind, Status, extract_html
from crawler.extract.sandbox import use_current_process

PAGE_SETS = ("pages/articles", "pages/chinese", "pages/modern", "pages/gbk")
KIND_SET = "web/kinds-test"
COLUMNS = ("Pages", "Mean KB", "Main-text F1", "Rejected", "CPU ms a page", "When crawled")
TOKEN = re.compile(r"[一-鿿]|[^\W一-鿿]+")
WORD = re.compile(r"\w+")
SHINGLE_LENGTH = 4


@dataclass(frozen=True)
class Sample:
    content: bytes
    url: str = "http://example.org/page.html"
    content_type: str | None = None
    main_text: str | None = None
    labels: Sequence[str] = ()

    def extract(self, crawled: bool = False) -> Page:
        return extract_html(self.content, self.url, content_type=self.content_type, crawled=crawled)


def read_samples(directory: Path, name: str) -> list[Sample]:
    if (directory / name).is_dir():
        return [Sample(path.read_bytes()) for path in sorted((directory / name).iterdir())]
    with gzip.open(directory / f"{name}.jsonl.gz") as lines:
        return list(map(_parse_sample, lines))


def _parse_sample(line: bytes) -> Sample:
    row = json.loads(line)
    url, labels = row.get("url") or Sample.url, row.get("labels", ())
    return Sample(row["html"].encode(), url, "text/html; charset=utf-8", row.get("body"), labels)


def count_shingles(text: str) -> Counter[tuple[str, ...]]:
    tokens = TOKEN.findall(text)
    starts = range(max(1, len(tokens) - SHINGLE_LENGTH + 1))
    return Counter(tuple(tokens[start : start + SHINGLE_LENGTH]) for start in starts)


def compute_shingle_f1(pairs: Sequence[tuple[Sample, Page]]) -> float:
    """Return the harmonic mean of the mean precision and the mean recall of 4-token shingles."""
    precisions, recalls = [], []
    for sample, page in pairs:
        actual, expected = count_shingles(page.text), count_shingles(sample.main_text or "")
        overlap = (actual & expected).total()
        precisions.append(overlap / actual.total())
        recalls.append(overlap / expected.total())
    return harmonic_mean([fmean(precisions), fmean(recalls)])


def compute_word_f1(text: str, reference: str) -> float:
    """Return the F1 of lower-case words as multisets. It is 0 if `reference` is empty."""
    actual, expected = Counter(WORD.findall(text.lower())), Counter(WORD.findall(reference.lower()))
    return 2 * (actual & expected).total() / ((actual.total() + expected.total()) or 1)


def compute_mean_word_f1(pairs: Sequence[tuple[Sample, Page]]) -> float:
    return fmean(compute_word_f1(page.text, sample.main_text or "") for sample, page in pairs)


def measure_cpu_milliseconds(samples: Sequence[Sample], crawled: bool) -> float:
    started = time.thread_time()
    for sample in samples:
        sample.extract(crawled)
    return 1000 * (time.thread_time() - started) / len(samples)


def summarize_set(name: str, pairs: Sequence[tuple[Sample, Page]], round_count: int) -> list[str]:
    samples = [sample for sample, _ in pairs]
    status_counts = Counter(page.status for _, page in pairs if page.status is not Status.OK)
    compute_f1 = compute_mean_word_f1 if name == KIND_SET else compute_shingle_f1
    timings = [[measure_cpu_milliseconds(samples, crawled) for _ in range(round_count)] for crawled in (False, True)]
    return [
        str(len(samples)),
        f"{fmean(len(sample.content) for sample in samples) / 1000:.0f}",
        f"{compute_f1(pairs):.3f}" if any(sample.main_text for sample in samples) else "",
        ", ".join(f"{count} {status}" for status, count in status_counts.most_common()) or "0",
        *(f"{min(milliseconds):.1f}" for milliseconds in timings),
    ]


def summarize_kinds(pairs: Sequence[tuple[Sample, Page]]) -> list[str]:
    """A page that is not `ok` has no kind, and counts as wrong."""
    accuracy = fmean(page.kind in sample.labels for sample, page in pairs)
    return [str(len(pairs)), f"{accuracy:.3f}", f"{compute_mean_word_f1(pairs):.3f}"]


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the directory that contains pages/ and web/")
    parser.add_argument("--rounds", type=int, default=5, help="the fastest round's time is reported")
    arguments = parser.parse_args()
    use_current_process()  # so that this process's CPU time includes extraction
    results = {
        name: [(sample, sample.extract()) for sample in read_samples(arguments.data, name)]
        for name in (*PAGE_SETS, KIND_SET)
    }
    print_markdown(
        "Set", COLUMNS, {name: summarize_set(name, pairs, arguments.rounds) for name, pairs in results.items()}
    )
    by_kind = {kind.value: [pair for pair in results[KIND_SET] if kind in pair[0].labels] for kind in PageKind}
    rows = {name: summarize_kinds(pairs) for name, pairs in (by_kind | {"all": results[KIND_SET]}).items()}
    print_markdown("Kind", ("Pages", "Kind accuracy", "Main-text F1"), rows)


if __name__ == "__main__":
    main()
