from pathlib import Path

import pytest

import sitesort
from classifier.errors import ClassifierError
from classifier.explanation.pages import explain_verdict
from classifier.modelfile import deserialize_model, load_model, serialize_model
from classifier.taxonomy.table_file import TaxonomyTable
from classifier.taxonomy.topics import Topic
from classifier.text.tokenizer import tokenize_page
from classifier.training.taxonomy_fitting import build_taxonomy_model, train_from_taxonomy
from crawler.extract import extract_text

EXAMPLE = Path(__file__).parents[3] / "examples" / "taxonomy.yaml"


def make_page(text):
    return tokenize_page(extract_text(text).positions)


def make_table(*lines):
    return TaxonomyTable("t.csv", [(number, line.split(",")) for number, line in enumerate(lines, 1)])


def get_best_guess(model, text):
    return model.classify([make_page(text)])[0].best_guess


def get_category(model, text):
    return model.classify([make_page(text)])[0].category


@pytest.fixture(scope="module")
def club_model():
    return deserialize_model(serialize_model(train_from_taxonomy(EXAMPLE)))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Bouldering at the crag: how to belay, and which carabiner to bring.", "climbing"),
        ("周末一起去攀岩，攀岩装备自带。", "climbing"),
        ("Foraging for chanterelles and other fungi after the rain.", "nature/mushrooms"),
        ("The peloton caught the cyclist on the last stage of the Tour de France.", "cycling"),
        ("Simmer the onions and garlic in butter, add a teaspoon of salt, and bake in the oven.", "recipes"),
        ("菜谱：家常红烧肉的做法，加入生抽和料酒翻炒。", "recipes"),
        ("The central bank raised interest rates and the bond market fell.", None),
    ],
)
def test_taxonomy_model_classifies_pages(club_model, text, expected):
    assert get_category(club_model, text) == expected


def test_excluded_word_prevents_category(club_model):
    text = "Helmet, saddle and handlebar for your bike ride."
    assert get_category(club_model, text) == "cycling"
    assert get_category(club_model, f"{text} Made for every motorbike.") is None


def test_child_does_not_inherit_all_parent_words():
    model = train_from_taxonomy(make_table("Science/Instruments", "Science/Biology"))
    assert (
        get_best_guess(model, "Researchers published the findings of their laboratory experiments on genes.")
        == "Science/Biology"
    )


def test_taxonomy_model_explains_keywords(club_model):
    assert "belay" in repr(explain_verdict(club_model, make_page("How to belay a friend.")))


def test_misspelled_inherit_gets_suggestion():
    with pytest.raises(ClassifierError, match=r"t\.csv:2: .*did you mean sports/football"):
        train_from_taxonomy(make_table("name,inherit", "a,sports/fotball", "b,"))


FOOTBALL = "The striker scored twice in the football match, and the goalkeeper saved a penalty in the league final."
GOLF = "The golfer holed a long putt for birdie on the last green, and won the golf tournament."
VIDEO_GAME = "This role-playing video game has new quests, boss fights and multiplayer on every console."


def test_taxonomy_that_inherits_all_of_web_reproduces_it():
    web, pages = load_model("web"), [make_page(text) for text in (FOOTBALL, GOLF, VIDEO_GAME, "")]
    model = build_taxonomy_model("copy", [Topic(item, "", inherit=[item.id]) for item in web.taxonomy.categories])
    assert model.threshold == web.threshold
    assert model.compute_memberships(pages) == pytest.approx(web.compute_memberships(pages), abs=0.05)


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        (["games,games", "games/video,games/video-games", "games/football,sports/football"], "games/football"),
        (["games,games;sports/football"], "games"),
    ],
    ids=["moved", "merged"],
)
def test_subtopic_can_be_inherited_outside_its_topic(rows, expected):
    model = train_from_taxonomy(make_table("id,inherit", "sports,sports", "sports/golf,sports/golf", *rows))
    assert [get_best_guess(model, text) for text in (FOOTBALL, GOLF)] == [expected, "sports/golf"]
    assert get_best_guess(model, VIDEO_GAME) in ("games", "games/video")


def test_keyword_matches_other_forms_by_stem():
    model = train_from_taxonomy(make_table("Zorbulators", "Flimqatters"))
    assert [get_best_guess(model, text) for text in ("zorbulator", "flimqatting")] == ["Zorbulators", "Flimqatters"]


def test_train_logs_ambiguous_path(tmp_path, caplog):
    (tmp_path / "t.txt").write_text("TCP/IP\nRecipes")
    assert sitesort.train(taxonomy=tmp_path / "t.txt").taxonomy.leaves == ("TCP/IP", "Recipes")
    assert "t.txt:1: 'TCP/IP' is read as the path TCP > IP" in caplog.text
