import html as html_text
import json

import pytest

from crawler.extract import Status, extract_html
from tests.crawler.extract.samples import CHINESE, FIRST, LAST, PARAGRAPHS, PERSIAN, STORY, URL, html

OTHER = "We could not complete your request. Please check your connection and try again in a few minutes."
STATE = {"props": {"id": "a" * 120, "post": {"body": STORY, "url": f"https://example.org/{'a-' * 60}"}}}
TEXT_STATE = {"post": {"paragraphs": PARAGRAPHS}, "i18n": {"retry": OTHER}, "errorMessage": OTHER}
RICH_TEXT = [
    {"_type": "block", "children": [{"_type": "span", "text": text[:15]}, {"_type": "span", "text": text[15:]}]}
    for text in PARAGRAPHS
]
FLIGHT = '1:I["./chunk.js"]\n2:' + json.dumps([["$", "p", None, {"children": text}] for text in PARAGRAPHS]) + "\n"


def build_shell(data, title="App"):
    return html(f'<div id="root"></div><script src="/app.js"></script>{data}', title)


def build_json_script(value, script_type="application/json"):
    return f'<script type="{script_type}">{json.dumps(value)}</script>'


@pytest.mark.parametrize(
    "data",
    [
        pytest.param(build_json_script({"articleBody": "\n".join(PARAGRAPHS)}, "application/ld+json"), id="JSON-LD"),
        pytest.param(
            build_json_script(
                {"@graph": [{"mainEntity": [{"text": text} for text in PARAGRAPHS]}]}, "application/ld+json"
            ),
            id="nested JSON-LD",
        ),
        pytest.param(build_json_script(STATE), id="markup in JSON"),
        pytest.param(build_json_script(TEXT_STATE), id="text in JSON"),
        pytest.param(build_json_script({"body": RICH_TEXT}), id="rich text"),
        pytest.param(f"<script>window.__INITIAL_STATE__ = {json.dumps(TEXT_STATE)};start()</script>", id="assignment"),
        pytest.param(
            f'<script>window["__APOLLO_STATE__"]={{"user":undefined,"a":{json.dumps(STATE)}}}</script>', id="undefined"
        ),
        pytest.param(
            f"<script>window.__PRELOADED_STATE__ = JSON.parse({json.dumps(json.dumps(STATE))})</script>",
            id="JSON.parse",
        ),
        pytest.param(
            f"<script>window.__NUXT__=(function(a){{return {{data:[{{body:{json.dumps(STORY)}}}]}}}}(null))</script>",
            id="Nuxt 2",
        ),
        pytest.param(
            "".join(
                f"<script>self.__next_f.push([1,{json.dumps(chunk)}])</script>" for chunk in (FLIGHT[:99], FLIGHT[99:])
            ),
            id="Next.js stream",
        ),
        pytest.param(f'<div data-page="{html_text.escape(json.dumps(STATE))}"></div>', id="attribute"),
    ],
)
def test_script_shell_is_read_from_embedded_data(data):
    page = extract_html(build_shell(data), URL)
    assert (page.status, page.text.splitlines()) == (Status.OK, PARAGRAPHS)


@pytest.mark.parametrize("text", [CHINESE, PERSIAN])
def test_embedded_text_in_other_scripts(text):
    assert extract_html(build_shell(build_json_script({"content": text}))).text == text


def test_json_ld_description_is_text_of_empty_shell():
    data = build_json_script({"@type": "Product", "description": FIRST}, "application/ld+json")
    assert extract_html(build_shell(data)).text == FIRST


@pytest.mark.parametrize(
    "data",
    [
        pytest.param(
            build_json_script({"messages": {"a": OTHER, "b": FIRST}, "buildId": "x" * 200}), id="translations"
        ),
        pytest.param(
            build_json_script({"className": "flex items-center text-sm hover:bg-gray-100 " * 5}), id="classes"
        ),
        pytest.param('<script type="application/json">{"body": "unterminated</script>', id="invalid"),
        pytest.param(f'<script type="application/json">{"[" * 5000}</script>', id="deep"),
        pytest.param(f"<script>alert({json.dumps(FIRST + LAST)})</script>", id="code"),
    ],
)
def test_shell_without_embedded_prose_needs_javascript(data):
    assert extract_html(build_shell(data)).status is Status.NEEDS_JAVASCRIPT


def test_error_page_ignores_embedded_text():
    assert extract_html(build_shell(build_json_script(STATE), "404 Not Found")).status is Status.NOT_FOUND


def test_page_with_visible_text_ignores_embedded_text():
    assert extract_html(html(STORY + build_json_script({"body": [OTHER] * 30}))).text.splitlines() == PARAGRAPHS


def test_portal_ignores_embedded_text():
    links = "".join(f'<p><a href="/{number}">Storms close coast road {number}</a></p>' for number in range(100))
    assert FIRST not in extract_html(html(links + build_json_script(STATE))).text


def test_request_to_enable_javascript_is_not_text():
    shell = build_shell("<noscript>You need to enable JavaScript to run this app.</noscript>", "Tides and ferry times")
    assert extract_html(shell).text == ""
