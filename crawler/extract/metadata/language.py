"""Language detection by script, then by common words, then by the `lang` attribute, which is often wrong."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from functools import cache
from itertools import chain

import numpy as np
from numpy.typing import NDArray

from crawler.extract.wordlists import read_lines

SAMPLE_LENGTH = 600
SAMPLE_LINE_COUNT = 12
# The letter ranges and weight of each script. Non-Latin scripts weigh at least 2, because their pages often contain
# Latin names and code.
SCRIPTS = {
    "latin": ("a-zß-ɏḀ-ỿ", 1),
    "han": ("ぁ-ヿ一-鿿", 5),
    "hangul": ("가-힣", 5),
    "arabic": ("ؠ-ۓ", 2),
    "cyrillic": ("а-ӿ", 2),
    "greek": ("ά-ώ", 2),
    "hebrew": ("א-ת", 2),
    "devanagari": ("ऀ-ॿ", 2),
    "thai": ("ก-๛", 2),
}
KANA = re.compile("[ぁ-ヺ]")
MIN_JAPANESE_KANA_RATIO = 0.1
PERSIAN_LETTER = re.compile("[پچژگکی]")
LANGUAGE_CODE = re.compile("([a-z]{2}|ckb|fil)(?:[-_,;]|$)")
LANGUAGE_ALIASES = {"nb": "no", "nn": "no", "iw": "he", "in": "id"}
# Letters that identify a language without a word list, among the languages of its script.
DISTINCTIVE_LETTERS = {"ckb": "ڕڵێ", "ps": "ټډړږښګڼځڅ", "ug": "ۇۈۋ", "mk": "ѓќѕ", "sr": "ђћ", "be": "ў", "kk": "ғқңұ"}
MIN_DISTINCTIVE_LETTER_COUNT = 2
# By the first word of a letter's Unicode name.
LANGUAGE_BY_RARE_SCRIPT = {
    "ARMENIAN": "hy",
    "BENGALI": "bn",
    "ETHIOPIC": "am",
    "GEORGIAN": "ka",
    "GUJARATI": "gu",
    "GURMUKHI": "pa",
    "KANNADA": "kn",
    "KHMER": "km",
    "LAO": "lo",
    "MALAYALAM": "ml",
    "MYANMAR": "my",
    "ORIYA": "or",
    "SINHALA": "si",
    "TAMIL": "ta",
    "TELUGU": "te",
    "TIBETAN": "bo",
}
# The declared language counts as this share of the words, so it decides when few common words match.
DECLARED_LANGUAGE_WEIGHT = 0.04

COMMON_WORDS = {code: frozenset(words) for code, _, *words in map(str.split, read_lines("languages"))}
ALL_COMMON_WORDS = frozenset().union(*COMMON_WORDS.values())
SCRIPTS_BY_LANGUAGE = {code: scripts.split(",") for code, scripts, *_ in map(str.split, read_lines("languages"))}


def detect_language(lines: Sequence[str], declared: str = "") -> str:
    """Return a language code such as "en", or "" without evidence. `lines[0]` is the title."""
    sample = _sample_text(lines)
    code = match[1] if (match := LANGUAGE_CODE.match(declared.strip().lower())) else ""
    code = LANGUAGE_ALIASES.get(code, code)
    letter_counts = _count_letters(sample)
    script = max(SCRIPTS, key=lambda name: SCRIPTS[name][1] * letter_counts[name])
    if language := _detect_by_script_name(sample, letter_counts[script]):
        return code if code not in SCRIPTS_BY_LANGUAGE and code else language
    if not letter_counts[script]:
        return code
    if script == "han":
        return "ja" if len(KANA.findall(sample)) > MIN_JAPANESE_KANA_RATIO * letter_counts[script] else "zh"
    words = re.findall(f"[{SCRIPTS[script][0]}]+", sample)
    code = code if script in SCRIPTS_BY_LANGUAGE.get(code, [script]) else ""
    detected = (script != "latin" and _detect_by_letters(sample)) or _detect_by_words(words, code)
    # The words of a language without a list match those of a related language, and no template defaults to it.
    if code in SCRIPTS_BY_LANGUAGE and not COMMON_WORDS[code] and detected != "en":
        return code
    return detected or _get_default_language(script, sample)


def _sample_text(lines: Sequence[str]) -> str:
    """Join the title and the longest lines. Short lines are menu items, often left in the template's language."""
    parts: list[str] = []
    for line in chain(lines[:1], sorted(lines[1:], key=len, reverse=True)):
        part = line[: SAMPLE_LENGTH // 3]
        if "{" not in part and "=" not in part and "://" not in part:  # code and URLs have no language
            parts.append(part)
            if len(parts) == SAMPLE_LINE_COUNT or sum(map(len, parts)) >= SAMPLE_LENGTH:
                break
    return " ".join(parts)[:SAMPLE_LENGTH].lower()


def _count_letters(sample: str) -> dict[str, int]:
    """Return the number of letters of each of SCRIPTS."""
    code_points = np.frombuffer(sample.encode("utf-32-le", "replace"), "<u4")
    counts = np.bincount(_build_script_table().take(code_points, mode="clip"), minlength=len(SCRIPTS))
    return dict(zip(SCRIPTS, counts.tolist(), strict=False))


@cache
def _build_script_table() -> NDArray[np.uint8]:
    """Return each 16-bit code point's index in SCRIPTS, or `len(SCRIPTS)` if it is not one of their letters."""
    table = np.full(2**16, len(SCRIPTS), np.uint8)
    for index, (ranges, _) in enumerate(SCRIPTS.values()):
        for first, last in zip(ranges[::3], ranges[2::3], strict=True):
            table[ord(first) : ord(last) + 1] = index
    return table


def _detect_by_script_name(sample: str, known_letter_count: int) -> str:
    """Return the language of a sample that is mostly in a script outside `SCRIPTS`, or ""."""
    if sample.isascii() or 3 * known_letter_count > len(sample):
        return ""
    scripts = Counter(unicodedata.name(letter, "").partition(" ")[0] for letter in sample if letter.isalpha())
    return LANGUAGE_BY_RARE_SCRIPT.get(max(scripts, key=scripts.__getitem__, default=""), "")


def _detect_by_letters(sample: str) -> str:
    counts = {code: sum(map(sample.count, letters)) for code, letters in DISTINCTIVE_LETTERS.items()}
    return next((code for code, count in counts.items() if count >= MIN_DISTINCTIVE_LETTER_COUNT), "")


def _detect_by_words(words: list[str], declared: str) -> str:
    distinct = ALL_COMMON_WORDS.intersection(words)
    votes = Counter(
        {code: match_count for code, common in COMMON_WORDS.items() if (match_count := len(common & distinct))}
    )
    if declared:
        votes[declared] += 1 + int(DECLARED_LANGUAGE_WEIGHT * len(words))
    best = max(votes, key=lambda code: (votes[code], code == declared, code == "en"), default="")
    # A single match is insufficient ("de" in a name), except for English and the declared language.
    return best if votes[best] > 1 or best in (declared, "en") else ""


def _get_default_language(script: str, sample: str) -> str:
    if script == "arabic":
        return "fa" if PERSIAN_LETTER.search(sample) else "ar"
    return "" if script == "latin" else next(code for code, scripts in SCRIPTS_BY_LANGUAGE.items() if script in scripts)
