import pytest

from crawler.extract import extract_html
from tests.crawler.extract.samples import FIRST, STORY, URL, html


@pytest.mark.parametrize(
    ("raw_title", "title", "site_name"),
    [
        ("Harbour reopens - Coast Gazette", "Harbour reopens", "Coast Gazette"),
        ("Harbour reopens | Coast Gazette", "Harbour reopens", "Coast Gazette"),
        ("Harbour reopens – Coast Gazette", "Harbour reopens", "Coast Gazette"),
        ("Harbour reopens_Coast Gazette", "Harbour reopens", "Coast Gazette"),
        ("港口经过维修后重新开放_本地_海岸网", "港口经过维修后重新开放", "海岸网"),
        ("港口重新开放-海岸网", "港口重新开放", "海岸网"),
        ("بندر دوباره باز شد | خبر ساحل", "بندر دوباره باز شد", "خبر ساحل"),
        ("Harbour: the boats are back", "Harbour: the boats are back", ""),
        ("COVID-19 in 2020–21 and read_csv", "COVID-19 in 2020–21 and read_csv", ""),
        ("Home - Coast Gazette", "Coast Gazette", "Coast Gazette"),
        ("海岸网_首页", "海岸网", "海岸网"),
        ("صفحه اصلي - خبر ساحل", "خبر ساحل", "خبر ساحل"),
        ("Example | Boats for hire", "Example | Boats for hire", "Example"),
    ],
)
def test_site_name_is_removed_from_title(raw_title, title, site_name):
    page = extract_html(html(STORY, raw_title), URL)
    assert (page.title, page.site_name) == (title, site_name)


@pytest.mark.parametrize(
    ("raw_title", "heading", "title"),
    [
        ("Gazette | Harbour reopens at last", "Harbour reopens at last", "Harbour reopens at last"),
        (
            "Boats - and ferries - are back - Gazette",
            "Boats - and ferries - are back",
            "Boats - and ferries - are back",
        ),
        ("Harbour reopens - The Coast Gazette", "The Coast Gazette", "Harbour reopens"),
    ],
)
def test_heading_locates_title_boundary(raw_title, heading, title):
    assert extract_html(html(f"<h1>{heading}</h1>{STORY}", raw_title), URL).title == title


def test_home_page_title_keeps_name_before_slogan():
    page = extract_html(
        html("<h1>The best hammers in town</h1>", "Acme | The best hammers in town"), "http://tools.test/"
    )
    assert page.title == "Acme | The best hammers in town"


def test_svg_title_is_ignored():
    svg = "<svg><g><title>Search icon</title></g></svg>"
    assert extract_html(f"{svg}<h1>Harbour</h1>").title == "Harbour"
    assert extract_html(f"{svg}<title>Tides</title><h1>Harbour</h1>").title == "Tides"


@pytest.mark.parametrize(
    ("head", "body", "title", "description"),
    [
        (
            '<meta property="og:title" content="Tides"><meta property="og:description" content="Times">',
            "",
            "Tides",
            "Times",
        ),
        (
            '<script type="application/ld+json">{"@graph": [{"headline": "Tides", "description": "Times"}]}</script>',
            "",
            "Tides",
            "Times",
        ),
        (
            '<script type="application/ld+json">[{"@type": "WebSite", "name": "Gazette"}]</script>',
            STORY,
            "Gazette",
            FIRST,
        ),
        ('<script type="application/ld+json">{broken</script>', f"<h1>Tides</h1>{STORY}", "Tides", FIRST),
        ("", "", "例子.test", "例子.test"),
    ],
)
@pytest.mark.parametrize("raw_title", ["", "Home"])
def test_placeholder_title_falls_back_to_other_sources(raw_title, head, body, title, description):
    page = extract_html(html(body, raw_title, head), "http://www.xn--fsqu00a.test/")
    assert (page.title, page.description) == (title, description)


def test_long_description_is_truncated_between_words():
    description = extract_html(html("harbour " * 200)).description
    assert len(description) <= 300
    assert description.endswith(" harbour…")


@pytest.mark.parametrize(
    "title",
    [
        "نقد فیلم «جدایی نادر از سیمین»",
        "Премьера «Чайки» в театре",
        "Critique de « Marée haute » au port",
        "Rovers 2 - 1 Harbour Town: match report",
        "Critique : « Le Dîner »",
        "“Tides - a life” wins",
    ],
)
@pytest.mark.parametrize("suffix", ["", " | Gazette", " » Gazette", " – Gazette"])
def test_quotation_is_not_split(title, suffix):
    assert extract_html(html(STORY, title + suffix), URL).title == title
