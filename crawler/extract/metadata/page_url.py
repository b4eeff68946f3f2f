"""What a page's URL says about it."""

import re

from ada_url import idna_to_unicode, parse_url

# The root, optionally under a language or region path such as /en/ or /us/en-us/.
HOME_URL = re.compile(
    r"\w+://[^/?]+(?:/[a-z]{2}(?:[-_][a-z]{2,4})?){0,2}/?(?:(?:index|default|home)(?:\.\w+|/)?)?", re.IGNORECASE
)


def is_home_url(url: str) -> bool:
    return HOME_URL.fullmatch(url) is not None


def get_display_host(url: str) -> str:
    """Return the host name in Unicode, without `www.`, or "" if `url` is not absolute."""
    try:
        hostname = parse_url(url, ("hostname",))["hostname"]
    except ValueError:
        return ""
    return (idna_to_unicode(hostname) if "xn--" in hostname else hostname).removeprefix("www.")
