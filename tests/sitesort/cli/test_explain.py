from pathlib import Path

import pytest

from sitesort import save_model, train
from sitesort.demo import serve_sites
from tests.sitesort.cli.test_pages import FOOTBALL, PARKED
from tests.support import directories


def test_explain_agrees_with_classify(sitesort):
    [verdict] = sitesort("classify", FOOTBALL, "--format", "jsonl").rows
    [row] = sitesort("explain", FOOTBALL, "--top", "2", "--format", "jsonl").rows
    best, _ = row.pop("reasons")
    assert row == verdict and best["category"].startswith("sports")
    assert len(best["grades"]) == 5 and sum(best["grades"].values()) == pytest.approx(1, abs=0.001)
    assert sum(best["position_shares"].values()) == pytest.approx(1, abs=0.001)
    assert "football" in best["words_for"]


def test_explain_prints_table_for_url(sitesort):
    with serve_sites() as seeds:
        shown = sitesort("explain", next(seed for seed in seeds if "rovers" in seed), "--allow-private").out
    assert all(
        words in shown for words in ["1. sports", "Grades     does not belong", "football +", "Positions  title"]
    )


def test_explain_gives_no_reasons_for_parked_page(sitesort):
    Path("page.html").write_text(PARKED)
    [line] = sitesort("explain", "page.html").out.splitlines()
    assert line.startswith("page.html: no category, as it is parked")


def test_explain_rejects_invalid_input(sitesort):
    save_model(train([{"text": word, "label": word} for word in ["tea", "coffee"] * 4], "knn"), "knn.model")
    sitesort("explain", FOOTBALL, "-m", "knn.model").assert_refused("does not support explanations")
    sitesort("explain", "nope.html").assert_refused("nope.html: No such file")
    sitesort("explain", FOOTBALL.parent).assert_refused("several")


def test_explain_db_explains_site_from_its_pages(sitesort):
    texts = ["Welcome to our new pages.", directories.FOOTBALL]
    site = directories.DirectoryBuilder("sitesort.db").add("club.example", "Home", texts=texts)
    [row] = sitesort("explain", "club.example", "--db", "sitesort.db", "--format", "jsonl").rows
    reasons = row["site"]["reasons"][0]
    assert (reasons["category"], reasons["score"], reasons["assigned"]) == (site.category, site.score, True)
    assert reasons["pages"][0]["url"] == "http://club.example/1" and "football" in reasons["words_for"]
    output = sitesort("explain", "club.example", "--db", "sitesort.db").out
    assert output.startswith(f"Site {site.url}: {site.category}") and "Pages" in output and "Home page" in output
    assert "site" not in sitesort("explain", "club.example/1", "--db", "sitesort.db", "--format", "jsonl").rows[0]


def test_explain_db_uses_directory_categories(sitesort):
    directories.DirectoryBuilder("sitesort.db").add("club.example", texts=[directories.FOOTBALL])
    assert sitesort("category", "move", "sports", "travel").code == 0
    [row] = sitesort("explain", "club.example", "--db", "sitesort.db", "--format", "jsonl").rows
    assert row["category"].startswith("travel/sports")
    assert row["category"] == row["reasons"][0]["category"] == row["site"]["reasons"][0]["category"]
