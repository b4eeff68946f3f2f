"""Atomic file replacement, for model files and exports."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from secrets import token_hex
from typing import BinaryIO

_DESCRIPTOR_DIRECTORY = Path("/proc/self/fd")


@contextmanager
def open_atomic(path: Path, *, sync: bool = True) -> Iterator[BinaryIO]:
    """Yield a binary file that replaces `path` when the block ends without an exception.

    On Linux the file has no name until it is complete, so even a killed process leaves nothing next to `path`.
    An existing file keeps its permissions, and a symbolic link is followed. `sync` flushes the data to disk first.
    """
    path = path.resolve()
    temporary_path = path.with_name(f".sitesort-{token_hex(8)}.tmp")
    unnamed_file = _open_unnamed_file(path.parent)
    try:
        with unnamed_file or temporary_path.open("xb") as file:
            yield file
            file.flush()
            if sync:
                os.fsync(file.fileno())
            if unnamed_file:
                # `src_dir_fd` selects linkat(2), the only call that follows the descriptor's link.
                os.link(_DESCRIPTOR_DIRECTORY / str(file.fileno()), temporary_path, src_dir_fd=file.fileno())
        if path.is_file():
            shutil.copymode(path, temporary_path)
        temporary_path.replace(path)
    finally:
        temporary_path.unlink(missing_ok=True)


def _open_unnamed_file(directory: Path) -> BinaryIO | None:
    """Return a new file in `directory` that has no name, or None if the system or file system lacks O_TMPFILE."""
    if not (hasattr(os, "O_TMPFILE") and _DESCRIPTOR_DIRECTORY.is_dir()):
        return None
    try:
        return os.fdopen(os.open(directory, os.O_TMPFILE | os.O_WRONLY, 0o666), "wb")
    except OSError:
        return None
