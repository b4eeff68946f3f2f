import numpy as np
import pytest

from classifier.aggregation.site import aggregate_memberships, remove_repeated_lines
from classifier.features.positions import Position, Positions
from classifier.modelfile import load_model
from classifier.taxonomy.table_file import TaxonomyTable
from classifier.text.tokenizer import tokenize_page
from classifier.training.taxonomy_fitting import train_from_taxonomy

TEXTS = {
    "football": "The striker scored twice and the goalkeeper saved a penalty in the Premier League football match.",
    "tennis": "She won the tennis final at Wimbledon after a tiebreak, her second Grand Slam title of the season.",
    "government": "Parliament debated the election result as the prime minister and the opposition sought a coalition.",
    "health": "Doctors at the hospital say that the new treatment eases the symptoms of diabetes in most patients.",
    "entertainment": "The film's director and its leading actress came to the premiere after a record box office.",
    "finance": "Stocks fell on Wall Street as investors sold bonds, and the Nasdaq index lost ground with bank shares.",
    "food": "Whisk the eggs with butter and flour, add garlic, and simmer the sauce: a recipe for a quick dinner.",
    "fashion": "Cotton dress and denim jeans with a wool sweater, in every size. Add to cart for free shipping.",
    "home": "Oak sofa, dining table and wardrobe: furniture for the living room. Add to cart for free shipping.",
    "computers": "Laptop with a fast Intel processor, an SSD and a wireless keyboard. Add to cart for free shipping.",
    "games": "A board game with dice and meeples, and a jigsaw puzzle. Add to cart for free shipping.",
    "jobs": "We are hiring: see our vacancies, send your resume and apply for a full-time job with a good salary.",
    "law": "Legal notice: liability, jurisdiction and arbitration under the applicable law, as our attorney advises.",
    "nothing": "Thank you. Please try again a little later.",
}
MENU = "Football\nBasketball\nTennis\nGolf\nBoxing\nLeague tables\nChampionship fixtures\nOlympics\nRugby\nCricket"


def make_page(*lines, title=""):
    texts = {Position.TITLE: title, Position.BODY: "\n".join(lines)}
    return Positions(tuple(texts.get(position, "") for position in Position))


@pytest.fixture(scope="module")
def web():
    return load_model("web")


def classify_site(model, pages):
    memberships = model.compute_memberships([tokenize_page(page) for page in remove_repeated_lines(pages)])
    return model.decide(aggregate_memberships(model, memberships))


def make_site(topics):
    return [make_page(f"{index}. {TEXTS[topic]}") for index, topic in enumerate(topics.split())]


@pytest.mark.parametrize(
    ("topics", "category"),
    [
        ("football government health entertainment finance football", "news/general"),
        ("nothing government health football government health football", "news/general"),
        ("fashion home computers games fashion home computers", "shopping/general-stores"),
        ("football football football", "sports/football"),
        ("food jobs law food nothing nothing nothing", "food"),
        ("food health", "food"),
        ("nothing health health", "health"),
        ("health health health health government food finance entertainment jobs", "health"),
        ("tennis", "sports/racket-sports"),
    ],
)
def test_site_category_follows_page_topics(web, topics, category):
    assert classify_site(web, make_site(topics)).category.startswith(category)


def test_site_without_topic_gets_no_category(web):
    assert classify_site(web, make_site("nothing nothing nothing")).category is None


def test_portal_rule_needs_portal_categories():
    names = TaxonomyTable("t", list(enumerate([["Football"], ["Government"], ["Health"], ["Finance"], ["Food"]])))
    pages = make_site("football government health finance food")
    assert classify_site(train_from_taxonomy(names), pages).best_guess == "Football"


def test_aggregate_memberships_ignores_inner_page_order(web):
    memberships = web.compute_memberships(
        [tokenize_page(page) for page in make_site("food health law jobs football tennis finance")]
    )
    assert np.allclose(
        aggregate_memberships(web, memberships), aggregate_memberships(web, memberships[[0, 6, 5, 4, 3, 2, 1]])
    )


def test_remove_repeated_lines_removes_menu(web):
    pages = [make_page(MENU, f"{index}. {TEXTS['food']}") for index in range(4)]
    assert web.classify([tokenize_page(pages[1])])[0].best_guess.startswith("sports")
    verdicts = web.classify([tokenize_page(page) for page in remove_repeated_lines(pages)])
    assert all(verdict.category.startswith("food") for verdict in verdicts)


def test_remove_repeated_lines_keeps_template_without_other_content(web):
    assert classify_site(web, [make_page(MENU, f"Page {index}") for index in range(5)]).category.startswith("sports")


def test_remove_repeated_lines_keeps_line_on_two_pages():
    pages = [make_page("Headline", TEXTS["food"]), make_page("Headline", TEXTS["law"]), make_page(TEXTS["jobs"])]
    assert remove_repeated_lines(pages) == pages


def test_remove_repeated_lines_keeps_home_page_title():
    pages = [make_page(TEXTS[topic], title="The Bread Shop") for topic in ("food", "law", "jobs")]
    assert [page[Position.TITLE] for page in remove_repeated_lines(pages)] == ["The Bread Shop", "", ""]
