"""Level two of the evaluation: the paper's nine parts of speech, looked up for a vocabulary."""

import re
from collections.abc import Iterable
from enum import IntEnum
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from classifier.text.normalization import HAN, normalize

_LEXICON_DIRECTORY = Path(__file__).parents[1] / "text" / "lexicon"
_HAN_WORD = re.compile(f"[{HAN}]")


class PartOfSpeech(IntEnum):
    """In the paper's order. Articles, pronouns and auxiliaries count as particles; unknown words as nouns."""

    NOUN = 0
    VERB = 1
    ADJECTIVE = 2
    ADVERB = 3
    PREPOSITION = 4
    CONJUNCTION = 5
    PARTICLE = 6
    NUMBER = 7
    SYMBOL = 8


# By the first letter of a tag in jieba's dictionary.
_JIEBA_TAGS = {
    "n": PartOfSpeech.NOUN,
    "v": PartOfSpeech.VERB,
    **dict.fromkeys("abz", PartOfSpeech.ADJECTIVE),
    "d": PartOfSpeech.ADVERB,
    **dict.fromkeys("pf", PartOfSpeech.PREPOSITION),
    "c": PartOfSpeech.CONJUNCTION,
    **dict.fromkeys("uyeokhr", PartOfSpeech.PARTICLE),
    **dict.fromkeys("mq", PartOfSpeech.NUMBER),
    "w": PartOfSpeech.SYMBOL,
}


def get_part_of_speech(word: str) -> PartOfSpeech:
    """Return the most frequent part of speech of a normalized word."""
    if word[0].isdigit():
        return PartOfSpeech.NUMBER
    if word in "$%":
        return PartOfSpeech.SYMBOL
    lexicon = _load_chinese_lexicon() if _HAN_WORD.match(word) else _load_english_and_persian_lexicon()
    return load_function_words().get(word, lexicon.get(word, PartOfSpeech.NOUN))


@cache
def load_function_words() -> dict[str, PartOfSpeech]:
    """Return the Chinese, English and Persian function words, normalized."""
    lines = (_LEXICON_DIRECTORY / "function-words.txt").read_text("utf-8").splitlines()
    return {normalize(word): part for word, part in _parse_lexicon(lines).items()}


@cache
def _load_english_and_persian_lexicon() -> dict[str, PartOfSpeech]:
    texts = [(_LEXICON_DIRECTORY / name).read_text("utf-8") for name in ("english.txt", "persian.txt")]
    return _parse_lexicon(line for text in texts for line in text.splitlines())


def _parse_lexicon(lines: Iterable[str]) -> dict[str, PartOfSpeech]:
    """Parse lines that each hold a part of speech followed by words."""
    rows = (line.split() for line in lines if line and not line.startswith("#"))
    lexicon: dict[str, PartOfSpeech] = {}
    for name, *words in rows:
        lexicon |= dict.fromkeys(words, PartOfSpeech[name.upper()])
    return lexicon


@cache
def _load_chinese_lexicon() -> dict[str, PartOfSpeech]:
    jieba = find_spec("jieba")  # only its dictionary is needed, and importing it is slow
    assert jieba and jieba.origin
    fields = Path(jieba.origin).with_name("dict.txt").read_text("utf-8").split()
    entries = zip(fields[::3], fields[2::3], strict=True)
    return {word: _JIEBA_TAGS[tag[0]] for word, tag in entries if tag[0] in _JIEBA_TAGS}
