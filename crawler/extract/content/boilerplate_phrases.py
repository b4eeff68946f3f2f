"""Detection of legal, contact, cookie and browser notices by their phrases."""

import re

from crawler.extract.phrases import PhraseMatcher, fold_text
from crawler.extract.sentences import TERMINATORS
from crawler.extract.wordlists import read_entries

MAX_NOTICE_LENGTH = 400
COPYRIGHT_MARKERS = read_entries("boilerplate-phrases", "copyright")
LEGAL_NOTICES = PhraseMatcher([*COPYRIGHT_MARKERS, *read_entries("boilerplate-phrases", "legal notices")])
COOKIE_NOTICES = PhraseMatcher(read_entries("boilerplate-phrases", "cookies"))
CONSENT_REQUESTS = PhraseMatcher(read_entries("boilerplate-phrases", "consent"))
BROWSER_NOTICES = PhraseMatcher(read_entries("boilerplate-phrases", "browser"))
PUBLISHER_LABELS = tuple(read_entries("boilerplate-phrases", "publisher"))
CONTACT_LABELS = tuple(read_entries("boilerplate-phrases", "contact"))
LABEL_END = re.compile(r"\.?\s?[:：]|\.? (?=[+(\d][\d ()-]{6})")
POSTCODE = re.compile(r"\b(?:\d{5}|[A-Z]{1,2}\d[A-Z\d]? \d[A-Z][A-Z\d])\b")
MIN_ADDRESS_COMMA_COUNT = 2
MIN_ADDRESS_TITLE_CASE_RATIO = 0.5


def is_legal_notice(line: str) -> bool:
    """Match a copyright line, disclaimer or call to subscribe. Prose can match too, so test only its outer lines."""
    return len(line) <= MAX_NOTICE_LENGTH and LEGAL_NOTICES.matched_length(fold_text(line)) > 0


def is_copyright_notice(line: str) -> bool:
    if len(line) > MAX_NOTICE_LENGTH:
        return False
    return line.startswith("Copyright ") or any(map(line.lower().__contains__, COPYRIGHT_MARKERS))


def is_imprint(line: str) -> bool:
    """Match a line that starts with the site's publisher, lists contact details or is a postal address."""
    if len(line) > MAX_NOTICE_LENGTH:
        return False
    lower_line = line.lower()
    return lower_line.startswith(PUBLISHER_LABELS) or _has_contact_details(lower_line) or _is_postal_address(line)


def _has_contact_details(lower_line: str) -> bool:
    """A sentence can mention one labelled detail, so it needs two."""
    if not (":" in lower_line or "：" in lower_line or "tel" in lower_line or "phone" in lower_line):
        return False
    label_count = sum(text.endswith(CONTACT_LABELS) for text in LABEL_END.split(lower_line)[:-1])
    return label_count >= (2 if lower_line[-1] in TERMINATORS else 1)


def _is_postal_address(line: str) -> bool:
    if line.count(",") < MIN_ADDRESS_COMMA_COUNT:
        return False
    words = line.split()
    return sum(map(str.istitle, words)) >= MIN_ADDRESS_TITLE_CASE_RATIO * len(words) and bool(POSTCODE.search(line))


def is_cookie_notice(line: str) -> bool:
    return COOKIE_NOTICES.matched_length(fold_text(line)) > 0


def is_consent_request(line: str) -> bool:
    return CONSENT_REQUESTS.matched_length(fold_text(line)) > 0


def is_browser_notice(line: str) -> bool:
    return len(line) <= MAX_NOTICE_LENGTH and BROWSER_NOTICES.matched_length(fold_text(line)) > 0
