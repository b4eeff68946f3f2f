"""Pure functions on the redirect state of a site whose entry page leads out of its scope.

The target is first stored as a pending URL and visited in its own shard. The listing moves only if content is found
there. After a temporary redirect, visits still start at the source URL, so the listing moves back when it ends.
"""

from dataclasses import replace

from crawler.urls.domains import build_site_address
from crawler.urls.parsing import get_origin, split_url
from crawler.urls.scope import Scope
from storage.schema.records import RedirectState, Schedule, Site

MAX_REDIRECT_HOPS = 5


def normalize_redirect_url(site: Site, url: str) -> str:
    """Drop the query from `other/?from=us` if a whole host redirects there, so that the new scope is a host too."""
    scope = Scope.from_url(site.start_url)
    is_other_root = split_url(url)[2].startswith("/?") and not scope.covers(url)
    return f"{get_origin(url)}/" if is_other_root and scope.path == "/" else url


def record_redirect(site: Site, target_url: str, is_permanent: bool) -> RedirectState:
    current = site.redirect
    if current.pending_url and current.source_url:
        source_url: str | None = current.source_url
    else:
        source_url = None if is_permanent else site.start_url
    return replace(current, pending_url=target_url, source_url=source_url, hop_count=current.hop_count + 1)


def resolve_redirect(site: Site, url: str) -> RedirectState:
    """Return the state at the end of a visit that leaves the listing at `url`."""
    source_url = site.redirect.source_url
    is_still_redirected = source_url and get_scope_key(source_url) != get_scope_key(url)
    return replace(site.redirect, pending_url=None, source_url=source_url if is_still_redirected else None, hop_count=0)


def find_obsolete_key(site: Site, url: str) -> str | None:
    """Return the scope key of a temporary location that the listing leaves by moving to `url`."""
    source_url, key = site.redirect.source_url, get_scope_key(site.url)
    return key if source_url and key not in (get_scope_key(url), get_scope_key(source_url)) else None


def assign_shard(schedule: Schedule, start_url: str) -> Schedule:
    address = build_site_address(start_url)
    return replace(schedule, domain=address.domain, shard=address.shard)


def get_scope_key(url: str) -> str:
    return Scope.from_url(url).key
