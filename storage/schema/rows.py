"""Conversion between rows of the `sites` table and `Site` records."""

from collections.abc import Sequence
from dataclasses import fields
from itertools import accumulate, pairwise
from operator import attrgetter
from typing import Any

from storage.schema.records import FailureState, Overrides, RedirectState, Schedule, Site
from storage.schema.tables import sites

# The last fields of `Site` are groups of columns. The table lists its columns in the order of the flattened fields.
_GROUPS = {"overrides": Overrides, "schedule": Schedule, "redirect": RedirectState, "failure": FailureState}
_FLAT_FIELDS = [field.name for field in fields(Site) if field.name not in _GROUPS]
_BOUNDARIES = accumulate((len(fields(group)) for group in _GROUPS.values()), initial=len(_FLAT_FIELDS))
_GROUP_SLICES = [(group, slice(*span)) for group, span in zip(_GROUPS.values(), pairwise(_BOUNDARIES), strict=True)]
_COLUMN_NAMES = [name for name in sites.c.keys() if name != "host"]  # noqa: SIM118
_get_column_values = attrgetter(
    *_FLAT_FIELDS, *(f"{name}.{field.name}" for name, group in _GROUPS.items() for field in fields(group))
)


def build_site(row: Sequence[Any]) -> Site:
    """Build a `Site` from a row that starts with the columns of `sites`. Further columns are ignored."""
    return Site(*row[: len(_FLAT_FIELDS)], *[group(*row[span]) for group, span in _GROUP_SLICES])


def build_site_row(site: Site) -> dict[str, Any]:
    """Return the values of all columns of `sites`, by column name."""
    return dict(zip(_COLUMN_NAMES, _get_column_values(site), strict=True), host=get_site_host(site.url))


def get_site_host(url: str) -> str:
    """Return the host and port of a normalized URL, without "www."."""
    return url.split("/", 3)[2].removeprefix("www.") if "://" in url else ""


# A new site, with the default of every column.
BLANK_SITE = build_site([getattr(column.default, "arg", "" if column.name == "url" else None) for column in sites.c])
