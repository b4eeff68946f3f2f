"""CPU time and memory limits for extraction, enforced by the operating system.

The HTML standard's parsing rules take quadratic time or memory on some markup, and native code cannot be interrupted
from Python. So each process forks a helper process that runs the calls under a CPU timer and an address space limit,
and replaces it when it exceeds either. Where `os.fork` does not exist (Windows), calls run without limits.
"""

import atexit
import faulthandler
import gc
import os
import pickle
import signal
import sys
import threading
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from typing import Any, BinaryIO, NoReturn, TypeVar

from crawler.extract.parsing.errors import ContentTooLargeError

if sys.platform != "win32":
    import fcntl
    import resource
    import select

Result = TypeVar("Result")

# The limits grow with the input. Memory is in addition to what the process uses already, and is limited on Linux only.
BASE_CPU_SECONDS = 2.0
CPU_SECONDS_PER_BYTE = 0.5e-6
BASE_MEMORY_BYTES = 100_000_000
MEMORY_BYTES_PER_BYTE = 200
MAX_MEMORY_BYTES = 500_000_000
# Even at quadratic cost, an input of this size stays far below the limits.
MAX_UNLIMITED_INPUT_BYTES = 3_000

CPU_LIMIT_MESSAGE = "the page exceeds the CPU time limit of extraction"
MEMORY_LIMIT_MESSAGE = "the page exceeds the memory limit of extraction"
# A helper that uses no CPU time is not stopped by its timer: it may have inherited a lock that another thread held.
RESPONSE_TIMEOUT_SECONDS = 60
PIPE_CAPACITY = 1 << 20
ATTEMPT_COUNT = 2
MAX_HELPER_COUNT = 4  # more than one is started only for concurrent calls


_max_wait_seconds: ContextVar[float | None] = ContextVar("max_wait_seconds", default=None)


class SlowCallError(Exception):
    """A call took longer than `set_wait_timeout` allows. It may still be within the limits."""


def call_with_limits(input_size: int, function: Callable[..., Result], *arguments: Any) -> Result:
    """Return `function(*arguments)`, or raise its exception. All of these must be picklable.

    Raise ContentTooLargeError if the call exceeds the limits for an input of `input_size` bytes.
    """
    if input_size <= MAX_UNLIMITED_INPUT_BYTES or not hasattr(os, "fork"):
        with _state.fork_lock:
            return function(*arguments)
    if _state.uses_current_process:
        return _call_in_process(input_size, function, arguments)
    if not _state.helper_slots.acquire(timeout=_max_wait_seconds.get()):
        raise SlowCallError
    try:
        return _call_in_helper((input_size, function, arguments))
    finally:
        _state.helper_slots.release()


@contextmanager
def set_wait_timeout(seconds: float) -> Iterator[None]:
    """Abandon any call that waits longer than `seconds` for a helper, with SlowCallError. For an event loop."""
    token = _max_wait_seconds.set(seconds)
    try:
        yield
    finally:
        _max_wait_seconds.reset(token)


def use_current_process() -> None:
    """Apply the limits to this process instead of a helper. For a single-threaded worker that its parent replaces.

    A call that exceeds its CPU time then terminates the process with SIGPROF.
    """
    _state.uses_current_process = True
    signal.signal(signal.SIGPROF, signal.SIG_DFL)
    signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGPROF])
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    with suppress(OSError):
        _state.memory_statistics = os.open("/proc/self/statm", os.O_RDONLY)


def stop_sandbox() -> None:
    """Stop the idle helper processes. The next call starts another."""
    while helper := _state.take_idle_helper():
        helper.stop()


def _call_in_helper(request: tuple[Any, ...]) -> Any:
    # A helper can also be killed from outside, so any exit but the timer's is retried in a new one.
    for attempt in range(ATTEMPT_COUNT):
        helper = (None if attempt else _state.take_idle_helper()) or _Helper()
        try:
            result, error = helper.call(request)
        except (EOFError, OSError, pickle.UnpicklingError):
            if helper.stop() == -signal.SIGPROF:
                raise ContentTooLargeError(CPU_LIMIT_MESSAGE) from None
            continue
        except BaseException:
            helper.stop()
            raise
        if error is None:
            _state.idle_helpers.append(helper)
            return result
        helper.stop()  # releases the memory that the failed call allocated
        raise error
    # Native code that does not check an allocation crashes at the limit.
    raise ContentTooLargeError(MEMORY_LIMIT_MESSAGE)


