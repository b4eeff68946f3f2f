"""Parsing of user-entered URLs, and the normalized form under which a page is stored."""

import re
import unicodedata

from ada_url import URL

from crawler.errors import InputError

MAX_URL_LENGTH = 8192

_JOINERS = "\u200c\u200d"
_NORMALIZED_URL = re.compile(
    r"(https?://)?((?:(?!xn--)[a-z0-9][a-z0-9-]{0,62}\.){1,8}[a-z]{2,63})((?:/[\w~-]{1,200}(?:\.\w{1,10})?){0,20}/?)",
    re.ASCII,
)
_SCHEME = re.compile(r"[a-z][a-z0-9+.-]*:(?!\d+(?:[/?#]|$))", re.IGNORECASE)
_HOST = re.compile(r"\[[0-9a-f:]+\]|localhost|(?:[a-z0-9_-]{1,63}\.)+[a-z0-9-]{1,63}")
_SESSION_IN_PATH = re.compile(r";(?:jsessionid|phpsessid|sid)=[^/?]*|/\((?:[a-z]\([\w-]+\))+\)(?=/)", re.IGNORECASE)
_TRACKING_PARAMETER = re.compile(
    r"(?:utm_\w+|fbclid|gclid|dclid|msclkid|yclid|igshid|mc_[ce]id|_ga|_gl|spm|cfid|cftoken|oscsid|zenid"
    r"|(?:php|j|asp)?sess(?:ion)?_?id\w*)(?:=|$)"
    # A short `sid` identifies a story or a section; only a long one is a session id.
    r"|(?:s|sid|sess|session)=(?=[a-z_-]*\d)[a-z0-9_-]{16,}$",
    re.IGNORECASE,
)


class UnsupportedSchemeError(InputError):
    """The URL is well formed, but its scheme is not http or https."""


def parse_seed_url(raw_url: str) -> str:
    """Return the normalized URL for a bare domain or a URL. Raises InputError if `raw_url` is neither."""
    if match := _NORMALIZED_URL.fullmatch(raw_url):  # most seeds need no parsing
        return f"{match[1] or 'http://'}{match[2]}{match[3] or '/'}"
    text = (raw_url if raw_url.isascii() else _remove_format_characters(raw_url)).strip()
    if len(text) > MAX_URL_LENGTH:
        raise InputError(f"the URL has {len(text):,} characters; the limit is {MAX_URL_LENGTH:,}")
    has_scheme = bool(_SCHEME.match(text))
    try:
        url = URL(text if has_scheme else f"http://{text.removeprefix('//')}")
    except ValueError:
        raise InputError(f"{text!r} is not a valid URL") from None
    if url.protocol not in ("http:", "https:"):
        raise UnsupportedSchemeError(f"{text!r} is not an http or https URL")
    url.hostname = url.hostname.rstrip(".") or url.hostname
    # The URL standard reads `12` and `3.5` as IP addresses, and `name@example.org` as a URL with a user name.
    is_ambiguous = bool(url.username) or (url.hostname.replace(".", "").isdigit() and text.count(".") < 3)
    if not has_scheme and (is_ambiguous or not _HOST.fullmatch(url.hostname)):
        raise InputError(f"{text!r} is not a valid URL")
    url.username = url.password = ""
    return clean_url(url.href)


def _remove_format_characters(text: str) -> str:
    """Remove invisible characters that come with copied text. ZWNJ and ZWJ inside a URL are part of its spelling."""
    kept = "".join(each for each in text if each in _JOINERS or unicodedata.category(each) != "Cf")
    return kept.strip().strip(_JOINERS)


def clean_url(url: str) -> str:
    """Return an absolute, normalized `url` without its fragment, session id and tracking parameters."""
    base, _, query = url.partition("#")[0].partition("?")
    if ";" in base or "/(" in base:
        base = _SESSION_IN_PATH.sub("", base)
    if not query:
        return base
    kept = [pair for pair in query.split("&") if pair and not _TRACKING_PARAMETER.match(pair)]
    return f"{base}?{'&'.join(kept)}" if kept else base


def split_url(url: str) -> tuple[str, str, str]:
    """Return the scheme, the host with its port, and the path with its query, of a normalized URL."""
    scheme, _, rest = url.partition("://")
    host, slash, path = rest.partition("/")
    return scheme, host.rpartition("@")[2], slash + path


def get_origin(url: str) -> str:
    scheme, host, _ = split_url(url)
    return f"{scheme}://{host}"


def get_hostname(url: str) -> str:
    host = split_url(url)[1]
    return host[1 : host.index("]")] if host.startswith("[") else host.partition(":")[0]


def is_web_url(url: str) -> bool:
    return url.startswith(("http://", "https://"))
