"""The weights of the fitted models in data/, which are compressed NumPy archives without pickled objects."""

from collections.abc import Iterable, Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from crawler.extract.wordlists import DATA_DIRECTORY

Arrays = dict[str, NDArray]
TOKEN_SEPARATOR = b"\n"


def load_arrays(name: str) -> Arrays:
    """Return the arrays of data/`name`.npz."""
    with np.load(DATA_DIRECTORY / f"{name}.npz") as archive:
        return dict(archive)


def save_arrays(output_directory: Path, name: str, arrays: Arrays) -> None:
    np.savez_compressed(output_directory / f"{name}.npz", allow_pickle=False, **arrays)


def multiply(left: NDArray, matrix: NDArray) -> NDArray:
    """Return `left @ matrix` without BLAS, whose threads and buffers would count against the page's memory limit."""
    return np.einsum("...i,ij->...j", left, matrix)


def pack_tokens(tokens: Iterable[bytes]) -> NDArray[np.uint8]:
    return np.frombuffer(TOKEN_SEPARATOR.join(tokens), np.uint8)


def index_tokens(packed_groups: Sequence[NDArray]) -> list[dict[bytes, int]]:
    """Number the tokens of all groups consecutively from 1. Index 0 is left for unknown tokens."""
    vocabularies, start = [], 1
    for packed in packed_groups:
        tokens = packed.tobytes().split(TOKEN_SEPARATOR) if packed.size else []
        vocabularies.append(dict(zip(tokens, range(start, start + len(tokens)), strict=True)))
        start += len(tokens)
    return vocabularies
