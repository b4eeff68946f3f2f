"""Detection of error pages served as content: interstitials, parked domains, sample content and soft errors.

Real pages use the same phrases, so a match is weighed by its position and by the length of the page.
Each file in data/error-pages has these sections:

- definite titles: a title, or a title part, that only an error page has, even a long one;
- titles: a title or main heading that identifies a short page;
- weak titles: count only on a nearly empty page whose other text has the words of context.txt, since a cinema also
  says "Coming soon";
- opening phrases: count in the heading or the first sentences of a short page;
- phrases: count when they cover much of a title, the main heading or a short page's text;
- subjects and claims: a sentence with one of each counts as a phrase. This matches unlisted sentences, such as
  "the URL" with "doesn't exist";
- markup: vendor code, which counts on a nearly empty page.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache

from crawler.extract.metadata.titles import split_title_parts
from crawler.extract.phrases import DOMAIN, PhraseMatcher, fold_phrases, fold_text
from crawler.extract.sentences import split_sentences
from crawler.extract.status.codes import Status
from crawler.extract.text import measure_text_length
from crawler.extract.wordlists import read_entries

MAX_ERROR_PAGE_LENGTH = 6000
MAX_SHORT_PAGE_LENGTH = 1200
MAX_NEARLY_EMPTY_LENGTH = 400
MAX_UNRELATED_TEXT_LENGTH = 20
MAX_UNRELATED_TEXT_RATIO = 0.6
MAX_SCANNED_MARKUP_BYTES = 100_000
OPENING_SENTENCE_COUNT = 2
OPENING_PHRASE_RANGE = 160  # characters from the start of the text
MIN_HEADLINE_MATCH_RATIO = 0.45
MIN_TEXT_MATCH_RATIO = 0.25


@dataclass(frozen=True, slots=True)
class ErrorPageKind:
    name: str  # of its file in data/error-pages
    status: Status
    reason: str


# In order of precedence.
KINDS = (
    ErrorPageKind("blocked", Status.BLOCKED, "the page is a bot challenge or a consent form"),
    ErrorPageKind("age-gate", Status.BLOCKED, "the page asks for the visitor's age"),
    ErrorPageKind("parked", Status.PARKED, "the domain is parked, for sale or not set up"),
    ErrorPageKind("default-content", Status.PARKED, "the page has only the sample content of a new site"),
    ErrorPageKind("not-found", Status.NOT_FOUND, "the page says that it was not found"),
    ErrorPageKind("error", Status.ERROR, "the page is a server's error message"),
)


@dataclass(frozen=True, slots=True)
class ErrorPatterns:
    titles: frozenset[str]
    weak_titles: frozenset[str]
    opening_phrases: PhraseMatcher
    phrases: PhraseMatcher
    subjects: PhraseMatcher
    claims: PhraseMatcher
    markup: tuple[bytes, ...]

    def measure_statement(self, text: str) -> int:
        """Return the combined length of a matched subject and claim, or 0 unless `text` has both."""
        subject = self.subjects.matched_length(text)
        claim = subject and self.claims.matched_length(text)
        return claim and subject + claim


def detect_error_page(
    title: str, heading: str, lines: Sequence[str], content_length: int, total_length: int, markup: bytes = b""
) -> ErrorPageKind | None:
    """Return the kind of error page, or None. `lines` and `content_length` exclude boilerplate."""
    if content_length > MAX_ERROR_PAGE_LENGTH:
        return None
    titles = {fold_text(part) for part in (title, *split_title_parts(title))}
    # A domain broker uses the domain name as the title, and puts the offer in the first lines.
    candidates = {*titles, *map(fold_text, lines[:OPENING_SENTENCE_COUNT])} if DOMAIN in titles else titles
    kind = next((kind for kind in KINDS if not candidates.isdisjoint(_load_definite_titles(kind.name))), None)
    if kind or content_length > MAX_SHORT_PAGE_LENGTH:
        return kind
    is_nearly_empty = total_length <= MAX_NEARLY_EMPTY_LENGTH
    page = _ShortPage(
        headlines={*titles, *map(fold_text, [heading, *split_title_parts(heading)])} - {""},
        sentences=[fold_text(sentence) for line in lines for sentence in split_sentences(line)],
        markup=markup[:MAX_SCANNED_MARKUP_BYTES].lower() if is_nearly_empty else b"",
        is_nearly_empty=is_nearly_empty,
        has_little_content=content_length <= MAX_NEARLY_EMPTY_LENGTH,
    )
    return _find_kind(page.matches_phrases) or _find_kind(page.matches_statement)


def _find_kind(matches: Callable[[ErrorPatterns], bool]) -> ErrorPageKind | None:
    return next((kind for kind in KINDS if matches(_load_patterns(kind.name))), None)


@dataclass(frozen=True, slots=True)
class _ShortPage:
    headlines: set[str]
    sentences: list[str]
    markup: bytes
    is_nearly_empty: bool
    has_little_content: bool  # excluding boilerplate

    def matches_phrases(self, patterns: ErrorPatterns) -> bool:
        if self.headlines & patterns.titles:
            return True
        if self.is_nearly_empty and (self._matches_weak_title(patterns) or self._contains_only_title(patterns)):
            return True
        if patterns.opening_phrases.matched_length(" ".join(self.sentences)[:OPENING_PHRASE_RANGE]):
            return True
        if self.markup and any(code in self.markup for code in patterns.markup):
            return True
        phrases = patterns.phrases
        if not phrases.matched_length("\n".join([*self.headlines, *self.sentences])):
            return False
        return self._matches_opening(phrases.matched_length) or self._matches_text(phrases.matched_length)

    def matches_statement(self, patterns: ErrorPatterns) -> bool:
        sentences = self.sentences if self.has_little_content else self.sentences[:OPENING_SENTENCE_COUNT]
        if not patterns.measure_statement("\n".join(sentences)):
            return False
        if self._has_only_host_title:
            return any(map(patterns.measure_statement, sentences))
        return self._matches_opening(patterns.measure_statement) or self._matches_text(patterns.measure_statement)

    @property
    def _has_only_host_title(self) -> bool:
        """Whether the title and heading are only a host name, so that any match decides."""
        return self.headlines == {DOMAIN}

    def _matches_weak_title(self, patterns: ErrorPatterns) -> bool:
        if self.headlines.isdisjoint(patterns.weak_titles):
            return False
        sentences = [sentence for sentence in self.sentences if sentence not in self.headlines]
        unrelated = [sentence for sentence in sentences if not _load_context().matched_length(f" {sentence} ")]
        length, unrelated_length = (sum(map(measure_text_length, group)) for group in (sentences, unrelated))
        return unrelated_length <= max(MAX_UNRELATED_TEXT_LENGTH, MAX_UNRELATED_TEXT_RATIO * length)

    def _contains_only_title(self, patterns: ErrorPatterns) -> bool:
        is_whole_text = len(self.sentences) == 1 or self._has_only_host_title
        return is_whole_text and not (patterns.titles | patterns.weak_titles).isdisjoint(self.sentences)

    def _matches_opening(self, measure_match: Callable[[str], int]) -> bool:
        opening = [*self.headlines, *self.sentences[:OPENING_SENTENCE_COUNT]]
        return any(measure_match(line) > MIN_HEADLINE_MATCH_RATIO * len(line) for line in opening)

    def _matches_text(self, measure_match: Callable[[str], int]) -> bool:
        matching_length = sum(len(sentence) for sentence in self.sentences if measure_match(sentence))
        return matching_length > MIN_TEXT_MATCH_RATIO * sum(map(len, self.sentences))


@cache
def _load_definite_titles(kind_name: str) -> frozenset[str]:
    """Apart from the other patterns, which only a short page needs."""
    return frozenset(fold_phrases(read_entries(f"error-pages/{kind_name}", "definite titles")))


@cache
def _load_patterns(kind_name: str) -> ErrorPatterns:
    name = f"error-pages/{kind_name}"
    return ErrorPatterns(
        titles=frozenset(fold_phrases(read_entries(name, "titles"))),
        weak_titles=frozenset(fold_phrases(read_entries(name, "weak titles"))),
        opening_phrases=PhraseMatcher(read_entries(name, "opening phrases")),
        phrases=PhraseMatcher(read_entries(name, "phrases")),
        subjects=PhraseMatcher(read_entries(name, "subjects")),
        claims=PhraseMatcher(read_entries(name, "claims")),
        markup=tuple(code.encode() for code in read_entries(name, "markup")),
    )


@cache
def _load_context() -> PhraseMatcher:
    return PhraseMatcher(read_entries("error-pages/context"), at_word_start=True)
