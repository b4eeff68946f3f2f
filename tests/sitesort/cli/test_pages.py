import json
from pathlib import Path

import pytest

from crawler.extract import sandbox
from sitesort.cli.pages import parse_input_argument
from sitesort.demo import SITES, serve_sites
from sitesort.inputs import parallel, records
from sitesort.inputs.pages import Url

FOOTBALL = SITES / "saltmarsh-rovers/index.html"
PARKED = "<title>example.org is for sale</title><p>This domain is for sale. Buy this domain today.</p>"


def write_lines(name, *pages):
    Path(name).write_text("".join(f"{page if isinstance(page, str) else json.dumps(page)}\n" for page in pages))


def get_topic(row):
    return row["category"] and row["category"].partition("/")[0]


def test_classify_outputs_all_fields(sitesort):
    [row] = sitesort("classify", FOOTBALL, "--format", "jsonl").rows
    assert list(row) == [
        "id",
        "status",
        "reason",
        "category",
        "name",
        "best_guess",
        "score",
        "grade",
        "categories",
        "kind",
        "site_name",
    ]
    assert (row["id"], row["status"], get_topic(row)) == (str(FOOTBALL), "ok", "sports")
    assert row["categories"][0] == {"category": row["category"], "score": row["score"]}


def test_classify_warns_about_invalid_line(sitesort):
    write_lines("pages.jsonl", {"id": "a", "text": "football"}, "{oops", {"id": "c", "text": "football"})
    result = sitesort("classify", "pages.jsonl", "--format", "jsonl")
    assert [(row["id"], row["status"]) for row in result.rows] == [
        ("a", "ok"),
        ("pages.jsonl:2", "error"),
        ("c", "ok"),
    ]
    assert (result.code, result.err) == (0, "pages.jsonl:2: the line is not valid JSON\n")


def test_classify_exits_1_for_missing_file(sitesort):
    result = sitesort("classify", "nope.html", FOOTBALL, "--format", "jsonl")
    assert [row["status"] for row in result.rows] == ["error", "ok"]
    assert (result.code, result.err) == (1, "nope.html: No such file or directory\n")


def test_extractor_exception_affects_only_its_page(sitesort, monkeypatch):
    monkeypatch.setattr(records, "extract_html", lambda *_, **__: 1 / 0)
    write_lines("pages.jsonl", *({"id": str(n), "html" if n == 500 else "text": "football"} for n in range(600)))
    rows = sitesort("classify", "pages.jsonl", "--format", "jsonl").rows
    assert [row["id"] for row in rows if row["status"] == "ok"] == [str(n) for n in range(600) if n != 500]
    assert rows[500]["id"] == "500" and "ZeroDivisionError" in rows[500]["reason"]


def test_non_ok_page_gets_category_only_at_threshold_zero(sitesort):
    write_lines("pages.jsonl", {"html": PARKED}, {"text": ""})
    rows = sitesort("classify", "pages.jsonl", "--format", "jsonl").rows
    assert [(row["status"], row["category"]) for row in rows] == [("parked", None), ("empty", None)]
    rows = sitesort("classify", "pages.jsonl", "--format", "jsonl", "--threshold", "0").rows
    assert all(row["category"] and row["category"] == row["best_guess"] for row in rows)


def test_extract_outputs_page_fields(sitesort):
    [row] = sitesort("extract", FOOTBALL, "--format", "jsonl").rows
    assert row["title"] == "Saltmarsh Rovers Football Club" and "The goalkeeper kept out" in row["text"]
    assert len(row["positions"]) == 12


def test_table_removes_terminal_controls(sitesort):
    write_lines("pages.jsonl", {"id": "\x1b[2J\u202e[bold]a\nb", "text": "x"}, {"id": "体育", "text": "y"})
    assert [line.partition("ok")[0] for line in sitesort("extract", "pages.jsonl").out.splitlines()[1:]] == [
        " [2J [bold]a b  ",
        "体育            ",
    ]


def test_classify_keeps_order_of_mixed_inputs(sitesort):
    with serve_sites() as seeds:
        club = next(seed for seed in seeds if "rovers" in seed)
        Path("urls.txt").write_text(f"{club}gone.html\nnot an address\n{club}\n")
        flags = "--urls", "urls.txt", "--allow-private", "--delay", "0", "--format", "jsonl"
        result = sitesort("classify", club, FOOTBALL, *flags)
    assert [(row["id"], row["status"], get_topic(row)) for row in result.rows] == [
        (club, "ok", "sports"),
        (str(FOOTBALL), "ok", "sports"),
        (f"{club}gone.html", "not-found", None),
        ("not an address", "error", None),
        (club, "ok", "sports"),
    ]
    assert "urls.txt:2: " in result.err and list(Path().iterdir()) == [Path("urls.txt")]


def test_private_address_is_denied_by_default(sitesort):
    with serve_sites() as seeds:
        [row] = sitesort("classify", seeds[0], "--format", "jsonl").rows
    assert row["status"] == "denied" and "--allow-private" in row["reason"]


