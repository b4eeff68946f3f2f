from pathlib import Path

import pytest

import sitesort
from classifier.modelfile import save_model
from crawler.inputs.seeds.seed import Seed
from crawler.listing.directory.directory_model import change_model
from crawler.scheduling.seeding import add_seeds
from sitesort.directory import categories
from sitesort.directory.catalog import open_catalog
from sitesort.directory.rows import build_change_table
from sitesort.export.taxonomy import export_taxonomy
from storage.directory.category_mapping import CategoryMapping
from tests.support.directories import FOOTBALL, RECIPE, DirectoryBuilder, make_verdict


@pytest.fixture
def builder(tmp_path):
    return DirectoryBuilder(str(tmp_path / "directory.db"))


def list_ids(builder):
    return [row["id"] for row in categories.list_categories(builder.location)]


def get_category(builder, site):
    return sitesort.look_up(site.url, builder.location)["category"]


def read_feed(builder, cursor=0):
    with open_catalog(builder.location) as (connection, _):
        return list(build_change_table(connection, cursor, adult=False).rows)


def install_variant(builder, tmp_path, extra_yaml="other: {keywords: pottery}\n"):
    """Install a model with the test model's categories and those of `extra_yaml`."""
    source = Path(__file__).parents[2] / "data" / "topics.yaml"
    (tmp_path / "variant.yaml").write_text(source.read_text("utf-8") + extra_yaml, "utf-8")
    save_model(sitesort.train(taxonomy=tmp_path / "variant.yaml"), tmp_path / "variant.model")
    builder.model_id = change_model(builder.database, tmp_path / "variant.model")


@pytest.mark.parametrize(
    ("scores", "expected"),
    [
        ({"a/x": 0.9, "c": 0.8}, {"b": 0.9, "c": 0.8}),
        ({"b": 0.7, "a/x": 0.9}, {"b": 0.9}),
        ({"a/x": 0.9, "b/y": 0.8}, {"b/y": 0.8}),
        ({"gone": 0.9, "c": 0.8}, {"c": 0.8}),
        ({"gone": 0.9}, {}),
    ],
)
def test_map_verdict_replaces_categories(scores, expected):
    verdict = CategoryMapping({"a/x": "b", "gone": None}).map_verdict(make_verdict(scores))
    assert (verdict.category, dict(verdict.categories)) == (next(iter(expected), None), expected)


def test_merge_rewrites_sites_pages_and_feed(location):
    builder = DirectoryBuilder(location)
    crawled = builder.add("club.example", "Club", texts=[FOOTBALL])
    edited = builder.add("edited.example", "Edited", texts=[RECIPE], edited_categories=["sports/football", "games"])
    cursor = read_feed(builder)[-1]["cursor"]
    assert categories.merge_categories("Football", "games", location)["sites"] == 2
    assert {row["id"]: row["category"] for row in read_feed(builder, cursor)} == {
        crawled.id: "games",
        edited.id: "games",
    }
    [page] = sitesort.export_pages(location, category="games")
    assert (page["category"], page["best_guess"], len(page["categories"])) == ("games", "games", 1)
    assert [row["id"] for row in sitesort.search("striker", location, category="games")] == [crawled.id]
    assert "sports/football" not in list_ids(builder)


def test_merge_keeps_keywords_and_descriptions(builder):
    categories.add_category("bonsai", builder.location, keywords="juniper", description={"en": "Trees", "zh": "盆景"})
    categories.add_category("plants", builder.location, keywords="soil", description="Plants")
    row = categories.merge_categories("bonsai", "plants", builder.location)
    assert (row["keywords"], row["descriptions"]) == (["soil", "juniper"], {"en": "Plants", "zh": "盆景"})


def test_changes_apply_to_later_crawls_and_models(builder, tmp_path):
    categories.move_category("sports", "games", builder.location)
    categories.rename_category("Football", {"en": "Soccer", "zh": "足球"}, builder.location)
    categories.delete_category("food", builder.location)
    categories.rename_category("law", "Courts", builder.location)
    categories.add_category("local", builder.location)
    before = categories.list_categories(builder.location)
    install_variant(builder, tmp_path, "sports/rugby: {keywords: scrum}\n")
    assert categories.list_categories(builder.location) == before
    club, cook = (builder.add(f"s{n}.example", "Site", texts=[text]) for n, text in enumerate([FOOTBALL, RECIPE]))
    rugby = builder.add("rugby.example", "Rugby", texts=["Rugby scrum after rugby scrum. " * 9])
    assert (club.category, cook.category, rugby.category) == ("games/sports/football", None, "games/sports")


def test_rename_reaches_feed(location):
    builder = DirectoryBuilder(location)
    sites = [builder.add(f"s{n}.example", "Club", {"sports/football": 0.9}) for n in range(2)]
    builder.add("other.example", "Other", {"law": 0.9})
    cursor = read_feed(builder)[-1]["cursor"]
    categories.rename_category("sports/football", "Soccer", location)
    changes = [(row["cursor"], row["id"], row["name"]) for row in read_feed(builder, cursor)]
    assert changes == [(cursor + 1, sites[0].id, "Soccer"), (cursor + 2, sites[1].id, "Soccer")]


