"""The Python functions for submissions. Rows have the fields of `sitesort submission list --format jsonl`."""

from collections.abc import Iterable

from crawler.config.options import DEFAULT_DB
from crawler.errors import InputError
from crawler.listing.directory.serialization import Row
from crawler.listing.upgrade import open_directory
from sitesort.directory.catalog import Catalog
from sitesort.directory.editing import resolve_site
from sitesort.directory.submissions import create_report, create_suggestion, decide_submission, serialize_submissions
from storage.database import Location
from storage.sites.submissions import SubmissionStatus, load_submission_page


def suggest_site(
    url: str, db: Location = DEFAULT_DB, *, category: str = "", title: str = "", description: str = ""
) -> Row:
    """Suggest a site as a visitor would. Raises InputError if the directory has it, or has removed it."""
    with open_directory(db) as database, database.begin_transaction() as connection:
        catalog = Catalog.read(connection, adult=False)
        submission = create_suggestion(connection, catalog, url, category, title, description)
        return serialize_submissions(connection, [submission])[0]


def report_site(site: str | int, reason: str, db: Location = DEFAULT_DB, *, description: str = "") -> Row:
    """Report the site with this URL or id, for a reason such as `broken`, `wrong-category` or `spam`."""
    with open_directory(db) as database, database.begin_transaction() as connection:
        submission = create_report(connection, resolve_site(connection, site), reason, description)
        return serialize_submissions(connection, [submission])[0]


def list_submissions(db: Location = DEFAULT_DB, *, status: str = "pending", limit: int = 100) -> list[Row]:
    """Return `pending` submissions oldest first, or `accepted` or `rejected` ones newest first."""
    if status not in list(SubmissionStatus):
        raise InputError(f"status must be one of {', '.join(SubmissionStatus)}, not {status!r}.")
    if limit < 1:
        raise InputError(f"limit must be at least 1, not {limit}.")
    with open_directory(db) as database, database.open_connection() as connection:
        return serialize_submissions(connection, load_submission_page(connection, SubmissionStatus(status), limit))


def accept_submissions(ids: int | Iterable[int], db: Location = DEFAULT_DB) -> list[Row]:
    """Publish suggested sites and flag reported ones. If an id is not pending, raise InputError and change nothing."""
    return _decide_submissions(ids, SubmissionStatus.ACCEPTED, db)


def reject_submissions(ids: int | Iterable[int], db: Location = DEFAULT_DB) -> list[Row]:
    """Remove suggested sites and dismiss reports. If an id is not pending, raise InputError and change nothing."""
    return _decide_submissions(ids, SubmissionStatus.REJECTED, db)


def _decide_submissions(ids: int | Iterable[int], status: SubmissionStatus, db: Location) -> list[Row]:
    unique_ids = dict.fromkeys([ids] if isinstance(ids, int) else ids)
    with open_directory(db) as database, database.begin_transaction() as connection:
        catalog = Catalog.read(connection)
        decided = [decide_submission(connection, catalog, submission_id, status) for submission_id in unique_ids]
        return serialize_submissions(connection, decided)
