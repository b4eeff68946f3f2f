"""The second stage, with a one-layer encoder of random weights in place of the published one."""

import json
import sys

import numpy as np
import pytest
from scipy.special import erf, softmax

from classifier.errors import ClassifierError
from classifier.modelfile import deserialize_model, load_model, serialize_model
from classifier.second_stage import evaluator
from tests.classifier.pages import make_page

network = pytest.importorskip("classifier.second_stage.network")

SIZE, HEAD_COUNT = 384, 4
WORDS = ["<s>", "<unk>", "thank", "you", "kindly"]
PROJECTIONS = [f"attention.self.{name}" for name in ("query", "key", "value")]
LINEAR_LAYERS = [*PROJECTIONS, "attention.output.dense", "intermediate.dense", "output.dense"]
CERTAIN_PAGE = make_page(body="The striker scored twice and the goalkeeper saved a penalty in the football league.")
UNCERTAIN_PAGE = make_page(body="thank you kindly")


@pytest.fixture
def weights(tmp_path, monkeypatch):
    from safetensors.numpy import save_file

    shapes = {f"embeddings.{name}_embeddings.weight": (20, SIZE) for name in ("word", "position", "token_type")}
    for name in LINEAR_LAYERS:
        shapes |= {f"encoder.layer.0.{name}.weight": (SIZE, SIZE), f"encoder.layer.0.{name}.bias": (SIZE,)}
    for name in ("embeddings", "encoder.layer.0.attention.output", "encoder.layer.0.output"):
        shapes |= {f"{name}.LayerNorm.weight": (SIZE,), f"{name}.LayerNorm.bias": (SIZE,)}
    generator = np.random.default_rng(0)
    arrays = {name: generator.normal(0, 0.3, shape).astype(np.float32) for name, shape in shapes.items()}
    save_file(arrays, tmp_path / "model.safetensors")
    config = {"hidden_size": SIZE, "num_attention_heads": HEAD_COUNT, "num_hidden_layers": 1}
    (tmp_path / "config.json").write_text(json.dumps(config | {"pad_token_id": 1, "layer_norm_eps": 1e-5}))
    model = {"type": "WordLevel", "vocab": {word: index for index, word in enumerate(WORDS)}, "unk_token": "<unk>"}
    tokenizer = {"version": "1.0", "added_tokens": [], "model": model, "pre_tokenizer": {"type": "Whitespace"}}
    (tmp_path / "tokenizer.json").write_text(json.dumps(tokenizer))
    monkeypatch.setenv(network.DIRECTORY_VARIABLE, str(tmp_path))
    return arrays


@pytest.fixture(autouse=True)
def clear_encoder_cache():
    yield
    evaluator._load_encoder.cache_clear()


def test_encode_matches_direct_calculation(weights):
    def apply_linear(values, name):
        return values @ weights[f"encoder.layer.0.{name}.weight"].T + weights[f"encoder.layer.0.{name}.bias"]

    def apply_norm(values, name):
        standardized = (values - values.mean(1, keepdims=True)) / np.sqrt(values.var(1, keepdims=True) + 1e-5)
        return standardized * weights[f"{name}.LayerNorm.weight"] + weights[f"{name}.LayerNorm.bias"]

    hidden = sum(weights[f"embeddings.{name}_embeddings.weight"][2:5] for name in ("word", "position"))
    hidden = apply_norm(hidden + weights["embeddings.token_type_embeddings.weight"][0], "embeddings")
    query, key, value = (apply_linear(hidden, name).reshape(3, HEAD_COUNT, -1) for name in PROJECTIONS)
    attention = softmax(np.einsum("qhd,khd->hqk", query, key) / np.sqrt(SIZE / HEAD_COUNT), axis=2)
    attended = np.einsum("hqk,khd->qhd", attention, value).reshape(3, SIZE)
    hidden = apply_norm(hidden + apply_linear(attended, "attention.output.dense"), "encoder.layer.0.attention.output")
    expanded = apply_linear(hidden, "intermediate.dense")
    hidden += apply_linear(expanded * (1 + erf(expanded / np.sqrt(2))) / 2, "output.dense")
    expected = apply_norm(hidden, "encoder.layer.0.output")[0]
    actual = network.load_sentence_encoder().encode(["thank you kindly"])[0]
    assert np.allclose(actual, expected / np.linalg.norm(expected), atol=1e-4)


@pytest.mark.usefixtures("weights")
def test_second_stage_changes_only_uncertain_pages():
    model, pages = deserialize_model(serialize_model(load_model("web-encoder"))), [CERTAIN_PAGE, UNCERTAIN_PAGE]
    is_unchanged = model.scorer.compute_scores(pages) == load_model("web").scorer.compute_scores(pages)
    assert is_unchanged.all(axis=1).tolist() == [True, False]


@pytest.mark.usefixtures("weights")
def test_contributions_add_up_to_revised_scores():
    scorer = load_model("web-encoder").scorer
    contributions = scorer.compute_contributions(UNCERTAIN_PAGE)
    assert np.allclose(contributions.evidence.sum(0) + contributions.priors, scorer.compute_scores([UNCERTAIN_PAGE]))


def test_load_model_reports_missing_encoder_files(tmp_path, monkeypatch):
    monkeypatch.setenv(network.DIRECTORY_VARIABLE, str(tmp_path))
    with pytest.raises(ClassifierError, match=r"Cannot load the encoder .*config\.json"):
        load_model("web-encoder")


def test_load_model_reports_missing_extra(monkeypatch):
    monkeypatch.setitem(sys.modules, "classifier.second_stage.network", None)
    with pytest.raises(ClassifierError, match="needs the `onnx` extra"):
        load_model("web-encoder")
