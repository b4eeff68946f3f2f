import re

from hypothesis import given, settings
from hypothesis import strategies as st

from classifier.features.positions import Position, Positions
from crawler.extract import Status, extract_html, extract_text
from crawler.extract.sentences import split_sentences
from crawler.extract.text import clean_text
from tests.crawler.extract.samples import PARAGRAPHS, STORY, URL

seeded = settings(derandomize=True, max_examples=120, deadline=None, database=None)
any_text = st.text(st.characters(exclude_categories=()), max_size=30)
FRAGMENTS = [
    *["<p>", "</p>", "<div>", "</div>", "<h1>", "</h1>", "<title>", "</title>", "<nav>", "<table>", "<td>", "<br>"],
    *["<b>", "<svg>", "<svg><a xlink:href=x>", "<!--", "-->", "&#0;", "&#xD800;"],
    *["<noscript>", "<frameset>", "<frame src>", "<a href=", "<base href=", ">", "</a>", " - ", "。", "Home", STORY],
    *["<div class=footer>", "<meta name=description content=", "<meta http-equiv=refresh content=0;", "<html lang>"],
]
tag_soup = st.lists(st.sampled_from(FRAGMENTS) | any_text, max_size=25).map("".join)
byte_pieces = st.sampled_from(FRAGMENTS).map(str.encode) | st.binary(max_size=8)
byte_soup = st.lists(st.just(b"<meta charset=utf-8>") | byte_pieces, max_size=25).map(b"".join)


def assert_valid_page(page):
    texts = [page.url, page.title, page.description, page.site_name, page.text, page.reason, *page.positions.texts]
    assert not re.search("[\x00\ud800-\udfff]", "".join(texts))
    assert len(page.positions.texts) == len(Position)
    assert Positions.from_bytes(page.positions.to_bytes()) == page.positions
    assert bool(page.reason) == (page.status is not Status.OK)
    assert (page.redirect is not None) == (page.status is Status.REDIRECT)


@seeded
@given(tag_soup | byte_soup, st.just(URL) | any_text, st.none() | any_text)
def test_arbitrary_markup_gives_valid_page(markup, url, content_type):
    assert_valid_page(extract_html(markup, url, content_type=content_type, crawled=True))


@seeded
@given(tag_soup, any_text, any_text)
def test_arbitrary_text_gives_valid_page(text, title, url):
    assert_valid_page(extract_text(text, title, url))


@seeded
@given(st.lists(st.sampled_from(["/", "..", "?", "#", "http:", "//", "%", "@"]) | any_text, max_size=6).map("".join))
def test_link_resolution_is_idempotent(reference):
    for link in extract_html(f'<a href="{reference}">', URL, crawled=True).links:
        assert re.fullmatch(r"https?://[!-\"$-~]+", link)
        assert list(
            extract_html(f'<a href="{link.replace("&", "&amp;")}">', "http://other.test/", crawled=True).links
        ) == [link]


@seeded
@given(st.lists(st.sampled_from(["div", "section", "form", "span", "center", "font", "main", "x-card"]), max_size=12))
def test_wrappers_do_not_change_main_text(tags):
    assert extract_html("".join(f"<{tag}>" for tag in tags) + STORY).text.splitlines() == PARAGRAPHS


@seeded
@given(st.text("ab A.!?。؟”3港", max_size=40).map(clean_text))
def test_split_sentences_preserves_text(paragraph):
    assert "".join(split_sentences(paragraph)).replace(" ", "") == paragraph.replace(" ", "")
