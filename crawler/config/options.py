"""The options of a crawl, declared once for the command line, `scrapy crawl` and the Python API."""

import math
import re
from contextlib import suppress
from dataclasses import asdict, dataclass, field, fields
from functools import cached_property
from ipaddress import IPv4Network, IPv6Network, ip_network
from pathlib import Path
from typing import Any, Literal

from crawler.config.domain_lists import is_under_any_domain, parse_domain, read_domain_list
from crawler.config.durations import DAY, HOUR, parse_duration
from crawler.errors import InputError
from crawler.urls.ip_addresses import IpAddress, is_public

DEFAULT_DB = "sitesort.db"
DEFAULT_MODEL = "web"

Threshold = float | Literal["default"]  # "default" selects the model's own threshold

_TRUE_VALUES = ("1", "true", "yes", "on")
_FALSE_VALUES = ("0", "false", "no", "off", "")


@dataclass(frozen=True)
class OptionSpec:
    default: Any
    metavar: str
    help: str
    is_fetch_option: bool = False  # also applies to commands that fetch single URLs

    @property
    def is_duration(self) -> bool:
        return self.metavar in ("SECONDS", "TIME")


def _declare_option(default: Any, metavar: str, help_text: str, *, fetch: bool = False, secret: bool = False) -> Any:
    return field(default=default, repr=not secret, metadata={"spec": OptionSpec(default, metavar, help_text, fetch)})


@dataclass(frozen=True)
class CrawlOptions:
    """Validated options. Durations are in seconds. Raises InputError for an invalid value."""

    pages_per_site: int = _declare_option(20, "N", "The maximum number of pages to fetch from a site.")
    delay: float = _declare_option(1.0, "SECONDS", "The delay between requests to one domain.", fetch=True)
    timeout: float = _declare_option(30.0, "SECONDS", "The timeout for one response.", fetch=True)
    concurrency: int = _declare_option(300, "N", "The number of domains that a process visits at once.", fetch=True)
    contact: str = _declare_option("", "URL", "A contact address for site owners, sent in the User-Agent.", fetch=True)
    allow_private: bool = _declare_option(False, "", "Visit private and loopback addresses too.", fetch=True)
    allow_range: tuple[str, ...] = _declare_option(
        (), "CIDR", "Visit this private range, such as 10.1.0.0/16.", fetch=True
    )
    allow_domain: tuple[str, ...] = _declare_option(
        (), "DOMAIN", "Visit only this domain or suffix and its subdomains."
    )
    block_domain: tuple[str, ...] = _declare_option(
        (), "DOMAIN", "Never visit this domain or suffix or its subdomains."
    )
    proxy: str = _declare_option(
        "", "URL", "An HTTP proxy, as http://user:password@host:port. HTTP_PROXY is ignored.", fetch=True, secret=True
    )
    ca_bundle: str = _declare_option("", "FILE", "Additional certificate authorities to trust, in PEM.", fetch=True)
    render: bool = _declare_option(False, "", "Render script-only pages in Chromium.", fetch=True)
    browser: str = _declare_option("", "FILE", "The Chromium or Chrome executable for --render.", fetch=True)
    interval: float = _declare_option(7 * DAY, "TIME", "The initial interval between visits; it then adapts.")
    min_interval: float = _declare_option(DAY, "TIME", "The minimum interval between visits.")
    max_interval: float = _declare_option(30 * DAY, "TIME", "The maximum interval between visits.")
    delist_after: float = _declare_option(7 * DAY, "TIME", "Delist a site that has failed three times over this long.")
    max_time: float = _declare_option(0.0, "TIME", "Stop after this long, such as 90m; the next run resumes.")
    discover: bool = _declare_option(False, "", "Add linked sites, the most linked first.")
    focus: str = _declare_option("", "CATEGORY", "Discover only through pages of this category.")
    max_sites: int = _declare_option(1000, "N", "Discover until the directory has this many sites.")

    def __post_init__(self) -> None:
        for name in ("pages_per_site", "concurrency", "max_sites", "timeout"):
            if not 0 < getattr(self, name) < math.inf:
                raise InputError(f"--{name.replace('_', '-')} must be more than 0.")
        if not 0 <= self.delay <= HOUR:
            raise InputError("--delay must be between 0 and 3600 seconds.")
        if self.min_interval > self.max_interval:
            raise InputError("--min-interval is longer than --max-interval.")
        if self.proxy and not re.match(r"https?://.", self.proxy):
            raise InputError("--proxy must be an http:// or https:// URL.")
        if not (self.contact.isascii() and self.contact.isprintable()):
            raise InputError("--contact is sent in an HTTP header, so it must be one line of ASCII.")
        if self.ca_bundle and b"BEGIN CERTIFICATE" not in Path(self.ca_bundle).read_bytes():
            raise InputError(f"{self.ca_bundle} contains no PEM certificate.")
        _ = self._allowed_networks, self._allowed_domains, self._blocked_domains  # parsing them validates them

    @cached_property
    def _allowed_networks(self) -> list[IPv4Network | IPv6Network]:
        try:
            return [ip_network(text.strip(), strict=False) for text in self.allow_range]
        except ValueError as error:
            raise InputError(f"--allow-range: {error}.") from None

    @cached_property
    def _allowed_domains(self) -> frozenset[str]:
        return frozenset(map(parse_domain, self.allow_domain))

    @cached_property
    def _blocked_domains(self) -> frozenset[str]:
        return frozenset(map(parse_domain, self.block_domain))

    def allows_address(self, address: IpAddress) -> bool:
        return self.allow_private or is_public(address) or any(address in each for each in self._allowed_networks)

    def get_exclusion_reason(self, hostname: str) -> str:
        """Return why the domain lists exclude `hostname`, or an empty string if they do not."""
        if self._blocked_domains and is_under_any_domain(hostname, self._blocked_domains):
            return f"{hostname} is on the block list"
        if self._allowed_domains and not is_under_any_domain(hostname, self._allowed_domains):
            return f"{hostname} is not on the allow list"
        return ""

    def to_json(self) -> dict[str, Any]:
        return asdict(self)


