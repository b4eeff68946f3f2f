"""Parsing and matching of the allow list and the block list of domains."""

import re
from collections.abc import Collection, Iterator
from pathlib import Path

from crawler.errors import InputError
from crawler.inputs.files import decode_text
from crawler.urls.parsing import get_hostname, parse_seed_url

# The address of a hosts file entry, or a row number.
_LINE_PREFIX = re.compile(r"0\.0\.0\.0|127\.0\.[01]\.1|\w*::\w*|\d+\.?")


def read_domain_list(path: str) -> Iterator[str]:
    for line_number, line in enumerate(decode_text(Path(path).read_bytes()).splitlines(), 1):
        try:
            yield from map(parse_domain, _select_domains(line))
        except InputError as error:
            raise InputError(f"{path}:{line_number}: {error}.") from None


def _select_domains(line: str) -> list[str]:
    """Return the domains of a line: the names of a hosts file entry, several domains, or one followed by a note."""
    words = re.findall(r'[^\s,;"]+', line.partition("#")[0])
    if len(words) > 1 and _LINE_PREFIX.fullmatch(words[0]):
        del words[0]
    return words if all("." in word.strip(".") for word in words[1:]) else words[:1]


def parse_domain(raw_value: str) -> str:
    """Return the hostname of a list entry, which may be a URL, `*.example.org` or a bare suffix such as `edu`."""
    name = raw_value.strip().lstrip("*.")
    hostname = get_hostname(parse_seed_url(name if "://" in name else f"http://{name}"))
    if not hostname.startswith("www."):
        return hostname
    from crawler.urls.domains import get_registered_domain  # every command imports this module

    # Without its prefix, `www.gov.uk` or `www.com` would match a whole public suffix.
    return hostname if get_registered_domain(hostname) == hostname else hostname.removeprefix("www.")


def is_under_any_domain(hostname: str, domains: Collection[str]) -> bool:
    labels = hostname.rstrip(".").split(".")
    return any(".".join(labels[start:]) in domains for start in range(len(labels)))
