"""An ordered parallel map in which a failure affects only the item that caused it.

Workers are forked, so they share the loaded model and a user's script needs no `__main__` guard. Each has its own
pipe. `ProcessPoolExecutor` is not used because it deadlocks if a worker is killed while it sends a large result.
"""

import os
import pickle
import signal
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import chain, islice
from typing import Any, Generic, TypeVar

from crawler.runtime import configure_gc, get_core_count
from sitesort.inputs.batches import split_batches

Item = TypeVar("Item")
Output = TypeVar("Output")

MAX_BATCH_ITEM_COUNT = 64
MAX_BATCH_BYTES = 2**21
DEFAULT_ITEM_BYTES = MAX_BATCH_BYTES // 16
MAX_SERIAL_SECONDS = 0.04  # a job that ends sooner does not start a pool
MIN_POOL_BATCH_COUNT = 2
MAX_PENDING_BATCH_COUNT = 4  # per worker; bounds the outputs that wait behind a slow batch
PIPE_ERRORS = (EOFError, OSError, pickle.UnpicklingError)


class WorkerExitError(Exception):
    def __init__(self, exit_code: int | None) -> None:
        super().__init__(f"the worker process ended with exit code {exit_code}")
        self.exit_code = exit_code


@dataclass(frozen=True)
class Batch(Generic[Item]):
    start: int  # the index of its first item in the input
    items: Sequence[Item]


@dataclass(frozen=True)
class Job(Generic[Item, Output]):
    process_batch: Callable[[Sequence[Item]], Sequence[Output]]
    on_failure: Callable[[Item, Exception], Output]
    initialize_worker: Callable[[], None]

    def run(self, items: Sequence[Item]) -> list[Output]:
        """Return an output per item. After an exception, retry each item alone to find the one that raised it."""
        try:
            return list(self.process_batch(items))
        except Exception as error:
            if len(items) == 1:
                return [self.on_failure(items[0], error)]
        return [output for item in items for output in self.run([item])]


def map_ordered(
    process_batch: Callable[[Sequence[Item]], Sequence[Output]],
    items: Iterable[Item],
    on_failure: Callable[[Item, Exception], Output],
    get_size: Callable[[Item], int] = lambda _: DEFAULT_ITEM_BYTES,
    initialize_worker: Callable[[], None] = lambda: None,
) -> Iterator[Output]:
    """Yield an output per item, in order, reading `items` as needed.

    `process_batch` returns one output per item. `on_failure` returns the output for an item that raised an exception
    or ended its worker (WorkerExitError). `get_size` estimates an item's bytes, to bound the memory of a batch.
    """
    job, batches = Job(process_batch, on_failure, initialize_worker), _build_batches(items, get_size)
    elapsed_seconds = 0.0
    # The serial start also loads the job's lazy imports once, before the fork.
    while elapsed_seconds < MAX_SERIAL_SECONDS and (batch := next(batches, None)):
        start_time = time.monotonic()
        outputs = job.run(batch.items)
        elapsed_seconds += time.monotonic() - start_time
        yield from outputs
    next_batches = list(islice(batches, MIN_POOL_BATCH_COUNT))
    batches = chain(next_batches, batches)
    if len(next_batches) == MIN_POOL_BATCH_COUNT and (worker_count := get_worker_count()) > 1:
        yield from Pool(job, batches, worker_count).run(next_batches[0].start)
    else:
        yield from (output for batch in batches for output in job.run(batch.items))


def get_worker_count() -> int:
    import multiprocessing  # slow to import, and not needed for a small job

    if not hasattr(os, "fork") or multiprocessing.current_process().daemon:  # a daemon cannot have child processes
        return 1
    return get_core_count()


def _build_batches(items: Iterable[Item], get_size: Callable[[Item], int]) -> Iterator[Batch[Item]]:
    start = 0
    for batch in split_batches(items, get_size, MAX_BATCH_ITEM_COUNT, MAX_BATCH_BYTES):
        yield Batch(start, batch)
        start += len(batch)


