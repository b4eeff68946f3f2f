"""The model file: an uncompressed zip of `model.json` and NumPy arrays. It holds no pickle, and no code is executed."""

import io
import math
import mmap
import os
import struct
import zipfile
from collections.abc import Iterator, Mapping
from dataclasses import MISSING, astuple, fields
from pathlib import Path
from typing import Any, TypeAlias, get_type_hints

import numpy as np
import orjson
from isal import isal_zlib
from numpy.typing import NDArray

from classifier.atomic_write import open_atomic
from classifier.calibration import Calibration, HierarchicalCalibration, KeywordCalibration
from classifier.errors import ClassifierError
from classifier.features.positions import Position
from classifier.fuzzy.evaluator import FuzzyEvaluator
from classifier.fuzzy.fwca import Fwca
from classifier.methods.learner import Learner, VectorScorer
from classifier.model import Model
from classifier.second_stage.evaluator import TwoStageEvaluator
from classifier.taxonomy.tree import Category, Taxonomy
from classifier.text.tokenizer import TOKENIZER_VERSION, TokenizedPage

FORMAT_VERSION = 2
MAX_FILE_SIZE = 2 * 2**30
TWO_STAGE_MODEL = "web-encoder"  # `web` with the second stage
BUILT_IN_MODELS = ("web", "clc", TWO_STAGE_MODEL)
BUILT_IN_DIRECTORY = Path(__file__).with_name("builtin")
TOPIC_HEAD_PATH = BUILT_IN_DIRECTORY / "web-encoder.npz"

ModelBytes: TypeAlias = bytes | mmap.mmap

HEADER_NAME = "model.json"
_LOCAL_HEADER = struct.Struct("<26xHH")  # of a zip member; it ends with the lengths of the name and the extra field
_PADDING_FIELD_ID = 0xD935
_ALIGNMENT = 16
_MAX_ARRAY_HEADER_SIZE = 1024
_CORRUPTION_ERRORS = (
    *(zipfile.BadZipFile, struct.error, EOFError, OSError),
    *(ValueError, LookupError, TypeError, AttributeError, RuntimeError),
)

# The keys below are the file format, and must never change. A layout has one entry for each field of a dataclass, in
# field order: the key of an array, or the key and layout of a nested dataclass. A field that was added later goes
# last and has a default, which applies to older files.
Layout: TypeAlias = tuple["str | tuple[str, Layout]", ...]

VOCABULARY_LAYOUT: Layout = ("keys", "parts_of_speech", "rarities", "unknown_rarity")
MATRIX_LAYOUT: Layout = ("values", "columns", "starts", "width")
_WORD_WEIGHTS: Layout = ("values", "labels", "starts", "width")
_FEATURES: Layout = (
    ("vocabulary", VOCABULARY_LAYOUT),
    "position_weights",
    "part_of_speech_weights",
    "frequency_weights",
    "length_smoothing",
)
_HYPERPLANES: Layout = (("weights", MATRIX_LAYOUT), "biases")
_PAGE_INDEX: Layout = (("rare", MATRIX_LAYOUT), "common_terms", "common")
_LEARNER_LAYOUTS: dict[str, Layout] = {
    "knn": (("index", _PAGE_INDEX), "ballots"),
    "ib3": (("index", _PAGE_INDEX), "ballots"),
    "kdtree": ("terms", "axes", "points", "targets"),
    "svm": _HYPERPLANES,
    "kernel-svm": (("index", _PAGE_INDEX), ("planes", _HYPERPLANES)),
    "bayes": ("unseen_weights", ("extra_weights", MATRIX_LAYOUT)),
    "tree": ("terms", "thresholds", "children", "shares"),
    "regression": _HYPERPLANES,
}
_SCORERS: dict[str, tuple[type, Layout]] = {
    "fuzzy": (FuzzyEvaluator, (("features", _FEATURES), ("word_weights", _WORD_WEIGHTS), "priors")),
    "fwca": (Fwca, (("vocabulary", VOCABULARY_LAYOUT), ("word_weights", _WORD_WEIGHTS), "references", "label_count")),
    **{
        method: (VectorScorer, (("features", _FEATURES), ("learner", layout)))
        for method, layout in _LEARNER_LAYOUTS.items()
    },
}
TOPIC_HEAD_LAYOUT: Layout = ("columns", "weights", "priors")
_TWO_STAGE_SCORER: tuple[type, Layout] = TwoStageEvaluator, (*_SCORERS["fuzzy"][1], ("head", TOPIC_HEAD_LAYOUT))
_CURVE_KEYS = ("sharpness", "rivalry", "outside", "bias")
_CALIBRATIONS: dict[str, tuple[type[Calibration], tuple[str, ...]]] = {
    "flat": (Calibration, _CURVE_KEYS),
    "keyword": (KeywordCalibration, (*_CURVE_KEYS, "bend", "focus")),
    "hierarchical": (HierarchicalCalibration, (*_CURVE_KEYS, "subtopic_sharpness")),
}


