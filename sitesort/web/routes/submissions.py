"""The visitors' forms for suggestions and reports, and the editors' page for deciding on them."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Depends, Form, Query, Response

from crawler.errors import InputError
from sitesort.directory import submissions
from sitesort.directory.editing import MAX_SITE_ID, StaleVersionError
from sitesort.web.context import EditorContext, EditorFormContext, PublicContext, RequestContext, SiteId
from sitesort.web.errors import HttpError
from sitesort.web.proxy import is_same_origin
from sitesort.web.rate_limits import SUBMISSIONS_PER_CLIENT, get_client_buckets
from storage.database import Connection
from storage.sites.submissions import ReportReason, SubmissionStatus, load_submission_page

PAGE_SIZE = 50

FormText = Annotated[str, Form()]
Count = Annotated[int, Query(ge=0, le=MAX_SITE_ID)]

router = APIRouter()


def _require_submissions(context: PublicContext) -> RequestContext:
    if not context.settings.accepts_submissions:
        raise HttpError(404, "submissions_disabled")
    if not is_same_origin(context.request, context.settings):
        raise HttpError(403, "invalid_csrf_token")
    return context


SubmitterContext = Annotated[RequestContext, Depends(_require_submissions)]


@contextmanager
def begin_submission(context: RequestContext) -> Iterator[Connection]:
    """Open a transaction under the client's rate limit. Duplicates count towards it, but invalid fields do not."""
    limiter = context.state.limiter
    buckets = [] if context.is_editor else get_client_buckets(SUBMISSIONS_PER_CLIENT, context.request)
    limiter.check(buckets)
    with context.database.begin_transaction() as connection:
        limiter.check(buckets)  # again under the write lock, which serializes concurrent requests
        try:
            yield connection
        except submissions.DuplicateSiteError:
            limiter.record(buckets)
            raise
        limiter.record(buckets)


@router.get("/submit")
def show_suggestion_form(context: SubmitterContext, category: str = "", sent: bool = False) -> Response:
    return context.render_page("submit", values={"category": category}, errors={}, is_sent=sent, listed_site=None)


@router.post("/submit")
def submit_suggestion(
    context: SubmitterContext,
    url: FormText = "",
    category: FormText = "",
    title: FormText = "",
    description: FormText = "",
) -> Response:
    values = {"url": url, "category": category, "title": title, "description": description}
    try:
        with begin_submission(context) as connection:
            submissions.create_suggestion(connection, context.catalog, **values)
    except (HttpError, InputError) as error:
        return _render_form_error(context, "submit", error, values=values, listed_site=getattr(error, "site", None))
    return context.redirect("/submit", sent=1)


@router.get("/site/{site_id}/report")
def show_report_form(context: SubmitterContext, site_id: SiteId, sent: bool = False) -> Response:
    site = context.load_site(site_id)
    return context.render_page("report", site=site, reasons=ReportReason, values={}, errors={}, is_sent=sent)


@router.post("/site/{site_id}/report")
def submit_report(
    context: SubmitterContext, site_id: SiteId, reason: FormText = "", description: FormText = ""
) -> Response:
    site, values = context.load_site(site_id), {"reason": reason, "description": description}
    try:
        with begin_submission(context) as connection:
            submissions.create_report(connection, site, **values)
    except (HttpError, InputError) as error:
        return _render_form_error(context, "report", error, site=site, reasons=ReportReason, values=values)
    return context.redirect(f"/site/{site_id}/report", sent=1)


@router.get("/submissions")
def show_submissions(
    context: EditorContext, status: SubmissionStatus = SubmissionStatus.PENDING, after: Count = 0, decided: Count = 0
) -> Response:
    return _render_submissions(context, status, after, decided)


@router.post("/submissions")
def submit_decisions(
    context: EditorFormContext,
    action: Annotated[Literal["accepted", "rejected"], Form()],
    selected: Annotated[list[str], Form(default_factory=list, max_length=PAGE_SIZE)],
    after: Count = 0,
) -> Response:
    """Decide each selected `ID:VERSION`. One that another editor or a crawl has changed is skipped and reported."""
    errors: dict[str, str] = {}
    with context.database.begin_transaction() as connection:
        for raw_id, _, version in (value.partition(":") for value in selected):
            try:
                submission_id = int(raw_id) if raw_id.isdecimal() and len(raw_id) < 11 else 0
                status = SubmissionStatus(action)
                submissions.decide_submission(
                    connection, context.catalog, submission_id, status, context.editor_name, version
                )
            except StaleVersionError:
                errors[raw_id] = context.translator("submission_changed")
            except InputError as error:
                errors[raw_id] = context.translator.format_error(error)
    if not selected:
        return _render_submissions(context, after=after, errors={"": context.translator("nothing_selected")})
    if errors:
        return _render_submissions(context, after=after, decided_count=len(selected) - len(errors), errors=errors)
    return context.redirect("/submissions", after=after, decided=len(selected))


def _render_form_error(context: RequestContext, template: str, error: Exception, **values: Any) -> Response:
    default_status = 409 if isinstance(error, submissions.DuplicateSiteError) else 400
    is_category_error = getattr(error.args[0], "code", "") == "unknown_category"
    errors = context.format_field_error(error, "category" if is_category_error else "")
    response = context.render_page(
        template, getattr(error, "status", default_status), errors=errors, is_sent=False, **values
    )
    response.headers.update(getattr(error, "headers", {}))
    return response


def _render_submissions(
    context: RequestContext,
    status: SubmissionStatus = SubmissionStatus.PENDING,
    after: int = 0,
    decided_count: int = 0,
    errors: Mapping[str, str] | None = None,
) -> Response:
    page = load_submission_page(context.connection, status, PAGE_SIZE + 1, after)
    if after and not page:
        return _render_submissions(context, status, 0, decided_count, errors)
    has_next = len(page) > PAGE_SIZE
    return context.render_page(
        "submissions",
        409 if errors else 200,
        status=status,
        statuses=SubmissionStatus,
        submissions=page[:PAGE_SIZE],
        sites=submissions.load_submission_sites(context.connection, page),
        after=after,
        decided_count=decided_count,
        errors=errors or {},
        next_url=has_next and context.urls.build("/submissions", status=status, after=page[PAGE_SIZE - 1].id),
    )
