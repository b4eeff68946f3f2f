"""Text normalization for pages, keywords and queries: all spellings of a word map to one."""

import re
import unicodedata
from functools import cache
from typing import Any

import numpy as np

HAN = "\u3005\u3007\u3400-\u4dbf\u4e00-\u9fff\U00020000-\U000323af"

_HAN_CHARACTER = re.compile(f"[{HAN}]")
# Accents and vowel points that are optional in writing. The marks of Hindi or Thai are letters, and stay.
_OPTIONAL_MARK = re.compile("[\u0300-\u036f\u0591-\u06ff\u08d3-\u08ff\ufe00-\ufe2f\U000e0100-\U000e01ef]")
_PERSIAN_LETTERS = {"ي": "ی", "ك": "ک"}
_LETTER_VARIANTS = (
    _PERSIAN_LETTERS | dict(zip("ىېةەہھıøłđ", "ییههههiold", strict=True)) | {"œ": "oe", "æ": "ae", "ـ": ""}
)
# The half-space (ZWNJ) is often typed as a space, so both map to a space.
_JOINERS = {"\u200c": " ", "\u200b": " ", "’": "'", "‐": "-", "٪": "%"}


def normalize(text: str) -> str:
    """Convert to lower case without accents, simplified Han, Persian letter forms, and ASCII digits and punctuation."""
    if text.isascii():
        return text.lower()
    folded = text.translate(_FOLDED) if len(text) < _MIN_VECTORIZED_LENGTH else _fold_vectorized(text)
    return unicodedata.normalize("NFC", folded)


def normalize_persian_letters(text: str) -> str:
    """Replace the Arabic forms of yeh and kaf, which keyboards and windows-1256 produce, with the Persian forms."""
    for arabic, persian in _PERSIAN_LETTERS.items():
        text = text.replace(arabic, persian)
    return text


def _fold_vectorized(text: str) -> str:
    """Equivalent to `text.translate(_FOLDED)`, and about ten times as fast."""
    code_points = np.frombuffer(text.encode("utf-32-le", "surrogatepass"), np.uint32)
    folded = _FOLDED_CODE_POINTS.take(code_points)
    if not folded.all():
        for code in set(code_points[folded == 0].tolist()):
            _FOLDED_CODE_POINTS[code] = (len(_FOLDED[code]) == 1 and ord(_FOLDED[code])) or _IRREGULAR
        folded = _FOLDED_CODE_POINTS.take(code_points)
    irregular_offsets = np.flatnonzero(folded == _IRREGULAR)
    if not len(irregular_offsets):
        return str(folded.data, "utf-32-le")
    pieces = [""] * (2 * len(irregular_offsets) + 1)
    pieces[::2] = str(folded.data, "utf-32-le").split(chr(_IRREGULAR))
    pieces[1::2] = map(_FOLDED.__getitem__, code_points[irregular_offsets].tolist())
    return "".join(pieces)


class _FoldedCharacters(dict[int, str]):
    """A table for `str.translate` that computes each entry on first use."""

    def __missing__(self, code: int) -> str:
        # Composing each entry lets most texts pass the quick check of NFC, and keeps a Hangul syllable regular.
        self[code] = unicodedata.normalize("NFC", _fold_character(chr(code)).lower())
        return self[code]


_FOLDED = _FoldedCharacters()
_FOLDED_CODE_POINTS = np.zeros(0x110000, np.uint32)  # `_FOLDED` as an array; 0 until an entry is computed
_IRREGULAR = 0xFFFF  # marks a character that does not fold to exactly one non-zero code point
_MIN_VECTORIZED_LENGTH = 100


def _fold_character(character: str) -> str:
    if character.isascii():
        return character
    if unicodedata.category(character) in ("So", "Sk", "No"):  # otherwise ™ would decompose and join the preceding word
        return ","
    decomposed = unicodedata.normalize("NFKD", unicodedata.normalize("NFKD", character).casefold())
    return "".join(map(_fold_decomposed, decomposed))


def _fold_decomposed(character: str) -> str:
    category = unicodedata.category(character)
    if character.isascii():
        return character
    if (variant := _LETTER_VARIANTS.get(character, _JOINERS.get(character))) is not None:
        return variant
    if category == "Cf" or (category == "Mn" and _OPTIONAL_MARK.match(character)):
        return ""
    if category == "Nd":
        return str(unicodedata.digit(character))
    if _HAN_CHARACTER.match(character):
        return _simplify_han(character)
    if category == "Sc":
        return "$"
    return character if category[0] in "LM" else ","


def _simplify_han(character: str) -> str:
    """Convert one character without context, so that a query and a page always agree."""
    return _load_converter().convert(_load_converter().convert(character))  # a few characters simplify in two steps


@cache
def _load_converter() -> Any:
    import opencc

    return opencc.OpenCC("t2s")
