"""Graceful shutdown: SIGTERM and SIGINT set an event that the run loop polls."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from queue import Empty, SimpleQueue

_STOP_SIGNALS = (signal.SIGTERM, signal.SIGINT)


class StopEvent:
    """Like threading.Event, whose `set` can deadlock in a signal handler; SimpleQueue.put is reentrant."""

    def __init__(self) -> None:
        self.is_set = False
        self._wakeups: SimpleQueue[None] = SimpleQueue()

    def set(self) -> None:
        self.is_set = True
        self._wakeups.put(None)

    def wait(self, timeout: float) -> None:
        if not self.is_set:
            with suppress(Empty):
                self._wakeups.get(timeout=max(timeout, 0))


@contextmanager
def handle_stop_signals() -> Iterator[StopEvent]:
    """Yield an event that SIGTERM and SIGINT set. A second SIGINT ends the process at once."""
    stop_event = StopEvent()

    def request_stop(*_: object) -> None:
        stop_event.set()
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    previous_handlers = {number: signal.signal(number, request_stop) for number in _STOP_SIGNALS}
    try:
        yield stop_event
    finally:
        for number, handler in previous_handlers.items():
            signal.signal(number, handler)
