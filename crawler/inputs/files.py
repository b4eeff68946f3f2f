"""Open a file or standard input as bytes or as text."""

import io
import re
import shutil
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from functools import partial
from itertools import islice
from pathlib import Path
from typing import IO, AnyStr

from w3lib.encoding import html_to_unicode

from crawler.errors import InputError
from crawler.messages import CodedMessage

WarningHandler = Callable[[str], None]  # receives one message per invalid line, such as "seeds.csv:12: cause"

STANDARD_INPUT = Path("-")
GZIP_BUFFER_BYTES = 2**20  # holds most lines whole, which spares `readline` a copy
GZIP_SIGNATURE = b"\x1f\x8b"
ENCODING_SAMPLE_LINE_COUNT = 500
MAX_RECORD_LENGTH = 50_000_000  # of a line, cell or archive record; JSON escapes make a page several times longer
HEAD_BYTES = 4096
CHUNK_BYTES = 2**20
BUFFER_BYTES = 2**18  # large, because one JSON line holds a whole page
JSON_START = re.compile(r'\s*(\[\s*)?\{\s*"')


def get_display_name(path: Path) -> str:
    return "stdin" if path == STANDARD_INPUT else replace_surrogates(str(path))


def replace_surrogates(text: str) -> str:
    """Replace lone surrogates, which file names and JSON may contain but UTF-8 cannot encode."""
    return text.encode(errors="replace").decode()


def get_suffix(path: Path) -> str:
    """Return the lower-case suffix, ignoring a final `.gz`."""
    return Path(path.name.lower().removesuffix(".gz")).suffix


@contextmanager
def open_bytes(path: Path) -> Iterator[IO[bytes]]:
    """Open `path` (`-` is standard input) as a seekable stream, decompressed if it is gzipped."""
    with open_seekable(path) as file, open_decompressed(file, get_display_name(path)) as content:
        yield content


@contextmanager
def open_seekable(path: Path) -> Iterator[IO[bytes]]:
    """Open `path` without decompressing it. A pipe is first copied to a temporary file."""
    with nullcontext(sys.stdin.buffer) if path == STANDARD_INPUT else path.open("rb", BUFFER_BYTES) as file:
        if file.seekable():
            yield file
            return
        with tempfile.TemporaryFile() as copy:
            shutil.copyfileobj(file, copy)
            copy.seek(0)
            yield copy


@contextmanager
def open_decompressed(file: IO[bytes], name: str) -> Iterator[IO[bytes]]:
    """Yield the content of a seekable stream, which may be gzipped. Raises InputError for corrupt gzip data."""
    if not read_head(file).startswith(GZIP_SIGNATURE):
        yield file
        return
    from isal import igzip, isal_zlib  # three times as fast as zlib

    try:
        with igzip.open(file) as content:
            yield io.BufferedReader(content, GZIP_BUFFER_BYTES)
    except (EOFError, igzip.BadGzipFile, isal_zlib.error) as error:  # type: ignore[misc]
        message = CodedMessage(f"{name} is a corrupt or truncated gzip file.", "corrupt_gzip", name=name)
        raise InputError(message) from error


def read_limited(file: IO[bytes], max_bytes: int) -> bytes:
    """Read the whole file, or stop within CHUNK_BYTES after `max_bytes`. One `read` would allocate the whole limit."""
    return b"".join(islice(iter(partial(file.read, CHUNK_BYTES), b""), max_bytes // CHUNK_BYTES + 1))


def read_head(file: IO[bytes]) -> bytes:
    """Return the first HEAD_BYTES of a stream that is at its start, and rewind it."""
    head = file.read(HEAD_BYTES)
    file.seek(0)
    return head


def decode_text(data: bytes) -> str:
    return data.decode(_detect_encoding(data), errors="replace").removeprefix("\ufeff")


def read_lines(file: IO[AnyStr]) -> Iterator[AnyStr]:
    """Stream the lines with their endings. A line longer than MAX_RECORD_LENGTH is cut one character after it."""
    while line := file.readline(MAX_RECORD_LENGTH + 1):
        rest = line if len(line) > MAX_RECORD_LENGTH else None
        while rest and rest[-1:] not in ("\n", b"\n"):
            rest = file.readline(CHUNK_BYTES)
        yield line


class _TextReader(io.TextIOWrapper):
    def close(self) -> None:
        """Leave the underlying stream open. The base class closes it when it is garbage-collected."""


def open_text(file: IO[bytes]) -> IO[str]:
    """Wrap a seekable stream in a decoder for its detected encoding. Line endings are not translated."""
    sample = b""
    non_ascii_lines = (line for line in iter(partial(file.readline, CHUNK_BYTES), b"") if not line.isascii())
    for line in islice(non_ascii_lines, ENCODING_SAMPLE_LINE_COUNT):
        sample += line
        if len(sample) >= CHUNK_BYTES:
            break
    file.seek(0)
    return _TextReader(file, _detect_encoding(sample), errors="replace", newline="")


def read_text_lines(file: IO[bytes]) -> Iterator[str]:
    """Stream the decoded lines; see `read_lines`."""
    return (line.removeprefix("\ufeff") for line in read_lines(open_text(file)))


def _detect_encoding(sample: bytes) -> str:
    # Tags are disabled because a <meta charset> inside a cell does not describe the file.
    return html_to_unicode(None, sample.replace(b"<", b" "))[0]
