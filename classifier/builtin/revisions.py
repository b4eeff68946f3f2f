"""Comparison of a stored built-in model with the installed one."""

import io
import zipfile
from pathlib import Path
from typing import IO, Any

import orjson

from classifier.modelfile import BUILT_IN_DIRECTORY, BUILT_IN_MODELS, HEADER_NAME, TWO_STAGE_MODEL

# Format 1 has no revision, and a model that was trained from a built-in one kept its name. The size of the word
# weights identifies the two files that sitesort 0.1.0 shipped.
_FORMAT_1_WEIGHT_SIZES = {"web": 3_967_104, "clc": 3_314_420}


def has_newer_revision(model_bytes: bytes) -> bool:
    """Return whether `model_bytes` is an unmodified built-in model that is older than the installed one."""
    name, revision = _read_revision(io.BytesIO(model_bytes))
    if name not in BUILT_IN_MODELS or revision is None:
        return False
    installed_path = BUILT_IN_DIRECTORY / f"{'web' if name == TWO_STAGE_MODEL else name}.model"
    return revision < (_read_revision(installed_path)[1] or 0)


def _read_revision(file: Path | IO[bytes]) -> tuple[str, int | None]:
    """Return the model's name, and its revision or None if it is not a built-in model."""
    with zipfile.ZipFile(file) as archive:
        header: dict[str, Any] = orjson.loads(archive.read(HEADER_NAME))
        sizes = {info.filename: info.file_size for info in archive.infolist()}
    name = header["name"]
    if header["format"] == 1:
        return name, 0 if sizes.get("word_weights.values.npy", 0) == _FORMAT_1_WEIGHT_SIZES.get(name) else None
    return name, header["revision"] or None
