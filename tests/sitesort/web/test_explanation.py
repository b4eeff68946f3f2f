import pytest
from bs4 import BeautifulSoup

from classifier.modelfile import save_model
from classifier.text.tokenizer import tokenize_text
from classifier.training.trainer import Example, train
from crawler.listing.directory.directory_model import change_model
from tests.classifier.samples import make_page
from tests.support.directories import FOOTBALL, RECIPE

FILLER = "It was the same as it had been before, and so it went on from one day to the next. " * 30


def post_text(client, text, **params):
    response = client.post("/try", data={"text": text}, params=params)
    assert response.status_code == 200
    return BeautifulSoup(response.text, "lxml")


def get_headings(html):
    return [" ".join(heading.get_text().split()) for heading in html.select(".explanation h2")]


def assert_deciding_words_are_marked(html):
    explanations = html.select(".explanation")
    assert explanations[0].select(".words bdi")
    for explanation in explanations:
        marked = {mark.get_text() for mark in explanation.select("mark")}
        assert {word.get_text() for word in explanation.select(".words bdi")} <= marked


def test_why_explains_one_page(shared_directory):
    client, club = shared_directory.create_client(), shared_directory.club
    for url, topic in (club.url, "Sports"), (f"{club.url}1", "Food"):
        html = client.get_html(f"/site/{club.id}/why", params={"page": url})
        assert get_headings(html)[0].startswith(topic)
        explanation = html.select_one(".explanation")
        assert len(explanation.select(".grades li")) == 5
        shares = [int(share.text[:-1]) for share in explanation.select_one(".bars").select("li > span:last-child")]
        assert sum(shares) == pytest.approx(100, abs=5)
        assert_deciding_words_are_marked(html)


@pytest.mark.parametrize("language", ["en", "zh", "fa"])
def test_why_explains_site_from_its_pages(sample_directory, language):
    site = sample_directory.builder.add(
        "mixed.example", "Home", texts=["Welcome to our new pages.", FOOTBALL, "Opening hours, and how to reach us."]
    )
    html = sample_directory.create_client().get_html(f"/site/{site.id}/why", params={"lang": language})
    assert html.select_one(".notice .tag")["href"].endswith(site.category)
    links = [link["href"] for link in html.select_one(".supporting-pages").select("a")]
    assert len(links) == 3 and links[0].endswith("%2F1")
    assert html.select(".notice .confidence")
    assert_deciding_words_are_marked(html)


def test_why_omits_adult_page_for_visitors(sample_directory):
    texts = [FOOTBALL, FOOTBALL[::-1], "The striker in free porn videos, xxx nude erotic hardcore sex cams."]
    site = sample_directory.builder.add("club-2.example", "Club", texts=texts)
    client = sample_directory.create_client()
    page = client.get(f"/site/{site.id}/why")
    assert page.status_code == 200 and "porn" not in page.text and "%2F2" not in page.text
    assert client.get(f"/site/{site.id}/why", params={"page": f"{site.url}2"}).status_code == 404
    assert client.sign_in().get(f"/site/{site.id}/why", params={"page": f"{site.url}2"}).status_code == 200


@pytest.mark.parametrize(
    "text",
    [
        FOOTBALL,
        f"<html><title>Cup</title><script>{'var a;' * 200_000}</script><p>{FOOTBALL}</p>",
        f"Never put <script> in a match report, nor </p>. {FOOTBALL}",
        "足球联赛今天开赛。球队和球员都很努力",
    ],
    ids=["text", "html", "prose with tags", "Chinese prose"],
)
def test_try_classifies_text(shared_directory, text):
    client = shared_directory.create_client()
    changes = client.get("/api/changes").json()
    assert get_headings(post_text(client, text))[0].startswith("Sports")
    assert client.get("/api/changes").json() == changes


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("http://127.0.0.1:8000/", "not fetched"),
        (FOOTBALL * 1100, "100,000 characters"),
        (" ", "no category"),
        (FILLER, "No category reaches the directory's threshold of"),
        ("Free porn videos: xxx nude erotic hardcore sex cams.", "this directory does not show"),
    ],
    ids=["url", "too long", "empty", "no topic", "adult"],
)
def test_try_says_why_there_is_no_category(shared_directory, text, expected):
    assert expected in post_text(shared_directory.create_client(), text).select_one(".notice").get_text()


def test_try_marks_every_deciding_word_of_long_text(shared_directory):
    text = FILLER + FILLER.join(f" {word.upper()}. " for word in FOOTBALL.split()) + FILLER
    html = post_text(shared_directory.create_client(), text)
    assert_deciding_words_are_marked(html)
    assert html.select(".cut") and len(html.select_one(".explanation").get_text()) < len(text) / 5
    assert ["striker"] in [tokenize_text(mark.get_text()) for mark in html.select("mark")]


def test_try_language_buttons_submit_text_again(shared_directory):
    client = shared_directory.create_client()
    html = post_text(client, FOOTBALL)
    button = html.select_one(".languages button[lang=zh]")
    text = html.select_one(f"#{button['form']} textarea").get_text()
    translated = BeautifulSoup(client.post(button["formaction"], data={"text": text}).text, "lxml")
    assert translated.html["lang"] == "zh" and len(get_headings(translated)) == len(get_headings(html)) > 0


def test_model_without_explanations_shows_scores(sample_directory, tmp_path):
    examples = [Example(make_page(body=text), (label,)) for label, text in (("ball", FOOTBALL), ("pot", RECIPE))]
    save_model(train(examples, "bayes"), tmp_path / "bayes.model")
    change_model(sample_directory.builder.database, tmp_path / "bayes.model")
    client, club = sample_directory.create_client(), sample_directory.club
    assert "no reasons" in client.get(f"/site/{club.id}/why").text
    assert post_text(client, RECIPE).select_one(".notice .tag").get_text() == "pot"
