"""Extraction of the terms under which a site is indexed.

The terms depend on no model and on no dictionary. Scripts that are written without spaces, and Korean, which attaches
particles to nouns, are indexed as characters and character bigrams. A compound is indexed both split and joined.
"""

import re
import string
import sys
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import chain, filterfalse
from operator import add
from urllib.parse import unquote

import numpy as np
from ada_url import idna
from numpy.typing import NDArray

from classifier.features.positions import Position, Positions
from classifier.text.normalization import HAN, normalize
from classifier.text.tokenizer import MAX_POSITION_LENGTH, tokenize_text
from crawler.urls.domains import get_registered_domain
from crawler.urls.parsing import get_hostname, split_url
from crawler.urls.scope import Scope
from storage.search.index import build_index_entry
from storage.search.records import IndexEntry

MAX_KEYWORD_COUNT = 150
MIN_KEYWORD_FREQUENCY = 3
MAX_KEYWORD_REPEAT_COUNT = 6
NAME_PREFIX = "^"  # starts the term for a site's whole name; no word contains it

# Han, kana, Hangul, Thai, Lao, Myanmar and Khmer.
BIGRAM_SCRIPTS = f"{HAN}\u3041-\u30ff\uac00-\ud7a3\u0e01-\u0eff\u1000-\u109f\u1780-\u17ff"
# Spellings that `normalize` keeps apart, because it converts one character at a time.
SPELLING_VARIANTS = {
    **dict(zip("著瞭覆藉彷簷痺睪敍枱粧糭衞衹", "着了复借仿檐痹睾叙台妆粽卫只", strict=True)),
    "مسوول": "مسیول",  # مسؤول and مسئول, without their hamza
    "شوون": "شیون",
    "رووس": "ریوس",
    "رووف": "ریوف",
}

# The sentence positions repeat parts of these.
_INDEXED_POSITIONS = [position for position in Position if not position.name.endswith("SENTENCE")]
_SPACE = ord(" ")
_ARABIC_SCRIPT_PHRASE = re.compile("[\u0621-\u06d3][\u0621-\u06d3 -]*")
_JOINERS = re.compile("[-'.&_]")
_TOKEN_BYTES = f"{string.ascii_lowercase}{string.digits}+#$%-'.&_".encode()
_SEPARATORS_TO_SPACES = bytes(byte if byte > 127 or byte in _TOKEN_BYTES else ord(" ") for byte in range(256))


@dataclass(frozen=True, slots=True)
class PageText:
    """All the visible text of one page."""

    positions: Positions
    other_text: str = ""  # the lines that are in no position


def build_site_terms(url: str, title: str, description: str, pages: Sequence[PageText]) -> IndexEntry:
    """Return the index entry of a site. `pages` are its searchable pages, home page first."""
    page_titles = dict.fromkeys(page.positions[Position.TITLE] for page in pages)
    home_title = next(iter(page_titles), "")
    # A line that several pages share, such as a menu item, is tokenized and counted once.
    lines = dict.fromkeys(chain.from_iterable(map(_split_lines, pages)))
    body_terms, frequencies = _count_terms(lines)
    host = idna.decode(get_hostname(url))
    return build_index_entry(
        title=[build_name_term(title), *_list_terms(title)],
        description=[
            *_list_domain_name_terms(url),
            *_list_terms(description, home_title, host, unquote(split_url(url)[2])),
        ],
        keywords=[*_select_keywords(body_terms, frequencies), *_list_terms(*page_titles)],
        body=body_terms,
    )


def build_name_term(name: str) -> str:
    """Return the one term that stands for a whole name, without case, spaces and punctuation."""
    return NAME_PREFIX + "".join(tokenize_text(fold_spelling(name)))


def fold_spelling(text: str) -> str:
    """Normalize `text` for search. A zero-width non-joiner becomes a hyphen, since both join a compound."""
    text = normalize(text.replace("\u200c", "-"))
    if not text.isascii():
        for variant, spelling in SPELLING_VARIANTS.items():
            text = text.replace(variant, spelling)
    return text


def _list_domain_name_terms(url: str) -> list[str]:
    """A domain's first label names the site only if the site is that whole domain, not a subdomain or a directory."""
    host = get_hostname(url).removeprefix("www.")
    is_whole_domain = host == get_registered_domain(host) and Scope.from_url(url).path == "/"
    return [build_name_term(idna.decode(host).partition(".")[0])] if is_whole_domain else []


