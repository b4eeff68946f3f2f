"""A BERT-style sentence encoder on ONNX Runtime. Needs the `onnx` extra.

The ONNX graph is built from the published safetensors weights, so neither PyTorch nor a converted copy is needed.
"""

import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import ml_dtypes  # noqa: F401 (registers bfloat16 with NumPy)
import numpy as np
import onnxruntime
import orjson
from huggingface_hub import snapshot_download, try_to_load_from_cache
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper
from safetensors.numpy import load_file
from tokenizers import Tokenizer

from classifier.errors import ClassifierError
from classifier.second_stage.settings import ENCODER_NAME, MAX_TOKEN_COUNT

DIRECTORY_VARIABLE = "SITESORT_ENCODER_DIRECTORY"
FILE_NAMES = ("config.json", "tokenizer.json", "model.safetensors")


class SentenceEncoder:
    def __init__(self, directory: Path) -> None:
        config = orjson.loads((directory / "config.json").read_bytes())
        weights = load_file(directory / "model.safetensors")
        self._tokenizer = Tokenizer.from_file(str(directory / "tokenizer.json"))
        self._tokenizer.enable_truncation(MAX_TOKEN_COUNT)
        # The token table is nine tenths of the weights, so it stays outside the graph in its compact type.
        self._token_vectors = weights["embeddings.word_embeddings.weight"]
        positions = weights["embeddings.position_embeddings.weight"][config["pad_token_id"] + 1 :].astype(np.float32)
        self._position_vectors = positions + weights["embeddings.token_type_embeddings.weight"][0].astype(np.float32)
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1  # classification already runs a process on each core
        self._session = onnxruntime.InferenceSession(_GraphBuilder(weights, config).serialize(), options)

    def encode(self, texts: Sequence[str]) -> NDArray:
        """Return the unit vector of each text's first token, of shape (texts, dimensions)."""
        vectors = []
        for text in texts:
            ids = self._tokenizer.encode(text).ids
            inputs = self._token_vectors[ids].astype(np.float32) + self._position_vectors[: len(ids)]
            vectors.append(self._session.run(None, {"embeddings": inputs})[0][0])
        return np.array(vectors) / np.linalg.norm(vectors, axis=1, keepdims=True)


def load_sentence_encoder() -> SentenceEncoder:
    """Load the encoder from `DIRECTORY_VARIABLE`, or else from the Hugging Face cache, downloading it if necessary."""
    source = os.environ.get(DIRECTORY_VARIABLE)
    try:
        return SentenceEncoder(Path(source) if source else _download_encoder())
    except Exception as error:  # the hub client, the tokenizer and the weight reader raise unrelated types
        cause = str(error).strip().partition("\n")[0].rstrip(".")
        raise ClassifierError(f"Cannot load the encoder {source or ENCODER_NAME}: {cause}.") from error


def _download_encoder() -> Path:
    paths = [try_to_load_from_cache(ENCODER_NAME, name) for name in FILE_NAMES]
    if all(isinstance(path, str) for path in paths):
        return Path(str(paths[0])).parent
    return Path(snapshot_download(ENCODER_NAME, allow_patterns=list(FILE_NAMES)))


class _GraphBuilder:
    """Builds the transformer layers for one unpadded text. Each `_add_*` method returns the name of its output."""

    def __init__(self, weights: Mapping[str, NDArray], config: Mapping[str, Any]) -> None:
        self._weights, self._config = weights, config
        self._nodes: list[Any] = []
        self._constants: list[Any] = []

    def serialize(self) -> bytes:
        hidden = self._add_normalization("embeddings", "embeddings")
        for layer in range(self._config["num_hidden_layers"]):
            prefix = f"encoder.layer.{layer}"
            attended = self._add_attention(hidden, f"{prefix}.attention.self")
            hidden = self._add_residual(attended, hidden, f"{prefix}.attention.output")
            expanded = self._add_node("Gelu", self._add_linear(hidden, f"{prefix}.intermediate.dense"))
            hidden = self._add_residual(expanded, hidden, f"{prefix}.output")
        shape = ["tokens", self._config["hidden_size"]]
        inputs, outputs = (
            [helper.make_tensor_value_info(name, TensorProto.FLOAT, shape)] for name in ("embeddings", hidden)
        )
        graph = helper.make_graph(self._nodes, "encoder", inputs, outputs, self._constants)
        return helper.make_model(graph, opset_imports=[helper.make_opsetid("", 20)], ir_version=9).SerializeToString()

    def _add_attention(self, hidden: str, prefix: str) -> str:
        size, head_count = self._config["hidden_size"], self._config["num_attention_heads"]

        def add_heads(name: str, axes: tuple[int, int, int]) -> str:
            shape = np.array([-1, head_count, size // head_count])
            return self._add_node(
                "Transpose", self._add_node("Reshape", self._add_linear(hidden, f"{prefix}.{name}"), shape), perm=axes
            )

        products = self._add_node("MatMul", add_heads("query", (1, 0, 2)), add_heads("key", (1, 2, 0)))
        logits = self._add_node("Mul", products, np.array((size // head_count) ** -0.5, np.float32))
        values = self._add_node("MatMul", self._add_node("Softmax", logits), add_heads("value", (1, 0, 2)))
        return self._add_node("Reshape", self._add_node("Transpose", values, perm=(1, 0, 2)), np.array([-1, size]))

    def _add_residual(self, branch: str, hidden: str, prefix: str) -> str:
        return self._add_normalization(
            self._add_node("Add", self._add_linear(branch, f"{prefix}.dense"), hidden), prefix
        )

    def _add_linear(self, hidden: str, prefix: str) -> str:
        return self._add_node("Gemm", hidden, *self._get_parameters(prefix), transB=1)

    def _add_normalization(self, hidden: str, prefix: str) -> str:
        parameters = self._get_parameters(f"{prefix}.LayerNorm")
        return self._add_node("LayerNormalization", hidden, *parameters, epsilon=self._config["layer_norm_eps"])

    def _add_node(self, operator: str, *inputs: str | NDArray, **attributes: Any) -> str:
        names = [value if isinstance(value, str) else self._add_constant(value) for value in inputs]
        self._nodes.append(helper.make_node(operator, names, [f"node{len(self._nodes)}"], **attributes))
        return self._nodes[-1].output[0]

    def _add_constant(self, value: NDArray) -> str:
        self._constants.append(numpy_helper.from_array(value, f"constant{len(self._constants)}"))
        return self._constants[-1].name

    def _get_parameters(self, prefix: str) -> list[NDArray]:
        return [self._weights[f"{prefix}.{name}"].astype(np.float32) for name in ("weight", "bias")]
