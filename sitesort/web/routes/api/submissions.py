"""The JSON API for submissions."""

from typing import Annotated, Literal

from fastapi import Query
from pydantic import BaseModel, ConfigDict, Field

from crawler.listing.directory.serialization import Row
from sitesort.directory.editing import MAX_SITE_ID
from sitesort.directory.submissions import create_report, create_suggestion, decide_submission, serialize_submissions
from sitesort.web.context import SiteId, TokenContext
from sitesort.web.routes.api.routing import add_example, create_router
from sitesort.web.routes.submissions import SubmitterContext, begin_submission
from storage.sites.submissions import ReportReason, SubmissionStatus, load_submission_page

router = create_router()


class Suggestion(BaseModel):
    model_config = ConfigDict(extra="forbid")

    url: str
    category: str = Field("", description="An id or a name.")
    title: str = Field("", description="At most 100 characters; by default the crawled name.")
    description: str = Field("", description="At most 500 characters; by default the crawled description.")


class Report(BaseModel):
    model_config = ConfigDict(extra="forbid")

    reason: str = Field(description=f"One of {', '.join(ReportReason)}.")
    description: str = Field("", description="At most 500 characters.")


class Receipt(BaseModel):
    id: int
    status: str = Field(description="Always pending.")


class Submission(BaseModel):
    id: int
    type: str = Field(description="suggestion or report.")
    status: str = Field(description="pending, accepted or rejected.")
    site_id: int
    site_version: str = Field(description="Send it with a decision, to refuse one on content that has changed.")
    url: str
    category: str
    title: str
    description: str
    report_reason: str | None
    submitted_at: str
    decided_at: str | None
    decided_by: str | None = Field(description="The editor's name; null for the token, the CLI and Python.")


class Submissions(BaseModel):
    items: list[Submission]
    next: int | None = Field(None, description="Send this as cursor for the next page; null on the last.")


class Decisions(BaseModel):
    model_config = ConfigDict(extra="forbid")

    action: Literal["accept", "reject"] = Field(description="accept or reject.")
    ids: list[int] = Field(min_length=1, max_length=1000)
    site_versions: dict[int, str] = Field({}, description="Optional: the site_version that you saw, by submission id.")


@router.post(
    "/submissions",
    response_model=Receipt,
    openapi_extra=add_example("/api/submissions", {"url": "https://example.org/", "category": "sports"}),
)
def submit_suggestion(context: SubmitterContext, suggestion: Suggestion) -> object:
    """Suggest a site. Needs a server started with --submissions, and is rate-limited."""
    with begin_submission(context) as connection:
        return create_suggestion(connection, context.catalog, **suggestion.model_dump())


@router.post(
    "/sites/{site_id}/reports",
    response_model=Receipt,
    openapi_extra=add_example("/api/sites/1/reports", {"reason": "broken"}),
)
def submit_report(context: SubmitterContext, site_id: SiteId, report: Report) -> object:
    """Report a listing. Needs a server started with --submissions, and is rate-limited."""
    site = context.load_site(site_id)
    with begin_submission(context) as connection:
        return create_report(connection, site, report.reason, report.description)


@router.get("/submissions", response_model=Submissions, openapi_extra=add_example("/api/submissions?status=pending"))
def list_submissions(
    context: TokenContext,
    status: Annotated[SubmissionStatus, Query(description="pending, accepted or rejected.")] = SubmissionStatus.PENDING,
    limit: Annotated[int, Query(ge=1, le=1000, description="At most 1,000.")] = 100,
    cursor: Annotated[int, Query(ge=0, le=MAX_SITE_ID, description="The previous response's next.")] = 0,
) -> Row:
    """List pending submissions oldest first, or decided ones newest first. Needs the token."""
    page = load_submission_page(context.connection, status, limit + 1, cursor)
    next_cursor = page[limit - 1].id if len(page) > limit else None
    return {"items": serialize_submissions(context.connection, page[:limit]), "next": next_cursor}


@router.post(
    "/submissions/decisions",
    response_model=Submissions,
    openapi_extra=add_example("/api/submissions/decisions", {"action": "accept", "ids": [1, 2]}),
)
def submit_decisions(context: TokenContext, decisions: Decisions) -> Row:
    """Accept or reject submissions, either all or, on an error, none. Needs the token."""
    status = SubmissionStatus.ACCEPTED if decisions.action == "accept" else SubmissionStatus.REJECTED
    versions = {submission_id: decisions.site_versions.get(submission_id) for submission_id in decisions.ids}
    with context.database.begin_transaction() as connection:
        decided = [
            decide_submission(connection, context.catalog, submission_id, status, version=version)
            for submission_id, version in versions.items()
        ]
        return {"items": serialize_submissions(connection, decided)}
