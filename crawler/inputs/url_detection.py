"""Distinguish URLs from names, notes, numbers and prose."""

import re

from crawler.urls.parsing import MAX_URL_LENGTH

URL_WITH_SCHEME = re.compile(r"https?://[^\s/]+(/.*)?", re.IGNORECASE)
URL_WITHOUT_SCHEME = re.compile(
    r"""(//)?
    ( (?P<domain> ([\w\u200c\u200d-]+[.。])+ (?P<suffix> [^\W\d_]{2,} | xn--[\w-]+) ) \.?
    | \d{1,3}(\.\d{1,3}){3} | \[[\da-f:.]+\] | localhost )
    (:\d+)? ([/?\#]\S*)?""",
    re.IGNORECASE | re.VERBOSE,
)
FILE_NAME = re.compile(
    r"\S+\.([xms]?html?|php|txt|md|xml|pdf|(nd)?jsonl?|[ct]sv|xls[xm]?|t?gz|zip|png|jpe?g"
    r"|warc|wet|wacz|parquet|pq|tar|bz2|xz|zst|rar|docx?|ods|db|model|arrow|feather)",
    re.IGNORECASE,
)
RESERVED_SUFFIXES = {"example", "test", "invalid", "localhost", "local", "internal"}
# Spaces, CJK punctuation, or a Han word that runs into a Latin one within a host name.
PROSE_SIGN = re.compile(r"[\s，；：！？、“”]|/.*。|^[^/]*[^\0-\u303f](。|[a-zA-Z])")


def has_scheme(text: str) -> bool:
    return URL_WITH_SCHEME.fullmatch(text) is not None


def looks_like_url(text: str) -> bool:
    """Return whether `text` is a URL or a bare host, where one is expected. Any ASCII suffix is accepted."""
    if has_scheme(text):
        return True
    match = len(text) <= MAX_URL_LENGTH and URL_WITHOUT_SCHEME.fullmatch(text)
    if not match or is_file_name(text.partition("/")[0]):
        return False
    return not match["suffix"] or match["suffix"].isascii() or _is_known_suffix(match["suffix"])


def is_unambiguous_url(text: str) -> bool:
    """Return whether `text` is a URL, where prose is also possible. `Node.js` and `Hello.There` are not."""
    if len(text) > MAX_URL_LENGTH or not looks_like_url(text) or PROSE_SIGN.search(text):
        return False
    match = URL_WITHOUT_SCHEME.fullmatch(text)
    return not match or not match["suffix"] or _is_known_suffix(match["suffix"])


def is_file_name(text: str) -> bool:
    return FILE_NAME.fullmatch(text) is not None


def _is_known_suffix(suffix: str) -> bool:
    from crawler.urls.domains import has_public_suffix  # it imports the storage package

    return suffix.lower() in RESERVED_SUFFIXES or has_public_suffix(f"example.{suffix.lower()}")
