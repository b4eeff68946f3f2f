import pytest

from crawler.extract import extract_html
from tests.crawler.extract.samples import FIRST, LAST, MENU, PARAGRAPHS, SECOND, STORY, URL, html

RECIPE = "Knead the dough for ten minutes, let it rise, and bake the bread until the crust is golden and sounds hollow."
HIDING_ATTRIBUTES = [
    "hidden",
    'style="display:none"',
    'style="color: red; DISPLAY : NONE !important"',
    'style="visibility: hidden"',
    'style="position:absolute;left:-9999px"',
    'style="clip: rect(0, 0, 0, 0)"',
    'style="height:0;overflow:hidden"',
    'class="hidden"',
    'class="note d-none"',
    'class="sr-only"',
    'class="visually-hidden"',
    'class="screen-reader-text"',
    'class="Link_visuallyHidden__x1"',
]


def get_all_text(page):
    return "\n".join([page.text, *page.positions.texts])


@pytest.mark.parametrize("attributes", HIDING_ATTRIBUTES)
@pytest.mark.parametrize("tag", ["span", "b", 'a href="#next"'])
def test_hidden_inline_element_is_excluded(tag, attributes):
    hidden = f"<{tag} {attributes}>Skip the dough</{tag.split()[0]}>"
    page = extract_html(html(f"<p>{FIRST}{hidden}</p>{hidden}<p>{LAST}</p>"))
    assert page.text.splitlines() == [FIRST, LAST]
    assert "dough" not in get_all_text(page)


@pytest.mark.parametrize("attributes", HIDING_ATTRIBUTES)
@pytest.mark.parametrize("story", [f"<p>{FIRST}</p>", STORY], ids=["short", "long"])
@pytest.mark.parametrize("container", ["{}", '<div class="sidebar"><h3>More</h3>{}</div>', "<footer>{}</footer>"])
def test_hidden_block_longer_than_visible_text_is_excluded(container, story, attributes):
    hidden = container.format(f"<div {attributes}>{f'<p>{RECIPE}</p>' * 8}</div>")
    page = extract_html(html(f"<article><h1>Harbour</h1>{story}</article>{hidden}"), "http://example.org/")
    assert FIRST in page.text
    assert "dough" not in get_all_text(page)


@pytest.mark.parametrize(
    "hidden",
    [
        "<h2>Recipes</h2><div hidden>{}</div>",
        "<div hidden><h1>Bread</h1>{}</div>",
        '<button>Open</button><div role="dialog" hidden>{}</div>',
        "<dialog>{}</dialog>",
        '<a href="#">Follow us</a><div class="qrcode" hidden>{}</div>',
        '<a href="#">Top</a><div itemscope hidden>{}</div>',
        '<span style="font-size:0">{}</span>',
        '<div hidden id="extra">{}</div><script src="/app.js"></script>',
    ],
)
def test_hidden_content_that_is_no_panel_is_excluded(hidden):
    page = extract_html(html(f"<article><p>{FIRST}</p></article>{hidden.format(RECIPE * 8)}", "Harbour"))
    assert "dough" not in get_all_text(page)


@pytest.mark.parametrize(
    "attributes",
    [
        'class="hidden md:block"',
        'class="d-none d-lg-flex"',
        'class="overflow-hidden"',
        'class="hidden-xs"',
        'style="opacity:0"',
    ],
)
def test_element_visible_on_desktop_is_included(attributes):
    assert RECIPE in extract_html(html(f"<p>{FIRST}</p><div {attributes}>{RECIPE}</div><p>{LAST}</p>")).text


@pytest.mark.parametrize(
    "item",
    [
        '<h3>Step {number}</h3><div style="display:none"><p>{answer}</p></div>',
        "<dl><dt>Step {number}</dt><dd hidden>{answer}</dd></dl>",
        '<div><div>第{number}步是什么？</div><div class="hidden">{answer}</div></div>',
        '<div><div><button aria-expanded="false">Step {number}</button></div><div hidden>{answer}</div></div>',
        '<p><b>Step {number}</b></p><p style="display:none">{answer}</p>',
        '<ul><li><a href="#">Step {number}</a><div style="display:none">{answer}</div></li></ul>',
        '<div><span>Step {number}</span><div class="d-none">{answer}</div></div>',
        "<div>What is step {number}?<div hidden>{answer}</div></div>",
        "<p>What is step {number}?</p><span hidden>{answer}</span>",
        '<div role="tabpanel" hidden>{answer}</div>',
        '<div hidden="until-found">{answer}</div>',
        '<div class="accordion-body" style="display:none">{answer}</div>',
        "<details><summary>Step {number}</summary>{answer}</details>",
    ],
)
def test_collapsed_answers_are_included(item):
    items = "".join(item.format(number=number, answer=answer) for number, answer in enumerate(PARAGRAPHS))
    text = extract_html(html(f"<nav>{MENU}</nav><main><h1>Questions</h1><p>{RECIPE}</p>{items}</main>"), URL).text
    assert set(PARAGRAPHS) <= set(text.splitlines())


@pytest.mark.parametrize(
    "body",
    [
        pytest.param(f'<p>{RECIPE}</p><div hidden id="S:0">{STORY}</div>', id="React"),
        pytest.param(f'<p>{RECIPE}</p><div hidden id="c1">{STORY}</div><script>swap("c1")</script>', id="script"),
        pytest.param(f"<nav>{MENU}</nav><p>Loading…</p><div hidden>{STORY}</div>", id="shell"),
        pytest.param(html(f"<p>{RECIPE}</p><div hidden><h1>Harbour</h1>{STORY}</div>", "Harbour"), id="headline"),
        pytest.param(f'<body style="visibility:hidden">{STORY}', id="body"),
    ],
)
def test_content_that_a_script_reveals_is_included(body):
    assert set(PARAGRAPHS) <= set(extract_html(body, URL).text.splitlines())


@pytest.mark.parametrize(
    "body",
    [
        pytest.param(
            f'<x-a><template shadowrootmode="open"><p>{FIRST}<p>{SECOND}<p>{LAST}</template></x-a>', id="open"
        ),
        pytest.param(
            f'<x-a><template shadowrootmode="closed"><p>{FIRST}</p><slot>Default</slot><p>{LAST}</p></template>'
            f"<p>{SECOND}</p></x-a>",
            id="slot",
        ),
        pytest.param(
            f'<x-a><template shadowrootmode="open"><slot name="lead"></slot><x-b><template shadowrootmode="open">'
            f'<p>{SECOND}</p><slot></slot></template><p>{LAST}</p></x-b></template><p slot="lead">{FIRST}</p></x-a>',
            id="nested",
        ),
        pytest.param(f"<p>{FIRST}<template><p>{RECIPE}</template><p>{SECOND}<p>{LAST}", id="ordinary template"),
    ],
)
def test_shadow_roots_are_read_in_rendering_order(body):
    assert extract_html(html(body)).text.splitlines() == [FIRST, SECOND, LAST]


def test_links_in_shadow_root_are_extracted():
    page = extract_html('<x-a><template shadowrootmode="open"><a href="/tides">Tides</a></template>', URL, crawled=True)
    assert list(page.links) == ["http://example.org/tides"]
