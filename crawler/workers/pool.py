"""Distributes tasks to worker processes, and replaces a process that dies.

A ProcessPoolExecutor does not fit, because each process runs hundreds of tasks concurrently.
"""

import pickle
import subprocess
import threading
import time
from collections import Counter
from collections.abc import Hashable, Iterable
from contextlib import suppress
from enum import Enum, auto
from queue import Empty, SimpleQueue
from typing import Any, Self

from crawler.runtime import get_core_count
from crawler.workers.launcher import ChildProcess, WorkerLauncher

MAX_UNEXPLAINED_CRASHES = 10
MIN_TASKS_PER_PROCESS = 4  # before another process is started, unless the pool's size is explicit
EXIT_TIMEOUT = 10  # seconds


class MessageKind(Enum):
    EXTRACTING = auto()  # the value is a URL
    DONE = auto()  # the value is (task, result)
    FAILED = auto()  # the value is an exception
    EXITED = auto()


Message = tuple["WorkerProcess", MessageKind, Any]


class WorkerProcess:
    def __init__(self, child: ChildProcess, messages: "SimpleQueue[Message]") -> None:
        self.tasks: set[Hashable] = set()
        self.last_extracted_url = ""
        self._child = child
        threading.Thread(target=self._read_messages, args=(messages,), daemon=True).start()

    def send_value(self, value: Any) -> None:
        assert self._child.stdin
        with suppress(OSError):  # the reader thread reports the exit
            pickle.dump(value, self._child.stdin)
            self._child.stdin.flush()

    def request_exit(self) -> None:
        assert self._child.stdin
        with suppress(OSError):
            self._child.stdin.close()

    def wait_for_exit(self) -> None:
        try:
            self._child.wait(EXIT_TIMEOUT)
        except subprocess.TimeoutExpired:
            self._child.kill()

    def _read_messages(self, messages: "SimpleQueue[Message]") -> None:
        assert self._child.stdout
        with self._child.stdout as output, suppress(EOFError, pickle.UnpicklingError):
            while True:
                kind, value = pickle.load(output)
                if kind is MessageKind.EXTRACTING:
                    self.last_extracted_url = value
                else:
                    messages.put((self, kind, value))
        messages.put((self, MessageKind.EXITED, None))


class WorkerPool:
    """Each process calls `handler(http_client, setup)` once, and awaits the result with each of its tasks.

    `handler_path` is the handler's import path. `capacity` is the number of concurrent tasks in a process, and `size`
    the maximum number of processes, by default one per core.
    """

    def __init__(
        self,
        handler_path: str,
        setup: Any,
        capacity: int,
        size: int | None = None,
        launcher: WorkerLauncher | None = None,
    ) -> None:
        self._handler_path, self._setup, self._capacity = handler_path, setup, capacity
        self._launcher = launcher or WorkerLauncher()
        self._size = size or get_core_count()
        self._min_task_count = min(1 if size else MIN_TASKS_PER_PROCESS, capacity)
        self._processes: list[WorkerProcess] = []
        self._queued_tasks: dict[Hashable, None] = {}
        self._messages: SimpleQueue[Message] = SimpleQueue()
        self._crash_counts: Counter[str] = Counter()  # by the URL extracted last

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        for process in self._processes:
            process.request_exit()
        for process in self._processes:
            process.wait_for_exit()

    def is_idle(self) -> bool:
        return not self._queued_tasks and not any(process.tasks for process in self._processes)

    def submit_tasks(self, tasks: Iterable[Hashable]) -> None:
        """Queue the tasks that are neither queued nor running."""
        running_tasks = set().union(*(process.tasks for process in self._processes))
        self._queued_tasks |= dict.fromkeys(task for task in tasks if task not in running_tasks)
        self._assign_tasks()

    def collect_results(self, timeout: float | None) -> list[tuple[Any, Any]]:
        """Run until `timeout` or until all tasks are done, and return (task, result) pairs. Raises a task's error."""
        deadline = None if timeout is None else time.monotonic() + timeout
        results = []
        with suppress(Empty):
            while True:
                process, kind, value = self._messages.get(timeout=deadline and max(deadline - time.monotonic(), 0))
                if kind is MessageKind.FAILED:
                    raise value
                if kind is MessageKind.EXITED:
                    self._remove_process(process)
                else:
                    process.tasks.discard(value[0])
                    results.append(value)
                self._assign_tasks()
                if self.is_idle():
                    break
        return results

    def _assign_tasks(self) -> None:
        while self._queued_tasks and len((process := self._choose_process()).tasks) < self._capacity:
            task = next(iter(self._queued_tasks))
            del self._queued_tasks[task]
            process.tasks.add(task)
            process.send_value(task)

    def _choose_process(self) -> WorkerProcess:
        """Return the process with the fewest tasks, starting another if all have enough."""
        are_all_busy = all(len(process.tasks) >= self._min_task_count for process in self._processes)
        if are_all_busy and len(self._processes) < self._size:
            crashing_urls = {url for url, count in self._crash_counts.items() if count > 1}
            self._processes.append(WorkerProcess(self._launcher.start_process(), self._messages))
            self._processes[-1].send_value((self._handler_path, self._setup, bool(self._crash_counts), crashing_urls))
        return min(self._processes, key=lambda process: len(process.tasks))

    def _remove_process(self, process: WorkerProcess) -> None:
        self._processes.remove(process)
        process.request_exit()
        process.wait_for_exit()
        self._queued_tasks = dict.fromkeys(process.tasks) | self._queued_tasks
        self._crash_counts[process.last_extracted_url] += 1
        if self._crash_counts[process.last_extracted_url] > MAX_UNEXPLAINED_CRASHES:
            raise ChildProcessError("worker processes keep exiting unexpectedly; the machine may be out of memory")
