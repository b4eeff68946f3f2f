"""The tokenizer for pages, keywords and search."""

import re
import string
from dataclasses import dataclass
from itertools import islice
from typing import Protocol
from urllib.parse import unquote

from classifier.text.normalization import HAN, normalize

__all__ = [
    "TOKENIZER_VERSION",
    "TokenizedPage",
    "has_han",
    "normalize",
    "segment_text",
    "tokenize_page",
    "tokenize_text",
]

TOKENIZER_VERSION = 1
MAX_POSITION_LENGTH = 200_000  # characters; later text is ignored

_SIGNS = (
    re.compile(r"\+[+#]*"),
    re.compile(r"#[+#]*"),
)  # a pattern that starts with one character is the fastest to search for
_HAN_RUN = re.compile(f"([{HAN}]+)")
_KANA_RUN = re.compile("[\u3041-\u309f]+|[\u30a1-\u30ff]+")  # hiragana or katakana
_HAN_LEAD_BYTES = bytes([*range(0xE3, 0xEA), 0xF0])  # in UTF-8; kana start with 0xE3
_IGNORED_URL_PARTS = re.compile(r"^[a-z]+://([^/@]*@)?(www\.)?|[?#].*|\d+")
_WORD_BYTES, _PHRASE_JOINERS = f"{string.ascii_lowercase}{string.digits}+#$%\n".encode(), b" -_'"
_SEPARATORS = bytes(
    byte if byte > 127 or byte in _WORD_BYTES else ord(" " if byte in _PHRASE_JOINERS else "\t") for byte in range(256)
)


class PageText(Protocol):
    """The raw text of a page, as in `classifier.features.positions.Positions`."""

    @property
    def texts(self) -> tuple[str, ...]: ...

    @property
    def url(self) -> str: ...


@dataclass(frozen=True, slots=True)
class TokenizedPage:
    """The output of `segment_text` for each position, and for the URL's host and path."""

    texts: tuple[str, ...]
    url_text: str = ""


def tokenize_page(positions: PageText) -> TokenizedPage:
    url_text = _IGNORED_URL_PARTS.sub("/", unquote(positions.url).lower())
    raw_texts = [*(text[:MAX_POSITION_LENGTH] for text in positions.texts), url_text]
    # One call for the whole page is faster, and segmentation preserves line breaks.
    lines = iter(segment_text("\n".join(raw_texts)).split("\n"))
    *texts, url_text = ("\n".join(islice(lines, text.count("\n") + 1)) for text in raw_texts)
    return TokenizedPage(tuple(texts), url_text)


def tokenize_text(text: str) -> list[str]:
    """Return the normalized words of a text, including function words."""
    return segment_text(text).split()


def segment_text(text: str) -> str:
    """Return normalized words separated by white space: one space within a phrase, and a newline between lines."""
    text = normalize(text).replace("$", " $ ").replace("%", " % ")
    for signs in _SIGNS:
        text = signs.sub(_replace_signs, text)
    data = text.encode().translate(_SEPARATORS)
    text = data.decode()
    if b"\xe3" in data:
        text = _KANA_RUN.sub(r" \g<0> ", text)
    return _segment_han_runs(text) if _has_han_lead_byte(data) else text


def has_han(text: str) -> bool:
    return not text.isascii() and _has_han_lead_byte(text.encode(errors="ignore")) and bool(_HAN_RUN.search(text))


def _has_han_lead_byte(data: bytes) -> bool:
    """Searching for bytes is much faster than a regular expression that finds nothing."""
    return any(map(data.__contains__, _HAN_LEAD_BYTES))


def _replace_signs(signs: re.Match[str]) -> str:
    """`c++` and `c#` keep their signs; anywhere else these are separators."""
    before = signs.string[max(signs.start() - 2, 0) : signs.start()]
    after_letter = before[-1:].isascii() and before[-1:].isalpha()
    after_lone_letter = after_letter and not (len(before) == 2 and before.isascii() and before.isalnum())
    is_name = (signs[0] == "++" and after_letter) or (signs[0] == "#" and after_lone_letter)
    return f"{signs[0]} " if is_name else ","


def _segment_han_runs(text: str) -> str:
    pieces = _HAN_RUN.split(text)
    if len(pieces) == 1:
        return text
    import rjieba

    runs = dict.fromkeys(pieces[1::2])  # menus and the sentence positions repeat many runs
    segmented = dict(zip(runs, f" {' '.join(rjieba.cut(chr(10).join(runs)))} ".split("\n"), strict=True))
    pieces[1::2] = map(segmented.__getitem__, pieces[1::2])
    return "".join(pieces)
