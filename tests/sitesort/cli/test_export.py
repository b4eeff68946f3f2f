import csv
import re
from pathlib import Path

import pytest

from crawler.inputs.seeds.reader import Seed, read_seeds
from crawler.scheduling.seeding import add_seeds
from tests.support.directories import FOOTBALL, DirectoryBuilder


@pytest.fixture
def sample(sitesort):
    builder = DirectoryBuilder("sitesort.db")
    builder.visible_sites, _ = builder.add_sample()
    return builder


def test_export_rows_apply_filters(sitesort, location):
    builder = DirectoryBuilder(location)
    visible_sites, _ = builder.add_sample()
    builder.add("near.example", "", {"sports-cars": 0.9}, kind="forum")

    def export(*arguments):
        return sitesort("export", *arguments, "--db", location).rows

    assert {row["state"] for row in export("sites")} == {"listed", "hidden", "delisted", "removed", "unsorted"}
    assert [row["id"] for row in export("sites", "--category", "Sports", "--language", "ZH")] == [
        visible_sites["zh"].id
    ]
    assert all(row["category"] != "sports-cars" for row in export("sites", "--category", "sports"))
    assert [len(export("sites", "--category", "health", "--min-score", score)) for score in (0.55, 0.58)] == [1, 0]
    assert [row["category"] for row in export("sites", "--kind", "forum")] == ["sports-cars"]
    home = export("pages", "--text", "--category", "sports")[0]
    assert (home["text"], home["categories"][0]["category"]) == (FOOTBALL, home["category"])
    assert "text" not in export("pages")[0]


def test_export_sites_adds_scheme_names(sitesort, sample):
    sitesort("category", "move", "football", "games")
    club = sitesort("export", "sites", "--names", "iab").rows[0]
    assert (club["iab"], club["iab_name"], club["iab_id"]) == (["Soccer"], "Soccer", "533")
    assert sitesort("export", "sites", "--names", "curlie", "--language", "zh").rows[0]["curlie"] == ["Sports"]


def test_export_changes_continues_from_cursor(sitesort, sample):
    changes = sitesort("export", "changes").rows
    assert sitesort("export", "changes", "--cursor", changes[-2]["cursor"]).rows == changes[-1:]
    sitesort("export", "changes", "--cursor", changes[-1]["cursor"] + 1).assert_refused("beyond the newest change")


def test_export_changes_omits_text_of_unlisted_sites(sitesort, sample):
    changes = sitesort("export", "changes").rows
    assert {row["id"] for row in changes if not row["gone"]} == {site.id for site in sample.visible_sites.values()}
    assert {(row["title"], row["description"], row["category"]) for row in changes if row["gone"]} == {(None,) * 3}


def test_export_csv_escapes_seed_columns(sitesort, sample):
    add_seeds(sample.database, [Seed("late.example", columns={"title": "=1+1", "备注": "好"})], print)
    assert sitesort("export", "sites", "-o", "out.CSV").code == 0
    *_, late = csv.DictReader(Path("out.CSV").read_text("utf-8-sig").splitlines())
    assert (late["title"], late["seed_title"], late["备注"]) == ("", "'=1+1", "好")
    assert sitesort("export", "pages", "--language", "xx", "--format", "csv").out.startswith("\ufeffurl,site,")


def test_export_format_follows_file_extension(sitesort, sample, monkeypatch):
    monkeypatch.setenv("SITESORT_FORMAT", "table")
    sitesort("export", "sites", "-o", "out.csv")
    sitesort("export", "sites", "-o", "flag.csv", "--format", "jsonl")
    assert [Path(name).read_text("utf-8-sig")[:6] for name in ("out.csv", "flag.csv")] == ["id,url", '{"id":']
    for name in ("out.xlsx", "out.parquet", "out.csv.zst"):
        sitesort("export", "sites", "-o", name).assert_refused("name a .csv file")
    sitesort("export").assert_refused("sites, pages")


def test_failed_export_keeps_existing_file(sitesort, sample):
    Path("out.jsonl").write_text("old")
    sitesort("export", "sites", "-o", "out.jsonl", "--db", "missing.db").assert_refused("missing.db")
    sitesort("export", "sites", "-o", "sitesort.db").assert_refused("is a database")
    sitesort("export", "sites", "-o", "nowhere/out.csv").assert_refused("nowhere does not exist")
    sitesort("export", "sites", "-o", ".").assert_refused("directory")
    sitesort("export", "domains", "-o", ".").assert_refused("neither empty nor an earlier export")
    sitesort("export", "sites", "--category", "sport").assert_refused("did you mean sports?")
    sitesort("export", "bookmarks", "--category", "adult").assert_refused("--adult")
    sitesort("export", "sites", "--db", "missing.db").assert_refused("no directory at missing.db")
    assert Path("out.jsonl").read_text() == "old" and not list(Path().glob(".*"))


def test_export_bookmarks_round_trips_as_seeds(sitesort, sample):
    sitesort("export", "bookmarks", "-o", "bookmarks.html")
    seeds = [(seed.url, seed.category) for seed in read_seeds("bookmarks.html", pytest.fail)]
    assert ("http://club.example/", "Sports/Football") in seeds and ("http://zh.example/", "Sports") in seeds
    assert len(seeds) == 6


def test_export_bookmarks_uses_only_entities_that_chromium_decodes(sitesort, sample):
    text = sitesort("export", "bookmarks").out
    assert set(re.findall("&[^;]*;", text)) == {"&lt;", "&gt;", "&amp;", "&quot;"} and "<script" not in text


def test_export_domains_writes_list_per_category(sitesort, sample):
    sample.add("www.club.example:81", "", {"sports/golf": 0.9})
    sitesort("export", "domains", "-o", "lists")
    assert Path("lists/sports.txt").read_text() == "club.example\nzh.example\n"
    assert Path("lists/sports.football.txt").read_text() == "club.example\n"


def test_export_domains_does_not_list_shared_host(sitesort, sample):
    sample.add("www.blogs.example/night/", "", {"adult/dating": 0.9})
    sitesort("export", "domains", "-o", "lists", "--category", "adult", "--adult")
    assert Path("lists/adult.txt").read_text() == "secret-1.example\n"
    assert Path("lists/adult.urls").read_text() == "blogs.example/night/\n"


def test_export_replaces_only_its_own_files(sitesort, sample):
    sitesort("export", "domains", "-o", "lists")
    Path("lists/CNAME").write_text("links.example")
    Path("lists/.draft-left").mkdir()
    sitesort("export", "domains", "-o", "lists", "--category", "games")
    assert {path.name for path in Path("lists").iterdir()} == {".sitesort-export", "CNAME", "games.txt"}


def test_category_file_names_are_safe(sitesort, sample):
    for number, category in enumerate(["../../up", "index", "ورزش & #?", "x" * 300, "X" * 301]):
        sample.add(f"odd{number}.example", "Odd", {category: 0.9})
    assert sitesort("export", "domains", "-o", "lists").code == 0
    hosts = {line for path in Path("lists").glob("*.txt") for line in path.read_text().split()}
    assert hosts >= {f"odd{number}.example" for number in range(5)} and not Path("lists/index.txt").exists()


def test_export_taxonomy_refuses_other_extension(sitesort, sample):
    sitesort("export", "taxonomy", "-o", "topics.csv").assert_refused("name a .yaml file")
    assert "inherit: [sports/football]" in sitesort("export", "taxonomy").out
