import os
import signal
import socket
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from crawler.extract import Status, extract_html, sandbox
from crawler.extract.parsing.errors import ContentTooLargeError
from crawler.extract.sandbox import CPU_LIMIT_MESSAGE, MEMORY_LIMIT_MESSAGE, call_with_limits, stop_sandbox
from tests.crawler.extract.samples import FIRST, STORY

INPUT_SIZE = sandbox.MAX_UNLIMITED_INPUT_BYTES + 1
LARGE_PAGE = STORY.ljust(INPUT_SIZE)
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="memory is limited on Linux only")


@pytest.fixture(autouse=True)
def new_helper():
    stop_sandbox()
    yield
    stop_sandbox()


@pytest.mark.parametrize(
    "markup",
    [
        pytest.param("<span><div></span>" * 95_000, id="misnested"),
        pytest.param("<p " + " ".join(f'a{index}=">"' for index in range(150_000)) + ">", id="attributes"),
        pytest.param("<div>" * 250_000, id="deep"),
    ],
)
def test_quadratic_markup_exceeds_cpu_limit(markup, monkeypatch):
    monkeypatch.setattr(sandbox, "BASE_CPU_SECONDS", 0.2)
    monkeypatch.setattr(sandbox, "CPU_SECONDS_PER_BYTE", 0)
    page = extract_html(markup)
    assert (page.status, page.reason) == (Status.TOO_LARGE, CPU_LIMIT_MESSAGE)


@linux_only
@pytest.mark.parametrize(
    "opening",
    ["".join(f'<b id={index} x="</b>">' for index in range(1000)), f'<a title="{"x" * 200_000}">'],
    ids=["many", "long"],
)
def test_cloned_formatting_elements_exceed_memory_limit(opening):
    page = extract_html(f"<p>{opening}" + "<p>x</p>" * 3000)
    assert (page.status, page.reason) == (Status.TOO_LARGE, MEMORY_LIMIT_MESSAGE)
    assert FIRST in extract_html(LARGE_PAGE).text


def test_helper_is_reused():
    helper_pid = call_with_limits(INPUT_SIZE, os.getpid)
    assert call_with_limits(INPUT_SIZE, os.getpid) == helper_pid != os.getpid()


def test_small_input_needs_no_helper():
    assert call_with_limits(INPUT_SIZE - 1, os.getpid) == os.getpid()


def test_helper_and_current_process_give_equal_pages():
    assert extract_html(LARGE_PAGE) == extract_html(STORY)


def test_exception_reaches_caller():
    with pytest.raises(ValueError, match="invalid literal"):
        call_with_limits(INPUT_SIZE, int, "text")


def test_call_is_retried_after_helper_is_killed():
    os.kill(call_with_limits(INPUT_SIZE, os.getpid), signal.SIGKILL)
    assert extract_html(LARGE_PAGE).status is Status.OK


def test_repeated_crash_is_reported():
    with pytest.raises(ContentTooLargeError):
        call_with_limits(INPUT_SIZE, os._exit, 1)


def test_helper_does_not_keep_sockets_open():
    reader, writer = socket.socketpair()
    with reader:
        call_with_limits(INPUT_SIZE, os.getpid)
        writer.close()
        reader.settimeout(30)
        assert reader.recv(1) == b""


def test_concurrent_threads_get_their_own_results():
    with ThreadPoolExecutor(4) as executor:
        results = executor.map(lambda number: call_with_limits(INPUT_SIZE, str, number), range(100))
    assert list(results) == list(map(str, range(100)))


def test_limit_wait_abandons_slow_call():
    with sandbox.set_wait_timeout(0.01), pytest.raises(sandbox.SlowCallError):
        call_with_limits(INPUT_SIZE, time.sleep, 60)
    assert extract_html(LARGE_PAGE).status is Status.OK


def wait_for_file(started_path, released_path):
    started_path.touch()
    while not released_path.exists():
        time.sleep(0.01)


def test_slow_call_does_not_block_other_threads(tmp_path):
    started_path, released_path = tmp_path / "started", tmp_path / "released"
    with ThreadPoolExecutor(1) as executor:
        slow_call = executor.submit(call_with_limits, INPUT_SIZE, wait_for_file, started_path, released_path)
        wait_for_file(tmp_path / "waiting", started_path)
        assert extract_html(LARGE_PAGE).status is Status.OK
        assert not slow_call.done()
        released_path.touch()


@pytest.mark.filterwarnings("ignore::DeprecationWarning")
def test_forked_process_starts_its_own_helper():
    helper_pid = call_with_limits(INPUT_SIZE, os.getpid)
    if not (child_pid := os.fork()):
        os._exit(call_with_limits(INPUT_SIZE, os.getppid) != os.getpid())
    assert os.waitpid(child_pid, 0)[1] == 0
    assert call_with_limits(INPUT_SIZE, os.getpid) == helper_pid
