import json
from pathlib import Path

import numpy as np
import pytest

from classifier.modelfile import deserialize_model, load_model, serialize_model
from tests.classifier.pages import make_page

FIXTURE_DIRECTORY = Path(__file__).parents[1] / "data" / "released_models"
EXPECTED = json.loads((FIXTURE_DIRECTORY / "expected.json").read_bytes())
PAGES = [make_page(**fields) for fields in EXPECTED["pages"]]


@pytest.mark.parametrize("name", EXPECTED["results"])
@pytest.mark.parametrize("is_saved_again", [False, True])
def test_released_model_gives_released_results(name, is_saved_again):
    model, expected = load_model(FIXTURE_DIRECTORY / f"{name}.model"), EXPECTED["results"][name]
    if is_saved_again:
        model = deserialize_model(serialize_model(model))
    assert np.allclose(model.compute_memberships(PAGES), [result["memberships"] for result in expected], atol=1e-5)
    assert [(verdict.category, verdict.best_guess) for verdict in model.classify(PAGES)] == [
        (result["category"], result["best_guess"]) for result in expected
    ]
