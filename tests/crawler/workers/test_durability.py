"""Crawls in real processes that are killed, suspended or short of resources."""

import os
import random
import resource
import signal
import time
from collections import Counter

import pytest

from tests.support.crawls import (
    LOCAL_CRAWL_FLAGS,
    DirectorySnapshot,
    assert_succeeds,
    find_child_pids,
    run_crawl,
    start_cli,
    wait_until,
)
from tests.support.loopback import TOPIC_TEXTS, LoopbackServers, build_page, build_site_routes

SITE_COUNT, PAGE_COUNT = 12, 12


@pytest.fixture
def servers(reference):
    for site in reference[0].sites:
        site.latency, site.log = 0.08, []
    return reference[0]


@pytest.fixture
def expected_contents(reference):
    return reference[1]


@pytest.fixture
def seeds(servers, tmp_path):
    (tmp_path / "seeds.txt").write_text("\n".join(site.url for site in servers.sites))
    return tmp_path / "seeds.txt"


def count_requests(servers):
    return sum(len(site.paths) for site in servers.sites)


@pytest.fixture(scope="module")
def reference(tmp_path_factory):
    """Return the servers that the tests share, and the contents after an uninterrupted crawl of them."""
    servers, db = LoopbackServers(), tmp_path_factory.mktemp("reference") / "db"
    for number in range(SITE_COUNT):
        servers.site(build_site_routes(list(TOPIC_TEXTS)[number % 3], PAGE_COUNT, f"Site {number}"))
    run_crawl(db, *servers.sites, workers=1)
    yield servers, DirectorySnapshot(db).get_contents()
    servers.close()


def test_resume_after_kill_repeats_only_requests_in_flight(servers, expected_contents, seeds, tmp_path):
    rng = random.Random(5)
    kills = [
        lambda process: os.killpg(process.pid, signal.SIGKILL),
        lambda process: process.kill(),
        lambda process: os.killpg(process.pid, signal.SIGINT),
        lambda process: process.terminate(),
    ]
    for kill in kills:
        request_count = count_requests(servers) + rng.randrange(5, 25)
        process = start_cli(
            "crawl", "--seeds", seeds, "--db", tmp_path / "db", *LOCAL_CRAWL_FLAGS, start_new_session=True
        )
        wait_until(lambda: count_requests(servers) >= request_count)  # noqa: B023
        time.sleep(rng.random() * 0.08)
        kill(process)
        assert "Traceback" not in process.communicate()[1]
    run_crawl(tmp_path / "db")

    for site in servers.sites:
        assert len(site.paths) <= PAGE_COUNT + len(kills)
    assert DirectorySnapshot(tmp_path / "db").get_contents() == expected_contents


def test_running_crawl_survives_worker_kill_and_second_crawl(servers, expected_contents, seeds, location, tmp_path):
    for site in servers.sites:
        site.latency = 0.4
    process = start_cli("crawl", "--seeds", seeds, "--db", location, "--workers", 2, *LOCAL_CRAWL_FLAGS)
    wait_until(lambda: count_requests(servers) >= 20)
    if "://" not in location:  # on PostgreSQL, its jobs would first have to stall: see the cluster's tests
        os.kill(find_child_pids(process)[0], signal.SIGKILL)
    with pytest.raises(RuntimeError, match="Another crawl"):
        run_crawl(location)
    for site in servers.sites:
        site.latency = 0
    assert_succeeds(process)
    assert max(len(site.paths) for site in servers.sites) <= PAGE_COUNT + 1
    assert DirectorySnapshot(location).get_contents() == expected_contents


def test_full_disk_stops_the_run_with_one_message(servers, expected_contents, seeds, tmp_path):
    run_crawl(tmp_path / "db", servers.sites[0], max_time=0.001)

    def fill_disk():
        # The database file already exceeds this size, so the limit stops the growth of the write-ahead log.
        resource.setrlimit(resource.RLIMIT_FSIZE, (400_000, 400_000))

    process = start_cli("crawl", "--seeds", seeds, "--db", tmp_path / "db", *LOCAL_CRAWL_FLAGS, preexec_fn=fill_disk)
    errors = process.communicate()[1]
    assert (process.returncode, errors.count("Error")) == (1, 1), errors
    assert "Cannot use the database" in errors
    assert 0 < count_requests(servers) < SITE_COUNT * PAGE_COUNT

    run_crawl(tmp_path / "db")
    assert DirectorySnapshot(tmp_path / "db").get_contents() == expected_contents


def test_extractor_crash_fails_only_its_page(web, tmp_path, monkeypatch):
    monkeypatch.setenv("STUB_BROKEN_EXTRACTOR", "1")
    site = web.site({"/": build_page("Club", links=["/exception", "/segfault", "/last"]), "/last": build_page("Last")})
    site.routes |= {"/exception": build_page("One"), "/segfault": build_page("Two")}
    run_crawl(tmp_path / "db", site)
    directory = DirectorySnapshot(tmp_path / "db")
    assert directory.get_statuses(site) == {"/": "ok", "/exception": "error", "/segfault": "error", "/last": "ok"}
    assert directory[site].state == "listed"
    assert Counter(site.paths)["/"] == 1


def test_run_resumes_after_max_time(servers, expected_contents, seeds, tmp_path):
    assert run_crawl(tmp_path / "db", seeds, delay=5, max_time=2).outcome == "out of time"
    assert count_requests(servers) < SITE_COUNT * PAGE_COUNT
    assert run_crawl(tmp_path / "db").outcome == "done"
    assert DirectorySnapshot(tmp_path / "db").get_contents() == expected_contents


def test_download_retries_after_process_suspension(web, tmp_path):
    site = web.site({"/": build_page("Club") + "<!-- padding -->" * 50_000}, latency=0.5)
    process = start_cli(
        "crawl", site.url, "--db", tmp_path / "db", "--timeout", 2, *LOCAL_CRAWL_FLAGS, start_new_session=True
    )
    wait_until(lambda: site.paths)
    os.killpg(process.pid, signal.SIGSTOP)
    time.sleep(4)
    os.killpg(process.pid, signal.SIGCONT)
    process.communicate()
    assert DirectorySnapshot(tmp_path / "db")[site].state == "listed"


def test_low_open_file_limit_reduces_concurrency(web, tmp_path):
    urls = [web.site(build_site_routes(size=1), latency=0.1).url for _ in range(80)]
    process = start_cli(
        *("crawl", *urls, "--db", tmp_path / "db", "--workers", 1, *LOCAL_CRAWL_FLAGS),
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_NOFILE, (80, 80)),
    )
    assert_succeeds(process)
    assert [site.state for site in DirectorySnapshot(tmp_path / "db").sites] == ["listed"] * 80
