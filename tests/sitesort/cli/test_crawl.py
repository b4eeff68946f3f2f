import shutil
from types import SimpleNamespace

import pytest

from sitesort.cli import run
from tests.support.crawls import LOCAL_CRAWL_FLAGS, DirectorySnapshot, execute_sql, start_cli, wait_until
from tests.support.loopback import LoopbackServers


@pytest.fixture(scope="module")
def first_crawl(tmp_path_factory):
    """Crawl a live and a dead site with the default delay. Return the live server, the database and the output."""
    directory, servers = tmp_path_factory.mktemp("first_crawl"), LoopbackServers()
    live, dead = servers.site(), servers.site()
    dead.stop()
    (directory / "seeds.txt").write_text(f"\ufeff# ours\r\n{live.url.upper()}\r\nnot one\r\n{dead.url[7:-1]}\r\n")
    (directory / "sitesort.toml").write_text("allow-private = true\npages-per-site = 2\n")
    process = start_cli("crawl", "--seeds", "seeds.txt", cwd=directory)
    stdout, stderr = process.communicate()
    assert process.returncode == 0, stderr
    yield SimpleNamespace(server=live, db=directory / "sitesort.db", stdout=stdout, stderr=stderr)
    servers.close()


@pytest.fixture
def db(first_crawl, tmp_path):
    return shutil.copy(first_crawl.db, tmp_path / "copy.db")


def test_crawl_prints_a_summary(first_crawl):
    assert "Visited 2 sites and 3 pages" in first_crawl.stdout


def test_crawl_reports_the_line_of_an_invalid_seed(first_crawl):
    assert "seeds.txt:3" in first_crawl.stderr


def test_default_delay_is_one_second(first_crawl):
    assert min(first_crawl.server.delays[:2]) >= 1


def test_status_counts_the_crawled_sites(sitesort, db):
    [status] = sitesort("status", "--db", db, "--format", "jsonl").rows
    assert (status["states"], status["faults"], status["backlog"]) == ({"listed": 1, "failing": 1}, {"refused": 1}, 0)


def test_status_fails_for_a_stale_directory(sitesort, db):
    execute_sql(db, "UPDATE sites SET due_at = '2001-01-01 00:00:00'")
    result = sitesort("status", "--db", db)
    assert (result.code, "stale" in result.err) == (1, True)


def test_changes_lists_the_added_site(sitesort, db, first_crawl):
    rows = sitesort("changes", "--db", db, "--since", "1h", "--format", "jsonl").rows
    assert [row["url"] for row in rows if row["kind"] == "added"] == [first_crawl.server.url]


def test_reclassify_dry_run_previews_a_threshold(sitesort, db):
    [row] = sitesort("reclassify", "--db", db, "--threshold", 1, "--dry-run", "--format", "jsonl").rows
    assert (row["before"].partition("/")[0], row["after"]) == ("sports", None)
    assert DirectorySnapshot(db).sites[0].state == "listed"


def test_threshold_is_stored_until_it_is_reset(sitesort, db):
    states = []
    for arguments in (
        ["reclassify", "--threshold", 1],
        ["crawl", "--force", *LOCAL_CRAWL_FLAGS],
        ["crawl", "--threshold", "default"],
    ):
        assert sitesort(*arguments, "--db", db).code == 0
        states.append(DirectorySnapshot(db).sites[0].state)
    assert states == ["unsorted", "unsorted", "listed"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["crawl"], "no directory at sitesort.db"),
        (["crawl", "seeds.txt"], "--seeds seeds.txt"),
        (["crawl", "--seeds", "missing.txt"], "missing.txt"),
        (["crawl", "nonsense"], "valid URL"),
        (["crawl", "a.test", "--delay", "soon"], "delay must be a duration"),
        (["crawl", "a.test", "--pages-per-site", "0"], "--pages-per-site"),
        (["crawl", "a.test", "--workers", "0"], "PostgreSQL"),
        (["crawl", "a.test", "--model", "nope"], "nope"),
        (["crawl", "a.test", "--focus", "nope"], "not a category"),
        (["crawl", "a.test", "--allow-range", "10.0.0.0/99"], "--allow-range"),
        (["crawl", "a.test", "--ca-bundle", "seeds.txt"], "no PEM certificate"),
        (["schedule", "every night"], "cron expression"),
        (["schedule", "0 0 31 2 *"], "cron expression"),
        (["crawl", "a.test", "--threshold", "40"], "--threshold"),
        (["worker"], "postgresql://"),
    ],
)
def test_invalid_arguments_are_reported(tmp_path, monkeypatch, capsys, arguments, cause):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "seeds.txt").write_text("a.test\n")
    assert run(arguments) != 0
    assert cause in capsys.readouterr().err.splitlines()[-1]


def start_schedule(db):
    process = start_cli("schedule", "0 3 1 1 *", "--db", db, *LOCAL_CRAWL_FLAGS)
    assert "next fires" in process.stderr.readline()
    return process


def assert_stops_on_sigterm(process):
    process.terminate()
    assert ("Traceback" in process.communicate()[1], process.returncode) == (False, 0)


def test_schedule_waits_after_a_recent_crawl(db):
    assert_stops_on_sigterm(start_schedule(db))
    assert execute_sql(db, "SELECT count(*) FROM runs") == [(1,)]


def test_schedule_starts_a_missed_run(db):
    execute_sql(db, "UPDATE sites SET due_at = '2001-01-01 00:00:00'")
    execute_sql(db, "UPDATE runs SET started_at = '2001-01-01 00:00:00'")
    process = start_schedule(db)
    wait_until(lambda: DirectorySnapshot(db).sites[0].schedule.visit_number == 3)
    assert_stops_on_sigterm(process)
