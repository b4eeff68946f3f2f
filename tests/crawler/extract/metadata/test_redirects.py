import pytest

from crawler.extract import Status, extract_html
from tests.crawler.extract.samples import STORY, URL, html


def make_refresh(content):
    return f'<meta http-equiv="Refresh" content="{content}">'


@pytest.mark.parametrize("content", ["0;url=/en/", "5; URL = '/en/'", "0.5,/en/", "10 url=../en/#top"])
def test_splash_page_refresh_is_redirect(content):
    page = extract_html(html("We have moved.", "Welcome", make_refresh(content)), URL)
    assert (page.status, page.redirect) == (Status.REDIRECT, "http://example.org/en/")


@pytest.mark.parametrize(
    ("head", "body"),
    [
        (make_refresh("5;url=/next"), STORY),
        (make_refresh("900;url=/logout"), "Tide tables"),
        (make_refresh("0"), "Tide tables"),
        (make_refresh("0; url="), "Tide tables"),
        (make_refresh("0;url=story.html"), "Tide tables"),
        (make_refresh("0;url=javascript:go()"), "Tide tables"),
        (f"<noscript>{make_refresh('0;url=/plain')}</noscript>", "Tide tables"),
    ],
)
def test_slow_or_invalid_refresh_is_ignored(head, body):
    page = extract_html(html(body, head=head), URL)
    assert (page.status, page.redirect) == (Status.OK, None)


def test_thin_page_refresh_within_twenty_seconds_is_redirect():
    body = "<p>Please bookmark our new address, to which you will be taken.</p>" * 3
    assert extract_html(html(body, "Moved", make_refresh("20;url=/new")), URL).status is Status.REDIRECT


def test_frameset_returns_frames_with_fallback_text():
    markup = (
        '<frameset><frame src="menu.html"><frame src="/main.html"><noframes><p>Tide tables</p></noframes></frameset>'
    )
    page = extract_html(markup, URL)
    assert page.frames == ("http://example.org/news/menu.html", "http://example.org/main.html")
    assert page.text == "Tide tables"


@pytest.mark.parametrize(
    ("body", "frames"),
    [
        ('<iframe src="http://other.test/" width="100%"></iframe>', ("http://other.test/",)),
        ('<iframe src="/count" width="1" height="1"></iframe><iframe src="/x" hidden></iframe>', ()),
        (f'{STORY}<iframe src="http://video.test/"></iframe>', ()),
        (
            '<p>The cafe is open daily for coffee, cakes and crab sandwiches.<iframe src="//map.test/"></iframe>',
            (),
        ),
    ],
)
def test_iframe_is_followed_only_without_page_text(body, frames):
    assert extract_html(html(body), URL).frames == frames


def test_short_page_with_slow_refresh_is_ok():
    body = "<p>We bake sourdough, rye and seeded loaves each morning.</p>" * 4
    page = extract_html(html(body, "Bakery", '<meta http-equiv="refresh" content="30; url=/offers">'), URL)
    assert (page.status, page.redirect) == (Status.OK, None)


@pytest.mark.parametrize("content", ["0;url=/it's-here", "0; url=&quot;/it's-here&quot;"])
def test_refresh_url_keeps_apostrophe(content):
    assert extract_html(html(head=make_refresh(content)), URL).redirect == "http://example.org/it's-here"


@pytest.mark.parametrize(
    "markup",
    [
        '<script>window.location.href = "/start";</script>',
        "<script>// if moved\nlocation.replace('/start')</script><p>Redirecting…</p>",
        "<script>window.onload = function () { setTimeout(() => { top.location = `/start` }, 500) }</script>",
        "<body onload=\"document.location='/start'\">",
        f"<script src=/go.js></script><noscript>{make_refresh('0;url=/start')}</noscript>",
    ],
)
def test_plain_script_redirect_is_followed(markup):
    assert extract_html(markup, URL).redirect == "http://example.org/start"


@pytest.mark.parametrize(
    "markup",
    [
        '<script>if (isMobile) location.href = "/m/";</script>',
        '<script>function leave() { location.href = "/out" }</script>',
        '<script>location.href = "/page/" + id</script>',
        '<script>var office = {}; office.location = "Harbour"</script>',
        f'<script>location.href = "/start"</script>{STORY}',
        f"<script src=/app.js></script><noscript>{make_refresh('0;url=/no-js.html')}</noscript>",
    ],
)
def test_conditional_script_redirect_is_ignored(markup):
    assert extract_html(markup, URL).redirect is None
