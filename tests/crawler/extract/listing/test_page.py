import pytest

from crawler.extract import extract_html, extract_text
from tests.crawler.extract.samples import FIRST, STORY, URL, html

HOME_URL = "http://host.test/"


def make_meta(name, content):
    return f'<meta name="{name}" content="{content}">'


@pytest.mark.parametrize(
    ("url", "title", "head", "body", "expected"),
    [
        (HOME_URL, "Email platform | Postbird", make_meta("og:site_name", "Postbird"), "", "Postbird"),
        (
            HOME_URL,
            "Startpage",
            make_meta("og:site_name", "Postbird - Email and text messages for teams of any size"),
            "",
            "Postbird",
        ),
        (
            HOME_URL,
            "TOP STORIES",
            '<script type="application/ld+json">{"@type": ["Organization"], "name": "Coast Gazette"}</script>',
            "",
            "Coast Gazette",
        ),
        ("http://postbird.test/", "Email & SMS Marketing Platform | Postbird", "", "", "Postbird"),
        ("http://postbird.test/en-us/", "Postbird: email, SMS and more", "", "", "Postbird"),
        ("http://hcc.test/", "Learn by the sea - Harbour Community College", "", "", "Harbour Community College"),
        ("http://tidalrubber.test/", "Tank linings", "", "<p>Tidal Rubber lines tanks.</p>", "Tidal Rubber"),
        (HOME_URL, "Quay Bakery", make_meta("og:site_name", "@quay-en"), "", "Quay Bakery"),
        (HOME_URL, "Welcome to Quay Bakery!", "", "", "Quay Bakery"),
        (HOME_URL, "Home", "", '<a href="/"><img alt="Quay Bakery logo"></a><p>© 2020 Quay Bakery</p>', "Quay Bakery"),
        (HOME_URL, "Fresh bread | Quay Bakery", "", "<p>© 2020 Quay Bakery. All rights reserved.</p>", "Quay Bakery"),
        (HOME_URL, "水泵,阀门,管道配件-海岸机械有限公司", "", "", "海岸机械有限公司"),
        (HOME_URL, "海岸大学官网", "", "", "海岸大学"),
        (HOME_URL, "خرید پمپ و شیرآلات صنعتی | شرکت ساحل", "", "", "شرکت ساحل"),
    ],
)
def test_home_page_site_name(url, title, head, body, expected):
    assert extract_html(html(body + STORY, title, head), url).site_name == expected


def test_text_record_of_home_page_has_site_name():
    assert extract_text(FIRST, "Email platform | Postbird", "http://postbird.test/").site_name == "Postbird"


def test_home_page_title_keeps_slogan_before_name():
    title = "Email & SMS Marketing Platform | Postbird"
    assert extract_html(html(STORY, f"Home | {title}"), HOME_URL).title == title


@pytest.mark.parametrize("source", [make_meta("og:title", "Harbour reopens"), "<h1>Harbour reopens</h1>"])
def test_headline_replaces_title_that_is_only_site_name(source):
    markup = html(source + STORY, "Coast Gazette", make_meta("og:site_name", "Coast Gazette"))
    assert extract_html(markup, URL).title == "Harbour reopens"


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        ("The club&amp;#39;s results &amp;amp;amp; fixtures", "The club's results & fixtures"),
        (
            "&lt;p&gt;Match &lt;b&gt;reports&lt;/b&gt;, results&lt;/p&gt;&lt;p&gt;Tables",
            "Match reports, results Tables",
        ),
        ("How to use &lt;dialog&gt; when a &lt; b", "How to use <dialog> when a < b"),
        ("R&amp;D at ?a=1&amp;region=eu", "R&D at ?a=1&region=eu"),
        ("undefined", FIRST),
        ("{{ page.description }}", FIRST),
        ("[caption id=1]Match[/caption] **reports** and [results](http://a.test/)", "Match reports and results"),
        ("Match reports [updated] &lt;a href=&quot;http", "Match reports [updated]"),
        ("Just another WordPress site", FIRST),
        ("Please enable JavaScript to see this site", FIRST),
        ("We use cookies. Accept all to go on.", FIRST),
    ],
)
def test_meta_description_is_cleaned(content, expected):
    assert extract_html(html(STORY, "Club", make_meta("description", content)), URL).description == expected


def test_json_ld_publisher_is_site_name():
    script = '<script type="application/ld+json">{"headline": "Tides", "publisher": {"name": "Gazette"}}</script>'
    page = extract_html(html(STORY, "Gazette", script), URL)
    assert (page.title, page.site_name) == ("Tides", "Gazette")


def test_json_ld_character_references_are_decoded():
    script = '<script type="application/ld+json">{"headline": "Fish &amp; chips &#8211; a history"}</script>'
    assert extract_html(html(STORY, head=script), URL).title.startswith("Fish & chips")


def test_noscript_notice_is_not_description():
    body = "<noscript>This site does not work without JavaScript enabled.</noscript><script src=/a.js></script>"
    assert extract_html(html(body, "Tide tables for the coast"), URL).description == "Tide tables for the coast"
