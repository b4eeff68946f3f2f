"""Sentence splitting and paragraph detection."""

import re

from crawler.extract.text import measure_text_length
from crawler.extract.wordlists import read_entries

ABBREVIATIONS = frozenset(read_entries("abbreviations"))
MAX_ABBREVIATION_LENGTH = 12
MIN_SENTENCE_LENGTH = 20
MIN_PARAGRAPH_LENGTH = 80
TERMINATORS = "。！？؟۔।!?.…"
CLOSING_PUNCTUATION = "\"'”’»」』）)]"
SENTENCE_END = re.compile(f"[{TERMINATORS}][{TERMINATORS}]*+[{re.escape(CLOSING_PUNCTUATION)}]*+")
# "J" of "J. Smith", "U.S" of "U.S. trade", "e.g"
INITIALS = re.compile(r"(?:[A-Za-zÀ-ӿ]{1,2}\.)*[A-Za-zÀ-ӿ]")


def split_sentences(paragraph: str) -> list[str]:
    offsets = [end.end() for end in SENTENCE_END.finditer(paragraph) if _ends_sentence(paragraph, end)]
    sentences = (paragraph[start:stop].strip() for start, stop in zip([0, *offsets], [*offsets, None], strict=True))
    return [sentence for sentence in sentences if sentence]


def _ends_sentence(paragraph: str, end: re.Match[str]) -> bool:
    terminator, following = end[0][0], paragraph[end.end() : end.end() + 2]
    if terminator in "。！？؟۔।":
        return True
    if not following.startswith(" "):
        # The dot in "3.5" or "example.org" is not a boundary, but Chinese puts no space after a Latin "!" or "?".
        return terminator in "!?" and not following[:1].isascii()
    return not following[1:].islower() and not (terminator == "." and _follows_abbreviation(paragraph, end.start()))


def _follows_abbreviation(paragraph: str, dot_index: int) -> bool:
    word = paragraph[max(0, dot_index - MAX_ABBREVIATION_LENGTH) : dot_index].rpartition(" ")[2].lstrip('(["“')
    is_list_number = word.isdigit() and len(word) == dot_index
    return is_list_number or word in ABBREVIATIONS or INITIALS.fullmatch(word) is not None


def is_paragraph(line: str) -> bool:
    """Return whether `line` is long enough to be prose rather than a date or a label."""
    if len(line) >= MIN_PARAGRAPH_LENGTH:
        return True
    is_sentence = line.rstrip(CLOSING_PUNCTUATION)[-1:] in TERMINATORS
    return measure_text_length(line) >= (MIN_SENTENCE_LENGTH if is_sentence else MIN_PARAGRAPH_LENGTH)
