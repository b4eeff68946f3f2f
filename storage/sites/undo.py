"""A stack of undo records for each site."""

from dataclasses import asdict, dataclass

from sqlalchemy import Connection, delete, func, insert, select

from storage.schema.flags import Flag
from storage.schema.records import Overrides, Site
from storage.schema.tables import undo_records


@dataclass(frozen=True, slots=True)
class UndoRecord:
    """The fields that an edit can change, as they were before it."""

    overrides: Overrides
    flags: tuple[Flag, ...]
    was_approval: bool  # the edit published a submission


def push_undo_record(connection: Connection, site: Site, is_approval: bool) -> None:
    row = {
        "site_id": site.id,
        "overrides": asdict(site.overrides),
        "flags": site.flags,
        "is_submission": site.is_submission and is_approval,
    }
    connection.execute(insert(undo_records), row)


def pop_undo_record(connection: Connection, site_id: int) -> UndoRecord | None:
    """Delete and return the latest record of a site."""
    latest_id = select(func.max(undo_records.c.id)).where(undo_records.c.site_id == site_id).scalar_subquery()
    row = connection.execute(delete(undo_records).where(undo_records.c.id == latest_id).returning(undo_records)).first()
    return UndoRecord(Overrides(**row.overrides), row.flags, row.is_submission) if row else None


def has_undo_record(connection: Connection, site_id: int) -> bool:
    return connection.scalar(select(undo_records.c.id).where(undo_records.c.site_id == site_id).limit(1)) is not None
