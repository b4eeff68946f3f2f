"""Loading pages with all of their content, in the form in which they are saved."""

from dataclasses import fields

from sqlalchemy import Connection, select

from storage.schema.records import PageContent
from storage.schema.tables import page_contents

_COLUMNS = [page_contents.c[field.name] for field in fields(PageContent)]


def load_contents_by_url_hash(connection: Connection, site_id: int) -> dict[int, PageContent]:
    rows = connection.execute(select(page_contents.c.url_hash, *_COLUMNS).where(page_contents.c.site_id == site_id))
    return {url_hash: PageContent(*values) for url_hash, *values in rows}
