"""Find the URLs in one line of a list, among bullets, titles, notes and Markdown."""

import re

from crawler.inputs.url_detection import has_scheme, is_unambiguous_url, looks_like_url

MAX_LINE_LENGTH = 20_000

# Markdown `[title](url "tip")`, Org `[[url][title]]` and BBCode `[url=url]`.
MARKED_UP_URL = re.compile(r"\]\(\s*(?:<([^<>]+)>|((?:[^\s()]|\([^\s()]*\))+))|\[\[([^\s\[\]]+)\]|\[url=([^\s\]]+)\]")
MARKDOWN_IMAGE = re.compile(r"!\[[^\[\]]*\]\([^()]*\)")
BULLET = re.compile(r"^(>\s*)*([-*+•·]\s+(\[[ xX]\]\s+)?|\d+[.)]\s+|\d+、\s*)?")
SINGLE_QUOTED = re.compile(r"(?<!\w)'(\S+?)'(?=[,;\s\]]|$)")
# A comma or semicolon separates words, except inside a path; so does a vertical bar, except inside a query.
PATH_CHARACTER = r"""(?:(?![,;|]https?://)[^\s"<>`，。；：、！？（“”«»]|（[^\s（）]*）(?=[\w/.-]))"""
WORD = re.compile(
    r"""(?:[a-z]+://)?(?:(?!https?://)[^\s"<>`|,;/，；：、（）“”«»،])+"""
    rf"(?:/(?:(?![?|]){PATH_CHARACTER})*(?:\?{PATH_CHARACTER}*)?)?",
    re.IGNORECASE,
)
NOTE_SEPARATOR = re.compile(r"\t|\s\s|\s[-|:;=>~/–—•·#]+\s")
PATH_END = re.compile(r"(/|\.([sx]?html?|php|aspx?|jsp|pdf|docx?|txt))([?#]\S*)?$", re.IGNORECASE)
CLOSING_BRACKETS = {")": "(", "]": "[", "}": "{", "）": "（"}


def find_urls(line: str) -> list[str]:
    """Return the URLs in `line`, or the line itself, without its bullet, if it has none."""
    if len(line) > MAX_LINE_LENGTH:
        return [line]
    line = BULLET.sub("", line, count=1)
    if _is_url_with_spaces(line):
        return [line]
    marked_up = ("".join(groups) for groups in MARKED_UP_URL.findall(MARKDOWN_IMAGE.sub("", line)))
    if urls := list(filter(looks_like_url, marked_up)):
        return urls
    words = list(filter(None, map(_strip_punctuation, WORD.findall(SINGLE_QUOTED.sub(r" \1 ", line)))))
    urls = list(filter(looks_like_url, words))
    if len(urls) == len(words):
        return urls or [line]
    # In a title, "Booking.com" is a name.
    return list(filter(has_scheme, urls)) or _find_bare_url(words) or [line]


def _is_url_with_spaces(line: str) -> bool:
    """`https://a.example/my page.html` is one URL: its path ends like a file or directory only after the space."""
    first_word, _, rest = line.partition(" ")
    if not rest or not has_scheme(first_word) or PATH_END.search(first_word) or "://" in rest:
        return False
    return PATH_END.search(rest) is not None and not NOTE_SEPARATOR.search(line)


def _find_bare_url(words: list[str]) -> list[str]:
    """Accept a URL without a scheme before a note or after a title."""
    if len(words) > 1 and is_unambiguous_url(words[-1]) and ("/" in words[-1] or not looks_like_url(words[0])):
        return words[-1:]
    return words[:1] if looks_like_url(words[0]) else []


def _strip_punctuation(word: str) -> str:
    """Remove enclosing brackets, emphasis and sentence punctuation. Balanced brackets belong to the URL."""
    word = word.lstrip("(*_") if re.match(r"\[[\da-f]*:", word) else word.lstrip("([{*_")
    while word and (word[-1] in ",;:!*|،" or _ends_with_period(word) or _ends_with_unmatched_bracket(word)):
        word = word[:-1]
    return word


def _ends_with_period(word: str) -> bool:
    """A period after a file name or slash ends a sentence; in `/Apple_Inc.` it is part of the path."""
    return word.endswith(".") and (word.endswith(").") or PATH_END.search(word[:-1]) is not None)


def _ends_with_unmatched_bracket(word: str) -> bool:
    return word[-1] in CLOSING_BRACKETS and word.count(word[-1]) > word.count(CLOSING_BRACKETS[word[-1]])
