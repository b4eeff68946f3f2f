"""Conversion of labelled pages to examples for training and evaluation."""

import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence, Sized
from dataclasses import replace
from pathlib import Path

from classifier.taxonomy.tree import get_ancestor_ids
from classifier.text.tokenizer import tokenize_page
from classifier.training.trainer import Example
from crawler.errors import InputError
from crawler.extract import Status
from crawler.extract.metadata.page_url import get_display_host
from crawler.inputs.files import WarningHandler
from sitesort.inputs.columns import NO_COLUMN_OPTIONS, ColumnOptions
from sitesort.inputs.documents import Document, Source
from sitesort.inputs.pages import Input, resolve_sources
from sitesort.inputs.processing import map_documents
from sitesort.inputs.progress import ProgressHandler, ignore_progress, scale_progress
from sitesort.inputs.sources import find_sources


def read_examples(
    inputs: Iterable[Input],
    warn: WarningHandler,
    content_only: bool = False,
    columns: ColumnOptions = NO_COLUMN_OPTIONS,
) -> list[Example]:
    """Read the labelled pages of `inputs`. With `content_only`, skip pages whose status is not `ok`."""
    return build_examples(find_training_sources(inputs, columns), warn, content_only, keep_unlabelled=False)


def find_training_sources(
    inputs: Iterable[Input], columns: ColumnOptions, on_progress: ProgressHandler = ignore_progress
) -> Iterator[Source]:
    """Yield the pages of `inputs`, in which a string is a path.

    An unreadable path raises, so that a model is never trained on part of its data unnoticed.
    """
    for number, input_item in enumerate(inputs, 1):
        if isinstance(input_item, str | Path):
            input_count = len(inputs) if isinstance(inputs, Sized) else number
            yield from find_sources(Path(input_item), columns, scale_progress(on_progress, number - 1, input_count))
        else:
            yield from resolve_sources([input_item], start=number, columns=columns)


def build_examples(
    sources: Iterable[Source], warn: WarningHandler, content_only: bool, keep_unlabelled: bool
) -> list[Example]:
    """Parse and tokenize `sources` in parallel. `warn` gets each unreadable page, then the skipped counts by cause.

    Raises `InputError` if labels are required and no page has one.
    """
    examples, skipped = [], Counter[str]()
    for status, example in map_documents(_convert_batch, sources, warn):
        if example is None:
            skipped["unreadable"] += 1
        elif content_only and status is not Status.OK:
            skipped[status] += 1
        elif example.labels or keep_unlabelled:
            examples.append(example)
        else:
            skipped["unlabelled"] += 1
    if skipped["unlabelled"] and not examples:
        raise InputError(
            "No page has a label: put the pages in a subdirectory for each label, or add a `labels` field."
        )
    if skipped:
        causes = ", ".join(f"{count:,} {cause}" for cause, count in skipped.most_common())
        warn(f"Skipped {skipped.total():,} of {skipped.total() + len(examples):,} pages: {causes}.")
    return _unify_label_spellings(examples)


def _convert_batch(documents: Sequence[Document]) -> list[tuple[Status, Example | None]]:
    return [(document.page.status, None if document.error else _convert_document(document)) for document in documents]


def _convert_document(document: Document) -> Example:
    url = document.page.url
    site = document.site or get_display_host(url if "://" in url else f"http://{url}")
    return Example(tokenize_page(document.page.positions), document.labels, site)


def _unify_label_spellings(examples: list[Example]) -> list[Example]:
    """Give path segments that differ only in case, width or a final full stop their most frequent spelling."""
    counts = Counter(path for example in examples for label in example.labels for path in get_ancestor_ids(label))
    names = {_fold_label(path): path.rpartition("/")[2] for path, _ in reversed(counts.most_common())}
    canonical = {label: "/".join(names[_fold_label(path)] for path in get_ancestor_ids(label)) for label in counts}
    return [
        replace(example, labels=tuple(dict.fromkeys(canonical[label] for label in example.labels)))
        for example in examples
    ]


def _fold_label(label: str) -> str:
    return unicodedata.normalize("NFKC", label).casefold().rstrip(".")
