"""The change feed, which has each site once, at its latest revision."""

from sqlalchemy import Connection, select

from storage.schema.records import Site
from storage.schema.rows import build_site
from storage.schema.tables import sites


def load_changed_sites(connection: Connection, cursor: int, limit: int) -> list[Site]:
    """Load the sites whose revision is above `cursor`, in revision order.

    Revisions increase in commit order, so a later commit never has a revision below a cursor already returned.
    """
    statement = select(sites).where(sites.c.revision > cursor).order_by(sites.c.revision).limit(limit)
    return [build_site(row) for row in connection.execute(statement)]
