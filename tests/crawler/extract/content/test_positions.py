from classifier.features.positions import Position
from crawler.extract import Status, extract_html, extract_text
from tests.crawler.extract.samples import FIRST, FOURTH, LAST, MENU, PARAGRAPHS, SECOND, STORY, THIRD, URL, html

ARTICLE = html(
    f"<nav>{MENU}</nav><h1>Harbour reopens</h1><p>3 May</p>{STORY.replace('steel', '<em>steel</em>')}",
    "Harbour reopens - Coast Gazette",
    '<meta name="description" content="Boats are back."><meta name="Keywords" content="port, ferry">',
)


def test_article_fills_twelve_positions():
    assert extract_html(ARTICLE, URL).positions.to_dict() == {
        "title": "Harbour reopens",
        "heading": "Harbour reopens",
        "paragraph_1_first_sentence": "The harbour reopened on Monday after three weeks of repairs.",
        "paragraph_1_last_sentence": "Fishing boats were first to tie up at the quay.",
        "paragraph_2_first_sentence": "Engineers replaced the timber piles with steel ones.",
        "paragraph_2_last_sentence": "The work cost less than the council had feared it would.",
        "paragraph_3_first_sentence": "Ferries will follow next month.",
        "paragraph_3_last_sentence": "Their ramp still needs a safety inspection, which the storms have put off twice.",
        "first_paragraph": FIRST,
        "last_paragraph": LAST,
        "tags": "Boats are back.\nport, ferry\nsteel",
        "body": f"{SECOND}\n{THIRD}\n{FOURTH}",
    }


def test_text_record_has_same_positions_as_html():
    record = extract_text("\r\n\r\n".join(PARAGRAPHS), "Harbour reopens", URL).positions.to_dict()
    assert record == extract_html(ARTICLE, URL).positions.to_dict() | {"tags": ""}


def test_home_page_body_includes_menus():
    body = extract_html(ARTICLE, "http://example.org/").positions[Position.BODY].splitlines()
    assert {"Weather", FIRST, LAST} <= set(body)


def test_positions_use_visible_text_without_paragraphs():
    shop = html(
        '<h1>Hammers</h1><img alt="Claw hammer"><p>Mallet £9</p><p>Sledge £20</p><h2>Nails</h2>', "Tools | Acme"
    )
    positions = extract_html(shop, URL).positions
    assert positions[Position.FIRST_PARAGRAPH] == "Mallet £9"
    assert positions[Position.BODY] == "Hammers\nMallet £9\nSledge £20\nNails"
    assert positions[Position.TAGS] == "Nails\nClaw hammer\nTools | Acme"


def test_record_with_only_title_is_ok():
    page = extract_text("", "国足今晚迎战韩国")
    assert (page.status, page.language, page.positions[Position.TITLE]) == (Status.OK, "zh", "国足今晚迎战韩国")


def test_blank_record_is_empty():
    assert extract_text(" \n\u200b\n").status is Status.EMPTY


def test_text_is_not_normalized():
    text = "كتاب‌هاي ۱۲ ＡＢＣ 軟體"
    assert extract_html(html(text)).text == extract_text(text).text == text


def test_other_text_has_visible_lines_outside_positions():
    markup = ARTICLE.replace("</body>", "<footer>© 2024 <a href=/>Coast Gazette</a></footer>")
    other_lines = extract_html(markup, URL, crawled=True).other_text.splitlines()
    assert other_lines == ["3 May", "Weather", "Puzzles", "Recipes", "© 2024 Coast Gazette"]


def test_other_text_is_empty_if_body_has_all_lines():
    assert extract_html(ARTICLE, "http://example.org/", crawled=True).other_text == ""
