"""Splitting a <title> into the page title and the site name."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from crawler.extract.phrases import fold_phrases, fold_text
from crawler.extract.text import measure_text_length
from crawler.extract.wordlists import read_entries

MAX_TITLE_LENGTH = 500
MAX_SITE_NAME_LENGTH = 45
# Ratios to the length of the whole title.
MAX_SITE_NAME_RATIO = 0.7
MIN_LEADING_HEADLINE_RATIO = 0.3
MIN_TRAILING_HEADLINE_RATIO = 0.62
UNNAMED, GENERIC = (
    frozenset(fold_phrases(read_entries("placeholder-titles", kind))) for kind in ("unnamed", "generic")
)
# A bare hyphen or underscore also joins words ("COVID-19", "read_csv"), so it separates only in the contexts below.
SEPARATOR = re.compile(
    r"""((?=[ |｜丨–_－-])(?:
        \ ?[|｜丨]+\ ?
        | \ [»«]+\x20  # without the spaces, these are quotation marks
        | \ (?:[-–—_·•/>~]|--|::)\x20
        | (?<!\d)–(?!\d)
        | (?<=[^\x00-\u05ff])\ ?[-_－]+\ ? | \ ?[-_－]+\ ?(?=[^\x00-\u05ff])  # beside Chinese or Persian
        | _(?=[A-Z]) (?<![A-Z]_) | (?<=[?!)])_
    ))""",
    re.VERBOSE,
)
TEMPLATE_VARIABLE = re.compile(r"\{\{.*\}\}|[$#]?\{[^{}]*\}|%+\w+%+|<%.*%>|\[object \w+\]")
QUOTATION_OR_RANGE = re.compile(r"«[^«»]*»|“[^“”]*”|《[^《》]*》|\d [-–—] \d")


@dataclass(frozen=True, slots=True)
class Title:
    own: str  # "" when the page has only a placeholder, such as "Home"
    site_name: str


def split_title_parts(title: str) -> list[str]:
    return [part for part in _split_pieces(title)[::2] if part]


def remove_placeholders(title: str) -> str:
    """Return `title` without parts such as "Home"."""
    return "".join(_remove_placeholders(_split_pieces(title)))


def is_placeholder(text: str) -> bool:
    folded = fold_text(text)
    if TEMPLATE_VARIABLE.fullmatch(text):
        return True
    return not folded or folded in GENERIC or folded.rstrip("0123456789 ") in UNNAMED


def split_title(title: str, headlines: Sequence[str], site_name: str, host: str) -> Title:
    """Split `title`. `headlines` are other versions of it, such as the heading, which locate the boundary."""
    pieces = _remove_placeholders(_split_pieces(title))
    whole = "".join(pieces)
    if len(pieces) < 3:
        return Title(whole, site_name or (whole if whole != title else ""))
    first, last = pieces[0], pieces[-1]
    headline = _find_matching_headline(pieces, [line for line in headlines if not _is_name(line, site_name, host)])
    if headline:
        return Title(headline, site_name or (last if whole.startswith(headline) else first))
    if _is_name(last, site_name, host) or (_may_be_name(last, whole) and not _is_name(first, site_name, host)):
        return Title("".join(_remove_section_names(pieces[:-2])), site_name or last)
    # "Acme - Hammers and nails" is a name and a slogan, so both are kept.
    return Title(whole, site_name or (first if _may_be_name(first, whole) else ""))


def _split_pieces(title: str) -> list[str]:
    """Return the parts of `title` alternating with their separators. Quotations and ranges are not split."""
    title = title[:MAX_TITLE_LENGTH]
    masked = QUOTATION_OR_RANGE.sub(lambda match: match[0][0] + "x" * (len(match[0]) - 2) + match[0][-1], title)
    bounds = [0, *(index for separator in SEPARATOR.finditer(masked) for index in separator.span()), len(title)]
    return [title[start:end] for start, end in pairwise(bounds)]


def _remove_placeholders(pieces: list[str]) -> list[str]:
    """`pieces` alternates between title parts and separators."""
    kept = [index for index in range(0, len(pieces), 2) if not is_placeholder(pieces[index])]
    return [piece for index in kept for piece in (pieces[index - 1], pieces[index])][1:]


def _remove_section_names(pieces: list[str]) -> list[str]:
    """Remove trailing section names, as in "A long story title_Football_Sport"."""
    while len(pieces) > 2 and 3 * measure_text_length(pieces[-1]) <= measure_text_length(pieces[0]):
        pieces = pieces[:-2]
    return pieces


def _find_matching_headline(pieces: list[str], headlines: list[str]) -> str:
    """Return the first headline that equals the title without some leading or trailing parts."""
    starts = ["".join(pieces[:cut]) for cut in range(1, len(pieces), 2)]
    ends = ["".join(pieces[cut + 1 :]) for cut in range(1, len(pieces), 2)]
    whole = "".join(pieces)
    candidates = {part for part in (*starts, *ends) if is_main_title_part(part, whole)}
    return next((line for line in headlines if line in candidates), "")


def is_main_title_part(line: str, title: str) -> bool:
    """Whether `line` is the main part of `title`. A short trailing part is the site name instead."""
    return line in title and len(line) >= (
        MIN_LEADING_HEADLINE_RATIO if title.startswith(line) else MIN_TRAILING_HEADLINE_RATIO
    ) * len(title)


def _may_be_name(part: str, title: str) -> bool:
    return measure_text_length(part) <= min(MAX_SITE_NAME_LENGTH, MAX_SITE_NAME_RATIO * measure_text_length(title))


def _is_name(part: str, site_name: str, host: str) -> bool:
    letters = "".join(filter(str.isalnum, part.lower()))
    labels = host.replace("-", "").removeprefix("www.").split(".")
    return part.lower() == site_name.lower() or letters in (*labels[:-1], "".join(labels))