def _send_message(pipe: Any, message: object) -> None:
    """Pickle straight into the pipe. `Connection.send` and `recv` would copy each page three more times."""
    with open(pipe.fileno(), "wb", closefd=False) as file:
        pickle.dump(message, file, pickle.HIGHEST_PROTOCOL)


def _receive_message(pipe: Any) -> Any:
    """The read buffer can be discarded, because a pipe carries one message at a time in each direction."""
    with open(pipe.fileno(), "rb", closefd=False) as file:
        return pickle.load(file)


class WorkerProcess:
    def __init__(self, job: Job[Any, Any]) -> None:
        import multiprocessing

        self.pipe, child_pipe = multiprocessing.Pipe()
        context = multiprocessing.get_context("fork")
        self.process = context.Process(target=self._serve_batches, args=(job, child_pipe), daemon=True)
        self.process.start()
        child_pipe.close()

    def _serve_batches(self, job: Job[Any, Any], pipe: Any) -> None:
        self.pipe.close()  # otherwise the parent's exit would not cause EOF
        signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent handles Ctrl-C
        signal.signal(signal.SIGTERM, signal.SIG_DFL)
        configure_gc()
        job.initialize_worker()
        with suppress(*PIPE_ERRORS):
            while True:
                _send_message(pipe, job.run(_receive_message(pipe)))

    def stop(self) -> int | None:
        """Return the exit code."""
        self.process.kill()
        self.process.join()
        self.pipe.close()
        return self.process.exitcode


class Pool(Generic[Item, Output]):
    def __init__(self, job: Job[Item, Output], batches: Iterator[Batch[Item]], worker_count: int) -> None:
        self._job, self._batches, self._worker_count = job, batches, worker_count
        self._idle: list[WorkerProcess] = []
        self._busy: dict[WorkerProcess, Batch[Item]] = {}
        self._queue: deque[Batch[Item]] = deque()  # retries, then one prefetched batch
        self._outputs: dict[int, list[Output]] = {}  # of finished batches, by their start

    def run(self, start: int) -> Iterator[Output]:
        try:
            while self._dispatch_batches():
                self._collect_outputs()
                self._dispatch_batches()  # keeps the workers busy while the caller handles the outputs
                while outputs := self._outputs.pop(start, None):
                    start += len(outputs)
                    yield from outputs
        finally:
            for worker in [*self._idle, *self._busy]:
                worker.stop()

    def _dispatch_batches(self) -> bool:
        """Send a batch to every free worker. Return whether any worker is busy."""
        while self._fill_queue() and len(self._busy) < self._worker_count:
            self._idle = [worker for worker in self._idle if worker.process.is_alive()]
            worker = self._idle.pop() if self._idle else WorkerProcess(self._job)
            self._busy[worker] = self._queue.popleft()
            with suppress(OSError):  # `_collect_outputs` detects a dead worker
                _send_message(worker.pipe, self._busy[worker].items)
        return bool(self._busy)

    def _fill_queue(self) -> bool:
        if not self._queue and len(self._outputs) < self._worker_count * MAX_PENDING_BATCH_COUNT:
            self._queue.extend(islice(self._batches, 1))
        return bool(self._queue)

    def _collect_outputs(self) -> None:
        from multiprocessing.connection import wait

        ready_pipes = wait([worker.pipe for worker in self._busy])
        for worker in [worker for worker in self._busy if worker.pipe in ready_pipes]:
            batch = self._busy[worker]
            try:
                self._outputs[batch.start] = _receive_message(worker.pipe)
                self._idle.append(worker)
            except PIPE_ERRORS:
                self._retry_items(batch, WorkerExitError(worker.stop()))
            del self._busy[worker]

    def _retry_items(self, batch: Batch[Item], error: WorkerExitError) -> None:
        """Queue each item of a failed batch by itself. An item that was already alone has failed."""
        if len(batch.items) == 1:
            self._outputs[batch.start] = [self._job.on_failure(batch.items[0], error)]
        else:
            retries = [Batch(index, [item]) for index, item in enumerate(batch.items, batch.start)]
            self._queue.extendleft(reversed(retries))
