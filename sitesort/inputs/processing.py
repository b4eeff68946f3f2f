"""Read page sources and process them in order on all cores."""

import signal
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from operator import attrgetter
from typing import TypeVar

from crawler.extract import Status, sandbox
from crawler.inputs.files import WarningHandler
from sitesort.inputs.documents import Document, Source, WholeInput, build_error_document
from sitesort.inputs.parallel import WorkerExitError, map_ordered

Output = TypeVar("Output")


class OutputStream(Iterator[Output]):
    """Outputs in input order, computed on demand."""

    def __init__(self, outputs: Iterator[tuple[Output, str, bool]], on_warning: WarningHandler) -> None:
        self._outputs, self._on_warning = outputs, on_warning
        self.failed_input_count = 0  # input paths that could not be read so far; invalid records do not count

    def __next__(self) -> Output:
        output, error, is_whole_input = next(self._outputs)
        if error:
            self._on_warning(error)
            self.failed_input_count += is_whole_input
        return output


def map_documents(
    process_batch: Callable[[Sequence[Document]], Sequence[Output]],
    sources: Iterable[Source],
    on_warning: WarningHandler,
) -> OutputStream[Output]:
    """Read `sources` and apply `process_batch`, which returns one output per document.

    An unreadable source is processed as a document with status `error`, and its message goes to `on_warning`.
    """

    def process_documents(batch: Sequence[Source], documents: list[Document]) -> list[tuple[Output, str, bool]]:
        return [
            (output, document.error, isinstance(source, WholeInput))
            for source, document, output in zip(batch, documents, process_batch(documents), strict=True)
        ]

    def process_sources(batch: Sequence[Source]) -> list[tuple[Output, str, bool]]:
        return process_documents(batch, [source.read() for source in batch])

    def handle_failure(source: Source, error: Exception) -> tuple[Output, str, bool]:
        return process_documents([source], [build_failure_document(source, error)])[0]

    outputs = map_ordered(process_sources, sources, handle_failure, attrgetter("size"), sandbox.use_current_process)
    return OutputStream(outputs, on_warning)


def build_failure_document(source: Source, error: Exception) -> Document:
    """Return the document for a source that raised `error` or ended its worker. It keeps the source's id."""
    if isinstance(error, WorkerExitError) and error.exit_code == -signal.SIGPROF:
        failure = replace(build_error_document(source.origin, sandbox.CPU_LIMIT_MESSAGE, Status.TOO_LARGE), error="")
    else:
        failure = build_error_document(source.origin, f"the page could not be read ({type(error).__name__}: {error})")
    with suppress(Exception):  # the source's id or labels may be what failed
        return replace(source.build_document(failure.page), error=failure.error)
    return failure
