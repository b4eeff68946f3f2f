"""Rating of descriptions, and of the sentences that could replace a missing one."""

import re
from collections.abc import Iterable, Iterator
from functools import cache

from crawler.extract.content.boilerplate_phrases import is_browser_notice, is_consent_request, is_cookie_notice
from crawler.extract.listing.site_name import compact_name
from crawler.extract.metadata.titles import is_placeholder
from crawler.extract.phrases import PhraseMatcher, fold_text
from crawler.extract.sentences import split_sentences
from crawler.extract.text import measure_text_length, truncate_text
from crawler.extract.wordlists import read_entries

MAX_DESCRIPTION_LENGTH = 300
MIN_DESCRIPTION_LENGTH = 25
SENTENCE_LENGTHS = range(45, 420)
MIN_ADDED_LENGTH = 12  # beyond the site's name
MAX_SUBJECT_OFFSET = 60
MIN_LIST_ITEM_COUNT = 6
MAX_LIST_ITEM_LENGTH = 22
LIST_SEPARATOR = re.compile(r"[,，、،|;]")
DATE = re.compile(r"\d{1,4}[-/.]\d{1,2}[-/.]\d{2,4}|\d月\d{1,2}日")
SENTENCE_END = (".", "。", "!", "！")


def is_notice(text: str) -> bool:
    """Whether `text` is a template's default, or a notice about scripts or cookies."""
    if is_placeholder(text) or is_browser_notice(text) or _has_phrase(fold_text(text), "defaults"):
        return True
    return "cookie" in text.lower() and is_cookie_notice(text) and is_consent_request(text)


def is_publishable(description: str, site_name: str) -> bool:
    """Whether `description` is prose that says more than `site_name`."""
    added_text = compact_name(description).replace(compact_name(site_name), "").replace("welcometo", "")
    return (
        measure_text_length(description) >= MIN_DESCRIPTION_LENGTH
        and measure_text_length(added_text) >= MIN_ADDED_LENGTH
        and not (is_notice(description) or is_list(description) or DATE.search(description[:40]))
        and not description.startswith(("http://", "https://"))
        and not _has_phrase(fold_text(description), "unfit")
    )


def is_list(text: str) -> bool:
    """Whether `text` is a keyword list or a menu."""
    items = LIST_SEPARATOR.split(text)
    if len(items) >= MIN_LIST_ITEM_COUNT and max(map(measure_text_length, items)) <= 1.5 * MAX_LIST_ITEM_LENGTH:
        return not text.endswith(SENTENCE_END) and measure_text_length(text) / len(items) <= MAX_LIST_ITEM_LENGTH
    words = text.split()
    capitalized_count = sum(word[0].isupper() for word in words)
    return len(words) >= 14 and capitalized_count > 0.7 * len(words) and len(items) < 3 and ". " not in text


def iterate_sentences(lines: Iterable[str]) -> Iterator[str]:
    """Yield the complete sentences of a publishable length."""
    for line in lines:
        for sentence in split_sentences(line[:2000]) if measure_text_length(line) >= SENTENCE_LENGTHS.start else ():
            is_complete = sentence.endswith(SENTENCE_END) and not sentence.endswith("..") and not sentence[0].islower()
            if (is_complete or sentence == line) and measure_text_length(sentence) in SENTENCE_LENGTHS:
                yield sentence


def score_sentence(sentence: str, site_name: str, topic_words: set[str]) -> float:
    """Return how well `sentence` says what the site is: over 3 for a self-description, and under 0 for a news item."""
    folded = fold_text(sentence)
    words, name_words = folded.split(), fold_text(site_name).removeprefix("the ").split()
    if not words:
        return 0.0
    opening = folded[:MAX_SUBJECT_OFFSET]
    has_name = bool(name_words) and (
        name_words[0] in opening.split() or compact_name(site_name)[:4] in compact_name(opening)
    )
    is_transient = _has_phrase(folded, "transient") or DATE.search(sentence) is not None
    is_continuation = words[0] in _load_continuations() or sentence[0] in "\"“'«[©" or "?" in sentence
    return (
        1.0 * (has_name or _has_phrase(opening[:12], "subjects"))
        + 0.5 * has_name
        + 1.5 * _has_phrase(folded, "definitions")
        + 0.25 * min(len(topic_words.intersection(words).difference(name_words)), 3)
        + min(measure_text_length(sentence), 120) / 300
        - 3.0 * is_transient
        - 2.0 * is_continuation
        - 1.0 * (not sentence.endswith(SENTENCE_END))
    )


def is_about_page(url_path: str, title: str) -> bool:
    return _has_phrase(fold_text(f"{url_path} {title[:20]}".replace("_", " ").replace(".", " ")), "about")


def truncate_description(description: str) -> str:
    """Shorten to `MAX_DESCRIPTION_LENGTH`, at the end of a sentence if one ends after the first third."""
    is_excerpt = description.endswith(("…", "...", "…]", "...]"))
    if len(description) <= MAX_DESCRIPTION_LENGTH and not is_excerpt:
        return description
    start = description[:MAX_DESCRIPTION_LENGTH]
    complete_text = start.removesuffix(split_sentences(start)[-1]).rstrip()
    return (
        complete_text
        if len(complete_text) >= len(start) // 3 + 1
        else truncate_text(description, MAX_DESCRIPTION_LENGTH)
    )


def _has_phrase(folded: str, section: str) -> bool:
    return _load_phrases(section).matched_length(f" {folded} ") > 0


@cache
def _load_phrases(section: str) -> PhraseMatcher:
    return PhraseMatcher(read_entries("descriptions", section), at_word_start=True)


@cache
def _load_continuations() -> frozenset[str]:
    return frozenset(read_entries("descriptions", "continuations"))
