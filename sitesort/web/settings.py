"""Settings of the server and the static export."""

import re
import secrets
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from ipaddress import ip_address

from ada_url import URL

from crawler.errors import InputError

MIN_PUBLIC_TOKEN_LENGTH = 16

_ABOUT_LANGUAGE = re.compile(r"\s*(en|zh|fa)\s*[:：]\s*(.*)", re.DOTALL | re.IGNORECASE)
_PATH_PREFIX = re.compile(r"(?:/[A-Za-z0-9_~-][A-Za-z0-9._~-]*)*")


def generate_token() -> str:
    return secrets.token_urlsafe(24)


@dataclass(frozen=True, kw_only=True)
class Publication:
    """How the directory presents itself, on the server and in the static export."""

    title: str = ""
    about: Mapping[str, str] = field(default_factory=dict)  # by interface language; "" is the default text
    origin: str = ""  # the public scheme and host, if known
    path_prefix: str = ""  # such as /links, without a trailing slash
    nofollow: bool = True

    def get_about_paragraphs(self, language: str) -> list[str]:
        text = self.about.get(language) or self.about.get("") or next(iter(self.about.values()), "")
        return [" ".join(paragraph.split()) for paragraph in re.split(r"\n\s*\n", text) if paragraph.strip()]


@dataclass(frozen=True)
class Settings(Publication):
    token: str = field(default_factory=generate_token, repr=False)
    host: str = "127.0.0.1"  # the address to listen on
    allowed_hosts: Sequence[str] = ()  # the hostnames under which it is published
    adult: bool = False
    accepts_submissions: bool = False
    is_token_generated: bool = False

    def __post_init__(self) -> None:
        if not self.token.strip():
            raise InputError("The token is empty.")
        if len(self.token) < MIN_PUBLIC_TOKEN_LENGTH and not all(map(is_loopback, (self.host, *self.allowed_hosts))):
            raise InputError(
                f"A server that is not only on loopback needs a token of {MIN_PUBLIC_TOKEN_LENGTH} characters or more."
            )

    def is_allowed_host(self, hostname: str) -> bool:
        """Return whether the server accepts this Host header. Accepting any name would allow DNS rebinding."""
        is_own_address = is_loopback(hostname) or (_is_ip_address(hostname) and not is_loopback(self.host))
        return is_own_address or hostname in (self.host.lower(), *self.allowed_hosts)


def parse_about_texts(raw_values: Iterable[str]) -> dict[str, str]:
    """Return the texts by language. One that starts with `zh:`, `fa:` or `en:` is for that interface language."""
    texts: dict[str, str] = {}
    for raw_value in raw_values:
        match = _ABOUT_LANGUAGE.fullmatch(raw_value)
        language, text = (match[1].lower(), match[2]) if match else ("", raw_value)
        texts[language] = f"{texts.get(language, '')}\n\n{text}".strip()
    return texts


def parse_base_url(raw_value: str) -> tuple[str, str]:
    """Return the origin and path prefix of a URL. A path alone, such as `/links`, gives an empty origin."""
    text = raw_value.strip()
    origin, path = "", text
    if text and not text.startswith("/"):
        url = URL(text) if URL.can_parse(text) else None
        if not url or url.protocol not in ("http:", "https:") or url.search or url.hash or url.username:
            raise InputError(f"--base-url must look like https://example.org/links or /links, not {raw_value!r}.")
        origin, path = url.origin, url.pathname
    if not _PATH_PREFIX.fullmatch(path := path.rstrip("/")):
        raise InputError(f"The path of --base-url may contain only ASCII letters, digits and . _ ~ - /, not {path!r}.")
    return origin, path


def parse_hostname(raw_value: str) -> str:
    """Return the hostname of a name or URL, normalized as a browser sends it."""
    try:
        return URL(raw_value if "://" in raw_value else f"http://{raw_value}").hostname.strip("[].")
    except ValueError:
        raise InputError(f"{raw_value!r} is not a hostname.") from None


def is_loopback(hostname: str) -> bool:
    return hostname == "localhost" or (_is_ip_address(hostname) and ip_address(hostname).is_loopback)


def _is_ip_address(hostname: str) -> bool:
    try:
        ip_address(hostname)
    except ValueError:
        return False
    return True
