"""The review queue, and the reservations that give each editor a different site."""

from datetime import timedelta

from sqlalchemy import Connection, delete, insert, or_, select, text

from storage.schema.records import ReviewPriority, Site, get_utc_now
from storage.schema.rows import build_site
from storage.schema.tables import IN_REVIEW_QUEUE, review_reservations, sites
from storage.sites.counts import Dimension, load_site_counts

RESERVATION_TIMEOUT = timedelta(minutes=15)


def load_review_queue(connection: Connection, limit: int, offset: int = 0, holder: str | None = None) -> list[Site]:
    """Load the queue by `ReviewPriority` and then by ascending score.

    With `holder`, the sites that other holders have reserved are left out.
    """
    statement = select(sites).where(text(IN_REVIEW_QUEUE)).order_by(sites.c.review_priority, sites.c.score, sites.c.id)
    if holder is not None:
        reserved = select(review_reservations.c.site_id).where(
            review_reservations.c.holder != holder, review_reservations.c.expires_at > get_utc_now()
        )
        statement = statement.where(sites.c.id.not_in(reserved))
    return [build_site(row) for row in connection.execute(statement.limit(limit).offset(offset))]


def count_review_queue(connection: Connection) -> tuple[int, int]:
    """Return the number of flagged sites and the number of other unreviewed sites."""
    counts = load_site_counts(connection, Dimension.REVIEW_PRIORITY)
    unreviewed_count = counts.pop(str(ReviewPriority.UNREVIEWED), 0)
    return sum(counts.values()), unreviewed_count


def reserve_site(connection: Connection, holder: str, offset: int = 0) -> Site | None:
    """Reserve and return the site at `offset` in the holder's queue, releasing its previous reservation.

    Requires an exclusive transaction.
    """
    now = get_utc_now()
    is_obsolete = or_(review_reservations.c.holder == holder, review_reservations.c.expires_at <= now)
    connection.execute(delete(review_reservations).where(is_obsolete))
    site = next(iter(load_review_queue(connection, 1, offset, holder)), None)
    if site:
        row = {"site_id": site.id, "holder": holder, "expires_at": now + RESERVATION_TIMEOUT}
        connection.execute(insert(review_reservations), row)
    return site


def release_reservation(connection: Connection, holder: str) -> None:
    connection.execute(delete(review_reservations).where(review_reservations.c.holder == holder))
