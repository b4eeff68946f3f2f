"""Starts worker processes: as forks where that is safe, which saves their imports, and otherwise as interpreters."""

import math
import os
import select
import signal
import subprocess
import sys
import time
import traceback
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from typing import IO, Protocol, Self

_WORKER_MODULE = "crawler.workers.process"
_PRELOADED_MODULES = ("crawler.fetch.handler", "crawler.workers.shards")


class ChildProcess(Protocol):
    """The part of Popen that a WorkerPool uses."""

    stdin: IO[bytes] | None
    stdout: IO[bytes] | None

    def wait(self, timeout: float | None = None) -> int: ...

    def kill(self) -> None: ...


class WorkerLauncher:
    """Forks `fork_count` idle processes at once. Create it before opening a database, or it cannot fork.

    `preload` imports Scrapy once for all forks, which is worthwhile only if they will have work.
    """

    def __init__(self, fork_count: int = 0, *, preload: bool = False) -> None:
        if preload and fork_count > 1 and _is_fork_safe():
            for name in _PRELOADED_MODULES:
                import_module(name)
        self._idle_forks: list[_ForkedProcess] = []
        for _ in range(fork_count if _is_fork_safe() else 0):
            self._idle_forks.append(_ForkedProcess(self._idle_forks))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        for process in self._idle_forks:
            process.kill()
            process.wait()
            process.close_pipes()

    def start_process(self) -> ChildProcess:
        if self._idle_forks:
            return self._idle_forks.pop(0)
        # -P prevents a `storage` or `crawler` package in the working directory from shadowing this project's.
        command = [sys.executable, "-P", "-m", _WORKER_MODULE]
        environment = os.environ | {"OPENBLAS_NUM_THREADS": "1", "OMP_NUM_THREADS": "1"}
        return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=environment)


def _is_fork_safe() -> bool:
    """A fork must not inherit another thread's locks, an event loop or a SQLite connection. Only Linux can tell."""
    with suppress(OSError):
        thread_count, file_count = (len(list(Path("/proc/self", name).iterdir())) for name in ("task", "fd"))
        is_reaped_here = signal.getsignal(signal.SIGCHLD) == signal.SIG_DFL
        return thread_count == 1 and file_count == 4 and is_reaped_here  # 3 standard streams and the listed directory
    return False


class _ForkedProcess:
    def __init__(self, siblings: Sequence[Self]) -> None:
        (task_reader, task_writer), (message_reader, message_writer) = os.pipe(), os.pipe()
        self.stdin: IO[bytes] | None = os.fdopen(task_writer, "wb")
        self.stdout: IO[bytes] | None = os.fdopen(message_reader, "rb")
        self._pid = os.fork()
        if not self._pid:
            try:
                for process in (*siblings, self):  # otherwise no worker would see its pipe close with the parent
                    process.close_pipes()
                _run_worker(task_reader, message_writer)
            except Exception:
                traceback.print_exc()
            finally:
                os._exit(1)
        os.close(task_reader)
        os.close(message_writer)

    def wait(self, timeout: float | None = None) -> int:
        deadline = time.monotonic() + (math.inf if timeout is None else timeout)
        while not (result := os.waitpid(self._pid, os.WNOHANG))[0]:
            if time.monotonic() > deadline:
                raise subprocess.TimeoutExpired(_WORKER_MODULE, timeout or 0)
            time.sleep(0.002)
        return os.waitstatus_to_exitcode(result[1])

    def kill(self) -> None:
        os.kill(self._pid, signal.SIGKILL)

    def close_pipes(self) -> None:
        for pipe in filter(None, (self.stdin, self.stdout)):
            pipe.close()


def _run_worker(task_reader: int, message_writer: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    for descriptor, standard_descriptor in ((task_reader, 0), (message_writer, 1)):
        os.dup2(descriptor, standard_descriptor)
        os.close(descriptor)
    select.select([0], [], [])  # a fork that is never used should not import Scrapy
    import_module(_WORKER_MODULE).main()
