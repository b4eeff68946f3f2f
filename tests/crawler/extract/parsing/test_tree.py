import gzip

import pytest

from crawler.extract import Status, extract_html, extract_text
from tests.crawler.extract.samples import CHINESE, FIRST, LAST, PERSIAN, STORY, TRADITIONAL, html

PERSIAN_OF_WINDOWS = PERSIAN.replace("ی", "ي")  # windows-1256 has only the Arabic letter


@pytest.mark.parametrize("declared", ["nowhere", "meta", "header", "xml"])
@pytest.mark.parametrize(
    ("encoding", "text"),
    [("gbk", CHINESE), ("big5", TRADITIONAL), ("windows-1256", PERSIAN_OF_WINDOWS), ("utf-8", PERSIAN)],
)
def test_decoding_follows_html_standard(encoding, text, declared):
    markup = html(f"<p>{text}</p>", head=f'<meta charset="{encoding}">' if declared == "meta" else "")
    if declared == "xml":
        markup = f'<?xml version="1.0" encoding="{encoding}"?>{markup}'
    content_type = f"text/html; charset={encoding}" if declared == "header" else "text/html"
    assert extract_html(markup.encode(encoding), content_type=content_type).text == text


def test_gb2312_label_decodes_gbk():
    assert extract_html('<meta charset="gb2312"><p>瞭望镕炉</p>'.encode("gbk")).text == "瞭望镕炉"


def test_invalid_utf8_is_replaced():
    markup = b'<meta charset="utf-8"><title>a\xff</title><meta name="description" content="b\xed\xa0\x80">'
    markup += b'<x\xff y\xff=z class="\xff"><p \xc3>c\xff <b>d\xe6</b> <a rel href="/\xff">e</a><img alt="\xff">'
    page = extract_html(markup, "http://example.org/", crawled=True)
    assert (page.title, page.description[:2], page.text) == ("a\ufffd", "b\ufffd", "c\ufffd d\ufffd e")
    assert tuple(page.links) == ("http://example.org/%EF%BF%BD",)


def test_string_ignores_declared_charset():
    assert extract_html(html(CHINESE, head='<meta charset="gbk">')).text == CHINESE


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_byte_order_mark_is_ignored(encoding):
    markup = html(STORY, "Harbour reopens")
    assert extract_html(markup.encode(encoding)) == extract_html("\ufeff" + markup) == extract_html(markup)


@pytest.mark.parametrize(
    "markup",
    [
        pytest.param("<div>" * 3000 + STORY, id="deep"),
        pytest.param(f'<div data-state="{"x" * 2_000_000}">{STORY}</div>', id="huge attribute"),
        pytest.param(f"<html><body><p>{FIRST}</p></body></html><p>{LAST}</p>", id="after the end"),
        pytest.param(f"<title>Harbour</title>{FIRST}<p>{LAST}", id="no body"),
        pytest.param(html(STORY.replace("harbour", "har\x00\x01\x08bour")), id="control characters"),
        pytest.param(html(STORY.replace("harbour", "har\ud800bour")), id="lone surrogate"),
        pytest.param(html(f"<noscript>{STORY}"), id="unclosed noscript"),
        pytest.param(html(f"<nav>{STORY}"), id="unclosed nav"),
    ],
)
def test_malformed_markup_keeps_text(markup):
    page = extract_html(markup)
    assert page.status is Status.OK
    assert FIRST in page.text
    assert LAST in page.text


@pytest.mark.parametrize(
    "content",
    [
        b"%PDF-1.7\n1 0 obj",
        b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR\x00\x00\x01\x00",
        gzip.compress(STORY.encode()),
        bytes(500),
    ],
    ids=["pdf", "png", "gzip", "zeros"],
)
def test_binary_file_is_not_html(content):
    assert extract_html(content).status is Status.NOT_HTML
    assert extract_text(content.decode("latin-1")).status is Status.NOT_HTML
