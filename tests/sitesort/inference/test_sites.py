import random
from pathlib import Path

import pytest

import sitesort
from sitesort.demo import SITES
from tests.sitesort.inputs.formats.test_warc import build_record

FOOTBALL, FOOD = ((SITES / name / "index.html").read_text() for name in ("saltmarsh-rovers", "copper-ladle"))


def classify_by_site(inputs, **options):
    return [result.to_dict() for result in sitesort.classify_by_site(inputs, **options)]


def summarize_rows(rows):
    return [(row["id"], row["page_count"], row["category"] and row["category"].split("/")[0]) for row in rows]


def test_result_is_independent_of_page_order():
    records = [
        {"url": f"https://{path.parent.name}.example/{path.name}", "html": path.read_text()}
        for path in SITES.glob("[bcs]*/*.html")
    ]
    records += [{"url": "https://twice.example/", "html": html} for html in (FOOTBALL, FOOD)]
    expected = classify_by_site(records, pages_per_site=2)
    assert [row["page_count"] for row in expected] == [3, 3, 3, 3, 1]
    for seed in range(3):
        assert classify_by_site(random.Random(seed).sample(records, len(records)), pages_per_site=2) == expected


def test_url_variants_are_one_site():
    urls = [
        "http://www.a.example/x",
        "https://A.example/y?utm_source=z",
        "https://a.example/y#top",
        "https://a.example",
    ]
    rows = classify_by_site([{"url": url, "html": FOOTBALL} for url in [*urls, "https://blog.a.example/deep/page"]])
    assert summarize_rows(rows) == [("https://a.example/", 3, "sports"), ("https://blog.a.example/", 1, "sports")]


def test_first_page_does_not_outweigh_site_without_home_page():
    paths = [SITES / "copper-ladle/bread.html", *(SITES / "saltmarsh-rovers").glob("[af]*.html")]
    records = [{"url": f"https://a.example/{index}", "html": path.read_text()} for index, path in enumerate(paths)]
    assert summarize_rows(classify_by_site(records)) == [("https://a.example/", 3, "sports")]


def test_site_column_separates_directories():
    records = [
        {"url": f"https://a.example/{name}/page", "site": f"https://a.example/{name}/", "html": html}
        for name, html in (("club", FOOTBALL), ("kitchen", FOOD))
    ]
    expected = [("https://a.example/club/", 1, "sports"), ("https://a.example/kitchen/", 1, "food")]
    assert summarize_rows(classify_by_site(records)) == expected


def test_site_column_suffices_without_url():
    records = [{"site": "a.example", "html": FOOTBALL + suffix} for suffix in ("", "<p>More")]
    assert summarize_rows(classify_by_site(records)) == [("http://a.example/", 2, "sports")]


def test_newest_capture_is_used():
    captures = [(FOOD, "2024-05-02T00:00:00Z"), (FOOTBALL, "2024-05-01")]
    records = [{"url": "a.example", "html": html, "fetched_at": time, "x": time} for html, time in captures]
    [row] = classify_by_site(records, keep="x")
    assert row["category"].startswith("food") and row["x"] == captures[0][1]


def test_warc_assets_are_not_pages(tmp_path):
    records = [
        build_record("http://a.example/", b"", {"Location": "https://a.example/en/"}, "301 Moved"),
        build_record("https://a.example/en/", FOOTBALL.encode()),
        build_record("https://a.example/en/", b"Busy", status="503 Busy"),
        build_record("https://a.example/robots.txt", b"Missing", status="404 Not Found"),
        build_record("https://a.example/icon.png?v=2", b"Missing", status="404 Not Found"),
        build_record("https://cdn.example/logo", b"\x89PNG", {"Content-Type": "image/png"}),
    ]
    (tmp_path / "a.warc").write_bytes(b"".join(records))
    assert summarize_rows(classify_by_site(tmp_path / "a.warc")) == [("https://a.example/", 2, "sports")]


def test_site_without_content_has_status():
    [row] = classify_by_site([{"url": "a.example", "text": ""}])
    assert (row["status"], row["category"]) == ("empty", None)


def test_input_without_urls_is_rejected():
    with pytest.raises(sitesort.InputError, match="--column url=NAME"):
        classify_by_site(Path(SITES / "bytewright"))
