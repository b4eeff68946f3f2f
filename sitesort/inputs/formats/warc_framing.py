"""Split a WARC or WET file into raw records, and resume after a damaged one.

FastWARC parses each record, but its iterator is not used: it stops at the first damaged record, and a wrong
Content-Length makes it consume the next one.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from enum import Enum, auto
from functools import partial
from typing import IO

from isal import isal_zlib

from crawler.inputs.files import GZIP_SIGNATURE, HEAD_BYTES, MAX_RECORD_LENGTH, read_head
from crawler.inputs.signatures import WARC, detect_format

WARC_SUFFIXES = (".warc", ".wet")
READ_BYTES = 2**16
MAX_OUTPUT_BYTES = 2**20  # per decompression call
MAX_HEADER_BYTES = 2**15
GZIP_WINDOW_BITS = 31
MEMBER_START = GZIP_SIGNATURE + b"\x08"
RECORD_START = re.compile(rb"WARC/\d\.\d+\r?\n(?=[\w-]{1,50}:)")
MAX_RECORD_START_BYTES = 64
HEADER_END = re.compile(rb"\n\r?\n")
CONTENT_LENGTH = re.compile(rb"\ncontent-length:[ \t]*(\d{1,18})[ \t]*\r?\n", re.IGNORECASE)
# The four bytes after a block. The standard asks for two CRLFs; some writers use fewer, or LF.
RECORD_END = re.compile(rb"\r\n\r\n|\n\n|(\r?\n)?(WA|\r?\Z)")


class Damage(Enum):
    CORRUPT = auto()
    TOO_LARGE = auto()


class _CorruptMemberError(Exception):
    def __init__(self, offset: int) -> None:
        self.offset = offset


def is_warc(head: bytes) -> bool:
    """Return whether a file that starts with `head` is a plain or gzipped WARC file."""
    with suppress(isal_zlib.error):  # type: ignore[arg-type]
        if head.startswith(GZIP_SIGNATURE):
            head = isal_zlib.decompressobj(GZIP_WINDOW_BITS).decompress(head, MAX_RECORD_START_BYTES)
    return detect_format(head) is WARC


def split_records(file: IO[bytes]) -> Iterator[bytes | Damage]:
    """Yield each record's header and block, or the kind of damage in its place. `file` must be seekable."""
    head = read_head(file)
    if not head.startswith(GZIP_SIGNATURE) and (RECORD_START.search(head) or not _seek_member(file, 0)):
        file.seek(0)
        yield from _split_stream(_Buffer(iter(partial(file.read, MAX_OUTPUT_BYTES), b"")))
        return
    if file.tell():
        yield Damage.CORRUPT
    while True:
        record = None
        try:
            for record in _split_stream(_Buffer(_decompress_members(file))):
                yield record
            return
        except _CorruptMemberError as error:
            if record is not Damage.CORRUPT:
                yield Damage.CORRUPT
            if not _seek_member(file, error.offset + 1):
                return


class _Buffer:
    """The unconsumed start of a stream of chunks."""

    def __init__(self, chunks: Iterator[bytes]) -> None:
        self.data, self._chunks = bytearray(), chunks

    def extend(self) -> bool:
        """Append a chunk. Return False at the end of the stream."""
        chunk = next(self._chunks, b"")
        self.data += chunk
        return bool(chunk)

    def skip_to_record(self) -> bool:
        """Discard data up to the next record, or all of it. Return whether any of it was not padding."""
        has_content = False
        while not (match := RECORD_START.search(self.data)):
            has_content |= bool(self.data[:-MAX_RECORD_START_BYTES].strip(b"\r\n\0 "))
            del self.data[:-MAX_RECORD_START_BYTES]
            if not self.extend():
                break
        end = match.start() if match else len(self.data)
        has_content |= bool(self.data[:end].strip(b"\r\n\0 "))
        del self.data[:end]
        return has_content


def _split_stream(buffer: _Buffer) -> Iterator[bytes | Damage]:
    is_after_damage = False
    while True:
        if buffer.skip_to_record() and not is_after_damage:
            yield Damage.CORRUPT
        if not buffer.data:
            return
        record = _read_record(buffer)
        is_after_damage = isinstance(record, Damage)
        del buffer.data[: 1 if isinstance(record, Damage) else len(record)]
        yield record


def _read_record(buffer: _Buffer) -> bytes | Damage:
    while not (header_end := HEADER_END.search(buffer.data, 0, MAX_HEADER_BYTES)):
        if len(buffer.data) >= MAX_HEADER_BYTES or not buffer.extend():
            return Damage.CORRUPT
    length = CONTENT_LENGTH.search(buffer.data, 0, header_end.end())
    if not length or RECORD_START.search(buffer.data, 1, header_end.end()):
        return Damage.CORRUPT
    if int(length[1]) > MAX_RECORD_LENGTH:
        return Damage.TOO_LARGE
    end = header_end.end() + int(length[1])
    while len(buffer.data) < end + 4 and buffer.extend():
        pass
    is_complete = len(buffer.data) >= end and RECORD_END.match(buffer.data[end : end + 4])
    return bytes(buffer.data[:end]) if is_complete else Damage.CORRUPT


def _decompress_members(file: IO[bytes]) -> Iterator[bytes]:
    """Yield the content of consecutive gzip members. Raises _CorruptMemberError with a bad member's offset."""
    data = b""
    while data := data or file.read(READ_BYTES):
        if not (data := data.lstrip(b"\0")):  # padding
            continue
        offset, member = file.tell() - len(data), isal_zlib.decompressobj(GZIP_WINDOW_BITS)
        while not member.eof:
            try:
                chunk = member.decompress(data, MAX_OUTPUT_BYTES)
            except isal_zlib.error as error:  # type: ignore[misc]
                raise _CorruptMemberError(offset) from error
            if chunk:
                yield chunk
            data = member.unused_data if member.eof else member.unconsumed_tail or file.read(READ_BYTES)
            if not (chunk or data or member.eof):
                raise _CorruptMemberError(offset)


def _seek_member(file: IO[bytes], offset: int) -> bool:
    """Seek to the first gzip member at or after `offset` that starts a record. Return False if there is none."""
    file.seek(offset)
    while len(data := file.read(READ_BYTES + HEAD_BYTES)) >= len(MEMBER_START):
        for match in re.finditer(MEMBER_START, data[: READ_BYTES + len(MEMBER_START) - 1]):
            if is_warc(data[match.start() : match.start() + HEAD_BYTES]):
                file.seek(offset + match.start())
                return True
        offset = file.seek(offset + READ_BYTES)
    return False
