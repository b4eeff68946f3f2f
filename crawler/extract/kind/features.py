"""Features of a page for the kind classifier: token sets, and counts that describe its structure."""

import re
from collections import Counter
from dataclasses import dataclass, replace
from functools import cache
from itertools import compress
from urllib.parse import unquote

from crawler.extract.content.positions import MIN_ARTICLE_LENGTH
from crawler.extract.content.structure import PageStructure
from crawler.extract.kind.codes import PageKind
from crawler.extract.metadata.head import Metadata, get_entity_types
from crawler.extract.parsing.traits import SECONDARY
from crawler.extract.sentences import MIN_PARAGRAPH_LENGTH
from crawler.extract.text import count_prices, split_ascii_words
from crawler.extract.wordlists import read_entries

TOKEN_GROUPS = ("names", "url", "types", "title", "text")
COUNTED_TAGS = ("h1", "h2", "h3", "p", "li", "pre", "td", "article", "section", "button", "blockquote", "form", "dt")
# The text is sampled from the headline on.
SAMPLED_LINE_COUNT = 150
SAMPLED_LINE_LENGTH = 120
OPENING_LINE_COUNT = 12
MAX_LABEL_LENGTH = 50
MIN_LONG_LINE_LENGTH = 150
MIN_LONG_LINK_LENGTH = 30
MAX_LATIN_BYTE_RATIO = 1.2  # UTF-8 bytes per character
ENGLISH_WORDS = frozenset(b"the and of to for with you your is are this that from by our all".split())
MIN_ENGLISH_WORD_COUNT = 3
# Slugs and top-level domains differ between languages.
ENGLISH_URL_TOKEN_PREFIXES = (b"tld:", b"words:", b"last:")
NO_URL_TOKEN = b"url:none"  # of a file
URL_DATE = re.compile(r"(?<!\d)20[012]\d[/-]?(?:0[1-9]|1[012])(?:\d\d)?(?!\d)")
ARTICLE_TYPES = frozenset(read_entries("kind-cues", "article types"))
NON_ARTICLE_TYPES = frozenset(read_entries("kind-cues", "other types"))
MIN_PROSE_RATIO = 0.6
MAX_CUE_SAMPLE_LENGTH = 1500  # of text in another script, which is searched once for each cue
MAX_URL_DEPTH = 5
MAX_SLUG_WORD_COUNT = 7
URL_PARTS = re.compile(r"(?:\w+://)?(?:www\.)?([^/?#]*)([^?#]*)\??([^#]*)")
SLUG = re.compile("[a-z]+(?:[-_][a-z]+)*")
NUMBER = re.compile(r"\d+")
YEAR_PREFIXES = ("201", "202", "۱۳۹", "۱۴۰")
TIME = re.compile(r":\d\d")


@dataclass(frozen=True, slots=True)
class KindFeatures:
    tokens: tuple[set[bytes], ...]  # parallel to TOKEN_GROUPS
    counts: list[int]
    ratios: list[float]
    url_cue_counts: list[int]  # by kind
    text_cue_counts: list[int]  # by kind
    is_english: bool

    def remove_english(self) -> "KindFeatures":
        """Return the features that a page in any language has."""
        names, url, types, _, _ = self.tokens
        url = {token for token in url if not token.startswith(ENGLISH_URL_TOKEN_PREFIXES)}
        return replace(self, tokens=(names, url, types, set(), set()), is_english=False)


def is_declared_article(structure: PageStructure, metadata: Metadata, url: str) -> bool:
    """Return whether the JSON-LD or a date in the URL marks an article, and the page has a headline and its prose.

    This is more precise than the classifier, and much faster.
    """
    layout, article, types = structure.layout, structure.article, _get_types(metadata)
    is_declared = not ARTICLE_TYPES.isdisjoint(types) or URL_DATE.search(url)
    if not is_declared or not NON_ARTICLE_TYPES.isdisjoint(types) or structure.headline is None or not article:
        return False
    lengths = layout.lengths
    prose_length = sum([lengths[index] for index in article if lengths[index] >= MIN_PARAGRAPH_LENGTH])
    return prose_length >= max(MIN_ARTICLE_LENGTH, MIN_PROSE_RATIO * sum(lengths[article[0] : article[-1] + 1]))


def compute_kind_features(structure: PageStructure, metadata: Metadata, url: str) -> KindFeatures:
    layout, start = structure.layout, structure.headline or 0
    names = {block.names for block in layout.blocks}.union(layout.inline_names.values())
    types = _get_types(metadata) | {f"og:{metadata.og_type}"}
    text = " ".join([line[:SAMPLED_LINE_LENGTH] for line in layout.lines[start : start + SAMPLED_LINE_COUNT]])
    url, is_latin = unquote(url).lower(), text.isascii() or len(text.encode()) <= MAX_LATIN_BYTE_RATIO * len(text)
    name_words, title_words = set(split_ascii_words(" ".join(names))), set(split_ascii_words(metadata.title))
    text_words = set(split_ascii_words(text)) if is_latin else set()
    url_tokens = _tokenize_url(url)
    counts, ratios = _measure_structure(structure)
    article_counts, article_ratios = _measure_article(structure, metadata.title)
    features = KindFeatures(
        (name_words, url_tokens, set(map(str.encode, types)), title_words, text_words),
        counts=[*counts, *article_counts],
        ratios=[*ratios, *article_ratios],
        url_cue_counts=_count_cues("url", url_tokens, "" if url.isascii() else url),
        text_cue_counts=_count_cues("text", text_words, "" if is_latin else _sample_labels(layout.lines[start:])),
        is_english=is_latin and len(text_words & ENGLISH_WORDS) >= MIN_ENGLISH_WORD_COUNT,
    )
    return features if features.is_english else features.remove_english()


