"""Phrase matching that ignores case, punctuation and Arabic letter variants."""

import re
from collections.abc import Iterable

from ahocorasick_rs import AhoCorasick, Implementation

from classifier.text.normalization import normalize_persian_letters

# The token that replaces every host name, in phrases and in text.
DOMAIN = "thedomain"
HOST_NAME = re.compile(r"(?<![a-z0-9.-])(?:[a-z0-9-]{1,63}\.){1,5}[a-z]{2,12}(?![a-z0-9])")
DOT_IN_WORD = re.compile(r"\.[a-z]")
ASCII_PUNCTUATION = re.sub(rb"[^\w\x80-\xff]", b" ", bytes(range(256)))  # a table for `bytes.translate`
OTHER_PUNCTUATION = re.compile(r"[^\x00-\x7f\w©]")
WILDCARD = "*"
FIRST_UNSPACED_CHARACTER = "\u3000"
MIN_STEM_LENGTH = 6
# Letters that survive folding and occur in no phrase, so that a whole list can be folded in one call.
PHRASE_DELIMITER, PART_DELIMITER = "\u01c1", "\u01c0"


def fold_text(text: str) -> str:
    """Return the lower-case words of `text`, separated by single spaces."""
    folded = text.lower()
    if "." in folded and DOT_IN_WORD.search(folded):
        folded = HOST_NAME.sub(f" {DOMAIN} ", folded)
    folded = folded.encode(errors="replace").translate(ASCII_PUNCTUATION).decode()
    if not folded.isascii():
        folded = normalize_persian_letters(folded).replace("\u0307", "")  # Turkish İ lowers to i and a combining dot
        if not folded.replace(" ", "").isalnum():
            folded = OTHER_PUNCTUATION.sub(" ", folded)
    return " ".join(folded.split())


def fold_phrases(phrases: Iterable[str]) -> list[str]:
    """Apply `fold_text` to each entry of a word list."""
    folded = fold_text(f" {PHRASE_DELIMITER} ".join(phrases))
    return [phrase.strip() for phrase in folded.split(PHRASE_DELIMITER)] if folded else []


class PhraseMatcher:
    """Finds any of a set of phrases in folded text. In a phrase, `*` matches any text."""

    def __init__(self, phrases: Iterable[str], at_word_start: bool = False) -> None:
        """With `at_word_start`, a phrase in a spaced script needs a space before it and, if short, after it."""
        self._phrases_by_longest_part: dict[str, list[list[str]]] = {}
        for phrase in fold_phrases(phrase.replace(WILDCARD, PART_DELIMITER) for phrase in phrases):
            parts = [part.strip() for part in phrase.split(PART_DELIMITER)]
            if at_word_start and parts[0] < FIRST_UNSPACED_CHARACTER:
                parts[0] = f" {parts[0]}"
                parts[-1] += " " * (len(parts[-1].split()[-1]) < MIN_STEM_LENGTH)
            self._phrases_by_longest_part.setdefault(max(parts, key=len), []).append(parts)
        # A DFA would take several times as long to build, which matters for start-up.
        self._automaton = AhoCorasick(self._phrases_by_longest_part, implementation=Implementation.ContiguousNFA)

    def matched_length(self, folded: str) -> int:
        """Return the length of the longest phrase in `folded`, or 0."""
        found = self._automaton.find_matches_as_strings(folded, overlapping=True)
        if not found:
            return 0
        candidates = (parts for longest_part in set(found) for parts in self._phrases_by_longest_part[longest_part])
        return max((sum(map(len, parts)) for parts in candidates if _contains_parts(folded, parts)), default=0)


def _contains_parts(text: str, parts: list[str]) -> bool:
    for part in parts:
        _, found, text = text.partition(part)
        if not found:
            return False
    return True
