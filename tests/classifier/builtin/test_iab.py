import pytest

from classifier.builtin.iab import IabCategory, find_iab_category, load_iab_mapping
from classifier.modelfile import load_model
from classifier.taxonomy.tree import Category, Taxonomy

TAXONOMY = Taxonomy(
    (
        Category("entertainment", mappings={"iab": ["Pop Culture"]}),  # as sitesort 0.1.0 stored it
        Category("entertainment/movies"),
        Category("Pitch", mappings={"iab": ["Soccer"]}),
        Category("Pitch/Youth"),
        Category("Barbecue", mappings={"iab": ["Barbecues and Grilling"]}),
        Category("Other"),
    )
)


@pytest.mark.parametrize(
    ("category_id", "expected"),
    [
        ("entertainment/movies", IabCategory("324", "Movies")),
        ("entertainment/music/jazz", IabCategory("338", "Music")),
        ("games/board-games", IabCategory("270", "Board Games and Puzzles")),
        ("games/gambling", IabCategory("181", "Casinos & Gambling")),
        ("Pitch/Youth", IabCategory("533", "Soccer")),
        ("Barbecue", IabCategory(None, "Barbecues and Grilling")),
        ("Other", None),
    ],
)
def test_find_iab_category_uses_nearest_mapping(category_id, expected):
    assert find_iab_category(category_id, TAXONOMY) == expected


def test_iab_mapping_covers_every_web_category():
    assert load_iab_mapping().keys() == load_model("web").taxonomy.index.keys()
