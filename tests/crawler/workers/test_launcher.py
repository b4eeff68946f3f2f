import subprocess
import sys

import pytest

COUNT_FORKS = """
import os, sqlite3, sys, threading, time

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # as the command line does; importing NumPy otherwise starts threads
import psutil
from crawler.workers.launcher import WorkerLauncher

{setup}
with WorkerLauncher(2, preload=True):
    print(len(psutil.Process().children()))
print(len(psutil.Process().children()))
"""


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux forks workers")
@pytest.mark.parametrize(
    ("setup", "fork_count"),
    [
        ("", 2),
        ("connection = sqlite3.connect('db'); connection.execute('CREATE TABLE t (a)')", 0),
        ("threading.Thread(target=time.sleep, args=(60,), daemon=True).start()", 0),
    ],
)
def test_launcher_forks_only_without_threads_or_open_files(tmp_path, setup, fork_count):
    command = [sys.executable, "-c", COUNT_FORKS.format(setup=setup)]
    assert subprocess.run(command, cwd=tmp_path, capture_output=True, text=True).stdout == f"{fork_count}\n0\n"
