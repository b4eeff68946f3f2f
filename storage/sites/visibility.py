"""The one rule for what visitors may see, as Python predicates and as SQL conditions.

`Site.visible` and `Site.adult` are computed in `storage.sites.derived_fields`. The views apply the same conditions.
"""

from typing import Protocol

from sqlalchemy import ColumnElement, and_

from storage.schema.records import Site
from storage.schema.tables import pages, sites


class PageFacts(Protocol):
    @property
    def status(self) -> str: ...

    @property
    def adult(self) -> bool | None: ...


def is_visible(site: Site, include_adult: bool = False) -> bool:
    """Return whether a visitor may see the site. This includes readable sites without a category."""
    return site.visible and (include_adult or not site.adult)


def is_listed(site: Site, include_adult: bool = False) -> bool:
    """Return whether the site is visible and has a category."""
    return site.shown and is_visible(site, include_adult)


def is_page_visible(page: PageFacts, include_adult: bool = False) -> bool:
    """Return whether a visitor may see a page of a visible site. A page that is not yet assessed is not visible."""
    return page.status == "ok" and page.adult is not None and (include_adult or not page.adult)


def match_visible_sites(include_adult: bool = False) -> ColumnElement[bool]:
    """Return the condition on `sites` that is equivalent to `is_visible`."""
    return and_(sites.c.visible, *([] if include_adult else [~sites.c.adult]))


def match_visible_pages(include_adult: bool = False) -> ColumnElement[bool]:
    """Return the condition on `pages` that is equivalent to `is_page_visible`."""
    return and_(pages.c.status == "ok", pages.c.adult.is_not(None) if include_adult else ~pages.c.adult)
