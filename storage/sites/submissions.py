"""Stored suggestions and reports from visitors."""

from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum

from sqlalchemy import Connection, func, insert, select, update

from storage.schema.records import get_utc_now
from storage.schema.submissions import submissions


class SubmissionType(StrEnum):
    SUGGESTION = "suggestion"
    REPORT = "report"


class SubmissionStatus(StrEnum):
    PENDING = "pending"
    ACCEPTED = "accepted"
    REJECTED = "rejected"


class ReportReason(StrEnum):
    BROKEN = "broken"
    WRONG_CATEGORY = "wrong-category"
    WRONG_TEXT = "wrong-text"
    INAPPROPRIATE = "inappropriate"
    SPAM = "spam"
    OTHER = "other"


@dataclass(frozen=True, slots=True)
class Submission:
    """A row of `submissions`."""

    id: int
    site_id: int
    type: str
    status: str
    category: str
    title: str
    description: str
    report_reason: str | None
    submitted_at: datetime
    decided_at: datetime | None
    decided_by: str | None


def add_submission(connection: Connection, site_id: int, submission_type: SubmissionType, **fields: str) -> Submission:
    """Store a pending submission. `fields` are any of `category`, `title`, `description` and `report_reason`."""
    row = {"site_id": site_id, "type": submission_type, "status": SubmissionStatus.PENDING, **fields}
    statement = insert(submissions).values(submitted_at=get_utc_now(), **row).returning(submissions)
    return Submission(**connection.execute(statement).mappings().one())


def load_submission(connection: Connection, submission_id: int) -> Submission | None:
    row = connection.execute(select(submissions).where(submissions.c.id == submission_id)).first()
    return Submission(*row) if row else None


def load_submission_page(
    connection: Connection, status: SubmissionStatus, limit: int, after_id: int = 0
) -> list[Submission]:
    """Return pending submissions oldest first, or decided ones newest first, that follow `after_id` in that order."""
    is_ascending = status == SubmissionStatus.PENDING
    statement = select(submissions).where(submissions.c.status == status).limit(limit)
    if after_id:
        statement = statement.where(submissions.c.id > after_id if is_ascending else submissions.c.id < after_id)
    order = submissions.c.id.asc() if is_ascending else submissions.c.id.desc()
    return [Submission(*row) for row in connection.execute(statement.order_by(order))]


def load_pending_submissions(connection: Connection, site_id: int) -> list[Submission]:
    statement = select(submissions).where(submissions.c.site_id == site_id).order_by(submissions.c.id)
    return [Submission(*row) for row in connection.execute(statement) if row.status == SubmissionStatus.PENDING]


def count_pending_submissions(connection: Connection) -> int:
    return connection.scalar(select(func.count()).where(submissions.c.status == SubmissionStatus.PENDING)) or 0


def save_decision(
    connection: Connection, submission_id: int, status: SubmissionStatus, editor_name: str | None
) -> Submission:
    values = {"status": status, "decided_at": get_utc_now(), "decided_by": editor_name}
    statement = update(submissions).where(submissions.c.id == submission_id).values(values).returning(submissions)
    return Submission(**connection.execute(statement).mappings().one())
