"""Starts this machine's cluster worker processes."""

from dataclasses import dataclass, field

from crawler.workers.launcher import WorkerLauncher
from crawler.workers.pool import WorkerPool

DEFAULT_STALL_TIMEOUT = 30.0


@dataclass(frozen=True)
class WorkerSetup:
    location: str = field(repr=False)
    concurrency: int
    stalled_after: float = DEFAULT_STALL_TIMEOUT


def start_workers(setup: WorkerSetup, process_count: int, launcher: WorkerLauncher | None = None) -> WorkerPool:
    """Each process gets one task that never ends, so the pool replaces any that dies."""
    pool = WorkerPool(
        "sitesort.runs.cluster.worker.ClusterWorker", setup, capacity=1, size=process_count, launcher=launcher
    )
    pool.submit_tasks(range(process_count))
    return pool
