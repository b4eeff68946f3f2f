"""View models for the why and /try pages: each category's scores, deciding words and marked text."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from urllib.parse import unquote

from classifier.explanation.reasons import POSITION_NAMES, CategoryReasons
from classifier.explanation.sites import SiteReasons
from classifier.features.positions import Positions
from classifier.text.tokenizer import MAX_POSITION_LENGTH, TokenizedPage, tokenize_page
from classifier.verdict import GRADES
from sitesort.web.passages import AlignedText, Segment

MIN_SHARE = 0.005  # a smaller share would be shown as 0%
MAX_WORDS_FOR, MAX_WORDS_AGAINST = 14, 6

_URL_PREFIX = re.compile(r"^[a-z]+://([^/@]*@)?(www\.)?", re.IGNORECASE)  # the tokenizer ignores it


@dataclass(frozen=True)
class Excerpt:
    positions: tuple[str, ...]  # on a short page, one text fills several positions
    segments: Sequence[Segment]


@dataclass(frozen=True)
class PageView:
    page_index: int
    score: float
    share: float  # of a site's score
    excerpts: Sequence[Excerpt]


@dataclass(frozen=True)
class CategoryView:
    """Shares are fractions of the category's positive evidence. Words are normalized."""

    reasons: CategoryReasons
    words_for: Mapping[str, float]
    words_against: Mapping[str, float]
    pages: Sequence[PageView]
    is_portal: bool = False

    @property
    def grades(self) -> dict[str, float]:
        return dict(zip(GRADES, self.reasons.grades, strict=True))

    @property
    def part_of_speech_shares(self) -> dict[str, float]:
        return _compute_shares(self.reasons.by_part_of_speech)

    @cached_property
    def spellings(self) -> dict[str, str]:
        """Each marked word as it is first written in the excerpts."""
        segments = [segment for page in self.pages for excerpt in page.excerpts for segment in excerpt.segments]
        return {segment.word: segment.text for segment in reversed(segments) if segment.word and segment.text}


class PageText:
    """A page's distinct position texts, aligned with their words on demand."""

    def __init__(self, positions: Positions) -> None:
        self.tokenized: TokenizedPage = tokenize_page(positions)
        # One more character than the tokenizer reads, so that the rest is shown as a cut.
        texts = [text[: MAX_POSITION_LENGTH + 1] for text in positions.texts]
        texts.append(_URL_PREFIX.sub("", unquote(positions.url)))
        segmented_texts = [*self.tokenized.texts, self.tokenized.url_text]
        self._names: dict[tuple[str, str], list[str]] = {}
        for name, text, segmented_text in zip(POSITION_NAMES, texts, segmented_texts, strict=True):
            if text.strip():
                self._names.setdefault((text, segmented_text), []).append(name)

    def build_excerpts(self, words: Collection[str]) -> list[Excerpt]:
        """Return an excerpt of every text, with a passage for each of `words` that it contains."""
        return [Excerpt(names, text.build_excerpt(words, words)) for names, text in self._texts.items()]

    def find_excerpts(self, words: Collection[str], required_words: Collection[str]) -> list[Excerpt]:
        """Return only as many excerpts as it takes to show each of `required_words` once."""
        excerpts, remaining = [], set(required_words)
        for names, text in self._texts.items():
            if matches := remaining.intersection(text.words):
                excerpts.append(Excerpt(names, text.build_excerpt(words, matches)))
                remaining -= matches
        return excerpts

    @cached_property
    def _texts(self) -> dict[tuple[str, ...], AlignedText]:
        return {tuple(names): AlignedText(*texts) for texts, names in self._names.items()}


def build_page_view(reasons: CategoryReasons, page: PageText) -> CategoryView:
    words_for, words_against = _select_words(reasons)
    excerpts = page.build_excerpts({*words_for, *words_against})
    return CategoryView(reasons, words_for, words_against, [PageView(0, reasons.score, 1, excerpts)])


def build_site_view(site_reasons: SiteReasons, pages: Sequence[PageText]) -> CategoryView:
    """Each deciding word is shown on the page with the largest share among those where it has evidence."""
    words_for, words_against = _select_words(site_reasons)
    words = {*words_for, *words_against}
    views, remaining = [], set(words)
    for page in site_reasons.pages:
        matches = remaining.intersection(part.word for part in page.reasons.parts)
        remaining -= matches
        excerpts = pages[page.page_index].find_excerpts(words, matches) if matches else []
        views.append(PageView(page.page_index, page.reasons.score, page.share, excerpts))
    return CategoryView(site_reasons, words_for, words_against, views, site_reasons.is_portal)


def _select_words(reasons: CategoryReasons) -> tuple[dict[str, float], dict[str, float]]:
    shares = list(_compute_shares(reasons.by_word).items())
    words_for = {word: share for word, share in shares[:MAX_WORDS_FOR] if share >= MIN_SHARE}
    return words_for, {word: -share for word, share in shares[::-1][:MAX_WORDS_AGAINST] if -share >= MIN_SHARE}


def _compute_shares(evidence: Mapping[str, float]) -> dict[str, float]:
    total = sum(value for value in evidence.values() if value > 0)
    return {key: value / total for key, value in evidence.items()} if total else {}
