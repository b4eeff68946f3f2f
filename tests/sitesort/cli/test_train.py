import json
import shutil
from pathlib import Path

import pytest

from classifier.methods import PAGE_LIMITS
from classifier.modelfile import load_model
from sitesort.demo import SITES
from sitesort.training.examples import read_examples
from tests.sitesort.cli.test_pages import PARKED
from tests.support.directories import FOOTBALL, RECIPE, DirectoryBuilder, get_model_path

CURLING_TEXTS = [
    "The bonspiel opens on Monday, and curlers may borrow granite stones and brooms.",
    "New curlers learn to sweep the sheet and to deliver stones at our bonspiel.",
    "Each sheet is pebbled before the curlers slide their granite stones.",
    "The skip calls, the curlers sweep, and the stones glide down the sheet.",
    "Join the winter bonspiel: four curlers, eight granite stones and one sheet.",
]


@pytest.fixture
def pages(sitesort):
    for site, label in (
        ("saltmarsh-rovers", "Leisure/Football"),
        ("copper-ladle", "Leisure/Food"),
        ("bytewright", "Code"),
    ):
        shutil.copytree(SITES / site, f"pages/{label}")
    return "pages"


def test_train_takes_labels_from_subdirectories(sitesort, pages):
    Path("pages/Code/parked.html").write_text(PARKED)
    Path("pages/README.txt").write_text("These are my pages.")
    result = sitesort("train", pages, "-o", "my.model")
    assert (result.code, result.out) == (0, "")
    assert "Skipped 2 of 11 pages: 1 parked, 1 unlabelled." in result.err
    assert list(load_model("my.model").taxonomy.index) == ["Code", "Leisure", "Leisure/Food", "Leisure/Football"]
    Path("new.txt").write_text("Bake the bread with garlic and olive oil, as the recipe says.")
    assert (
        sitesort("classify", "new.txt", "-m", "my.model", "--format", "jsonl").rows[0]["best_guess"] == "Leisure/Food"
    )


def test_read_examples_normalizes_labels():
    labels = ["Sports/Golf", "Sports/Golf", "sports/golf.", "ＳＰＯＲＴＳ/Tennis"]
    examples = read_examples(
        [{"text": "x", "label": label, "url": "http://WWW.a.example/x"} for label in labels], print
    )
    assert [example.labels for example in examples] == [("Sports/Golf",)] * 3 + [("Sports/Tennis",)]
    assert {example.site for example in examples} == {"a.example"}


def test_read_examples_keeps_pages_of_any_status():
    warnings = []
    pages = [{"html": PARKED}, {"html": "<title>500 Internal Server Error</title>"}, {"colour": "red"}]
    assert len(read_examples([page | {"label": "a"} for page in pages], warnings.append)) == 2
    assert warnings == ["3: the record has no html, title or text", "Skipped 1 of 3 pages: 1 unreadable."]


def test_train_checks_page_limit_before_parsing(sitesort):
    limit, _ = PAGE_LIMITS["kernel-svm"]
    Path("pages.jsonl").write_text("not even JSON\n" * (limit + 1))
    result = sitesort("train", "pages.jsonl", "--method", "kernel-svm", "-o", "my.model")
    result.assert_refused(f"{limit:,}")
    assert "JSON" not in result.err


def test_train_reads_gbk_csv_taxonomy(sitesort):
    Path("topics.csv").write_bytes("name;keywords\n咖啡;浓缩咖啡, 拿铁, 烘焙\n茶叶;乌龙茶, 茶壶, 绿茶\n".encode("gbk"))
    Path("page.jsonl").write_text(json.dumps({"text": "用茶壶泡一杯绿茶。"}))
    assert sitesort("train", "--taxonomy", "topics.csv", "-o", "my.model").code == 0
    assert sitesort("classify", "page.jsonl", "-m", "my.model", "--format", "jsonl").rows[0]["best_guess"] == "茶叶"


def test_train_ignores_database_from_environment(sitesort, pages, monkeypatch):
    monkeypatch.setenv("SITESORT_DB", "elsewhere.db")
    assert sitesort("train", pages, "--method", "svm", "-o", "my.model").code == 0
    assert load_model("my.model").method == "svm"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("nope -o missing/my.model", "Cannot write the model"),
        ("pages -o pages", "is a directory"),
        ("pages/Code/index.html -o pages/Code/index.html", "is an input"),
        ("pages nope -o my.model", "nope: No such file"),
        ("pages/Code -o my.model", "No page has a label"),
        ("-o my.model", "no training data"),
        ("pages --method magic -o my.model", "choose one of fuzzy"),
        ("pages --encoder name -o my.model", "needs --taxonomy"),
        ("--taxonomy t.yaml --method svm -o my.model", "--method svm"),
        ("--db nope.db -o my.model", "no directory at nope.db"),
    ],
)
def test_train_rejects_invalid_arguments(sitesort, pages, arguments, cause):
    sitesort("train", *arguments.split()).assert_refused(cause)
    assert list(Path().iterdir()) == [Path("pages")]


def test_train_does_not_overwrite_database(sitesort, pages):
    DirectoryBuilder("sitesort.db")
    sitesort("train", "pages", "-o", "sitesort.db").assert_refused("is a database")
    assert sitesort("status").code == 0


def test_train_ignores_flagged_site(sitesort):
    builder = DirectoryBuilder("sitesort.db")
    builder.add("club.example", texts=[FOOTBALL], seed_categories=["law"])
    builder.add("expired.example", texts=["Nude erotic xxx porn."], seed_categories=["law"])
    assert "1 labelled and 1 unlabelled" in sitesort("train", "--db", "sitesort.db", "-o", "my.model").err
    sitesort("label", "expired.example", "adult")
    assert "2 labelled and 0 unlabelled" in sitesort("train", "--db", "sitesort.db", "-o", "my.model").err


