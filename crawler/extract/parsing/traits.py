"""What an element's tag and names (class, id and role) say about its text, as bit flags.

The flags are plain integers because IntFlag operations are too slow for the traversal.
"""

import re
from functools import lru_cache

from crawler.extract.parsing.visibility import has_hiding_class
from crawler.extract.text import split_ascii_words
from crawler.extract.wordlists import read_entries

SECONDARY = 1  # comments and teasers, which are the main text only of a forum or a listing
CAPTION = 2
LIKELY_BOILERPLATE = 4
BOILERPLATE = 8
MENU = 16
HIDDEN = 32

TRAITS_BY_TAG = {
    "nav": LIKELY_BOILERPLATE | MENU,
    "aside": LIKELY_BOILERPLATE | MENU,
    "footer": BOILERPLATE | MENU,
    "dialog": BOILERPLATE | HIDDEN,
    "button": BOILERPLATE,
    "figcaption": CAPTION,
}
MAX_NAMES_LENGTH = 300  # also bounds the memory of the caches

_CAMEL_CASE_BOUNDARY = re.compile("(?=[A-Z])(?:(?<=[a-z])|(?<=[A-Z])(?=.[a-z]))")


def split_names(names: str) -> list[bytes]:
    """Return the lower-case words of class names or ids: "postBody is-open" gives post, body, is and open."""
    return split_ascii_words(names if names.islower() else _CAMEL_CASE_BOUNDARY.sub(" ", names))


@lru_cache(maxsize=32_768)
def get_name_traits(names: str) -> int:
    traits = 0
    for word in _TRAITS_BY_WORD.keys() & split_names(names):
        traits |= _TRAITS_BY_WORD[word]
    return traits & ~HIDDEN if traits & HIDDEN and not has_hiding_class(names) else traits


def _read_word_traits() -> dict[bytes, int]:
    sections = {
        "secondary": SECONDARY,
        "caption": CAPTION,
        "likely boilerplate": LIKELY_BOILERPLATE,
        "boilerplate": BOILERPLATE,
        "menu": MENU,
        "possibly hidden": HIDDEN,
    }
    traits: dict[bytes, int] = {}
    for section, flag in sections.items():
        for word in map(str.encode, read_entries("element-names", section)):
            traits[word] = traits.get(word, 0) | flag
    return traits


_TRAITS_BY_WORD = _read_word_traits()
