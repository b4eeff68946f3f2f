"""Queries of stored page positions, for `explain` and `train`."""

from collections.abc import Sequence
from dataclasses import dataclass

from sqlalchemy import Connection, select

from storage.pages.contents import load_positions
from storage.schema.flags import POOR_LISTING_FLAG_CODES, Flag
from storage.schema.records import Health, PageRecord, Site
from storage.schema.statements import stream_rows
from storage.schema.tables import sites


@dataclass(frozen=True, slots=True)
class TrainingSite:
    id: int
    categories: tuple[str, ...]  # from an editor or the seed; empty if a flag says that they may be out of date
    is_edited: bool


def find_page(connection: Connection, site: Site, url: str) -> tuple[PageRecord, bytes] | None:
    """Return the page at `url` with its serialized positions. The site's own URL selects its home page."""
    pages, path = load_positions(connection, site.id), _strip_origin(url)
    exact = next(((page, positions) for page, positions in pages if _strip_origin(page.url) == path), None)
    return exact or (pages[0] if pages and path == _strip_origin(site.url) else None)


def load_training_sites(connection: Connection) -> list[TrainingSite]:
    """Load every alive or failing site, except hidden ones and unapproved submissions, in order of id."""
    statement = (
        select(sites.c.id, sites.c.edited_categories, sites.c.seed_categories, sites.c.flags)
        .where(sites.c.health.in_([Health.ALIVE, Health.FAILING]), ~sites.c.is_submission, ~sites.c.hidden)
        .order_by(sites.c.id)
    )
    return [
        TrainingSite(
            site_id, () if _is_disputed(flags) else tuple(seeded if edited is None else edited), edited is not None
        )
        for site_id, edited, seeded, flags in stream_rows(connection, statement)
    ]


def _is_disputed(flags: Sequence[Flag]) -> bool:
    return any(flag.code not in POOR_LISTING_FLAG_CODES for flag in flags)


def _strip_origin(url: str) -> str:
    return url.split("/", 3)[-1].rstrip("/")
