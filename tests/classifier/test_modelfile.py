import io
import pickle
import zipfile
from pathlib import Path

import numpy as np
import orjson
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from classifier.errors import ClassifierError
from classifier.modelfile import deserialize_model, load_model, save_model, serialize_model
from tests.classifier.pages import make_page

PAGES = [make_page(body=text) for text in ("star planet orbit", "bake flour", "goal team gene")]
FIXTURE_DIRECTORY = Path(__file__).parents[1] / "data" / "released_models"


@pytest.fixture(scope="module", params=["fuzzy", "fwca"])
def model(request):
    return load_model(FIXTURE_DIRECTORY / f"{request.param}.model")


def rewrite_archive(model, changes, compression=zipfile.ZIP_STORED):
    buffer = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(serialize_model(model))) as old, zipfile.ZipFile(buffer, "w", compression) as new:
        for name in old.namelist():
            new.writestr(name, changes.get(name, lambda content: content)(old.read(name)))
    return buffer.getvalue()


def encode_array(array):
    buffer = io.BytesIO()
    np.save(buffer, array)
    return buffer.getvalue()


def test_save_model_round_trips(model, tmp_path):
    save_model(model, tmp_path / "my.model")
    loaded = load_model(tmp_path / "my.model")
    assert loaded.classify(PAGES) == model.classify(PAGES) and serialize_model(loaded) == serialize_model(model)


def test_model_file_is_readable_by_numpy(model, tmp_path):
    save_model(model, tmp_path / "my.model")
    with np.load(tmp_path / "my.model", allow_pickle=False) as arrays:
        assert np.array_equal(arrays["word_weights.values"], model.scorer.word_weights.values)


@settings(derandomize=True, deadline=None, max_examples=80)
@given(fraction=st.floats(0, 1, exclude_max=True), flip=st.integers(0, 255))
def test_deserialize_model_rejects_corruption_that_changes_results(model, fraction, flip):
    data = bytearray(serialize_model(model))
    offset = int(fraction * len(data))
    data[offset] ^= flip
    try:
        loaded = deserialize_model(bytes(data if flip else data[:offset]))
    except ClassifierError as error:
        assert "damaged" in str(error)
    else:
        assert loaded.classify(PAGES) == model.classify(PAGES)


@pytest.mark.parametrize("field", ["format", "tokenizer"])
def test_deserialize_model_rejects_newer_version(model, field):
    newer = rewrite_archive(model, {"model.json": lambda old: orjson.dumps(orjson.loads(old) | {field: 99})})
    with pytest.raises(ClassifierError, match="newer sitesort"):
        deserialize_model(newer)


@pytest.mark.parametrize(
    "changes",
    [
        {"word_weights.values.npy": lambda _: encode_array(np.array([{"pickled": 1}]))},
        {
            "word_weights.values.npy": lambda _: encode_array(np.zeros(3)).replace(
                b"(3,), }" + b" " * 12, b"(3000000000000,), }"
            )
        },
        {"word_weights.values.npy": lambda old: encode_array(np.load(io.BytesIO(old)) * np.nan)},
        {"word_weights.labels.npy": lambda old: encode_array(np.load(io.BytesIO(old)) + 50)},
        {"word_weights.starts.npy": lambda _: encode_array(np.zeros(2, int))},
        {"model.json": lambda _: b"[]"},
        {"model.json": lambda old: orjson.dumps(orjson.loads(old) | {"labels": ["food"]})},
    ],
)
def test_deserialize_model_rejects_inconsistent_members(model, changes):
    with pytest.raises(ClassifierError, match="damaged"):
        deserialize_model(rewrite_archive(model, changes))


def test_deserialize_model_rejects_other_file_types(model):
    for data in (b"", pickle.dumps(model), rewrite_archive(model, {}, zipfile.ZIP_DEFLATED)):
        with pytest.raises(ClassifierError, match="not a sitesort model"):
            deserialize_model(data)


def test_load_model_lists_built_in_models_for_missing_file(tmp_path):
    with pytest.raises(ClassifierError, match="web, clc"):
        load_model(tmp_path / "absent.model")


def test_save_model_keeps_old_file_on_full_disk(model, tmp_path, monkeypatch):
    def raise_disk_full(_):
        raise OSError(28, "No space left on device")

    (tmp_path / "my.model").write_bytes(b"old")
    monkeypatch.setattr("os.fsync", raise_disk_full)
    with pytest.raises(ClassifierError, match="No space left"):
        save_model(model, tmp_path / "my.model")
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"old"]
