"""The table of visitors' suggestions and reports."""

from sqlalchemy import Column, ForeignKey, Index, Integer, Table

from storage.schema.columns import SanitizedText, UtcDateTime
from storage.schema.tables import metadata

submissions = Table(
    "submissions",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("site_id", ForeignKey("sites.id"), nullable=False),
    Column("type", SanitizedText, nullable=False),
    Column("status", SanitizedText, nullable=False),
    Column("category", SanitizedText, nullable=False, default=""),
    Column("title", SanitizedText, nullable=False, default=""),
    Column("description", SanitizedText, nullable=False, default=""),  # of the site, or of the reported problem
    Column("report_reason", SanitizedText),
    Column("submitted_at", UtcDateTime, nullable=False),
    Column("decided_at", UtcDateTime),
    Column("decided_by", SanitizedText),
    Index("submissions_by_status", "status", "id"),
    Index("submissions_by_site", "site_id"),
)
