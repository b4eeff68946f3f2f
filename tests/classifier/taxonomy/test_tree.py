import pytest

from classifier.taxonomy.tree import Category, Taxonomy, are_on_same_path, is_in_subtree

TAXONOMY = Taxonomy(
    (
        Category("sports", {"en": "Sports & Games", "zh": "体育"}),
        Category("sports/football", {"en": "Football", "zh": "足球"}),
        Category("sports/other", {"en": "Other"}),
        Category("health", {"en": "Health", "fa": "پزشکی"}),
        Category("health/hiv", {"en": "HIV/AIDS"}),
        Category("health/other", {"en": "Other"}),
        Category("health/Football"),
        Category("🍎"),
    )
)


@pytest.mark.parametrize(
    ("raw_value", "expected"),
    [
        (" /Sports/FOOTBALL/ ", "sports/football"),
        ("football", "sports/football"),
        ("Sports & Games › Football", "sports/football"),
        ("sports > 足球", "sports/football"),
        ("體育 / 足球", "sports/football"),
        ("پزشكي", "health"),
        ("Ｈealth", "health"),
        ("hiv/aids", "health/hiv"),
        ("Health > Other", "health/other"),
        ("Other", None),
        ("Health/足球", None),
        ("🍌", None),
        ("", None),
    ],
)
def test_find_resolves_spelling_variants(raw_value, expected):
    category = TAXONOMY.find(raw_value)
    assert (category and category.id) == expected


@pytest.mark.parametrize(
    ("category_id", "root_id", "is_descendant", "is_on_path"),
    [("a", "a", True, True), ("a/b", "a", True, True), ("a", "a/b", False, True), ("ab", "a", False, False)],
)
def test_path_predicates(category_id, root_id, is_descendant, is_on_path):
    assert (is_in_subtree(category_id, root_id), are_on_same_path(category_id, root_id)) == (is_descendant, is_on_path)
