import multiprocessing
import os
import signal
from itertools import count, islice

import pytest

from sitesort.inputs import parallel
from sitesort.inputs.parallel import WorkerExitError, map_ordered

KILLED = "the worker process ended with exit code -9"


@pytest.fixture
def force_pool(monkeypatch):
    monkeypatch.setattr(parallel, "MAX_SERIAL_SECONDS", 0)
    monkeypatch.setattr(parallel, "get_worker_count", lambda: 3)


def get_cause(item, cause):
    return str(cause) if isinstance(cause, WorkerExitError) else type(cause).__name__


def add_process_id(items):
    return [(item, os.getpid()) for item in items]


def test_small_job_starts_no_pool(force_pool):
    assert list(map_ordered(add_process_id, range(10), get_cause)) == add_process_id(range(10))


def test_large_job_keeps_order_across_workers(force_pool):
    items, processes = zip(*map_ordered(add_process_id, range(1000), get_cause), strict=True)
    assert list(items) == list(range(1000))
    assert len(set(processes) - {os.getpid()}) == 3


def test_failure_affects_only_its_item(force_pool):
    def work(items):
        if {20, 21, 299} & set(items):
            os.kill(os.getpid(), signal.SIGKILL)
        return [item + 0 // (item - 70) for item in items]

    failures = dict.fromkeys([20, 21, 299], KILLED)
    outputs = list(map_ordered(work, range(300), get_cause))
    assert outputs[70].startswith("ZeroDivisionError")
    assert outputs == [outputs[70] if item == 70 else failures.get(item, item) for item in range(300)]


def test_worker_killed_during_large_result_fails_only_its_item(force_pool):
    class KillsWhenPickled:
        def __reduce__(self):
            os.kill(os.getpid(), signal.SIGKILL)

    def process_batch(items):
        return [(bytes(1_000_000), KillsWhenPickled()) if item == 50 else item for item in items]

    outputs = list(map_ordered(process_batch, range(100), get_cause))
    assert outputs == [*range(50), KILLED, *range(51, 100)]


def test_killed_idle_workers_are_replaced(force_pool):
    outputs = map_ordered(list, range(600), get_cause)
    first = next(outputs)
    for worker in multiprocessing.active_children():
        worker.kill()
        worker.join()
    assert [first, *outputs] == list(range(600))


def test_closing_infinite_map_stops_workers(force_pool):
    items = count()
    outputs = map_ordered(list, items, get_cause)
    assert list(islice(outputs, 100)) == list(range(100))
    outputs.close()
    assert next(items) < 1000 and not multiprocessing.active_children()
