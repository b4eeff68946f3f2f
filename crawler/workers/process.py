"""The entry point of a worker process. It runs the tasks on standard input, and exits when its parent does."""

import asyncio
import gc
import logging
import os
import pickle
import signal
import threading
import time
import traceback
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

from classifier.errors import ClassifierError
from crawler.errors import InputError
from crawler.extract.sandbox import stop_sandbox
from crawler.fetch.crash_tracking import enable_crash_tracking, run_watchdog
from crawler.runtime import configure_gc
from crawler.workers.pool import MessageKind
from storage.errors import StorageError

SHUTDOWN_GRACE_PERIOD = 5  # seconds, for a cluster worker to release its jobs

TaskHandler = Callable[[Any], Awaitable[Any]]


class ParentConnection:
    def __init__(self) -> None:
        self._input = os.fdopen(0, "rb")
        self._output = os.fdopen(os.dup(1), "wb")
        os.dup2(2, 1)  # a stray print must not corrupt the messages

    def send_message(self, kind: MessageKind, value: Any) -> None:
        try:
            pickle.dump((kind, value), self._output)
            self._output.flush()
        except OSError:
            os._exit(0)

    def receive_value(self) -> Any:
        """Return None once the parent has closed the pipe."""
        try:
            return pickle.load(self._input)
        except (EOFError, pickle.UnpicklingError):
            return None


async def serve_parent(parent: ParentConnection) -> None:
    from scrapy.utils.misc import load_object

    from crawler.fetch.client import HttpClient
    from crawler.fetch.handler import create_download_handler

    try:
        handler_path, setup, tracks_crashes, crashing_urls = parent.receive_value() or os._exit(0)
        if tracks_crashes:
            enable_crash_tracking(partial(parent.send_message, MessageKind.EXTRACTING), crashing_urls)
        handler = load_object(handler_path)(HttpClient(create_download_handler().download_request), setup)
        configure_gc()
        await _run_tasks(parent, handler)
    except* (ClassifierError, InputError, StorageError) as errors:
        parent.send_message(MessageKind.FAILED, _get_first_error(errors))
    except* Exception:
        traceback.print_exc()
        parent.send_message(MessageKind.FAILED, RuntimeError("a worker process failed; its traceback is above"))
    finally:
        stop_sandbox()
        os._exit(0)  # every page is either committed or still due, so no cleanup is needed


async def _run_tasks(parent: ParentConnection, handler: TaskHandler) -> None:
    async def run_task(task: Any) -> None:
        parent.send_message(MessageKind.DONE, (task, await handler(task)))

    tasks: asyncio.Queue[Any] = asyncio.Queue()
    threading.Thread(target=_read_tasks, args=(parent, asyncio.get_running_loop(), tasks), daemon=True).start()
    async with asyncio.TaskGroup() as group:
        group.create_task(run_watchdog())
        while (task := await tasks.get()) is not None:
            group.create_task(run_task(task))
        raise asyncio.CancelledError  # the parent closed the pipe, so cancel the running tasks


def _read_tasks(parent: ParentConnection, loop: asyncio.AbstractEventLoop, tasks: asyncio.Queue[Any]) -> None:
    while (task := parent.receive_value()) is not None:
        loop.call_soon_threadsafe(tasks.put_nowait, task)
    loop.call_soon_threadsafe(tasks.put_nowait, None)
    time.sleep(SHUTDOWN_GRACE_PERIOD)
    os._exit(0)


def _get_first_error(error: BaseException) -> BaseException:
    return _get_first_error(error.exceptions[0]) if isinstance(error, BaseExceptionGroup) else error


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent handles Ctrl-C
    gc.disable()
    logging.disable()  # errors are stored as page statuses
    parent = ParentConnection()

    from scrapy.utils.reactor import install_reactor

    install_reactor("twisted.internet.asyncioreactor.AsyncioSelectorReactor")
    from twisted.internet import reactor

    task = asyncio.get_event_loop().create_task(serve_parent(parent))  # noqa: F841 (keeps the task alive)
    reactor.run(installSignalHandlers=False)  # type: ignore[misc, call-arg]


if __name__ == "__main__":
    main()
