import signal
import subprocess
import sys
from functools import partial
from pathlib import Path

import pytest

from sitesort.cli.commands import COMMANDS
from sitesort.demo import SITES

COMMAND = [sys.executable, "-m", "sitesort"]


def test_version_is_printed(sitesort):
    assert sitesort("--version").out.startswith("sitesort 0.")


def test_help_lists_commands(sitesort):
    assert "classify" in sitesort().out


@pytest.mark.parametrize("name", COMMANDS)
def test_command_table_entry_loads(sitesort, name):
    assert sitesort(name, "--help").out.startswith(f"Usage: sitesort {name} ")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["clasify"], "Did you mean 'classify'"),
        (["classify"], "Specify the files"),
        (["classify", "--colour"], "--colour"),
        (["classify", "x.html", "--model", "nope"], "no model file nope"),
        (["classify", "x.html", "--threshold", "nan"], "between 0 and 1"),
        (["classify", "--urls", "nope.txt"], "nope.txt: No such file"),
        (["classify", ""], "name is empty"),
        (["extract"], "INPUT"),
        (["train", "--taxonomy", "a", "--taxonomy=b", "-o", "m"], "--taxonomy takes one value"),
        (["classify", "x.html", "-m", "web", "--model", "clc"], "--model takes one value"),
        (["export", "sites", "--db", "a", "--db", "b"], "--db takes one value"),
        (["classify", "x.csv", "--column", "txet=body"], "did you mean text"),
        (["classify", "x.csv", "--column", "body"], "FIELD=NAME"),
        (["classify", "x.csv", "--column", "text=a", "--column", "text=b"], "both"),
        (["classify", "x.csv", "-o", "results.xlsx"], "--format"),
    ],
)
def test_usage_error_prints_one_line(sitesort, arguments, cause):
    sitesort(*arguments).assert_refused(cause)


@pytest.fixture
def running_process(tmp_path):
    """A running `extract` process that has started its workers and is writing output."""
    pages = tmp_path / "pages.jsonl"
    pages.write_text('{"text": "Some words on a page."}\n' * 100_000)
    command = [*COMMAND, "extract", pages, "--format", "jsonl"]
    # A shell starts background jobs with SIGINT ignored, and child processes inherit that.
    restore_sigint = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, preexec_fn=restore_sigint
    ) as process:
        for _ in range(1000):
            process.stdout.readline()
        yield process
        process.kill()


def test_closed_pipe_prints_no_error(running_process):
    running_process.stdout.close()
    assert running_process.stderr.read() == b""


def test_sigint_prints_no_error(running_process):
    running_process.send_signal(signal.SIGINT)
    assert (running_process.communicate(timeout=60)[1], running_process.returncode) == (b"", 130)


def test_workers_exit_after_parent_is_killed(running_process):
    running_process.kill()
    assert running_process.communicate(timeout=60)[1] == b""  # the pipes close only when the workers have ended


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="this system has no /dev/full")
def test_full_disk_is_reported_once():
    with Path("/dev/full").open("w") as full:
        ended = subprocess.run([*COMMAND, "extract", "-"], input=b"Words.", stdout=full, stderr=subprocess.PIPE)
    assert (ended.returncode, ended.stderr) == (1, b"Error: No space left on device.\n")


def test_classify_english_page_imports_no_slow_module():
    command = [sys.executable, "-X", "importtime", "-m", "sitesort", "classify", SITES / "bytewright/index.html"]
    log = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    loaded = {line.rpartition("|")[2].strip().partition(".")[0] for line in log.splitlines()}
    slow = "sklearn scipy scrapy sqlalchemy jieba rjieba opencc bs4 openpyxl fastapi jinja2 pydantic multiprocessing"
    assert "numpy" in loaded and not loaded & set(slow.split())
