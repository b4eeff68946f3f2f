from urllib.parse import unquote
from xml.etree import ElementTree

import pytest
from bs4 import BeautifulSoup

import sitesort
from sitesort.cli import run
from sitesort.web import static_site
from tests.support.directories import TRAP


@pytest.fixture
def export_html(shared_directory, tmp_path):
    def export(*flags):
        assert run(["export", "html", "--db", shared_directory.location, "-o", str(tmp_path), *flags]) == 0
        return {path.name: BeautifulSoup(path.read_text("utf-8"), "lxml") for path in tmp_path.glob("*.html")}

    return export


def test_export_has_canonical_urls_sitemap_and_feed(export_html, tmp_path, monkeypatch):
    monkeypatch.setattr(static_site, "PAGE_SIZE", 1)
    pages = export_html(
        "--base-url", "https://example.org/links", "--about", "Ours.", "--about", "zh: 简介", "--lang", "zh"
    )
    urls = [element.text for element in ElementTree.parse(tmp_path / "sitemap.xml").iterfind("{*}url/{*}loc")]
    names = [url.removeprefix("https://example.org/links/") or "index.html" for url in urls]
    assert set(names) == {name for name in pages if "~name" not in name and "~newest" not in name}
    assert [pages[name].select_one("[rel=canonical]")["href"] for name in names] == urls
    assert all(page.select_one("[name=description]")["content"] for page in pages.values())
    assert pages["index.html"].select_one("#about p").get_text() == "简介"
    assert len(ElementTree.parse(tmp_path / "feed.xml").findall("{*}entry")) == 5


def test_export_offers_each_order(export_html):
    pages = export_html()
    links = pages["sports.html"].select(".order a")
    titles = [[title.get_text() for title in pages[link["href"]].select(".entry h3")] for link in links]
    assert [page_titles[0] for page_titles in titles] == ["Town Club", "Town Club", "綠茵周刊"]


def test_tag_outside_exported_category_is_not_a_link(export_html):
    tags = export_html("--category", "food")["food.html"].select(".entry .tag")
    assert [tag.get("href") for tag in tags] == ["food.recipes.html", None]


@pytest.mark.parametrize(("flags", "expected"), [((), True), (("--follow-links",), False)])
def test_nofollow_is_the_default(export_html, flags, expected):
    assert ("nofollow" in export_html(*flags)["sports.html"].select_one(".entry h3 a")["rel"]) == expected


def test_export_links_resolve_and_text_is_escaped(sample_directory, tmp_path, monkeypatch):
    monkeypatch.setattr(static_site, "PAGE_SIZE", 1)
    for index, category in enumerate(["index", "feed", "ورزش & #?"]):
        sitesort.add_category(category, sample_directory.location, force=True)
        site = sample_directory.builder.add(f"odd{index}.example", "Odd")
        sitesort.label(site.id, category, sample_directory.location)
    output_directory = tmp_path / "site"
    assert run(["export", "html", "--db", sample_directory.location, "-o", str(output_directory), "--lang", "fa"]) == 0
    pages = [BeautifulSoup(path.read_text("utf-8"), "lxml") for path in output_directory.glob("*.html")]
    links = {unquote(tag.get("href") or tag["src"]) for page in pages for tag in page.select("[href], [src]")}
    site_urls = {site.url for site in sample_directory.sites[0].values()} | {
        f"http://odd{n}.example/" for n in range(3)
    }
    assert links - {"#main"} == site_urls | {path.name for path in output_directory.glob("[!.]*")}
    assert all(page.html["dir"] == "rtl" and not page.select("script, form, [onerror]") for page in pages)
    assert any(TRAP in page.get_text() for page in pages)
