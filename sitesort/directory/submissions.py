"""Visitors' suggestions and reports, and editors' decisions on them. Writes need an exclusive transaction."""

from collections.abc import Sequence
from dataclasses import asdict

from crawler.errors import InputError
from crawler.listing.directory.exclusions import find_removed_sites
from crawler.listing.directory.serialization import Row
from crawler.listing.states.edits import Edit
from crawler.messages import CodedMessage
from crawler.urls.domains import build_site_address
from crawler.urls.parsing import parse_seed_url
from crawler.urls.scope import get_covering_keys
from sitesort.directory.catalog import Catalog
from sitesort.directory.editing import MAX_SITE_ID, add_flag, apply_edit, normalize_text_field, remove_site
from storage.database import Connection
from storage.schema.flags import Flag, FlagCode
from storage.schema.records import NewSite, Site, State, get_utc_now
from storage.sites.registry import add_sites, find_site
from storage.sites.submissions import (
    ReportReason,
    Submission,
    SubmissionStatus,
    SubmissionType,
    add_submission,
    count_pending_submissions,
    load_pending_submissions,
    load_submission,
    save_decision,
)
from storage.sites.updates import load_site, load_sites
from storage.sites.visibility import is_visible

MAX_URL_LENGTH = 500
MAX_TITLE_LENGTH = 100
MAX_DESCRIPTION_LENGTH = 500
MAX_PENDING_COUNT = 10_000


class DuplicateSiteError(InputError):
    """The directory already has the suggested site. `site` is None unless visitors may see it."""

    def __init__(self, site: Site | None) -> None:
        # One message covers hidden, adult, removed and pending sites, so that it does not reveal which applies.
        if site:
            message = CodedMessage(f"{site.url} is already listed.", "site_already_listed", field="url")
        else:
            message = CodedMessage("This site has already been suggested or reviewed.", "site_known", field="url")
        super().__init__(message)
        self.site = site


def create_suggestion(
    connection: Connection, catalog: Catalog, url: str, category: str = "", title: str = "", description: str = ""
) -> Submission:
    """Add a site that the next crawl visits, but that nobody sees until the suggestion is accepted.

    Raises:
        DuplicateSiteError: If a site in any state, `removed` included, covers the URL.
        InputError: If a field is invalid, or too many submissions are pending.
    """
    url = _parse_url(url)
    fields = {
        "category": catalog.resolve_category(category) if category.strip() else "",
        "title": normalize_text_field(title, "title", MAX_TITLE_LENGTH),
        "description": normalize_text_field(description, "description", MAX_DESCRIPTION_LENGTH),
    }
    if existing := find_site(connection, get_covering_keys(url)) or find_removed_sites(connection, [url]).get(url):
        raise DuplicateSiteError(existing if is_visible(existing, catalog.adult) else None)
    _check_capacity(connection)
    [site] = add_sites(connection, [NewSite(build_site_address(url), is_submission=True)], get_utc_now())
    return add_submission(connection, site.id, SubmissionType.SUGGESTION, **fields)


def create_report(connection: Connection, site: Site, reason: str, description: str = "") -> Submission:
    """Store a report, or return an identical pending one. Raises InputError if a field is invalid."""
    if reason not in list(ReportReason):
        text = f"The reason must be one of {', '.join(ReportReason)}, not {reason!r}."
        raise InputError(CodedMessage(text, "invalid_report_reason", field="reason"))
    description = normalize_text_field(description, "description", MAX_DESCRIPTION_LENGTH)
    for pending in load_pending_submissions(connection, site.id):
        if (pending.report_reason, pending.description) == (reason, description):
            return pending
    _check_capacity(connection)
    return add_submission(connection, site.id, SubmissionType.REPORT, report_reason=reason, description=description)


def decide_submission(
    connection: Connection,
    catalog: Catalog,
    submission_id: int,
    status: SubmissionStatus,
    editor_name: str | None = None,
    version: str | None = None,
) -> Submission:
    """Accept or reject a submission. Nothing is written if it raises.

    An accepted suggestion is published, and a rejected one is removed. An accepted report flags its site for review.

    Raises:
        InputError: If the submission is not pending, or a site to publish has changed since `version`.
    """
    submission = load_submission(connection, submission_id) if 0 < submission_id <= MAX_SITE_ID else None
    if not submission or submission.status != SubmissionStatus.PENDING:
        text = f"No pending submission has the id {submission_id}."
        raise InputError(CodedMessage(text, "submission_not_pending", id=str(submission_id)))
    site, is_accepted = load_site(connection, submission.site_id), status == SubmissionStatus.ACCEPTED
    if submission.type == SubmissionType.REPORT:
        if is_accepted and site.state != State.REMOVED:
            add_flag(connection, site, Flag(FlagCode.REPORTED, {"reason": submission.report_reason or ""}), editor_name)
    elif site.is_submission:  # otherwise the owner has since added it as a seed, and it stays as it is
        if is_accepted:
            apply_edit(connection, catalog, site, _build_approval(submission, site, catalog, version), editor_name)
        else:
            remove_site(connection, site, editor_name)
    return save_decision(connection, submission.id, status, editor_name)


def load_submission_sites(connection: Connection, submissions: Sequence[Submission]) -> dict[int, Site]:
    return {site.id: site for site in load_sites(connection, [submission.site_id for submission in submissions])}


def serialize_submissions(connection: Connection, submissions: Sequence[Submission]) -> list[Row]:
    """Return each submission's fields, with its site's `url` and `site_version`."""
    sites = load_submission_sites(connection, submissions)
    return [_serialize_submission(submission, sites[submission.site_id]) for submission in submissions]


def _serialize_submission(submission: Submission, site: Site) -> Row:
    times = {"submitted_at": submission.submitted_at, "decided_at": submission.decided_at}
    formatted_times = {name: time and time.isoformat(timespec="seconds") for name, time in times.items()}
    return asdict(submission) | formatted_times | {"url": site.url, "site_version": site.version}


def _build_approval(submission: Submission, site: Site, catalog: Catalog, version: str | None) -> Edit:
    """Apply what the visitor proposed, except where an editor has already set a value."""
    category = catalog.taxonomy.find(submission.category) if submission.category else None
    return Edit(
        approve=True,
        categories=[category.id] if category and site.overrides.categories is None else [],
        title=None if site.overrides.title else submission.title or None,
        description=None if site.overrides.description else submission.description or None,
        version=version,
    )


def _parse_url(raw_value: str) -> str:
    text = normalize_text_field(raw_value, "url", MAX_URL_LENGTH)
    try:
        return parse_seed_url(text)
    except InputError as error:
        raise InputError(CodedMessage(str(error), "invalid_submitted_url", field="url")) from None


def _check_capacity(connection: Connection) -> None:
    if count_pending_submissions(connection) >= MAX_PENDING_COUNT:
        text = f"{MAX_PENDING_COUNT:,} submissions are waiting for an editor; try again later."
        raise InputError(CodedMessage(text, "submissions_full"))
