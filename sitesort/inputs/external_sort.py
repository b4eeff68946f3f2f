"""Sort more entries than fit in memory."""

import heapq
import math
import os
import pickle
from collections.abc import Iterable, Iterator
from tempfile import TemporaryFile
from typing import IO, Any

import zstandard

from sitesort.inputs.batches import split_batches

MAX_RUN_BYTES = 2**26
BLOCK_BYTES = 2**17  # the merge holds one block of each run
ENTRY_OVERHEAD_BYTES = 400  # the key and the Python objects

Entry = tuple[Any, bytes]  # a sort key and a payload; equal keys are ordered by payload
Extent = tuple[int, int]  # the offset and length of a compressed block


def sort_entries(entries: Iterable[Entry]) -> Iterator[Entry]:
    """Yield `entries` in ascending order. Sorted runs of MAX_RUN_BYTES go to one compressed temporary file."""
    with TemporaryFile() as file:
        runs = []
        for run in split_batches(entries, _get_size, math.inf, MAX_RUN_BYTES):
            runs.append(_read_run(file, _write_run(file, sorted(run))))
            run.clear()  # otherwise it stays in memory while the next run is collected
        yield from heapq.merge(*runs)


def _get_size(entry: Entry) -> int:
    return len(entry[1]) + ENTRY_OVERHEAD_BYTES


def _write_run(file: IO[bytes], run: list[Entry]) -> list[Extent]:
    compressor = zstandard.ZstdCompressor(level=1)
    blocks = (
        compressor.compress(pickle.dumps(block)) for block in split_batches(run, _get_size, math.inf, BLOCK_BYTES)
    )
    return [(file.seek(0, os.SEEK_END), file.write(block)) for block in blocks]


def _read_run(file: IO[bytes], extents: list[Extent]) -> Iterator[Entry]:
    for offset, length in extents:
        file.seek(offset)
        yield from pickle.loads(zstandard.decompress(file.read(length)))
