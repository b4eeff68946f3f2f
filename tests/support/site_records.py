"""Site records for tests of the pure transitions."""

from dataclasses import replace
from datetime import UTC, datetime

from crawler.config.durations import DAY
from storage.schema.records import CrawledListing, Health, PageRecord, Schedule
from storage.schema.rows import BLANK_SITE
from storage.sites.derived_fields import derive_fields
from tests.support.directories import make_run, make_verdict

NOW = datetime(2027, 3, 1, tzinfo=UTC)
RUN = make_run(started_at=NOW)
PENDING = replace(
    BLANK_SITE,
    id=1,
    url="http://club.test/",
    schedule=Schedule("club.test", 0, NOW),
)
LISTED = derive_fields(
    replace(
        PENDING,
        health=Health.ALIVE,
        status="ok",
        crawled=CrawledListing("Club", "Fixtures", make_verdict({"sports": 0.9})),
        model_id=RUN.model_id,
        alive_at=NOW,
        schedule=Schedule("club.test", 0, NOW, 8 * DAY, 2),
    ),
    NOW,
)


def make_page(status="ok", url=PENDING.url, **fields):
    return PageRecord(url, status, "", NOW, 2, **fields)
