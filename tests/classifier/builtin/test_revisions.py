from pathlib import Path

import numpy as np
import pytest

from classifier.builtin.revisions import has_newer_revision
from classifier.modelfile import read_archive, read_model_bytes, write_archive

RELEASED_MODEL = Path(__file__).parents[2] / "data" / "released_models" / "keywords.model"
RELEASED_WEIGHT_COUNT = 1_983_488  # of the web model of sitesort 0.1.0


@pytest.mark.parametrize("name", ["web", "clc"])
def test_installed_model_is_current(name):
    assert not has_newer_revision(read_model_bytes(name))


@pytest.mark.parametrize(
    ("header_changes", "weight_count", "expected"),
    [
        ({"name": "web"}, RELEASED_WEIGHT_COUNT, True),
        ({"name": "web"}, RELEASED_WEIGHT_COUNT + 1, False),  # trained from it
        ({"name": "mine"}, RELEASED_WEIGHT_COUNT, False),
        ({"name": "web", "format": 2, "revision": 0}, 1, False),  # trained from a later `web`
        ({"name": "web", "format": 2, "revision": 999}, 1, False),
    ],
)
def test_has_newer_revision_only_for_unmodified_older_model(header_changes, weight_count, expected):
    header = read_archive(RELEASED_MODEL.read_bytes())[0] | header_changes
    data = write_archive(header, {"word_weights.values": np.zeros(weight_count, np.float16)})
    assert has_newer_revision(data) == expected
