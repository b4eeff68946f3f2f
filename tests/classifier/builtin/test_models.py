import json
from collections import Counter
from functools import cache
from pathlib import Path

import pytest

from classifier.builtin.taxonomies import read_built_in_topics
from classifier.keywords.web_keywords import load_web_keywords
from classifier.modelfile import BUILT_IN_MODELS, load_model, read_model_bytes
from classifier.taxonomy.topics import build_taxonomy
from classifier.text.tokenizer import tokenize_page
from crawler.extract import extract_text

DATA = Path(__file__).parents[2] / "data"
CURLIE = """Adult Arts Business Computers Games Health Home Kids_and_Teens
News Recreation Reference Science Shopping Society Sports"""
get_model = cache(load_model)


def classify_text(name, text, title=""):
    return get_model(name).classify([tokenize_page(extract_text(text, title).positions)])[0]


@cache
def classify_examples(name):
    """Return the model-written pages of a test file, each with the verdict of `web`."""
    pages = [json.loads(line) for line in (DATA / f"{name}.jsonl").read_bytes().splitlines()]
    return [(page, classify_text("web", page["text"], page["title"])) for page in pages]


def get_topic(category):
    return (category or "").partition("/")[0]


def find_errors(pages):
    return [page["id"] for page, verdict in pages if get_topic(verdict.best_guess) != get_topic(page["labels"][0])]


@pytest.mark.parametrize("language", ["en", "zh", "fa"])
def test_web_classifies_all_topics_in_main_languages(language):
    pages = [(page, verdict) for page, verdict in classify_examples("topics") if page["lang"].startswith(language)]
    assert len({page["labels"][0] for page, _ in pages}) == 30
    assert len(find_errors(pages)) <= 1


def test_web_misclassifies_no_topic_in_two_languages():
    error_counts = Counter(
        page["labels"][0] for page, verdict in classify_examples("topics") if find_errors([(page, verdict)])
    )
    assert [topic for topic, count in error_counts.items() if count > 1] == []


def test_web_classifies_subtopics():
    pages = classify_examples("subtopics")
    assert {page["labels"][0] for page, _ in pages} == set(get_model("web").taxonomy.leaves)
    assert len(find_errors(pages)) <= 0.03 * len(pages)
    assert sum(verdict.best_guess in page["labels"] for page, verdict in pages) >= 0.95 * len(pages)


def test_web_classifies_other_languages():
    assert len(find_errors(classify_examples("languages"))) <= 0.05 * len(classify_examples("languages"))


def test_web_assigns_adult_only_to_adult_pages():
    for page, verdict in [
        *classify_examples("topics"),
        *classify_examples("subtopics"),
        *classify_examples("languages"),
    ]:
        is_assigned = any(get_topic(membership.category) == "adult" for membership in verdict.categories)
        assert is_assigned == (get_topic(page["labels"][0]) == "adult"), page["id"]


def test_web_assigns_both_topics_of_mixed_page():
    text = "Recipes: simmer garlic, bake the dough. Football: the striker beat the goalkeeper in the league."
    assert {get_topic(membership.category) for membership in classify_text("web", text).categories} == {
        "food",
        "sports",
    }


def test_web_classifies_portal_pages():
    assert find_errors(classify_examples("portals")) == []


def test_web_assigns_no_category_to_unknown_name():
    assert classify_text("web", "", "Qelvrin").category is None


def test_web_scores_shorter_text_lower():
    scores = [
        classify_text("web", text).score for text in ("dentist", "dentist, teeth, braces, root canal and fillings")
    ]
    assert scores[0] < scores[1]


def test_web_assigns_no_category_to_text_without_topic():
    for text in ("Thank you for waiting, we will be right back.", "Er war da, aber sie hat die Frage nicht gehört."):
        assert classify_text("web", text).category is None


def test_web_categories_have_names_and_mappings():
    categories = get_model("web").taxonomy.categories
    assert all({"en", "zh", "fa"} <= category.names.keys() for category in categories)
    assert all(
        category.mappings["curlie"] and category.mappings["iab"] for category in categories if not category.parent
    )
    assert {name for category in categories for name in category.mappings.get("curlie", ())} <= set(CURLIE.split())


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("本文介绍一种数据库软件的程序设计方法，以及它在 Linux 操作系统的服务器上的实现。", "T/TP/TP3"),
        ("高校圖書館的館藏建設與編目工作，應當方便讀者借閱。", "G/G2/G25"),
        ("水稻和小麦的高产品种，在不同播种期下的作物产量。", "S/S5"),
        ("The court heard the lawsuit, and the judge ruled on the new legislation.", "D/D9"),
        ("تلسکوپ تازه، کهکشان و سیاره‌های دور را به اخترشناسان نشان داد.", "P/P1"),
    ],
)
def test_clc_classifies_text(text, expected):
    assert classify_text("clc", text).best_guess == expected


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("TP391.1", "T/TP/TP3"),
        ("g250.7", "G/G2/G25"),
        ("TP", "T/TP"),
        ("G647", "G/G4/G64"),
        ("O211.6", "O/O1"),
        ("I712.45", "I/I3"),
        ("R-05", "R/R-0"),
        ("F832=6", "F/F8"),
        ("Gardening", None),
        ("W12", None),
    ],
)
def test_clc_resolves_code_to_nearest_class(code, expected):
    verdict = get_model("clc").taxonomy.find(code)
    assert (verdict and verdict.id) == expected


def test_clc_has_all_main_classes():
    assert "".join(c.id for c in get_model("clc").taxonomy.categories if not c.parent) == "ABCDEFGHIJKNOPQRSTUVXZ"


@pytest.mark.parametrize("name", ["web", "clc"])
def test_built_in_model_matches_taxonomy_files(name):
    assert get_model(name).taxonomy == build_taxonomy(read_built_in_topics(name))


def test_web_keywords_match_taxonomy_files():
    assert load_web_keywords().taxonomy == get_model("web").taxonomy


def test_built_in_models_are_within_size_limit():
    assert max(len(read_model_bytes(name)) for name in BUILT_IN_MODELS) <= 30_000_000