def _get_types(metadata: Metadata) -> set[str]:
    return {name for entity in metadata.linked_data for name in get_entity_types(entity)}


def _tokenize_url(url: str) -> set[bytes]:
    """Return the words of the path and the subdomain, and tokens for the URL's shape."""
    if not url or not (parts := URL_PARTS.match(url)):
        return {NO_URL_TOKEN}
    (*subdomains, top_level_domain), segments = parts[1].split("."), list(filter(None, parts[2].split("/")))
    last_segment = segments[-1] if segments else ""
    shape = [
        f"tld:{top_level_domain}",
        f"depth:{min(len(segments), MAX_URL_DEPTH)}",
        f"words:{min(len(split_ascii_words(last_segment)), MAX_SLUG_WORD_COUNT)}",
        f"last:{NUMBER.sub('0', SLUG.sub('a', last_segment))}",
        *(f"directory:{NUMBER.sub('0', segment)}" for segment in segments[:-1]),
        *(f"query:{parameter.partition('=')[0]}" for parameter in parts[3].split("&")),
        *(["has:date"] if URL_DATE.search(parts[2]) else []),
    ]
    return {*map(str.encode, shape), *split_ascii_words(" ".join([*subdomains[:-1], *segments]))}


def _measure_structure(structure: PageStructure) -> tuple[list[int], list[float]]:
    layout = structure.layout
    lines, lengths, line_count, text_length = layout.lines, layout.lengths, len(layout.lines), layout.text_length
    labels = "\n".join([line for line in lines if len(line) < MAX_LABEL_LENGTH])
    link_lengths = list(compress(lengths, layout.is_link))
    long_lengths = [length for length in lengths if length >= MIN_LONG_LINE_LENGTH]
    article_length, distinct_count = layout.sum_lengths(structure.article), len(set(lines))
    tag_counts = Counter([block.tag for block in layout.blocks])
    name_counts = Counter([block.names for block in layout.blocks if block.stop - block.start > 1 and block.names])
    counts = [
        line_count,
        line_count - distinct_count,
        text_length,
        max(lengths, default=0),
        len(long_lengths),
        len(structure.article),
        article_length,
        len(layout.image_indices),
        len(set(layout.image_indices)),
        len(layout.emphasis),
        len([length for length in link_lengths if length >= MIN_LONG_LINK_LENGTH]),
        sum(map(layout.is_link.__getitem__, layout.headings)),
        max(name_counts.values(), default=0),
        count_prices(labels),
        sum(map(labels.count, YEAR_PREFIXES)),
        len(TIME.findall(labels)),
        labels.count("?"),
        *[tag_counts.get(tag, 0) for tag in COUNTED_TAGS],
    ]
    traited_length = sum(compress(lengths, structure.line_traits))
    length_parts = article_length, sum(link_lengths), sum(long_lengths), traited_length
    line_parts = len(link_lengths), distinct_count, structure.line_traits.count(SECONDARY)
    ratios = [*(part / (text_length + 1) for part in length_parts), *(part / (line_count + 1) for part in line_parts)]
    return counts, [*ratios, structure.headline is None]


def _measure_article(structure: PageStructure, title: str) -> tuple[list[int], list[float]]:
    """Measure how much the lines that the rules select look like one continuous text below a headline."""
    layout, article, headline = structure.layout, structure.article, structure.headline
    start, stop = (article[0], article[-1] + 1) if article else (0, 1)
    lengths, rows = list(map(layout.lengths.__getitem__, article)), zip(layout.lengths, layout.is_link, strict=True)
    is_prose = bytes([length >= MIN_PARAGRAPH_LENGTH and not is_link for length, is_link in rows])
    opening_start, length, line_count = start if headline is None else headline + 1, sum(lengths), len(article) or 1
    counts = [
        0 if headline is None else layout.lengths[headline],
        length // line_count,
        max(map(len, is_prose.split(b"\0"))),
        is_prose.count(1, opening_start, opening_start + OPENING_LINE_COUNT),
    ]
    ratios = [
        length / (sum(layout.lengths[start:stop]) + 1),
        len(article) / (stop - start),
        sum(compress(layout.lengths[start:stop], is_prose[start:stop])) / (sum(layout.lengths[start:stop]) + 1),
        len([index for index in layout.headings if start <= index < stop]) / (stop - start),
        headline is not None and layout.lines[headline] in title,
    ]
    return counts, ratios


def _sample_labels(lines: list[str]) -> str:
    return " ".join([line for line in lines if len(line) < MAX_LABEL_LENGTH])[:MAX_CUE_SAMPLE_LENGTH]


def _count_cues(source: str, words: set[bytes], text: str) -> list[int]:
    return [
        len(words & cue_words) + (sum(map(text.__contains__, phrases)) if text else 0)
        for cue_words, phrases in _load_cues(source)
    ]


@cache
def _load_cues(source: str) -> list[tuple[set[bytes], list[str]]]:
    """Return each kind's ASCII words and its phrases in other scripts."""
    sections = [read_entries("kind-cues", f"{kind} {source}") for kind in PageKind]
    return [({c.encode() for c in cues if c.isascii()}, [c for c in cues if not c.isascii()]) for cues in sections]
