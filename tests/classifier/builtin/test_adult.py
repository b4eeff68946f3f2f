from pathlib import Path

import pytest

from classifier.builtin.adult import TIER_WEIGHTS, detect_adult_pages, measure_word_evidence
from classifier.modelfile import load_model
from classifier.text.tokenizer import tokenize_page
from crawler.extract import extract_text
from tests.classifier.pages import make_page

LINES = (Path(__file__).parents[2] / "data" / "adult.tsv").read_text("utf-8").splitlines()[1:]
PAGES = {title: (is_adult == "1", text) for is_adult, title, text in (line.split("\t") for line in LINES)}


def tokenize_example(title):
    return tokenize_page(extract_text(PAGES[title][1], title).positions)


def test_detect_adult_pages_separates_adult_pages_from_similar_ones():
    detections = detect_adult_pages(list(map(tokenize_example, PAGES)))
    assert dict(zip(PAGES, detections, strict=True)) == {title: is_adult for title, (is_adult, _) in PAGES.items()}


def test_web_assigns_adult_to_no_similar_page():
    titles = [title for title, (is_adult, _) in PAGES.items() if not is_adult]
    verdicts = load_model("web").classify(list(map(tokenize_example, titles)))
    assert [
        title
        for title, verdict in zip(titles, verdicts, strict=True)
        if any(membership.category.startswith("adult") for membership in verdict.categories)
    ] == []


@pytest.mark.parametrize("position", ["title", "tags"])
@pytest.mark.parametrize("spam", ["Free porn videos, milf, hentai, xxx tube", "亚洲AV无码 国产精品 成人视频"])
def test_detect_adult_pages_flags_explicit_listing_text_on_any_page(position, spam):
    assert detect_adult_pages([make_page(body=PAGES["Acme Pumps"][1], **{position: spam})]) == [True]


def test_detect_adult_pages_accepts_empty_input():
    assert (detect_adult_pages([]), detect_adult_pages([make_page()])) == ([], [False])


@pytest.mark.parametrize("separator", ["-", " - ", " |  "])
def test_measure_word_evidence_matches_phrase_across_separator(separator):
    assert measure_word_evidence(make_page(body=f"xxx{separator}tube")).total >= TIER_WEIGHTS["explicit"]


def test_measure_word_evidence_matches_whole_words_only():
    assert measure_word_evidence(make_page(body="Scunthorpe analysts in Sussex")) is None
