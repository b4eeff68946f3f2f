"""`label`, `search` and `serve`."""

import re
import signal
import socket
from pathlib import Path

import httpx2
import pytest

import sitesort as api
from tests.support.crawls import run_crawl, start_cli
from tests.support.directories import DirectoryBuilder
from tests.support.loopback import build_site_routes


@pytest.fixture
def sample(sitesort):
    builder = DirectoryBuilder("sitesort.db")
    builder.add_sample()
    return builder


def get_categories(url):
    return [member["category"] for member in api.look_up(url)["categories"]]


def test_label_one_site(sitesort, sample):
    assert "cook.example" in sitesort("label").out
    assert sitesort("label", "WWW.cook.example", "Travel", "--add", "体育", "--title", "Inn").code == 0
    assert get_categories("cook.example") == ["travel", "sports"] and api.search("inn")[0]["title"] == "Inn"
    [row] = sitesort("label", api.look_up("cook.example")["id"], "--hide", "--title", "", "--format", "jsonl").rows
    assert (row["state"], row["title"]) == ("hidden", "Cook")
    assert api.label("cook.example", hidden=False, reset=True)["category"] == "food/recipes"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["cook.example"], "The edit is empty"),
        (["cook.example", "sprots"], "did you mean sports?"),
        (["cook.example/a.html", "--hide"], "did you mean http://cook.example/?"),
        (["9" * 30, "--hide"], "No site has the id"),
        (["cook.example", "law", "--reset"], "both"),
        (["--hide"], "Specify the site"),
        (["missing.csv"], "missing.csv: No such file"),
    ],
)
def test_label_rejects_invalid_arguments(sitesort, sample, arguments, cause):
    sitesort("label", *arguments).assert_refused(cause)


@pytest.mark.parametrize(("encoding", "separator"), [("utf-8-sig", ","), ("gbk", ";"), ("utf-16", "\t")])
def test_label_from_a_spreadsheet(sitesort, sample, encoding, separator):
    lines = [
        "网址,分类,标题,隐藏",
        "club.example,Travel | law,旅行俱乐部,",
        "cook.example,nothing,Lost,",
        "unknown.example,law,,",
        "zh.example,,,是",
        "club.example,health,,no",
    ]
    Path("labels.csv").write_text("\r\n".join(lines).replace(",", separator), encoding)
    outcome = sitesort("label", "labels.csv")
    assert outcome.code == 0 and re.findall(r"labels.csv:(\d)", outcome.err) == ["3", "4"]
    assert get_categories("club.example") == ["travel", "law", "health"]
    assert [api.look_up(f"{name}.example")["title"] for name in ("club", "cook")] == ["旅行俱乐部", "Cook"]
    assert api.look_up("zh.example")["state"] == "hidden"


def test_label_reads_edited_export(sitesort, sample):
    sample.add("sum.example", "=Sums", {"science": 0.6})
    sitesort("export", "sites", "--category", "science", "-o", "sites.csv")
    Path("sites.csv").write_bytes(Path("sites.csv").read_bytes().replace(b",science,", b",education,", 1))
    assert sitesort("label", "sites.csv").err == ""
    assert get_categories("fa.example") == ["education"] and api.look_up("sum.example")["title"] == "=Sums"


def test_edit_survives_recrawl_and_reclassify(sitesort, web):
    site = web.site(build_site_routes("food"))
    run_crawl("sitesort.db", site)
    sitesort("label", site.url, "law", "--title", "Zebra crossing")
    run_crawl("sitesort.db", site, force=True)
    assert sitesort("reclassify", "--model", "clc").code == 0
    [row] = api.search("zebra", category="law")
    assert (row["title"], row["name"], row["score"]) == ("Zebra crossing", "Law", 1)


def test_search(sitesort, sample):
    sample.add("loud.example", "Penalty \x1b[31m[bold]", {"law": 0.6})
    outcome = sitesort("search", "penalty")
    assert "[bold]" in outcome.out and "\x1b" not in outcome.out and "secret-1" not in outcome.out
    [row] = sitesort("search", "league", "penalties", "--category", "sports", "--format", "jsonl").rows
    assert row["url"] == "http://club.example/" and "penalty" in row["snippet"]
    assert len(sitesort("search", "secret", "--adult", "--format", "jsonl").rows) == 2
    assert sitesort("search", "zebra").err == "No site matches.\n"


def test_serve_prints_sign_in_link(sample):
    server = start_cli("serve", "--port", 0, "--name", "Our links")
    try:
        assert "http://127.0.0.1:" in server.stderr.readline()
        with httpx2.Client(follow_redirects=True, trust_env=False, timeout=60) as client:
            home = client.get(server.stderr.readline().split()[-1])
            assert "Our links" in home.text and "/dashboard" in home.text
            assert client.head(home.url).status_code == 200
    finally:
        server.send_signal(signal.SIGINT)
        assert server.communicate(timeout=60) == ("", "")


def test_serve_rejects_invalid_arguments(sitesort, sample):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        sitesort("serve", "--port", listener.getsockname()[1]).assert_refused("is in use")
    sitesort("serve", "--db", "missing.db").assert_refused("no directory")
    sitesort("serve", "--token", "").assert_refused("token is empty")


def test_label_undo_with_version(sitesort, sample):
    [row] = sitesort(
        "label", "cook.example", "--remove", "health", "--feature", "--editor", "first", "--format", "jsonl"
    ).rows
    sitesort("label", "cook.example", "--undo", "--if-version", row["version"][::-1]).assert_refused("has changed")
    assert sitesort("label", "cook.example", "--undo", "--if-version", row["version"]).code == 0
    assert get_categories("cook.example") == ["food/recipes", "health"] and "first" in sitesort("changes").out


def test_status_reports_newer_built_in_model(sitesort, monkeypatch):
    DirectoryBuilder("sitesort.db", "clc")
    assert "newer" not in sitesort("status").err
    monkeypatch.setattr("sitesort.directory.maintenance.has_newer_revision", lambda _: True)
    assert "`sitesort reclassify --model clc`" in sitesort("status").err


def test_label_ignores_kind_setting(sitesort, sample, monkeypatch):
    monkeypatch.setenv("SITESORT_KIND", "forum")
    assert sitesort("label", "cook.example", "--hide", "--format", "jsonl").rows[0]["kind"] is None
    assert sitesort("label", "cook.example", "--kind", "Product", "--format", "jsonl").rows[0]["kind"] == "product"