def load_model(name_or_path: str | Path) -> Model:
    """Load a built-in model by name, or a model file. Raises ClassifierError if it is missing or invalid."""
    return deserialize_model(read_model_bytes(name_or_path), str(name_or_path))


def read_model_bytes(name_or_path: str | Path) -> ModelBytes:
    """A built-in model is memory-mapped, so processes share it. A user's file is not, as it may be overwritten."""
    if name_or_path == TWO_STAGE_MODEL:
        header, arrays = read_archive(read_model_bytes("web"))
        head_arrays = read_archive(TOPIC_HEAD_PATH.read_bytes())[1]
        return write_archive(header | {"name": TWO_STAGE_MODEL, "stages": 2}, arrays | head_arrays)
    is_built_in = name_or_path in BUILT_IN_MODELS
    path = BUILT_IN_DIRECTORY / f"{name_or_path}.model" if is_built_in else Path(name_or_path)
    if not os.path.isfile(path):  # noqa: PTH113 (unlike Path.is_file, it never raises)
        raise ClassifierError(f"There is no model file {path}; the built-in models are {', '.join(BUILT_IN_MODELS)}.")
    if path.stat().st_size > MAX_FILE_SIZE:
        raise ClassifierError(f"{path} is larger than the {MAX_FILE_SIZE >> 30} GiB limit for a model file.")
    try:
        with path.open("rb") as file:
            return mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) if is_built_in else file.read()
    except OSError as error:
        raise ClassifierError(f"Cannot read the model {path}: {error.strerror}.") from error


def save_model(model: Model, path: str | Path) -> None:
    """Write the model atomically. Raises ClassifierError on failure, and leaves an existing file unchanged."""
    data = serialize_model(model)
    try:
        with open_atomic(Path(path)) as file:
            file.write(data)
    except OSError as error:
        raise ClassifierError(f"Cannot write the model to {path}: {error.strerror}.") from error


def serialize_model(model: Model) -> bytes:
    """Equal models give equal bytes."""
    header = _build_header(model)
    return write_archive(header, dict(flatten_arrays(model.scorer, _select_scorer(header)[1])))


def deserialize_model(data: ModelBytes, source: str = "The model") -> Model:
    """Raises ClassifierError, which names `source`, if `data` is corrupt or has a newer format."""
    try:
        header, arrays = read_archive(data)
        if header["format"] > FORMAT_VERSION or header["tokenizer"] > TOKENIZER_VERSION:
            raise ClassifierError(f"{source} was made by a newer sitesort; upgrade sitesort, or train it again.")
        if header["format"] == 1:
            _upgrade_format_1(header, arrays)
        model = _build_model(header, arrays)
        _validate_model(model)
    except ClassifierError:
        raise
    except _CORRUPTION_ERRORS as error:
        raise ClassifierError(f"{source} is damaged, or is not a sitesort model file.") from error
    return model


def write_archive(header: Mapping[str, Any], arrays: Mapping[str, NDArray]) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:  # a bare ZipInfo has a fixed timestamp
        archive.writestr(zipfile.ZipInfo(HEADER_NAME), orjson.dumps(header, option=orjson.OPT_SERIALIZE_NUMPY))
        for key, array in arrays.items():
            with archive.open(_build_aligned_info(f"{key}.npy", buffer.tell()), "w") as member:
                np.lib.format.write_array(member, array, version=(1, 0), allow_pickle=False)
    return buffer.getvalue()


def read_archive(data: ModelBytes) -> tuple[dict[str, Any], dict[str, NDArray]]:
    """Return the JSON header and the read-only arrays by key."""
    with zipfile.ZipFile(io.BytesIO(data) if isinstance(data, bytes) else data) as archive:  # type: ignore[arg-type]
        infos = archive.infolist()
        is_compressed = any(info.compress_type != zipfile.ZIP_STORED for info in infos)
        if is_compressed or sum(info.compress_size for info in infos) > len(data):
            raise ValueError("the members could unpack to more than the file's size")
        members = {info.filename: _view_member(data, info) for info in infos}
    header = orjson.loads(members.pop(HEADER_NAME))
    return header, {name.removesuffix(".npy"): _read_array(member) for name, member in members.items()}


def flatten_arrays(instance: Any, layout: Layout, prefix: str = "") -> Iterator[tuple[str, NDArray]]:
    """Yield the dotted key and the array of each field of a dataclass, recursively."""
    for field, entry in zip(fields(instance), layout, strict=True):
        value = getattr(instance, field.name)
        if isinstance(entry, str):
            yield prefix + entry, np.asarray(value, order="C")
        else:
            yield from flatten_arrays(value, entry[1], f"{prefix}{entry[0]}.")


