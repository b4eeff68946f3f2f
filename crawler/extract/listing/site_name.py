"""Site name detection from declared names, title parts, the logo, the copyright line and the host."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from selectolax.lexbor import LexborHTMLParser

from crawler.extract.metadata.titles import is_placeholder, split_title_parts
from crawler.extract.text import clean_text, measure_text_length
from crawler.extract.wordlists import read_entries

MAX_NAME_LENGTH = 60
MAX_COMPOUND_NAME_LENGTH = 50  # of a declared name with a separator, above which it includes a slogan
TYPICAL_NAME_LENGTH = 30
MAX_HOST_WORD_COUNT = 5
MAX_SEARCHED_LENGTH = 3000
# Longest first, and with the space that separates a Latin affix from the name.
PREFIXES, SUFFIXES = (
    [
        form.format(affix) if affix.isascii() else affix
        for affix in sorted(read_entries("site-names", section), key=len, reverse=True)
    ]
    for section, form in (("prefixes", "{} "), ("suffixes", " {}"))
)
ORGANIZATION_WORDS = frozenset(read_entries("site-names", "organizations"))
ORGANIZATION_ENDINGS = tuple(word for word in ORGANIZATION_WORDS if word >= "\u4e00")
WORD = re.compile(r"[^\W_]+")
NAME_BOUNDARY = re.compile(r" ?: | l | ?[•·：]+ ?| ?– ?|，|, (?=[aA]n? [\w -]{3,40}(?:[cC]ompany|subsidiary|division))")
LOGO_SELECTOR = 'img[alt]:is(a[href="/"] *, [class*="logo" i], [class*="logo" i] > a > *, [src*="logo" i])'
UNUSABLE_ALT_TEXT = re.compile(r"_|\.(?:png|svg|jpe?g|gif)|^logo\W*\w*$|facebook|twitter|linkedin|powered", re.I)
COPYRIGHT = re.compile(
    r"(?:(?:©|\(c\)|copyright|版权所有|版權所有|[12]\d{3}\b|by\b)[-–\s,.:：]*+){2,8}+"
    r"(?P<holder>[^|©]{2,60}?)\s*(?:[.,]?\s*all rights|版权所有|[|•·]| [-–] |\. |,? [12]\d{3}|$)",
    re.IGNORECASE,
)
# Labels of public suffixes and generic subdomains, and affixes that a host adds to the name.
GENERIC_LABEL = re.compile(r"com?|org|net|edu|gov|ac|www?\d*|m|en|us|blog|shop|store|news|home|web|\d*")
HOST_AFFIX = re.compile(r"^(?:the|get|go|my|try|use)|(?:inc|llc|ltd|corp|co|usa|us|group|online|hq|app)$")

# Host match scores.
EXACT_MATCH, ABBREVIATION_MATCH, PARTIAL_MATCH = 3.0, 2.5, 1.0


@dataclass(frozen=True, slots=True)
class Candidate:
    name: str
    source: str
    prior: float


def choose_declared_name(declared_names: Iterable[str], host: str) -> str:
    """Return the first usable name from og:site_name or JSON-LD, without a slogan, or ""."""
    for declared_name in declared_names:
        if "://" in declared_name or declared_name.startswith("@") or is_placeholder(declared_name):
            continue
        if len(declared_name) > MAX_COMPOUND_NAME_LENGTH and len(parts := split_name_parts(declared_name)) > 1:
            declared_name = max(parts, key=lambda part: (score_host_match(part, host), len(part) <= MAX_NAME_LENGTH))
        if len(declared_name) <= MAX_NAME_LENGTH:
            return declared_name.strip(" |-–:")
    return ""


def infer_site_name(titles: Sequence[str], lines: Sequence[str], host: str, tree: LexborHTMLParser | None) -> str:
    """Return the best supported name on a home page that declares none, or "".

    `titles` are the <title> and the Open Graph title, and `lines` the description and the visible text.
    """
    parts = [part for title in dict.fromkeys(titles) for part in split_name_parts(title)]
    # A name is the first or the last part of a title more often than a middle one.
    candidates = [Candidate(part, "title", 1.0 if part in (parts[0], parts[-1]) else 0.7) for part in parts]
    candidates += [Candidate(name, "logo", -0.5) for name in (_read_logo_names(tree) if tree else ())]
    candidates += [Candidate(name, "copyright", 0.0) for name in _find_copyright_holders(lines)]
    spellings = _find_host_spelling([*titles, *lines], host)  # a single word may be a common noun
    candidates += [Candidate(name, "text", -0.7 if " " in name else -1.5) for name in spellings]
    candidates = [each for each in candidates if len(each.name) <= MAX_NAME_LENGTH and not is_placeholder(each.name)]
    scores = {each: _score_candidate(each, candidates, host) for each in candidates}
    best = max(scores, key=scores.__getitem__, default=None)
    return best.name if best and scores[best] >= 0 else ""


def split_name_parts(title: str) -> list[str]:
    """Split `title` at every separator, colons too, and remove phrases such as "Welcome to" from the parts."""
    parts = (_strip_affixes(piece) for part in split_title_parts(title) for piece in NAME_BOUNDARY.split(part))
    return [part for part in parts if not is_placeholder(part)]


def compact_name(text: str) -> str:
    """Return the lower-case letters and digits of `text`, without accents."""
    plain = text if text.isascii() else unicodedata.normalize("NFKD", text.replace("™", ""))
    return "".join(WORD.findall(plain.lower()))


def score_host_match(name: str, host: str) -> float:
    """Return how closely `name` spells a label of `host`, from 0 to `EXACT_MATCH`."""
    scores = [_score_label_match(name, label) for label in _get_host_labels(host)] if compact_name(name) else []
    # Under a subdomain of its own, a site is not named after its parent domain.
    return max([*scores[:1], *(min(score, PARTIAL_MATCH) for score in scores[1:])], default=0.0)


def _score_label_match(name: str, label: str) -> float:
    compact, words, stem = compact_name(name), WORD.findall(name.lower()), HOST_AFFIX.sub("", label)
    if compact == stem or compact.startswith(label) or compact.removeprefix("the").startswith(label):
        return EXACT_MATCH
    if _is_abbreviation(label, words) or _is_abbreviation(stem, words) or (len(stem) > 3 and stem in compact):
        return ABBREVIATION_MATCH
    if words and len(words[0]) > 2 and label.startswith(words[0]):
        return ABBREVIATION_MATCH if label.startswith(compact) else PARTIAL_MATCH
    return 0.0


def _score_candidate(candidate: Candidate, candidates: Sequence[Candidate], host: str) -> float:
    compact = compact_name(candidate.name)
    others = ((other, compact_name(other.name)) for other in candidates if other.source != candidate.source)
    agreeing_sources = {other.source for other, text in others if text.startswith(compact) or compact.startswith(text)}
    words = WORD.findall(candidate.name.lower())
    is_organization = not ORGANIZATION_WORDS.isdisjoint(words) or candidate.name.endswith(ORGANIZATION_ENDINGS)
    return (
        candidate.prior
        + score_host_match(candidate.name, host)
        + 0.8 * len(agreeing_sources - {"text"})
        + 0.8 * is_organization
        - _get_length_penalty(candidate.name)
    )


def _get_length_penalty(name: str) -> float:
    """Slogans and keyword lists are longer than names, and have more commas and lower-case words."""
    length = min(measure_text_length(name), 2 * len(name))
    lower_case_count = sum(len(word) > 3 and word.islower() for word in name.split()[1:])
    return length / 200 + max(length - TYPICAL_NAME_LENGTH, 0) / 40 + 0.3 * (name.count(",") + lower_case_count)


def _get_host_labels(host: str) -> list[str]:
    labels = host.split(".")[:-1]
    return [compact_name(label) for label in labels if not GENERIC_LABEL.fullmatch(label)]


def _is_abbreviation(label: str, words: Sequence[str]) -> bool:
    """Whether `label` joins prefixes of at least two of `words`, in order: "milescc" for Miles Community College."""
    states = {(0, 0)}  # (letters of the label consumed, words used)
    for index, word in enumerate(words[:8]):
        advanced = {
            (start + length, count + 1)
            for start, count in states
            for length in range(1, len(word) + 1)
            if label.startswith(word[:length], start)
        }
        states = advanced if index == 0 and word != "the" else states | advanced
    return any(end == len(label) and count >= 2 for end, count in states)


def _strip_affixes(text: str) -> str:
    lowered = text.lower()
    prefix, suffix = next(filter(lowered.startswith, PREFIXES), ""), next(filter(lowered.endswith, SUFFIXES), "")
    stripped = text[len(prefix) : len(text) - len(suffix)]
    name = (
        stripped.removeprefix("www.")
        .removesuffix("'s" if "logo" in suffix else "")
        .removesuffix(" home")
        .strip(" -–—|:,!_")
    )
    return f"T{name[1:]}" if prefix and name.startswith("the ") else name


def _read_logo_names(tree: LexborHTMLParser) -> list[str]:
    """Only the first logo is the site's own; later ones are usually its customers'."""
    logo = tree.css_first(LOGO_SELECTOR)
    alt_text = clean_text(logo.attrs.get("alt") or "") if logo else ""
    return [] if UNUSABLE_ALT_TEXT.search(alt_text) else split_name_parts(alt_text.removesuffix(" Home"))


def _find_copyright_holders(lines: Sequence[str]) -> list[str]:
    notices = (line[-300:] for line in reversed(lines[-40:]) if "©" in line or "opyright" in line or "版权所有" in line)
    holders = (match["holder"].strip(" .,") for notice in notices if (match := COPYRIGHT.search(notice)))
    return [holder for holder in holders if not holder.lower().startswith("all rights")][:1]


def _find_host_spelling(texts: Sequence[str], host: str) -> Iterator[str]:
    """Yield the first run of capitalized words that spells a label of `host`: "Blair Rubber" for blairrubber.com."""
    text = "\n".join(texts)[:MAX_SEARCHED_LENGTH]
    words = list(WORD.finditer(text))
    for label in _get_host_labels(host):
        spellings = (label, HOST_AFFIX.sub("", label))
        for start, first in enumerate(words):
            if first[0].islower() or not any(spelling.startswith(first[0].lower()) for spelling in spellings):
                continue
            spans = (text[first.start() : last.end()] for last in words[start : start + MAX_HOST_WORD_COUNT])
            if span := next((span for span in spans if "\n" not in span and compact_name(span) in spellings), None):
                yield span
                break
