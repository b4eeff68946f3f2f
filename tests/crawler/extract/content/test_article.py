import pytest

from classifier.features.positions import Position
from crawler.extract import extract_html
from tests.crawler.extract.samples import CHINESE, FIRST, LAST, MENU, PARAGRAPHS, PERSIAN, STORY, URL, html

OTHER = "Visitors to this site are told many things that have nothing at all to do with the story of the harbour."
TEASERS = "".join(
    f'<div><h3><a href="/{n}">Another story worth reading, number {n}</a></h3><p>{OTHER}</p></div>' for n in range(4)
)


@pytest.mark.parametrize(
    "body",
    [
        pytest.param(f"<form>{MENU}<div>{STORY}</div></form>", id="form"),
        pytest.param(MENU + "<br><br>".join(PARAGRAPHS), id="br"),
        pytest.param(MENU + "".join(f"<div>{paragraph}</div>" for paragraph in PARAGRAPHS), id="div"),
        pytest.param(f"<table><tr><td>{MENU}<td><font>{'<p>'.join(PARAGRAPHS)}</table>", id="table"),
        pytest.param(
            f'{MENU}<div class="has-sidebar"><h1>Harbour</h1>{STORY}</div>', id="wrapper named as boilerplate"
        ),
        pytest.param(f"<div>{STORY}</div><div>{TEASERS}</div>", id="teasers"),
        pytest.param(f'<div>{STORY}</div><div id="comments">{f"<p>{OTHER}</p>" * 20}</div>', id="longer comments"),
        pytest.param(f"<script>var a = 1</script><style>p {{}}</style><!-- note -->{STORY}", id="code"),
    ],
)
def test_main_text_is_independent_of_layout(body):
    assert extract_html(html(body), URL).text.splitlines() == PARAGRAPHS


@pytest.mark.parametrize("story", [PARAGRAPHS, [FIRST, LAST], [CHINESE], [PERSIAN]], ids=["long", "short", "zh", "fa"])
@pytest.mark.parametrize(
    "boilerplate",
    [
        f"<footer><p>{OTHER}</p></footer>",
        f'<div class="siteFooter"><p>{OTHER}</p></div>',
        f'<div id="cookie-banner"><p>{OTHER}</p><p>{OTHER}</p></div>',
        f'<div style="display: none">{OTHER}</div>',
        "<p>Copyright © 2024 The Coast Gazette. All rights reserved.</p>",
        "<p>Disclaimer: the views expressed here are those of the writer alone.</p>",
        "<p>We use cookies to make this site work and to count its visitors.</p>",
        "<p>免责声明：本文仅代表作者个人观点，与本站无关。</p>",
        "<p>تمامی حقوق این وب‌سایت محفوظ است و بازنشر آن مجاز نیست.</p>",
        '<p><a href="/1">Storms close the coast road for a second day.</a></p>',
    ],
)
def test_first_and_last_paragraph_exclude_boilerplate(story, boilerplate):
    paragraphs = "".join(f"<p>{paragraph}</p>" for paragraph in story)
    positions = extract_html(html(boilerplate + paragraphs + boilerplate), URL).positions
    assert (positions[Position.FIRST_PARAGRAPH], positions[Position.LAST_PARAGRAPH]) == (story[0], story[-1])


def test_layout_separates_adjacent_links_but_not_inline_markup():
    page = extract_html(
        '<p><b>H</b>arbour <i>news</i> 北<span>京</span></p><a href="/a">Tides</a><a href="/b">Ferries</a>'
    )
    assert page.positions[Position.BODY] == "Harbour news 北京\nTides Ferries"


def test_main_text_of_listing_includes_teasers():
    assert OTHER in extract_html(html(f"<h1>Latest</h1>{TEASERS}")).text


def test_main_text_of_forum_includes_replies():
    assert FIRST in extract_html(html(f'<h1>Is it open?</h1><p>Any news?</p><div class="replies">{STORY}</div>')).text


def test_main_text_of_link_page_includes_links():
    assert extract_html(html(f'{MENU}<footer><a href="/p">Privacy</a></footer>')).text == "Weather\nPuzzles\nRecipes"


