import gzip
import json
from pathlib import Path

import openpyxl
import pytest

from crawler.errors import InputError
from sitesort.inputs.records import Record
from sitesort.inputs.sources import find_sources

RECORDS = [
    {"id": "a", "labels": ["Sports/Football"], "title": "Cup final", "text": "The striker scored twice."},
    {"id": "b", "labels": ["News", "Weather"], "title": "北京新闻", "text": "今天北京下雨了，市民出行请注意安全。"},
]
LINES = "".join(json.dumps(record, ensure_ascii=False) + "\n" for record in RECORDS)
TABLE = """Title;Training pages
ID;标题;正文;分类
a;Cup final;The striker scored twice.; Sports / Football
b;北京新闻;今天北京下雨了，市民出行请注意安全。;News|Weather
"""


@pytest.fixture(autouse=True)
def _use_temporary_directory(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def write_file(name, content):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_bytes(content if isinstance(content, bytes) else content.encode())


def read_documents(name, content=None):
    if content is not None:
        write_file(name, content)
    return [source.read() for source in find_sources(Path(name))]


def convert_to_records(documents):
    return [
        {"id": document.id, "labels": list(document.labels), "title": document.page.title, "text": document.page.text}
        for document in documents
    ]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("pages.jsonl", LINES),
        ("pages.jsonl.gz", gzip.compress(LINES.encode())),
        ("no-suffix", gzip.compress(LINES.encode())),
        ("notepad.jsonl", LINES.replace("\n", "\r\n\r\n").encode("utf-8-sig")),
        ("powershell.jsonl", LINES.encode("utf-16")),
        ("mac.jsonl", LINES.replace("\n", "\r")),
        ("fenced.jsonl", f"```json\n// pages\n{LINES}```"),
        ("fenced.json", f"```json\n// pages\n{json.dumps(RECORDS, indent=2)}\n```"),
        ("fenced.csv", f"```csv\n{TABLE}```"),
        ("gbk.jsonl", LINES.encode("gbk")),
        ("array.json", json.dumps(RECORDS, indent=2)),
        ("array.jsonl", json.dumps(RECORDS)),
        ("pages.csv", TABLE.encode("gbk")),
        ("table-with-no-suffix", TABLE.partition("\n")[2]),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 30 else "",
)
def test_text_formats_yield_same_records(name, content):
    assert convert_to_records(read_documents(name, content)) == RECORDS


def test_workbook_yields_same_records():
    workbook = openpyxl.Workbook()
    for line in TABLE.splitlines():
        workbook.active.append(line.split(";"))
    workbook.save("pages.xlsx")
    assert convert_to_records(read_documents("pages.xlsx")) == RECORDS


def test_invalid_json_line_does_not_affect_other_lines():
    documents = read_documents(
        "pages.jsonl", '{"text": "one"}\n{"text": \n\n7\n{"colour": "red"}\n{"text": "two", "id": "\\ud800"}'
    )
    assert [document.id for document in documents] == [*(f"pages.jsonl:{number}" for number in (1, 2, 4, 5)), "?"]
    assert [document.error for document in documents] == [
        "",
        "pages.jsonl:2: the line is not valid JSON",
        "pages.jsonl:4: this is not a JSON object",
        "pages.jsonl:5: the record has no html, title or text",
        "",
    ]


def test_csv_cell_holds_multiline_page():
    html = "<title>Long</title>" + "\t<p>One; two\n" * 20_000
    [document] = read_documents("pages.csv", f'label,html\nnews,"{html}"\n')
    assert (document.labels, document.page.title) == (("news",), "Long")


def test_content_field_is_detected_as_html():
    document = Record("1", {"content": "<title>Tea</title><p>Warm the pot.", "site": "a.example"}).read()
    assert (document.id, document.page.title, document.site) == ("1", "Tea", "a.example")


def test_meta_charset_in_cell_is_ignored():
    [document] = read_documents("pages.csv", "html,label\n<meta charset=gb2312><title>北京新闻</title>,news\n")
    assert document.page.title == "北京新闻"


@pytest.mark.parametrize(
    ("raw_value", "labels"),
    [(0, ("0",)), ("['a', 'b c']", ("a", "b c")), ("Food, drink", ("Food, drink",)), (float("nan"), ()), ([], ())],
)
def test_labels_are_parsed_from_any_type(raw_value, labels):
    assert Record("1", {"text": "words", "label": raw_value}).read().labels == labels


def test_label_accepts_category_path_separators():
    record = Record("1", {"text": "words", "label": "Sports > Football; 体育>足球; age > 65"})
    assert record.read().labels == ("Sports/Football", "体育/足球", "age > 65")


def test_subdirectories_define_labels():
    for name in "Science/Biology/cell.html", "Science/note.txt", "loose", "Science/Biology/cell_files/frame.html":
        write_file(f"pages/{name}", "Some words.")
    for name in ".DS_Store", "Thumbs.db", "Science/logo.PNG", ".git/config":
        write_file(f"pages/{name}", "not a page")
    write_file("pages/Sports/more.jsonl", '{"id": "m", "text": "A goal."}\n')
    Path("pages/Sports/loop").symlink_to("..")
    assert [(document.id, document.labels) for document in read_documents("pages")] == [
        ("pages/Science/Biology/cell.html", ("Science/Biology",)),
        ("pages/Science/note.txt", ("Science",)),
        ("m", ("Sports",)),
        ("pages/loose", ()),
    ]


def test_invalid_file_does_not_affect_its_directory():
    write_file("pages/a.csv", "colour,size\nred,2\n")
    write_file("pages/b.txt", "Some words.")
    bad, good = read_documents("pages")
    assert bad.error.startswith("pages/a.csv needs a header row") and good.page.text == "Some words."


@pytest.mark.parametrize(
    ("content", "status", "title"),
    [
        ("Date: Monday\n\n<html><title>Saved with headers</title>", "ok", "Saved with headers"),
        ("Text that mentions the <title> tag.\0", "ok", ""),
        (b"%PDF-1.7 ...", "not-html", ""),
        (bytes(99), "not-html", ""),
        ("a.example\nhttps://b.example/\n", "error", ""),
        ("word " * 30, "too-large", ""),
    ],
)
def test_file_type_is_detected_by_content(content, status, title, monkeypatch):
    monkeypatch.setattr("sitesort.inputs.documents.MAX_BYTES", 100)
    [document] = read_documents("page", content)
    assert (document.page.status, document.page.title) == (status, title)


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("pages.jsonl", "\n", "contains no page"),
        ("pages.json", '[{"text": "a"}, ', "not valid JSON"),
        ("pages.jsonl.gz", gzip.compress(LINES.encode())[:-20], "corrupt or truncated"),
    ],
)
def test_unreadable_file_names_cause(name, content, cause):
    with pytest.raises(InputError, match=cause):
        read_documents(name, content)


def test_oversize_csv_line_affects_only_itself(monkeypatch):
    for module in ("files", "tabular.rows"):
        monkeypatch.setattr(f"crawler.inputs.{module}.MAX_RECORD_LENGTH", 100)
    documents = read_documents("pages.csv", f"id,text\n1,one\n2,{'word ' * 99}\n3,three\n")
    assert [document.page.status for document in documents] == ["ok", "too-large", "ok"]
