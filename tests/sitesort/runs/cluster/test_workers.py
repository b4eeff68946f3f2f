"""Real workers on a real PostgreSQL, with failures during a crawl."""

import json
import os
import signal
import time
from contextlib import suppress
from itertools import pairwise

import pytest

import sitesort
from sitesort.cli import run
from storage.database import Database
from tests.support.crawls import DirectorySnapshot, assert_succeeds, execute_sql, run_crawl, start_cli, wait_until
from tests.support.loopback import TOPIC_TEXTS, build_site_routes
from tests.support.postgres import PASSWORD

DELAY = 0.25
PAGE_COUNT = 12


@pytest.fixture
def db(postgres):
    location = postgres.create_database()
    Database(location, create=True).close()
    return location


@pytest.fixture
def workers(db, request):
    """Start three workers, or as many as the test's parameter says."""
    worker_count = getattr(request, "param", 3)
    options = ["--db", db, "--workers", 1, "--concurrency", 4, "--stalled-after", "4s"]
    processes = [start_cli("worker", *options, start_new_session=True) for _ in range(worker_count)]
    wait_until(lambda: len(sitesort.status(db).workers) == worker_count)
    yield processes
    for process in processes:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        assert "s3cret" not in process.communicate()[1]


def test_crawl_survives_worker_kill_suspension_and_server_restart(web, postgres, db, workers, tmp_path):
    for number in range(12):
        web.site(build_site_routes(list(TOPIC_TEXTS)[number % 3], PAGE_COUNT, f"Site {number}"), latency=0.05)
    second_port = web.site(host=web.sites[0].host)  # another port of the same domain

    def count_requests():
        return sum(len(site.paths) for site in web.sites)

    urls = [site.url for site in web.sites]
    crawl_process = start_cli("crawl", *urls, "--db", db, "--workers", 0, "--allow-private", "--delay", DELAY)
    wait_until(lambda: count_requests() >= 20)
    os.killpg(workers[0].pid, signal.SIGKILL)
    os.killpg(workers[1].pid, signal.SIGSTOP)
    time.sleep(5)
    os.killpg(workers[1].pid, signal.SIGCONT)
    wait_until(lambda: count_requests() >= 90)
    postgres.stop()
    time.sleep(2)
    postgres.start()
    assert_succeeds(crawl_process)

    for log in [
        sorted(web.sites[0].log + second_port.log, key=lambda request: request.started_at),
        *(site.log for site in web.sites),
    ]:
        assert min(later.started_at - request.ended_at for request, later in pairwise(log)) >= DELAY
    assert max(len(site.paths) for site in web.sites) <= PAGE_COUNT + 3
    assert execute_sql(db, "SELECT count(*), count(DISTINCT site_id) FROM changes WHERE kind = 'added'") == [(13, 13)]
    run_crawl(tmp_path / "reference.db", *web.sites)
    assert DirectorySnapshot(db).get_contents() == DirectorySnapshot(tmp_path / "reference.db").get_contents()


@pytest.mark.parametrize("workers", [2], indirect=True)
def test_worker_abandons_a_reassigned_job(web, db, workers):
    site = web.site(build_site_routes(size=20))
    crawl_process = start_cli("crawl", site.url, "--db", db, "--workers", 0, "--allow-private", "--delay", DELAY)
    wait_until(lambda: len(site.paths) >= 3)
    execute_sql(db, "UPDATE procrastinate_jobs SET status = 'failed' WHERE status = 'doing'")
    assert_succeeds(crawl_process)
    assert 20 <= len(site.paths) <= 21
    assert DirectorySnapshot(db)[site].state == "listed"


@pytest.mark.parametrize("workers", [1], indirect=True)
def test_workers_load_a_new_model(web, db, workers):
    sites = [web.site(build_site_routes("health", name=f"Clinic {number}")) for number in range(4)]
    run_crawl(db, *sites, workers=0)
    assert sitesort.reclassify("clc", db, workers=0).sites == 4
    assert {site.verdict.best_guess[0] for site in DirectorySnapshot(db).sites} == {"R"}


@pytest.mark.parametrize("workers", [1], indirect=True)
def test_worker_unregisters_on_sigterm(db, workers, capsys):
    workers[0].terminate()
    assert workers[0].wait(30) == 0
    assert run(["status", "--db", db, "--format", "jsonl"]) == 0
    assert json.loads(capsys.readouterr().out)["workers"] == []


@pytest.mark.parametrize("command", ["status", "crawl", "worker", "serve"])
@pytest.mark.parametrize("url_suffix", ["/missing", "@x/name", "/name?password=" + PASSWORD, ":port/name"])
def test_connection_error_hides_the_password(postgres, capsys, command, url_suffix):
    assert run([command, "--db", postgres.url("")[:-1] + url_suffix]) == 1
    output = capsys.readouterr()
    assert output.err.startswith("Error: ")
    assert "s3cret" not in output.out + output.err
