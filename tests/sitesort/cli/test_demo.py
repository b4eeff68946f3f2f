"""The demo, and the commands that read its database."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from sitesort import classify
from sitesort.demo import choose_database_path
from tests.sitesort.cli.test_pages import FOOTBALL, get_topic

TOPICS = {
    "bytewright": ("computers", "en"),
    "copper-ladle": ("food", "en"),
    "saltmarsh-rovers": ("sports", "en"),
    "hengtai-money": ("finance", "zh"),
    "qinglan-travel": ("travel", "zh"),
    "xinghe-clinic": ("health", "zh"),
    "kahkeshan-science": ("science", "fa"),
    "sarv-farm": ("agriculture", "fa"),
    "tizro-autos": ("autos", "fa"),
}


@pytest.fixture(scope="module")
def demo(tmp_path_factory):
    directory = tmp_path_factory.mktemp("demo")
    (directory / "sitesort.db").write_text("the user's own")
    (directory / "sitesort.toml").write_text('db = "sitesort.db"')
    command = [sys.executable, "-m", "sitesort", "demo", "--format", "jsonl"]
    process = subprocess.run(command, cwd=directory, capture_output=True, text=True, check=True)
    sites = {site["url"].split("/")[3]: site for site in map(json.loads, process.stdout.splitlines())}
    return directory / "sitesort-demo.db", sites, process.stderr


def test_demo_classifies_every_site(demo):
    _, sites, messages = demo
    assert {name: (get_topic(site), site["language"]) for name, site in sites.items()} == TOPICS
    assert messages.endswith("sitesort serve --db sitesort-demo.db\n")


def test_demo_preserves_existing_databases(demo, monkeypatch):
    monkeypatch.chdir(demo[0].parent)
    assert Path("sitesort.db").read_text() == "the user's own"
    assert choose_database_path() == Path("sitesort-demo-2.db")


def test_explain_matches_stored_verdict(demo, sitesort, monkeypatch):
    db, sites, _ = demo
    for page in sitesort("export", "pages", "--db", db).rows[:4]:
        [row] = sitesort("explain", page["url"], "--db", db, "--format", "jsonl").rows
        assert (row["category"], row["score"]) == (page["category"], pytest.approx(page["score"], abs=0.001))
    sitesort("explain", sites["bytewright"]["url"] + "nope.html", "--db", db).assert_refused("no stored text")
    monkeypatch.setenv("SITESORT_DB", str(db))
    assert "1. computers" in sitesort("explain", sites["bytewright"]["url"]).out
    assert "1. sports" in sitesort("explain", FOOTBALL).out


def sum_hobbies_scores(memberships):
    return sum(member.score for member in memberships if member.category.startswith("hobbies"))


def test_train_learns_from_correction(demo, sitesort):
    db, sites, _ = demo
    sitesort("copy", db, "mine.db")
    sitesort("train", "--db", "mine.db", "-o", "my.model").assert_refused("`sitesort label`")
    assert sitesort("label", sites["saltmarsh-rovers"]["url"], "hobbies", "--db", "mine.db").code == 0
    assert "1 labelled and 8 unlabelled" in sitesort("train", "--db", "mine.db", "-o", "my.model").err
    before, after = (classify(FOOTBALL, model, threshold=0).categories for model in ("web", "my.model"))
    assert sum_hobbies_scores(after) > sum_hobbies_scores(before) + 0.1


def test_train_accepts_taxonomy_with_small_directory(demo, sitesort):
    Path("topics.yaml").write_text("play: {keywords: [football, goal]}\nwork: {keywords: [python, database]}")
    assert sitesort("train", "--taxonomy", "topics.yaml", "--db", demo[0], "-o", "my.model").code == 0
    assert sitesort("classify", FOOTBALL, "-m", "my.model", "--format", "jsonl").rows[0]["best_guess"] == "play"