OPTION_SPECS: dict[str, OptionSpec] = {
    **{each.name: each.metadata["spec"] for each in fields(CrawlOptions)},
    # These files are read into allow_domain and block_domain, so that workers on other machines do not need them.
    "allow_list": OptionSpec((), "FILE", "A file of --allow-domain values, one per line."),
    "block_list": OptionSpec((), "FILE", "A file of --block-domain values, one per line."),
}


def parse_crawl_options(**raw_values: Any) -> CrawlOptions:
    """Build options from values or text, keyed as in OPTION_SPECS. None selects the default. Raises InputError."""
    if unknown_names := raw_values.keys() - OPTION_SPECS.keys():
        raise InputError(f"{min(unknown_names)} is not an option of a crawl.")
    values = {name: _parse_value(name, value) for name, value in raw_values.items() if value is not None}
    has_allow_list = bool(values.get("allow_list"))
    for kind in ("allow", "block"):
        listed_domains = (domain for path in values.pop(f"{kind}_list", ()) for domain in read_domain_list(path))
        values[f"{kind}_domain"] = (*values.get(f"{kind}_domain", ()), *listed_domains)
    if has_allow_list and not values["allow_domain"]:
        raise InputError("The allow list is empty, so no site could be visited.")
    return CrawlOptions(**values)


def parse_boolean(name: str, raw_value: object) -> bool:
    text = str(raw_value).strip().lower()
    if text not in _TRUE_VALUES + _FALSE_VALUES:
        raise InputError(f"{raw_value!r} is not a valid value for {name}; use yes or no.")
    return text in _TRUE_VALUES


def parse_threshold(raw_value: str | float | None) -> Threshold | None:
    if raw_value is None:
        return None
    if str(raw_value).strip().lower() == "default":
        return "default"
    with suppress(TypeError, ValueError):
        if 0 <= (threshold := float(raw_value)) <= 1:
            return threshold
    raise InputError(f"--threshold must be a number from 0 to 1, or `default`, not {raw_value!r}.")


def _parse_value(name: str, raw_value: Any) -> Any:
    spec = OPTION_SPECS[name]
    if spec.is_duration:
        return parse_duration(name, raw_value)
    if isinstance(spec.default, bool):
        return parse_boolean(name, raw_value)
    if isinstance(spec.default, tuple):
        texts = tuple(map(str, raw_value if isinstance(raw_value, list | tuple | set) else [raw_value]))
        return texts if spec.metavar == "FILE" else tuple(" ".join(texts).replace(",", " ").split())
    try:
        return type(spec.default)(raw_value)
    except (TypeError, ValueError):
        raise InputError(f"{raw_value!r} is not a valid value for {name}.") from None
