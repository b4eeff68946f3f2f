"""The inflections and compounds of keywords that occur in a language's word list."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from classifier.keywords.frequencies import LANGUAGES, Frequencies, Language
from classifier.keywords.keyword_table import Keyword
from classifier.text.tokenizer import normalize

INFLECTION_SHARE, COMPOUND_SHARE = 0.8, 0.6  # of the keyword's strength
MIN_STEM_LENGTH = 4


def find_word_forms(keywords: Sequence[Keyword], frequencies: Frequencies) -> list[Keyword]:
    forms: list[Keyword] = []
    for code in frequencies.words:
        language = LANGUAGES[code]
        roots: dict[str, list[Keyword]] = {}
        for keyword in keywords:
            if keyword.language == code:
                roots.setdefault(normalize(keyword.phrase), []).append(keyword)
        words = dict.fromkeys(normalize("\n".join(frequencies.words[code])).split("\n")) if roots else {}
        matches = [*_find_inflections(roots, words, language), *_find_compounds(roots, words, language.min_part_length)]
        native_words = set(frequencies.select_native_phrases([word for word, _, _ in matches], code))
        forms += [
            replace(keyword, phrase=word, strength=keyword.strength * share)
            for word, root, share in matches
            if word in native_words
            for keyword in roots[root]
        ]
    return forms


def _find_inflections(roots: Mapping, words: Mapping, language: Language) -> Iterator[tuple[str, str, float]]:
    """Yield each inflected word with its root and its share of the root's strength."""
    suffixes, prefixes = ([*normalize(affixes).split(), ""] for affixes in (language.suffixes, language.prefixes))
    ranks = {word: rank for rank, word in enumerate(words)}
    for root in roots:
        stems = {root.removeprefix(prefix).removesuffix(suffix) for prefix in prefixes for suffix in suffixes}
        stems = {stem for stem in stems if len(stem) >= MIN_STEM_LENGTH}
        for word in sorted({prefix + stem + suffix for prefix in prefixes for stem in stems for suffix in suffixes}):
            # A much more frequent word has its own meaning: `train` is not a form of `trainers`.
            if word in ranks and ranks[word] > ranks.get(root, len(ranks)) / 2:
                yield word, root, INFLECTION_SHARE


def _find_compounds(roots: Mapping, words: Mapping, min_length: int) -> Iterator[tuple[str, str, float]]:
    """Yield the words that join a root and another word, in either order. The other may be one character shorter."""
    for word in words if min_length else ():
        for offset in range(min_length - 1, len(word) - min_length + 2):
            for root, remainder in ((word[:offset], word[offset:]), (word[offset:], word[:offset])):
                if root in roots and len(root) >= min_length and _is_word(remainder, words, min_length - 1):
                    yield word, root, COMPOUND_SHARE


def _is_word(part: str, words: Mapping, min_length: int) -> bool:
    """Allow for the linking letters of German compounds: Arbeit-s-recht, Hund-e-schule."""
    return any(len(form) >= min_length and form in words for form in (part, part.strip("s"), part.removeprefix("e")))
