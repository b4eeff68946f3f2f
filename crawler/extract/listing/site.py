"""Selection of the name and description under which a site is published."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from itertools import islice
from urllib.parse import unquote

from classifier.features.positions import Position, Positions
from crawler.extract.listing.description import (
    is_about_page,
    is_notice,
    is_publishable,
    iterate_sentences,
    score_sentence,
    truncate_description,
)
from crawler.extract.listing.site_name import (
    ABBREVIATION_MATCH,
    MAX_NAME_LENGTH,
    WORD,
    compact_name,
    score_host_match,
    split_name_parts,
)
from crawler.extract.metadata.page_url import get_display_host, is_home_url
from crawler.extract.text import measure_text_length, truncate_text
from crawler.urls.parsing import split_url

MAX_TITLE_LENGTH = 100  # of a site without a name, such as a single page
MAX_SENTENCE_COUNT = 40  # for each page
MIN_SELF_DESCRIPTION_SCORE = 2.8
MIN_SENTENCE_SCORE = 1.0
MIN_SLOGAN_LENGTH = 18
TOPIC_WORD_COUNT = 20
MIN_FRAGMENT_SCORE = -1.0
INNER_PAGE_PENALTY = 0.3
ABOUT_PAGE_BONUS = 0.3
FIRST_SENTENCE_BONUS = 0.7
POSITION_PENALTY = 0.03  # for each preceding sentence


class ListingProblem(StrEnum):
    NO_NAME = "no-name"
    NO_DESCRIPTION = "no-description"
    WEAK_DESCRIPTION = "weak-description"


@dataclass(frozen=True, slots=True)
class PageSummary:
    url: str
    title: str
    site_name: str
    description: str
    positions: Positions  # including the site's template


@dataclass(frozen=True, slots=True)
class SiteListing:
    title: str
    description: str
    problems: tuple[ListingProblem, ...] = ()


def choose_site_listing(site_url: str, pages: Sequence[PageSummary]) -> SiteListing:
    """Choose a site's title and description from its `pages`, of which the first is the entry page."""
    host = get_display_host(site_url)
    if not pages:
        return SiteListing(host, "", (ListingProblem.NO_NAME, ListingProblem.NO_DESCRIPTION))
    name = _choose_name(pages, host) if is_home_url(site_url) else _choose_section_name(pages, host)
    description, problem = _choose_description(pages, name or host)
    problems = (None if name else ListingProblem.NO_NAME, problem)
    return SiteListing(name or host, truncate_description(description), tuple(filter(None, problems)))


def _choose_name(pages: Sequence[PageSummary], host: str) -> str:
    """Return the home page's site name, unless the inner pages share one that is better supported."""
    home, shared_name = pages[0], _find_shared_name(pages[1:])
    if not shared_name or not home.site_name:
        behind_frames = (page.site_name or page.title for page in pages[1:2] if home.title == host)
        return home.site_name or shared_name or _limit_name(next(behind_frames, home.title), host)
    is_confirmed = any(compact_name(home.site_name) in compact_name(page.site_name) for page in pages[1:])
    if is_confirmed or score_host_match(home.site_name, host) >= ABBREVIATION_MATCH:
        return home.site_name
    is_supported = compact_name(shared_name) in compact_name(home.title) or score_host_match(shared_name, host)
    return shared_name if is_supported else home.site_name


def _choose_section_name(pages: Sequence[PageSummary], host: str) -> str:
    """Name a directory or a single page of a host. The declared site name may be that of the whole host."""
    entry = pages[0]
    title, site_name = entry.title if entry.title != host else "", entry.site_name or _find_shared_name(pages[1:])
    if title and site_name and compact_name(site_name) not in compact_name(title):
        combined_title = f"{title} – {site_name}"
        return combined_title if len(combined_title) <= MAX_NAME_LENGTH else truncate_text(title, MAX_TITLE_LENGTH)
    return truncate_text(title or site_name, MAX_TITLE_LENGTH)


def _limit_name(title: str, host: str) -> str:
    return title if title != host and len(title) <= MAX_NAME_LENGTH else ""


def _find_shared_name(pages: Sequence[PageSummary]) -> str:
    """Return the name or title part that at least half of `pages`, and at least two, have in common."""
    names = (dict.fromkeys([page.site_name, *split_name_parts(page.title)]) for page in pages)
    counts = Counter(name for page_names in names for name in page_names if 0 < len(name) <= MAX_NAME_LENGTH)
    return next((name for name, count in counts.most_common(1) if count >= max(2, len(pages) / 2)), "")