def test_main_text_includes_list_after_last_paragraph():
    times = [f"Ferry {number} leaves at {number + 6}:30" for number in range(8)]
    page = extract_html(html(f"<p>{FIRST}</p>" + "".join(f"<p>{time}</p>" for time in times)))
    assert page.text.splitlines() == [FIRST, *times]


@pytest.mark.parametrize(
    "footer",
    [
        "<div><p>主办单位：示例市港务局 地址：示例路1号 邮编：000000</p><p>版权所有 示例市港务局</p></div>",
        "<p>地址：示例市示例路1号 电话：000-00000000 传真：000-00000001</p>",
        "<div><p>Coast Media Ltd, 12 Quay Street, Exampleton EX1 1AA, United Kingdom.</p><p>© 2024</p></div>",
        "<div>示例市人民政府办公室主办 示例市大数据中心承办 地址：示例市示例路1号<br>联系电话：000-00000000</div>",
        "<hr><p>Coast Media Group, 100 Main Street, Suite 200, Exampleton, IL 62701, United States.</p>",
        "<p>Published by Coast Media Ltd, Quay Street, Exampleton.</p>",
        "<p>Coast Media Ltd, Quay Street, Exampleton. Tel. 01632 960000, Fax 01632 960001.</p>",
        "<div>نشانی: تهران، خیابان نمونه، پلاک ۱۲، طبقه دوم - تلفن: ۰۲۱۰۰۰۰۰۰۰۰ - کد پستی: ۰۰۰۰۰۰۰۰۰۰</div>",
    ],
)
@pytest.mark.parametrize("story", [PARAGRAPHS, [CHINESE]], ids=["long", "short"])
def test_main_text_excludes_unmarked_footer(story, footer):
    paragraphs = "".join(f"<p>{paragraph}</p>" for paragraph in story)
    assert extract_html(html(f"<h1>Harbour</h1><div>{paragraphs}</div>{footer}"), URL).text.splitlines() == story


def test_last_paragraph_beside_copyright_notice_is_kept():
    page = extract_html(html(f"<div><p>{FIRST}</p></div><div><p>{LAST}</p><p>© 2024 Coast Gazette</p></div>"), URL)
    assert page.text.splitlines() == [FIRST, LAST]


@pytest.mark.parametrize(
    "picture",
    [
        "<figure><img src=a.jpg><figcaption>{}</figcaption></figure>",
        '<div class="photo-gallery"><img src=a.jpg><p>{}</p></div>',
        '<dl><dt><img src=a.jpg></dt><dd class="wp-caption-text">{}</dd></dl>',
        '<p><img src=a.jpg><span class="imageCaption">{}</span></p>',
    ],
)
def test_main_text_excludes_captions_that_outweigh_it(picture):
    body = f"<article><h1>Harbour</h1><p>{FIRST}</p>{picture.format(OTHER) * 6}<p>{LAST}</p></article>"
    assert extract_html(html(body), URL).text.splitlines() == [FIRST, LAST]


@pytest.mark.parametrize(
    "formula",
    [
        r'<math><mi>h</mi><mo>=</mo><mn>2</mn><annotation encoding="application/x-tex">\frac{h}{2}</annotation></math>',
        '<span class="katex"><span class="katex-html" aria-hidden="true"><span>h</span><span>2</span></span></span>',
        r'<script type="math/tex">\frac{h}{2}</script>',
        r"\(\frac{h}{2}\)",
        r"\[h = 2\]",
        r"$$h_0 = \sqrt{2}$$",
        r"$\alpha + 1$",
        r"\begin{align}h &amp;= 2\end{align}",
    ],
)
def test_main_text_excludes_formula_source(formula):
    assert extract_html(html(f"<p>{FIRST} {formula} {LAST}</p>")).text == f"{FIRST} {LAST}"


@pytest.mark.parametrize(
    ("tag", "line"), [("p", "Tickets cost $5 for one trip, or $8 for two."), ("pre", r"sed 's/\(a_b\)/\1/' $x_1$")]
)
def test_prices_and_code_are_not_formulas(tag, line):
    assert line in extract_html(html(f"<p>{FIRST}</p><{tag}>{line}</{tag}><p>{LAST}</p>")).text
