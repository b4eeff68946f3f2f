"""Script-independent whitespace normalization, length measurement and truncation."""

import re
from collections.abc import Sequence

UNPRINTABLE = re.compile("[\x00-\x08\x0e-\x1b\x7f-\x9f\xad\u200b\ufeff\ud800-\udfff]")
# In UTF-8, Han, kana and Hangul are the characters that begin with the bytes E3 to ED.
NON_CJK_LEAD_BYTES = bytes(byte for byte in range(256) if not 0xE3 <= byte <= 0xED)
CURRENCY_MARKERS = ("$", "€", "£", "¥", "￥", "₹", "تومان", "ریال")
ASCII_WORD_BYTES = bytes(ord(chr(byte).lower() if byte < 128 and chr(byte).isalpha() else " ") for byte in range(256))


def clean_text(text: str) -> str:
    """Return `text` as one line with single spaces and no control characters or lone surrogates."""
    line = text.strip()
    if line.isprintable() and "  " not in line:  # the space is the only printable whitespace
        return line
    line = " ".join(line.split())
    return line if line.isprintable() else " ".join(UNPRINTABLE.sub("", line).split())


def measure_text_length(line: str) -> int:
    """Return the length of a cleaned line, counting each Han, kana or Hangul character as three."""
    if line.isascii():
        return len(line)
    return len(line) + 2 * len(line.encode().translate(None, NON_CJK_LEAD_BYTES))


def measure_text_lengths(lines: Sequence[str]) -> list[int]:
    """Return `measure_text_length` of each line. One test of the whole text is faster if it has no CJK characters."""
    text = "".join([line for line in lines if not line.isascii()])
    return list(map(len if measure_text_length(text) == len(text) else measure_text_length, lines))


def count_prices(text: str) -> int:
    return sum(map(text.count, CURRENCY_MARKERS))


def split_ascii_words(text: str) -> list[bytes]:
    """Return the runs of ASCII letters in `text`, in lower case."""
    return text.encode(errors="replace").translate(ASCII_WORD_BYTES).split()


def truncate_text(line: str, limit: int) -> str:
    """Return at most `limit` characters, ending at a word boundary if there is one near the limit."""
    if len(line) <= limit:
        return line
    last_space = line.rfind(" ", limit * 3 // 4, limit)
    return line[: last_space if last_space > 0 else limit - 1] + "…"