def _call_in_process(input_size: int, function: Callable[..., Result], arguments: tuple[Any, ...]) -> Result:
    previous_limits = soft_limit, hard_limit = resource.getrlimit(resource.RLIMIT_AS)
    if _state.memory_statistics is not None:
        used_bytes = int(os.pread(_state.memory_statistics, 64, 0).split()[0]) * resource.getpagesize()
        limit = used_bytes + min(BASE_MEMORY_BYTES + MEMORY_BYTES_PER_BYTE * input_size, MAX_MEMORY_BYTES)
        if soft_limit == resource.RLIM_INFINITY or limit < soft_limit:
            resource.setrlimit(resource.RLIMIT_AS, (limit, hard_limit))
    signal.setitimer(signal.ITIMER_PROF, BASE_CPU_SECONDS + CPU_SECONDS_PER_BYTE * input_size)
    try:
        return function(*arguments)
    except MemoryError:
        pass  # raising outside the handler frees the traceback, and with it the call's memory
    finally:
        resource.setrlimit(resource.RLIMIT_AS, previous_limits)
        signal.setitimer(signal.ITIMER_PROF, 0)
    raise ContentTooLargeError(MEMORY_LIMIT_MESSAGE)


class _Helper:
    """A forked process that answers pickled calls until its request pipe closes."""

    def __init__(self) -> None:
        (request_reader, request_writer), (response_reader, response_writer) = _open_pipe(), _open_pipe()
        # Python 3.12 warns about forking a process that has threads.
        with _state.fork_lock, warnings.catch_warnings(action="ignore", category=DeprecationWarning):
            self._pid = os.fork()
        if not self._pid:
            _run_helper(request_reader, response_writer)
        os.close(request_reader)
        os.close(response_writer)
        self._requests, self._responses = os.fdopen(request_writer, "wb"), os.fdopen(response_reader, "rb")
        self._poller = select.poll()
        self._poller.register(response_reader, select.POLLIN)

    def call(self, request: tuple[Any, ...]) -> tuple[Any, Exception | None]:
        _send(self._requests, request)
        max_wait_seconds = _max_wait_seconds.get()
        if not self._poller.poll(1000 * (max_wait_seconds or RESPONSE_TIMEOUT_SECONDS)):
            raise SlowCallError if max_wait_seconds else TimeoutError
        return pickle.load(self._responses)

    def close_pipes(self) -> None:
        """Close the raw files: the buffered ones would flush, and take a lock that may be held after a fork."""
        self._responses.raw.close()
        self._requests.raw.close()

    def stop(self) -> int:
        self.close_pipes()
        try:
            pid, status = os.waitpid(self._pid, os.WNOHANG)
            if not pid:
                os.kill(self._pid, signal.SIGKILL)
                _, status = os.waitpid(self._pid, 0)
        except (ChildProcessError, ProcessLookupError):  # the application ignores SIGCHLD, or reaped the helper
            return 0
        return os.waitstatus_to_exitcode(status)


def _run_helper(request_descriptor: int, response_descriptor: int) -> NoReturn:
    try:
        _detach_from_parent(request_descriptor, response_descriptor)
        use_current_process()
        requests, responses = os.fdopen(request_descriptor, "rb"), os.fdopen(response_descriptor, "wb")
        while True:
            request = pickle.load(requests)
            try:
                _send(responses, (_call_in_process(*request), None))
            except Exception as error:
                _send(responses, (None, error))
    finally:
        os._exit(0)


def _detach_from_parent(*kept_descriptors: int) -> None:
    """Drop the parent's signal handlers, sockets and file locks, and never finalize its objects."""
    gc.freeze()
    faulthandler.disable()
    signal.set_wakeup_fd(-1)
    for number in signal.valid_signals():
        if callable(signal.getsignal(number)):
            signal.signal(number, signal.SIG_IGN)
    low, high = sorted(kept_descriptors)
    for start, stop in ((0, low), (low + 1, high), (high + 1, os.sysconf("SC_OPEN_MAX"))):
        if start < stop:
            os.closerange(start, stop)


def _open_pipe() -> tuple[int, int]:
    reader, writer = os.pipe()
    with suppress(AttributeError, OSError):  # Linux only; a page then needs one context switch, not one per 64 KB
        fcntl.fcntl(writer, fcntl.F_SETPIPE_SZ, PIPE_CAPACITY)
    return reader, writer


def _send(pipe: BinaryIO, message: Any) -> None:
    pipe.write(pickle.dumps(message))
    pipe.flush()


class _ProcessState:
    def __init__(self) -> None:
        self.idle_helpers: list[_Helper] = []
        self.reset()

    def reset(self) -> None:
        """Forget the helpers and the locks of the parent process, after a fork."""
        while helper := self.take_idle_helper():
            helper.close_pipes()
        self.helper_slots = threading.BoundedSemaphore(MAX_HELPER_COUNT)
        # Held during a fork and during a call without limits, so that no helper inherits a lock that such a call took.
        self.fork_lock = threading.Lock()
        self.uses_current_process = False
        self.memory_statistics: int | None = None  # a descriptor of this process's /proc/self/statm

    def take_idle_helper(self) -> _Helper | None:
        with suppress(IndexError):
            return self.idle_helpers.pop()
        return None


_state = _ProcessState()
atexit.register(stop_sandbox)
if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_state.reset)
