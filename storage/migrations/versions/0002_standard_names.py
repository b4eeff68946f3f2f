"""Rename columns to standard terms, and store the target of a merge as an id."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

RENAMED_COLUMNS = {
    "sites": {
        "found": "crawled",
        "visit": "visit_number",
        "detour": "pending_redirect_url",
        "signpost": "redirect_source_url",
        "hops": "redirect_hop_count",
        "fault": "error_kind",
        "unjudged_failure": "failure_pending",
        "strikes": "consecutive_failure_count",
        "failing_since": "first_failed_at",
    },
    "pages": {
        "fault": "error_kind",
        "visit": "visit_number",
        "turn": "fetch_order",
        "leads_to": "target_urls",
        "for_good": "is_permanent",
    },
    "listings": {"doubt": "sort_key"},
    "listing_counts": {"sites": "site_count"},
}


def upgrade() -> None:
    op.drop_index("sites_by_fault")
    op.drop_index("sites_unjudged")
    for table, columns in RENAMED_COLUMNS.items():
        for old_name, new_name in columns.items():
            op.execute(f"ALTER TABLE {table} RENAME COLUMN {old_name} TO {new_name}")
    op.execute("CREATE INDEX sites_by_error_kind ON sites (error_kind) WHERE error_kind IS NOT NULL")
    op.execute("CREATE INDEX sites_failure_pending ON sites (id) WHERE failure_pending")
    op.add_column("sites", sa.Column("merge_target_id", sa.Integer()))
    # Revision 0001 recorded a merge only in the text of `reason`.
    op.execute(
        """UPDATE sites SET merge_target_id = target.id
        FROM (SELECT max(id) AS id, 'it moved to ' || url || ', which has its own listing' AS reason
              FROM sites GROUP BY url) AS target
        WHERE sites.status = 'redirect' AND sites.reason = target.reason"""
    )
