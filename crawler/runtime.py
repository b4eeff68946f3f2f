"""Process-level limits and configuration, shared by all kinds of worker process."""

import gc
import os
import sys
from contextlib import suppress

if sys.platform != "win32":
    import resource

MAX_DEFAULT_PROCESSES = 16
TARGET_OPEN_FILE_LIMIT = 10_240  # the most that macOS allows by default
WINDOWS_SOCKET_LIMIT = 512  # of select()
RESERVED_FILE_COUNT = 32  # for the database, pipes and imports
FILES_PER_VISIT = 3  # an active connection or DNS query, and an idle connection for each scheme


def get_core_count() -> int:
    core_count = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min(core_count, MAX_DEFAULT_PROCESSES)


def get_max_concurrency() -> int:
    """Raise this process's limit on open files as far as allowed, and return how many visits fit within it."""
    if sys.platform == "win32":
        return (WINDOWS_SOCKET_LIMIT - RESERVED_FILE_COUNT) // FILES_PER_VISIT
    soft_limit, hard_limit = resource.getrlimit(resource.RLIMIT_NOFILE)
    target = TARGET_OPEN_FILE_LIMIT if hard_limit == resource.RLIM_INFINITY else min(hard_limit, TARGET_OPEN_FILE_LIMIT)
    if soft_limit == resource.RLIM_INFINITY:
        soft_limit = target
    with suppress(OSError, ValueError):
        if soft_limit < target:
            resource.setrlimit(resource.RLIMIT_NOFILE, (target, hard_limit))
            soft_limit = target
    return max((soft_limit - RESERVED_FILE_COUNT) // FILES_PER_VISIT, 1)


def configure_gc() -> None:
    """Exempt the objects loaded so far from garbage collection, and collect rarely: pages create few cycles."""
    gc.freeze()
    gc.set_threshold(20_000, 10, 10)
    gc.enable()