def restore_instance(
    cls: Any, layout: Layout, arrays: Mapping[str, NDArray], prefix: str = "", method: str = ""
) -> Any:
    """The inverse of `flatten_arrays`. Field types come from the code; `method` selects the class of a `Learner`."""
    if cls is Learner:
        from classifier.methods import LEARNERS

        cls = LEARNERS[method]
    types, values = get_type_hints(cls), {}
    for field, entry in zip(fields(cls), layout, strict=True):
        field_type = types[field.name]
        if not isinstance(entry, str):
            values[field.name] = restore_instance(field_type, entry[1], arrays, f"{prefix}{entry[0]}.", method)
        elif prefix + entry in arrays or field.default is MISSING:
            array = arrays[prefix + entry]
            values[field.name] = field_type(array.item()) if field_type in (int, float, bool) else array
    return cls(**values)


def serialize_taxonomy(taxonomy: Taxonomy) -> list[dict[str, Any]]:
    return [{"id": each.id, "names": each.names, "mappings": each.mappings} for each in taxonomy.categories]


def deserialize_taxonomy(records: list[dict[str, Any]]) -> Taxonomy:
    return Taxonomy(tuple(Category(record["id"], record["names"], record["mappings"]) for record in records))


def _build_header(model: Model) -> dict[str, Any]:
    [(curve, keys)] = [(name, keys) for name, (cls, keys) in _CALIBRATIONS.items() if type(model.calibration) is cls]
    return {
        "format": FORMAT_VERSION,
        "tokenizer": TOKENIZER_VERSION,
        "name": model.name,
        "revision": model.revision,
        "method": model.method,
        "stages": 2 if isinstance(model.scorer, TwoStageEvaluator) else 1,
        "languages": model.languages,
        "threshold": model.threshold,
        "curve": curve,
        "calibration": dict(zip(keys, astuple(model.calibration), strict=True)),
        "labels": model.labels,
        "categories": serialize_taxonomy(model.taxonomy),
    }


def _select_scorer(header: Mapping[str, Any]) -> tuple[type, Layout]:
    return _TWO_STAGE_SCORER if header.get("stages") == 2 else _SCORERS[header["method"]]


def _upgrade_format_1(header: dict[str, Any], arrays: dict[str, NDArray]) -> None:
    """Add, in place, the entries that format 2 introduced."""
    header.update(curve="keyword" if "focus" in header["calibration"] else "flat", revision=0, languages=[])
    arrays["word_weights.width"] = np.array(len(header["labels"]))


def _build_model(header: dict[str, Any], arrays: Mapping[str, NDArray]) -> Model:
    calibration_type, calibration_keys = _CALIBRATIONS[header["curve"]]
    return Model(
        name=header["name"],
        method=header["method"],
        taxonomy=deserialize_taxonomy(header["categories"]),
        labels=tuple(header["labels"]),
        scorer=restore_instance(*_select_scorer(header), arrays, method=header["method"]),
        calibration=calibration_type(*(header["calibration"][key] for key in calibration_keys)),
        threshold=float(header["threshold"]),
        revision=int(header["revision"]),
        languages=tuple(header["languages"]),
    )


def _build_aligned_info(name: str, offset: int) -> zipfile.ZipInfo:
    """Pad the header that starts at `offset` with an extra field, so that the member's data can be used in place."""
    info = zipfile.ZipInfo(name)
    padding = -(offset + _LOCAL_HEADER.size + len(name) + 4) % _ALIGNMENT
    info.extra = struct.pack("<HH", _PADDING_FIELD_ID, padding) + bytes(padding)
    return info


def _view_member(data: ModelBytes, info: zipfile.ZipInfo) -> memoryview:
    """Return a stored member without copying it. `ZipFile.read` takes several times as long on a built-in model."""
    start = info.header_offset + _LOCAL_HEADER.size + sum(_LOCAL_HEADER.unpack_from(data, info.header_offset))
    member = memoryview(data)[start : start + info.compress_size]
    if isal_zlib.crc32(member) != info.CRC:
        raise ValueError(f"the checksum of {info.filename} does not match")
    return member


def _read_array(member: memoryview) -> NDArray:
    """Return a view of `member` if it is aligned. A header that declares a huge shape allocates nothing."""
    stream = io.BytesIO(member[:_MAX_ARRAY_HEADER_SIZE])
    np.lib.format.read_magic(stream)
    shape, _, dtype = np.lib.format.read_array_header_1_0(stream)
    return np.require(np.frombuffer(member, dtype, offset=stream.tell()).reshape(shape), requirements="A")


def _validate_model(model: Model) -> None:
    """Classify one page, so that inconsistent arrays fail at load time and not during a crawl."""
    [verdict] = model.classify([TokenizedPage(("a page",) * len(Position))])
    if not math.isfinite(verdict.score):
        raise ValueError("the model's scores are not finite")
