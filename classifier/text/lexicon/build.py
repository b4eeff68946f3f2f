"""Rebuild english.txt and persian.txt, as described in README.md. Nouns, the default, are left out."""

import sys
import textwrap
from collections.abc import Iterable, Iterator
from pathlib import Path

from classifier.text.tokenizer import tokenize_text

PENN_TAGS = {"VB": "verb", "JJ": "adjective", "RB": "adverb", "IN": "preposition", "CC": "conjunction", "CD": "number"}
PERSON_ENDINGS = ("م", "ی", "د", "یم", "ید", "ند")


def read_english(package_directory: Path) -> Iterator[tuple[str, str]]:
    for word, tag, *_ in map(str.split, _read_lines(package_directory / "textblob/en/en-lexicon.txt", comment=";")):
        if word.islower() and tag[:2] in PENN_TAGS:
            yield word, PENN_TAGS[tag[:2]]


def read_persian(package_directory: Path) -> Iterator[tuple[str, str]]:
    entries = (line.split("\t") for line in _read_lines(package_directory / "hazm/data/words.dat", comment="#"))
    tags = {word: set(tags.split(",")) for word, _, tags in entries if tags != "0"}
    yield from ((word, part) for word, word_tags in tags.items() if (part := _choose_part_of_speech(word_tags)))
    for line in _read_lines(package_directory / "hazm/data/verbs.dat", comment="#"):
        yield from ((form, "verb") for form in _conjugate_verb(*line.split("#")) if form not in tags)


def _choose_part_of_speech(tags: set[str]) -> str | None:
    """Hazm lists every tag that a word has been seen with. Most nouns also have AJ, and most adjectives N and ADV."""
    if "NUM" in tags and "AJ" not in tags:
        return "number"
    if "AJ" in tags and ("ADV" in tags or "N" not in tags):
        return "adjective"
    return "adverb" if "ADV" in tags else None


def _conjugate_verb(past: str, present: str) -> list[str]:
    stems = (past, present, f"ب{present}", f"ن{past}", f"ن{present}")
    return [past, f"{past}ه", f"{past}ن", *(stem + ending for stem in stems for ending in PERSON_ENDINGS)]


def _read_lines(path: Path, comment: str) -> list[str]:
    return [line for line in path.read_text("utf-8").splitlines() if line and not line.startswith(comment)]


def write_lexicon(name: str, entries: Iterable[tuple[str, str]]) -> None:
    parts = {words[0]: part for word, part in entries if len(words := tokenize_text(word)) == 1 and words[0].isalpha()}
    with Path(__file__).with_name(name).open("w", encoding="utf-8") as file:
        for part in sorted(set(parts.values())):
            text = " ".join(sorted(word for word in parts if parts[word] == part))
            file.writelines(f"{part} {line}\n" for line in textwrap.wrap(text, 400))


if __name__ == "__main__":
    write_lexicon("english.txt", read_english(Path(sys.argv[1])))
    write_lexicon("persian.txt", read_persian(Path(sys.argv[1])))