def _split_lines(page: PageText) -> list[str]:
    texts = (page.positions[position][:MAX_POSITION_LENGTH] for position in _INDEXED_POSITIONS)
    return "\n".join([*texts, page.other_text]).split("\n")


def _list_terms(*lines: str) -> list[str]:
    return _count_terms(lines)[0]


def _count_terms(lines: Collection[str]) -> tuple[list[str], NDArray[np.int64]]:
    """Return the distinct terms, in a deterministic order, and their frequencies."""
    ascii_text = "\n".join(filter(str.isascii, lines)).lower()  # these lines skip the slower steps
    other_text = fold_spelling("\n".join(filterfalse(str.isascii, lines)))
    other_text, ngrams, ngram_frequencies = _extract_ngrams(other_text)
    word_frequencies = _count_words(f"{ascii_text}\n{other_text}")
    # Persian compounds are also written with a space, so every pair of adjacent words may be one.
    phrases = (phrase.replace("-", " ").split() for phrase in _ARABIC_SCRIPT_PHRASE.findall(other_text))
    word_frequencies.update(chain.from_iterable(map(add, words, words[1:]) for words in phrases))
    frequencies = np.concatenate([np.fromiter(word_frequencies.values(), np.int64), ngram_frequencies])
    return [*word_frequencies, *ngrams], frequencies


def _extract_ngrams(text: str) -> tuple[str, list[str], NDArray[np.int64]]:
    """Return `text` without `BIGRAM_SCRIPTS`, and the distinct bigrams and characters of those with their frequencies.

    A bigram may span spaces. A single character is too ambiguous to be a keyword, so its frequency is given as 1.
    """
    code_points = np.frombuffer(text.encode("utf-32-le"), "<u4")
    mask = _build_bigram_mask().take(code_points)
    if not mask.any():
        return text, [], np.zeros(0, np.int64)
    is_kept = ~(mask & np.append(False, mask[:-1]))  # each run leaves one space
    other_text = _decode(np.where(mask, _SPACE, code_points)[is_kept])
    is_nonspace = code_points != _SPACE
    code_points, mask = code_points[is_nonspace].astype(np.int64), mask[is_nonspace]
    keys, frequencies = np.unique((code_points[:-1] << 32 | code_points[1:])[mask[:-1] & mask[1:]], return_counts=True)
    bigrams = _decode(np.column_stack([keys >> 32, keys & 0xFFFFFFFF, np.full_like(keys, _SPACE)])).split()
    characters = _decode(np.bincount(code_points[mask]).nonzero()[0])
    return other_text, [*bigrams, *characters], np.append(frequencies, np.ones(len(characters), np.int64))


@cache
def _build_bigram_mask() -> NDArray[np.bool_]:
    """Return, for every code point, whether it is in `BIGRAM_SCRIPTS`."""
    mask = np.zeros(sys.maxunicode + 1, bool)
    for first, last in re.findall("(.)(?:-(.))?", BIGRAM_SCRIPTS):
        mask[ord(first) : ord(last or first) + 1] = True
    return mask


def _decode(code_points: NDArray) -> str:
    return code_points.astype("<u4").tobytes().decode("utf-32-le")


def _count_words(text: str) -> Counter[str]:
    """A token with punctuation is replaced by its words and their compound: `wi-fi` gives `wi`, `fi` and `wifi`."""
    frequencies = Counter(text.encode().translate(_SEPARATORS_TO_SPACES).replace(b". ", b"  ").decode().split())
    punctuated_tokens = list(filterfalse(str.isalnum, frequencies))
    punctuated_text = " ".join(punctuated_tokens)
    words = tokenize_text(punctuated_text)
    for token in set(punctuated_tokens).difference(words):  # `c++` is a word itself
        frequencies.pop(token)
    compounds = filterfalse(str.isdigit, filter(str.isalnum, _JOINERS.sub("", punctuated_text).split()))
    frequencies.update(chain(words, compounds))
    return frequencies


def _select_keywords(terms: Sequence[str], frequencies: NDArray[np.int64]) -> list[str]:
    """Return the most frequent terms, each repeated by the logarithm of its frequency, for the database's ranking."""
    indices = np.flatnonzero(frequencies >= MIN_KEYWORD_FREQUENCY)
    indices = indices[np.argsort(-frequencies[indices], kind="stable")[:MAX_KEYWORD_COUNT]]
    repeat_counts = np.minimum(np.log2(frequencies[indices]).astype(int), MAX_KEYWORD_REPEAT_COUNT)
    return [terms[index] for index in np.repeat(indices, repeat_counts).tolist()]