def _choose_description(pages: Sequence[PageSummary], name: str) -> tuple[str, ListingProblem | None]:
    """Prefer the declared description, then a self-describing sentence, then the slogan, then any topical text."""
    entry = pages[0]
    about_pages = [page for page in pages[1:] if is_about_page(unquote(split_url(page.url)[2]), page.title)][:2]
    declared = _get_declared_description(entry)
    if is_publishable(declared, name) and compact_name(declared) not in compact_name(entry.title):
        return declared, None
    behind_frames = [] if entry.positions[Position.BODY] else pages[1:3]
    topic_words = _find_topic_words(pages)
    scored = [
        *_score_sentences([entry, *behind_frames], about_pages, name, topic_words),
        *_score_inner_descriptions(pages[1:], name, topic_words),
    ]
    score, sentence = max(scored, key=lambda pair: pair[0], default=(0.0, ""))
    if score >= MIN_SELF_DESCRIPTION_SCORE:
        return sentence, None
    if slogan := _find_slogan(entry.title, name):
        return slogan, None
    if score >= MIN_SENTENCE_SCORE:
        return sentence, ListingProblem.WEAK_DESCRIPTION
    for text in (declared, entry.positions[Position.HEADING]):
        if _is_slogan(text, name) and score_sentence(text, name, topic_words) > MIN_FRAGMENT_SCORE:
            return text, ListingProblem.WEAK_DESCRIPTION
    return "", ListingProblem.NO_DESCRIPTION


def _get_declared_description(page: PageSummary) -> str:
    """Return the description if it is from metadata, which the tags position includes, and not from a paragraph."""
    is_declared = page.description[:40] in page.positions[Position.TAGS] or not any(page.positions.texts)
    return page.description if is_declared and not is_notice(page.description) else ""


def _find_topic_words(pages: Sequence[PageSummary]) -> set[str]:
    """Return the long words of the entry page's title, and those that recur in titles, headings and keywords."""
    texts = [pages[0].title, *(f"{page.title} {page.positions[Position.TAGS][:1000]}" for page in pages)]
    counts = Counter(word for text in texts for word in WORD.findall(text.lower()) if len(word) > 4)
    return {word for word, count in counts.most_common(TOPIC_WORD_COUNT) if count > 1}


def _score_sentences(
    entry_pages: Sequence[PageSummary], about_pages: Sequence[PageSummary], name: str, topic_words: set[str]
) -> Iterator[tuple[float, str]]:
    for page in (*entry_pages, *about_pages):
        text = f"{page.description}\n{page.positions[Position.FIRST_PARAGRAPH]}\n{page.positions[Position.BODY]}"
        sentences = islice(iterate_sentences(dict.fromkeys(text.splitlines())), MAX_SENTENCE_COUNT)
        bonus = ABOUT_PAGE_BONUS * (page in about_pages)
        for index, sentence in enumerate(sentences):
            score = score_sentence(sentence, name, topic_words) + bonus - POSITION_PENALTY * index
            score += FIRST_SENTENCE_BONUS * page.positions[Position.FIRST_PARAGRAPH].startswith(sentence)
            if score >= MIN_SENTENCE_SCORE and is_publishable(sentence, name):
                yield score, sentence


def _score_inner_descriptions(
    pages: Sequence[PageSummary], name: str, topic_words: set[str]
) -> Iterator[tuple[float, str]]:
    """An inner page's description is about that page, unless it is clearly a self-description."""
    for sentence in iterate_sentences(dict.fromkeys(page.description for page in pages[:MAX_SENTENCE_COUNT])):
        score = score_sentence(sentence, name, topic_words) - INNER_PAGE_PENALTY
        if score >= MIN_SELF_DESCRIPTION_SCORE and is_publishable(sentence, name):
            yield score, sentence


def _find_slogan(title: str, name: str) -> str:
    parts = [part for part in split_name_parts(title) if compact_name(part) not in compact_name(name)]
    slogan = " – ".join(parts)
    return slogan if _is_slogan(slogan, name) else ""


def _is_slogan(text: str, name: str) -> bool:
    added_text = compact_name(text).replace(compact_name(name), "")
    return measure_text_length(added_text) >= MIN_SLOGAN_LENGTH and not is_notice(text)
