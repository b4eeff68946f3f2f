"""Measures whole commands, including start-up and child processes."""

import os
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path

SITESORT = [str(Path(sys.executable).with_name("sitesort"))]
# An installed package has its bytecode.
ENVIRONMENT = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
# A child inherits its parent's peak memory, so a small intermediate process takes the measurement.
METER_SCRIPT = """import resource, subprocess, sys
code = subprocess.call(sys.argv[1:])
usage = resource.getrusage(resource.RUSAGE_CHILDREN)
print(usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024, code)"""


@dataclass(frozen=True)
class Measurement:
    seconds: float
    cpu_seconds: float
    megabytes: float  # the peak of the largest process
    output: str


def measure_command(*command: object) -> Measurement:
    started_at = time.perf_counter()
    process = subprocess.run(
        [sys.executable, "-S", "-c", METER_SCRIPT, *map(str, command)], capture_output=True, text=True, env=ENVIRONMENT
    )
    seconds = time.perf_counter() - started_at
    output, _, usage = process.stdout.rstrip().rpartition("\n")
    cpu_seconds, megabytes, exit_code = map(float, usage.split())
    if exit_code:
        raise SystemExit(f"{command[:3]} failed:\n{process.stderr[-3000:]}")
    return Measurement(seconds, cpu_seconds, megabytes, output)


def measure_crawl(db: object, urls: list[str], *options: object) -> Measurement:
    return measure_command(*SITESORT, "crawl", *urls, "--db", db, "--allow-private", "--format", "jsonl", *options)
