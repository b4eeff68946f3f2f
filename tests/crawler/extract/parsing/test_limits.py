import pytest

from crawler.extract import Status, extract_html, extract_text
from crawler.extract.parsing.limits import MAX_BYTES, MAX_DEPTH, MAX_TAGS
from tests.crawler.extract.samples import FIRST, STORY


@pytest.mark.parametrize(
    ("markup", "cause"),
    [
        pytest.param(b"x" * (MAX_BYTES + 1), "10 MB", id="bytes"),
        pytest.param("<br>" * (MAX_TAGS + 1), "tags", id="tags"),
        pytest.param("<div>" * (MAX_DEPTH + 1) + "text", "deep", id="depth"),
    ],
)
def test_exceeded_limit_is_named_in_reason(markup, cause):
    page = extract_html(markup)
    assert page.status is Status.TOO_LARGE
    assert cause in page.reason


def test_plain_text_has_length_limit():
    assert extract_text("x" * (MAX_BYTES + 1)).status is Status.TOO_LARGE


@pytest.mark.parametrize(
    "markup",
    [
        pytest.param((STORY * 1000).ljust(MAX_BYTES), id="maximum size"),
        pytest.param("<ul>" + "<li><a href=/>item<br>" * 8000 + "</ul>", id="omitted end tags"),
        pytest.param("<table>" + "<tr><td><font>cell</td></tr>" * 5000 + "</table>", id="unclosed font in cells"),
        pytest.param("<script>'" + r"<div><\/div>" * 12_000 + "'</script>", id="tags in a script"),
        pytest.param("<p>" + "".join(f"<font size={size}>" for size in range(40)) + "<p>word" * 500, id="open fonts"),
    ],
)
def test_large_markup_within_limits_is_extracted(markup):
    page = extract_html((STORY + markup)[:MAX_BYTES])
    assert page.status is Status.OK
    assert FIRST in page.lines
