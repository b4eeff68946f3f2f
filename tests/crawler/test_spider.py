import json
import subprocess
import sys
from pathlib import Path

from sitesort.cli import run
from tests.support.crawls import DirectorySnapshot
from tests.support.loopback import build_site_routes

PROJECT = Path(__file__).parents[2]


def run_scrapy(*arguments, cwd=PROJECT):
    command = [sys.executable, "-m", "scrapy", "crawl", "sites", *map(str, arguments)]
    return subprocess.run(command, cwd=cwd, capture_output=True, text=True, timeout=100)


def test_scrapy_crawl_writes_the_feed_like_an_export(web, tmp_path, monkeypatch, capsys):
    club, kitchen = web.site(), web.site(build_site_routes("food"))
    (tmp_path / "seeds.txt").write_text(f"{club.url}\n{kitchen.url}\n")
    monkeypatch.setenv("SITESORT_DB", str(tmp_path / "db"))
    arguments = ["-a", f"seeds={tmp_path / 'seeds.txt'}", "-a", "delay=0", "-O", tmp_path / "pages.jsonl"]
    assert "--allow-private" in run_scrapy(*arguments).stderr
    assert club.log == []

    process = run_scrapy(*arguments, "-a", "allow_private=yes")
    assert process.returncode == 0
    assert "listening" not in process.stderr
    rows = [json.loads(line) for line in (tmp_path / "pages.jsonl").read_text().splitlines()]
    directory = DirectorySnapshot(tmp_path / "db")
    assert run(["export", "pages", "--format", "jsonl"]) == 0
    exported_rows = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert sorted(rows, key=lambda row: row["url"]) == sorted(exported_rows, key=lambda row: row["url"])
    assert (len(rows), directory.get_topic(club), directory.get_topic(kitchen)) == (6, "sports", "food")


def test_invalid_argument_is_reported(tmp_path):
    process = run_scrapy("-a", "pages_per_site=many", "-a", f"db={tmp_path / 'db'}")
    assert process.returncode == 1
    assert "'many' is not a valid value for pages_per_site" in process.stderr
    assert "Traceback" not in process.stderr


def test_typo_in_the_settings_file_is_reported(tmp_path, monkeypatch):
    monkeypatch.setenv("SCRAPY_SETTINGS_MODULE", "crawler.settings")
    (tmp_path / "sitesort.toml").write_text("port = 8000\ndealy = 5\n")
    process = run_scrapy(cwd=tmp_path)
    assert process.returncode == 1
    assert "dealy is not an option of any command; did you mean delay?" in process.stderr
