from dataclasses import replace

import pytest

from classifier.modelfile import load_model
from crawler.listing.directory.directory_model import DirectoryModel, change_model
from storage.database import Database


@pytest.fixture
def database(tmp_path):
    with Database(tmp_path / "sites.db", create=True) as database:
        yield database


def test_stored_built_in_model_is_loaded(database):
    change_model(database, "clc")
    assert DirectoryModel(database).get().labels == load_model("clc").labels


def test_stored_copy_is_used_if_installed_model_differs(database):
    change_model(database, replace(load_model("clc"), threshold=0.123))
    model = DirectoryModel(database).get()
    assert (model.name, model.threshold) == ("clc", 0.123)
