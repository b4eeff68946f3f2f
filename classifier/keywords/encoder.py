"""A multilingual sentence encoder, used only while a model is built. Its vectors are cached on disk."""

import hashlib
import os
import warnings
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cached_property
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import Any
from zipfile import BadZipFile

import numpy as np
from numpy.typing import NDArray

from classifier.errors import ClassifierError
from classifier.second_stage.settings import MAX_TEXT_LENGTH, MAX_TOKEN_COUNT

CACHE_CHUNK_SIZE = 16_384  # phrases for each cache file and progress report
BATCH_SIZE = 128


class Encoder:
    def __init__(self, name_or_path: str, progress: Callable[[str], None]) -> None:
        self.name, self.progress = name_or_path, progress
        self.cache_directory = _get_cache_directory(name_or_path)
        self.vectors: dict[str, NDArray] = {}
        for path in sorted(self.cache_directory.glob("*.npz")):
            with suppress(OSError, ValueError, KeyError, EOFError, BadZipFile), np.load(path) as arrays:
                self.vectors.update(zip(arrays["words"].tolist(), arrays["vectors"], strict=True))

    def encode(self, phrases: Sequence[str]) -> NDArray:
        """Return a unit vector for each phrase, of shape (phrases, dimensions)."""
        missing = [phrase for phrase in dict.fromkeys(map(str.casefold, phrases)) if phrase not in self.vectors]
        for start in range(0, len(missing), CACHE_CHUNK_SIZE):
            self.progress(f"Encoding uncached words: {start:,} of {len(missing):,}")
            self._encode_and_cache(missing[start : start + CACHE_CHUNK_SIZE])
        return np.array([self.vectors[phrase.casefold()] for phrase in phrases], np.float32)

    def encode_texts(self, texts: Sequence[str]) -> NDArray:
        """Return a unit vector for the beginning of each text. The texts are cached as one batch."""
        path = self.cache_directory / f"{_compute_digest(repr(texts))}.npy"
        with suppress(OSError, ValueError, EOFError):
            return np.load(path).astype(np.float32)
        self.progress(f"Encoding {len(texts):,} uncached pages")
        beginnings = [text.strip()[:MAX_TEXT_LENGTH] for text in texts]
        vectors = self._network.encode(beginnings, batch_size=4, normalize_embeddings=True).astype(np.float16)
        with suppress(OSError):
            self.cache_directory.mkdir(parents=True, exist_ok=True)
            np.save(path, vectors)
        return vectors.astype(np.float32)

    def _encode_and_cache(self, phrases: list[str]) -> None:
        # The spelling with fewer tokens gives the better vector: `Fußball` and `Messi`, not `fußball` and `messi`.
        spellings = {phrase: min(phrase, phrase.capitalize(), key=self._count_tokens) for phrase in phrases}
        phrases = sorted(phrases, key=lambda phrase: self._count_tokens(spellings[phrase]))  # minimizes padding
        batches = (phrases[start : start + BATCH_SIZE] for start in range(0, len(phrases), BATCH_SIZE))
        vectors = np.vstack([self._encode_batch([spellings[phrase] for phrase in batch]) for batch in batches])
        self.vectors.update(zip(phrases, vectors, strict=True))
        with suppress(OSError):  # a cache that cannot be written only costs time
            self.cache_directory.mkdir(parents=True, exist_ok=True)
            np.savez(
                self.cache_directory / _compute_digest("\n".join(phrases)), words=np.array(phrases), vectors=vectors
            )

    def _encode_batch(self, batch: list[str]) -> NDArray:
        vectors = self._network.encode(batch, batch_size=BATCH_SIZE, normalize_embeddings=True, show_progress_bar=False)
        return vectors.astype(np.float16)

    def _count_tokens(self, phrase: str) -> int:
        return len(self._network.tokenizer.tokenize(phrase))

    @cached_property
    def _network(self) -> Any:
        loader = import_from_extra("sentence_transformers").SentenceTransformer
        try:
            network = loader(self.name, device="cpu").float()
        except Exception as error:  # the hub client, the loader and the weight reader raise unrelated types
            cause = str(error).strip().partition("\n")[0].rstrip(".")
            raise ClassifierError(f"Cannot load the encoder {self.name}: {cause}.") from error
        network.max_seq_length = MAX_TOKEN_COUNT
        # 8-bit weights halve the encoding time, and the vectors keep a cosine of .97 with the original ones.
        torch = import_from_extra("torch")
        with warnings.catch_warnings(action="ignore"):
            settings = {torch.nn.Linear: torch.ao.quantization.per_channel_dynamic_qconfig}
            return torch.ao.quantization.quantize_dynamic(network, settings, inplace=True)


def import_from_extra(module: str) -> ModuleType:
    try:
        return import_module(module)
    except ImportError as error:
        raise ClassifierError(f"An encoder needs the `encoder` extra of sitesort, which has {module}.") from error


def _get_cache_directory(name_or_path: str) -> Path:
    """The key includes modification times, because a local encoder may be replaced under the same path."""
    directory = Path(name_or_path)
    modification_times = sorted(path.stat().st_mtime_ns for path in directory.glob("*") if path.is_file())
    root = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
    return root / "sitesort" / _compute_digest(f"{name_or_path} {modification_times}")


def _compute_digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:16]