def test_new_model_name_reaches_feed(builder, tmp_path):
    site = builder.add("pots.example", "Pots", {"law": 0.9})
    add_seeds(builder.database, [Seed(site.url, "other")], print)
    cursor = read_feed(builder)[-1]["cursor"]
    install_variant(builder, tmp_path, "other: {name: Pottery}\n")
    assert [row["name"] for row in read_feed(builder, cursor)] == ["Pottery"]


def test_seeds_with_former_names_do_not_recreate_categories(builder):
    seeds = [Seed("a.example", "Sports > Football"), Seed("b.example", "Law"), Seed("c.example", "My links")]
    add_seeds(builder.database, seeds, print)
    categories.merge_categories("sports/football", "games", builder.location)
    categories.rename_category("law", "Courts", builder.location)
    categories.delete_category("My links", builder.location)
    category_ids = list_ids(builder)
    add_seeds(builder.database, seeds, print)
    assert [row["category"] for row in sitesort.export_sites(builder.location)] == ["games", "law", None]
    assert list_ids(builder) == category_ids


def test_redirects_follow_later_moves(builder):
    site = builder.add("club.example", "Club", texts=[FOOTBALL])
    original_ids = list_ids(builder)
    categories.move_category("sports/football", "games", builder.location)
    categories.move_category("games/football", "soccer", builder.location)
    assert [row["id"] for row in sitesort.export_sites(builder.location, category="sports/football")] == [site.id]
    categories.move_category("soccer", "sports/football", builder.location)
    assert list_ids(builder) == original_ids
    assert builder.add("later.example", "Later", texts=[FOOTBALL]).category == get_category(builder, site)


def test_delete_moves_sites_to_parent(builder):
    site = builder.add("club.example", "Club", {"sports/football": 0.9})
    assert categories.delete_category("sports/football", builder.location) == 1
    assert get_category(builder, site) == "sports"
    with pytest.raises(sitesort.InputError, match="no longer a category"):
        categories.delete_category("sports/football", builder.location)


def test_add_restores_deleted_category(builder):
    categories.delete_category("sports", builder.location)
    assert categories.add_category("sports/football", builder.location)["name"] == "Football"
    assert builder.add("club.example", "Club", texts=[FOOTBALL]).category == "sports/football"


def test_position_orders_siblings(builder):
    for category, position in {"travel": 1, "law": 2, "adult": -1}.items():
        categories.edit_category(category, builder.location, position=position)
    top_level_ids = [key for key in list_ids(builder) if "/" not in key]
    assert top_level_ids == ["travel", "law", "education", "food", "games", "health", "science", "sports", "adult"]


def test_invalid_changes_are_rejected(builder):
    before = categories.list_categories(builder.location)
    for function, arguments, message in [
        (categories.add_category, ["Sports > Football"], "already exists"),
        (categories.add_category, ["sports/footbal"], "did you mean sports/football"),
        (categories.add_category, ["sport/curling"], "did you mean sports"),
        (categories.add_category, ["Q&A/.."], "not a valid category path"),
        (categories.add_category, ["a/" * 9], "8 levels"),
        (categories.add_category, ["x" * 3000], "3,000 characters"),
        (categories.rename_category, ["footbal", "Soccer"], "did you mean sports/football"),
        (categories.rename_category, ["golf", "football"], "already named"),
        (categories.rename_category, ["golf", " "], "needs a name"),
        (categories.move_category, ["sports", "sports/golf"], "into itself"),
        (categories.move_category, ["golf", "sports"], "already exists"),
        (categories.move_category, ["golf", "gmaes"], "did you mean games"),
        (categories.merge_categories, ["adult/dating", "games"], "adult category"),
        (categories.delete_category, ["adult"], "adult category"),
    ]:
        with pytest.raises(sitesort.InputError, match=message):
            function(*arguments, builder.location)
    assert categories.list_categories(builder.location) == before


def test_exported_taxonomy_trains_model_with_own_categories(builder, tmp_path):
    names = {"en": "Bonsai", "zh": "盆景"}
    categories.add_category("name/no", builder.location, name=names, description="Trees", keywords="juniper, wiring")
    categories.move_category("sports/football", "sports/soccer", builder.location)
    (tmp_path / "exported.yaml").write_text(export_taxonomy(builder.location), "utf-8")
    model = sitesort.train(taxonomy=tmp_path / "exported.yaml")
    assert set(model.taxonomy.index) == set(list_ids(builder)) and model.taxonomy["name/no"].names == names
    texts = ["Wiring a juniper bonsai: prune the juniper, then wire the bonsai.", FOOTBALL]
    assert [sitesort.classify(text, model=model).best_guess for text in texts] == ["name/no", "sports/soccer"]


def test_persian_names_are_in_alphabetical_order(builder):
    names = ["آب", "برق", "پزشکی", "تاریخ", "کتاب", "گردش", "لباس", "ورزش", "هنر"]
    for index, name in enumerate(reversed(names)):
        categories.add_category(f"law/c{index}", builder.location, name={"fa": name})
    rows = categories.list_categories(builder.location, lang="fa")
    assert [row["name"] for row in rows if row["parent"] == "law"] == names


def test_library_classes_are_numbered_and_ordered(tmp_path):
    location = DirectoryBuilder(str(tmp_path / "directory.db"), "clc").location
    with open_catalog(location) as (_, catalog):
        assert catalog.get_name("F", "zh") == "F 经济" and catalog.resolve_category("F 经济") == "F"
        assert "".join(catalog.list_children("", None, "zh")) == "ABCDEFGHIJKNOPQRSTUVXZ"
