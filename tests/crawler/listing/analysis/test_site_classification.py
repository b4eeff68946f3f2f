import numpy as np
import pytest

from classifier.modelfile import load_model
from crawler.extract import extract_text
from crawler.listing.analysis.site_classification import apply_hysteresis, classify_site
from storage.schema.records import PageRecord, get_utc_now, is_adult_category


@pytest.mark.parametrize(
    ("current_category", "above_threshold", "category"),
    [
        (None, {"food": 0.05, "sports": 0.1}, "sports"),
        ("food", {"food": 0.05, "sports": 0.1}, "food"),
        ("food", {"food": 0.05, "sports": 0.2}, "sports"),
        ("food", {"food": -0.05}, "food"),
        ("food", {"food": -0.15}, None),
        ("food", {"food": 0.2, "food/baking": 0.05}, "food"),
        ("food", {"food": 0.2, "food/baking": 0.15}, "food/baking"),
        ("food/baking", {"food": 0.2, "food/baking": -0.05}, "food/baking"),
        ("food/baking", {"food": 0.2, "food/baking": -0.15}, "food"),
    ],
)
def test_hysteresis_keeps_category_within_margin(current_category, above_threshold, category):
    model = load_model("web")
    row = np.zeros(len(model.taxonomy.categories))
    for name, excess in above_threshold.items():
        row[model.taxonomy.index[name]] = model.threshold + excess
    verdict = apply_hysteresis(model, row, current_category)
    assert verdict.category == category
    assert [member.category for member in verdict.categories[:1]] == [category][: bool(category)]


@pytest.mark.parametrize(("adult_page_index", "expected"), [(0, True), (3, False)])
def test_site_is_adult_only_with_adult_home_page(adult_page_index, expected):
    texts = [f"Recipe {n}: whisk the eggs with butter and flour, and bake the cake in the oven." for n in range(9)]
    texts.insert(adult_page_index, "Free porn videos: hardcore xxx sex movies with nude pornstars.")
    stored = [
        (
            PageRecord(f"http://a.test/{n}", "ok", "", get_utc_now(), 1, text_hash=n),
            extract_text(text).positions.to_bytes(),
        )
        for n, text in enumerate(texts)
    ]
    categories = [
        member.category for member in classify_site(load_model("web"), stored, "food/baking").verdict.categories
    ]
    assert any(map(is_adult_category, categories)) == expected