def add_curling_directory():
    """Return a directory with three curling clubs that its model does not recognize, and two other sites."""
    builder = DirectoryBuilder("sitesort.db")
    builder.add("club.example", texts=[FOOTBALL])
    builder.add("cook.example", texts=[RECIPE])
    for index, text in enumerate(CURLING_TEXTS):
        builder.add(f"curling-{index}.example", texts=[f"Welcome, friends of {text[:20]}.", text])
    Path("new.txt").write_text("Our curlers swept the granite stones down the sheet at the bonspiel.")
    return builder


def classify_new_page(sitesort):
    return sitesort("classify", "new.txt", "-m", "my.model", "--format", "jsonl").rows[0]


def test_train_db_learns_added_category(sitesort):
    add_curling_directory()
    assert sitesort("category", "add", "winter/curling").code == 0
    for index in range(len(CURLING_TEXTS)):
        sitesort("label", f"curling-{index}.example", "winter/curling")
    result = sitesort("train", "--db", "sitesort.db", "-o", "my.model")
    assert "5 labelled and 2 unlabelled" in result.err and "accuracy 0.000 before, 1.000 after" in result.err
    assert classify_new_page(sitesort)["category"] == "winter/curling"


def test_train_db_follows_merged_category(sitesort):
    add_curling_directory()
    sitesort("label", "curling-0.example", "games")
    assert sitesort("category", "merge", "games", "sports").code == 0
    assert sitesort("category", "move", "sports", "travel").code == 0
    assert sitesort("train", "--db", "sitesort.db", "-o", "my.model").code == 0
    assert load_model("my.model").labels == load_model(get_model_path()).labels
    assert sitesort("reclassify", "--model", "my.model").code == 0
    categories = {row["url"]: row["best_guess"] for row in sitesort("export", "sites", "--format", "jsonl").rows}
    assert categories["http://curling-1.example/"].startswith("travel/sports")


def test_train_taxonomy_uses_matching_directory_labels(sitesort):
    add_curling_directory()
    sitesort("label", "curling-0.example", "games")
    sitesort("label", "cook.example", "food")
    Path("topics.txt").write_text("Games\nGeology\n")
    result = sitesort("train", "--taxonomy", "topics.txt", "--db", "sitesort.db", "-o", "my.model")
    assert "1 labelled and 6 unlabelled" in result.err
    assert classify_new_page(sitesort)["best_guess"] == "Games"


def test_train_taxonomy_resolves_labels_of_pages(sitesort):
    Path("new.txt").write_text("xarp trelq gwonk")
    Path("pages.jsonl").write_text(json.dumps({"text": "xarp trelq gwonk pyzzle kruvo", "label": "TP391.1"}))
    assert sitesort("train", "pages.jsonl", "--taxonomy", "clc", "-o", "my.model").code == 0
    assert classify_new_page(sitesort)["best_guess"] == "T/TP/TP3"
    sitesort("train", "pages.jsonl", "--taxonomy", "web", "-o", "my.model").assert_refused("not a category")


def test_train_db_rejects_small_unlabelled_directory(sitesort):
    add_curling_directory()
    sitesort("train", "--db", "sitesort.db", "-o", "my.model").assert_refused("sitesort label")


@pytest.mark.parametrize("name", ["pages.parquet", "pages.csv"])
def test_train_and_evaluate_map_columns(sitesort, name):
    import pyarrow.csv
    import pyarrow.parquet

    table = pyarrow.table({"prose": [FOOTBALL, RECIPE], "shelf": ["ball", "pot"]})
    (pyarrow.csv.write_csv if name.endswith(".csv") else pyarrow.parquet.write_table)(table, name)
    columns = "--column", "text=prose", "--column", "labels=shelf"
    assert sitesort("train", name, *columns, "--method", "bayes", "-o", "my.model").code == 0
    assert sitesort("evaluate", name, *columns, "-m", "my.model", "--format", "jsonl").rows[0]["accuracy"] == 1


def test_train_reads_warc_files_in_label_directories(sitesort):
    for label, text in ("ball", FOOTBALL), ("pot", RECIPE):
        body = f"HTTP/1.1 200 OK\r\nContent-Type: text/html\r\n\r\n<title>{label}</title><p>{text}</p>"
        headers = f"WARC-Type: response\r\nWARC-Target-URI: http://{label}.example/\r\nContent-Length: {len(body)}"
        Path("pages", label).mkdir(parents=True)
        Path("pages", label, "crawl.warc").write_bytes(
            f"WARC/1.0\r\n{headers}\r\nContent-Type: application/http; msgtype=response\r\n\r\n{body}\r\n\r\n".encode()
        )
    assert sitesort("train", "pages", "--method", "bayes", "-o", "my.model").code == 0
    assert load_model("my.model").labels == ("ball", "pot")


def test_train_db_ignores_hidden_sites_and_stored_threshold(sitesort):
    builder = add_curling_directory()
    builder.add("spam.example", texts=[RECIPE[::-1]], seed_categories=["law"], hidden=True)
    sitesort("label", "curling-0.example", "games")
    assert sitesort("reclassify", "--threshold", "0.9").code == 0
    assert "1 labelled and 6 unlabelled" in sitesort("train", "--db", "sitesort.db", "-o", "my.model").err
    assert load_model("my.model").threshold == load_model(get_model_path()).threshold
