import csv
import gzip
import io
import sys
from unittest.mock import ANY

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from crawler.errors import InputError
from crawler.inputs.seeds.reader import read_seed_stream, read_seeds
from crawler.inputs.seeds.seed import Seed
from crawler.inputs.tabular.rows import parse_delimited_rows, trim_text


@pytest.fixture
def read_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def read_file(name, content=None, **options):
        if content is not None:
            (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        warnings = []
        return list(read_seeds(name, warnings.append, **options)), warnings

    return read_file


def get_pairs(seeds):
    return [(seed.url, seed.category) for seed in seeds]


def test_json_seed_file_is_rejected(read_file):
    for text in ('{"url": "http://a.example/", "title": "Tea, b.example, cake"}', '[\n {"url": "a.example"}]'):
        with pytest.raises(InputError, match="is JSON"):
            read_file("sites.jsonl", text)


def test_ipv6_url_is_not_json(read_file):
    assert get_pairs(read_file("seeds.txt", "http://[::1]:81/")[0]) == [("http://[::1]:81/", "")]


def test_text_list_skips_non_url_lines(read_file):
    text = "\ufeff# mine\r\nExample.ORG\r\n\r\nnot an address\r\n\u200fexample.ir  # news\r\nhttps://a.example/#top\r\n"
    seeds, warnings = read_file("seeds.txt", text)
    assert [(seed.url, seed.origin) for seed in seeds] == [
        ("Example.ORG", "seeds.txt:2"),
        ("example.ir", "seeds.txt:5"),
        ("https://a.example/#top", "seeds.txt:6"),
    ]
    assert [warning.partition(" is not")[0] for warning in warnings] == ["seeds.txt:4: 'not an address'"]


@pytest.mark.parametrize(
    ("line", "expected_urls"),
    [
        ("https://a.example/map,1,2.html", ["https://a.example/map,1,2.html"]),
        ("https://a.example/my page.html", ["https://a.example/my page.html"]),
        ("a.example,b.example; https://c.example/", ["a.example", "b.example", "https://c.example/"]),
        ("https://a.example/x https://b.example/y", ["https://a.example/x", "https://b.example/y"]),
        ("- https://a.example/ my bank", ["https://a.example/"]),
        ('"https://a.example/x",', ["https://a.example/x"]),
        ("12. 例子.中国", ["例子.中国"]),
        ("http://[::1]:8000/", ["http://[::1]:8000/"]),
    ],
)
def test_text_list_finds_urls_in_pasted_line(read_file, line, expected_urls):
    seeds, warnings = read_file("seeds.txt", f"{line}\nlast.example\n")
    assert ([seed.url for seed in seeds], warnings) == ([*expected_urls, "last.example"], [])


@pytest.mark.parametrize("line", ["ftp://a.example/", "http://bad host/", "name@example.org", "3.5", ",,,", "http://"])
def test_text_list_warns_about_invalid_url(read_file, line):
    seeds, [warning] = read_file("seeds.txt", f"a.example\n{line}\nb.example\n")
    assert len(seeds) == 2 and warning.startswith("seeds.txt:2: ")


SHEETS = {
    "gbk": ("我的网站清单", "名称", "网址", "分类", "体育新闻", "财经"),
    "big5": ("我的網站清單", "名稱", "網址", "分類", "體育新聞", "財經"),
    "cp1256": ("فهرست سايت هاي من", "نام", "نشاني", "دسته بندي", "ورزش", "اقتصاد"),
    "cp1252": ("Übersicht", "Name", "Adresse", "Kategorie", "Bücher", "Küche"),
    "utf-16": ("Sites", "Name", " URL ", "Category", "ورزش", "财经"),
    "utf-8-sig": ("Sites", "name", "Web site", "topic", "ورزش", "财经"),
}


@pytest.mark.parametrize("delimiter", ",;\t")
@pytest.mark.parametrize("encoding", SHEETS)
def test_csv_in_excel_dialects(read_file, encoding, delimiter):
    title, name, address, category, first, second = SHEETS[encoding]
    rows = [[title, "", ""], [], [name, address, category], ["A, B; C", "a.example", first], ["D", "b.example", second]]
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows(rows)
    seeds, warnings = read_file("seeds.csv", text.getvalue().encode(encoding))
    assert (get_pairs(seeds), warnings) == ([("a.example", first), ("b.example", second)], [])
    assert (seeds[0].columns, seeds[0].origin) == ({name: "A, B; C"}, "seeds.csv:4")


def test_csv_encoding_is_detected_after_long_ascii_prefix(read_file):
    text = "url,category\n" + "a.example,news\n" * 3000 + "b.example,体育新闻\nc.example,财经\n"
    assert read_file("seeds.csv", text.encode("gbk"))[0][-1].category == "财经"


def test_csv_sep_line_overrides_detection(read_file):
    seeds, _ = read_file("seeds.csv", "sep=;\nurl;a,b,c\na.example;1,2,3\n")
    assert (seeds[0].columns, seeds[0].origin) == ({"a,b,c": "1,2,3"}, "seeds.csv:3")


def test_url_column_is_detected_by_content(read_file):
    text = "nimi;posti;osoite\nShop.com;a@a.example;https://a.example/\nBank.com;b@b.example;https://b.example/\n"
    seeds, warnings = read_file("seeds.csv", text)
    assert (get_pairs(seeds), warnings) == ([("https://a.example/", ""), ("https://b.example/", "")], [])
    assert seeds[0].columns == {"nimi": "Shop.com", "posti": "a@a.example"}


def test_street_address_column_is_not_url_column(read_file):
    seeds, _ = read_file("seeds.csv", "Address,Homepage\n1 High St,a.example\n")
    assert (seeds[0].url, seeds[0].columns) == ("a.example", {"Address": "1 High St"})


def test_category_column_is_detected_without_header(read_file):
    seeds, _ = read_file("seeds.csv", "A,a.example,news\nB,b.example\n", is_category={"news"}.__contains__)
    assert (get_pairs(seeds), seeds[0].columns) == ([("a.example", "news"), ("b.example", "")], {"column 1": "A"})


def test_invalid_first_row_is_not_header(read_file):
    [warning] = read_file("seeds.csv", "oops,news\na.example,news\n")[1]
    assert warning.startswith("seeds.csv:1: 'oops' is not")


def test_invalid_rows_do_not_affect_other_rows(read_file):
    text = 'url,note\noops,x\na.example,"never closed\n,lost\nb.example,"two\nlines"\nurl,note\nc.example,\n'
    seeds, warnings = read_file("seeds.csv", text)
    assert [seed.origin for seed in seeds] == ["seeds.csv:3", "seeds.csv:5", "seeds.csv:8"]
    assert warnings == [ANY, "seeds.csv:4: the row has no URL"] and warnings[0].startswith("seeds.csv:2: 'oops' is not")


def test_table_is_detected_without_suffix(read_file, monkeypatch):
    content = b"https://a.example/\tnews\nhttps://b.example/\tnews\n"
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(content)))
    for seeds, _ in (
        read_file("-", is_category="news".__eq__),
        read_file("x.gz", gzip.compress(content), is_category="news".__eq__),
    ):
        assert get_pairs(seeds) == [("https://a.example/", "news"), ("https://b.example/", "news")]