@pytest.mark.usefixtures("sitesort")
def test_input_argument_is_url_or_path():
    Path("saved.example").touch()
    for argument in "a.example", "A.example/page.html", "https://a.example", "ftp://a.example":
        assert parse_input_argument(argument) == Url(argument)
    for argument in "saved.example", "typo.html", "typo.jsonl.gz", "pages/a.example", "pages", "-":
        assert parse_input_argument(argument) == Path(argument)


def test_progress_is_drawn_before_first_row(sitesort, monkeypatch):
    monkeypatch.setattr("sys.stderr.isatty", lambda: True)
    Path("page.txt").write_text("The striker scored twice in the football match.")
    drawn = sitesort("classify", "page.txt").err.split("\x1b[K\r")
    assert (drawn[0], drawn[-2:]) == ("Working…", ["", ""])


def test_progress_bar_shows_fraction_of_input(sitesort, monkeypatch):
    monkeypatch.setattr("sys.stderr.isatty", lambda: True)
    monkeypatch.setattr("sitesort.cli.progress.REDRAW_INTERVAL_SECONDS", 0)
    write_lines("pages.jsonl", {"text": "football"}, {"text": "tennis"})
    assert f"{'█' * 20} 100%  2 pages" in sitesort("classify", "pages.jsonl").err


@pytest.mark.parametrize("index", [0, 70], ids=["serial batch", "worker"])
def test_page_over_cpu_limit_affects_only_itself(sitesort, monkeypatch, request, index):
    sandbox.stop_sandbox()
    request.addfinalizer(sandbox.stop_sandbox)  # the helper process keeps the patched limit
    monkeypatch.setattr(sandbox, "BASE_CPU_SECONDS", 0.05)
    monkeypatch.setattr(sandbox, "CPU_SECONDS_PER_BYTE", 0)
    monkeypatch.setattr(parallel, "MAX_SERIAL_SECONDS", 1e-9)
    pages = [{"id": str(n), "text": "football"} for n in range(200)]
    pages[index]["html"] = "<span><div></span>" * 95_000
    write_lines("pages.jsonl", *pages)
    rows = sitesort("extract", "pages.jsonl", "--format", "jsonl").rows
    assert [(row["id"], row["status"]) for row in rows] == [
        (str(n), "too-large" if n == index else "ok") for n in range(200)
    ]


def test_column_mapping_overrides_detection(sitesort):
    Path("pages.csv").write_text("Key,html,Review,category\n7,<p>Bake the bread.,The football club won the league.,x\n")
    flags = "--column", "text=review", "--column", "id=Key", "--keep", "category", "--format", "jsonl"
    [row] = sitesort("classify", "pages.csv", *flags).rows
    assert (row["id"], get_topic(row), row["input_category"]) == ("7", "sports", "x")


def test_kept_column_without_values_is_reported(sitesort):
    write_lines("pages.jsonl", {"text": "a"}, {"text": "b", "rank": 2**70})
    result = sitesort("extract", "pages.jsonl", "--keep", "rank", "--keep", "rnak", "--format", "jsonl")
    assert [(row["rank"], row["rnak"]) for row in result.rows] == [(None, None), (2**70, None)]
    assert result.err == "--keep rnak: no input has a value in this column.\n"


def test_names_iab_adds_fields(sitesort):
    write_lines("pages.jsonl", {"html": FOOTBALL.read_text()}, {"text": ""})
    sports, empty = sitesort("classify", "pages.jsonl", "--names", "iab", "--format", "jsonl").rows
    assert sports["iab_id"] and ("Soccer" in sports["iab_name"] or "Sports" in sports["iab_name"])
    assert (empty["iab_id"], empty["iab_name"]) == (None, None)


@pytest.mark.parametrize(
    ("name", "start"), [("a.jsonl", b'{"id"'), ("a.csv", b"\xef\xbb\xbfid,"), ("a.parquet", b"PAR1")]
)
def test_output_suffix_selects_format(sitesort, name, start):
    assert sitesort("classify", FOOTBALL, "-o", name).out == ""
    assert Path(name).read_bytes().startswith(start) and list(Path().iterdir()) == [Path(name)]


def test_output_never_replaces_input(sitesort):
    write_lines("pages.jsonl", {"text": "football"})
    sitesort("classify", "pages.jsonl", "-o", "./pages.jsonl").assert_refused("also an input")


def test_output_never_replaces_database(sitesort):
    Path("sitesort.db").write_bytes(b"SQLite format 3\0")
    sitesort("classify", FOOTBALL, "-o", "sitesort.db", "--format", "jsonl").assert_refused("is a database")


def test_output_setting_of_other_commands_is_ignored(sitesort):
    Path("sitesort.toml").write_text('output = "my.model"')
    assert "sports" in sitesort("classify", FOOTBALL).out and not Path("my.model").exists()
