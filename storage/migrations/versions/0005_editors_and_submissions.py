"""Editor accounts, browser sessions and visitors' submissions."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    timestamp = sa.DateTime(timezone=True)
    op.create_table(
        "editors",
        sa.Column("name_key", sa.Text, primary_key=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("password_hash", sa.Text, nullable=False),
        sa.Column("created_at", timestamp, nullable=False),
    )
    op.create_table(
        "editor_sessions",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("key_hash", sa.Text, nullable=False, unique=True),
        sa.Column("name_key", sa.Text, sa.ForeignKey("editors.name_key", ondelete="CASCADE")),
        sa.Column("token_digest", sa.Text),
        sa.Column("csrf_token", sa.Text, nullable=False),
        sa.Column("created_at", timestamp, nullable=False),
        sa.Column("expires_at", timestamp, nullable=False),
    )
    op.create_table(
        "submissions",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("site_id", sa.Integer, sa.ForeignKey("sites.id"), nullable=False),
        sa.Column("type", sa.Text, nullable=False),
        sa.Column("status", sa.Text, nullable=False),
        sa.Column("category", sa.Text, nullable=False),
        sa.Column("title", sa.Text, nullable=False),
        sa.Column("description", sa.Text, nullable=False),
        sa.Column("report_reason", sa.Text),
        sa.Column("submitted_at", timestamp, nullable=False),
        sa.Column("decided_at", timestamp),
        sa.Column("decided_by", sa.Text),
    )
    op.create_index("submissions_by_status", "submissions", ["status", "id"])
    op.create_index("submissions_by_site", "submissions", ["site_id"])