def test_seed_stream_needs_no_file():
    stream = io.BytesIO(gzip.compress(b"url,category\na.example,news\n"))
    assert list(read_seed_stream(stream, "upload.csv.gz", pytest.fail)) == [
        Seed("a.example", "news", {}, "upload.csv.gz:2")
    ]


def test_workbook_resolves_links_in_sheet_with_merged_cells(read_file):
    workbook = openpyxl.Workbook()
    workbook.active.append(["How to fill this in"])
    sheet = workbook.create_sheet("Sites")
    formula = '=HYPERLINK("https://c.example/","C")'
    for row in ["Our sites"], ["分类", "网站", "访问"], ["体育", "a.example", 7], [None, "Club B"], ["新闻", formula]:
        sheet.append(row)
    sheet["B4"].hyperlink = "https://b.example/"
    sheet["XFD90000"].number_format = "0.0"
    sheet.merge_cells("A3:A4")
    workbook.save("seeds.xlsx")
    seeds, warnings = read_file("seeds.xlsx")
    assert get_pairs(seeds) == [("a.example", "体育"), ("https://b.example/", "体育"), ("https://c.example/", "新闻")]
    assert [seed.columns for seed in seeds] == [{"访问": "7"}, {"网站": "Club B"}, {}]
    assert (seeds[0].origin, warnings) == ("seeds.xlsx[Sites]:3", [])


BOOKMARKS = """<!DOCTYPE NETSCAPE-Bookmark-file-1>
<H1>Bookmarks</H1>
<DL><p>
  <DT><H3 PERSONAL_TOOLBAR_FOLDER="true">Lesezeichenleiste</H3>
  <DL><p>
    <DT><A HREF="https://a.example/">A</A>
    <DT><H3>Sports</H3><DD>Teams that I follow
    <DL><p>
      <DT><H3>足球</H3>
      <DL><p><DT><A HREF="https://b.example/?a=1&amp;b=2">B</A></DL><p>
      <DT><A HREF="https://c.example/">C</A>
      <DT><A HREF="javascript:void(0)">Bookmarklet</A>
    </DL><p>
  </DL><p>
  <DT><H3>Other bookmarks</H3>
  <DL><p><DT><H3>News</H3><DL><p><DT><A HREF="https://d.example/">D</A></DL><p></DL><p>
</DL>"""


def test_bookmark_category_excludes_root_folders(read_file):
    assert get_pairs(read_file("bookmarks.html", BOOKMARKS)[0]) == [
        ("https://a.example/", ""),
        ("https://b.example/?a=1&b=2", "Sports/足球"),
        ("https://c.example/", "Sports"),
        ("https://d.example/", "News"),
    ]


def test_saved_page_yields_distinct_absolute_links(read_file):
    html = (
        '<h3>Links</h3><dl><a href="/about">us</a><a href="//a.example/">A</a><a href="https://a.example/">A</a></dl>'
    )
    assert get_pairs(read_file("links.html", html)[0]) == [("https://a.example/", "")]


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("seeds.csv", b"url,category\n", "contains no URL"),
        ("seeds.txt", b"", "contains no URL"),
        ("seeds.xlsx", b"PK\x03\x04 cut short", "cannot be read as a workbook"),
        ("seeds.xls", b"\xd0\xcf\x11\xe0 old Excel", "save it as .xlsx or CSV"),
        ("seeds.txt.gz", gzip.compress(b"a.example\n" * 99, mtime=0)[:-12], "corrupt or truncated"),
    ],
)
def test_unreadable_seed_file_names_cause(read_file, name, content, cause):
    with pytest.raises(InputError, match=cause):
        read_file(name, content)


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.lists(st.text('ab ,;"\n体', min_size=1), min_size=1, max_size=5), st.sampled_from(",;\t"))
def test_delimited_cells_round_trip(notes, delimiter):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows([["url", "note"], *(["a.example", note] for note in notes)])
    rows = list(parse_delimited_rows(io.StringIO(text.getvalue(), newline="")))
    assert [row[1] for row in rows[1:]] == [trim_text(note) for note in notes]
