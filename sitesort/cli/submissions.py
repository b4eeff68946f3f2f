"""`sitesort submission`."""

from typing import Annotated

from typer import Argument, Context, Option, Typer

from crawler.config.options import DEFAULT_DB
from sitesort.cli.options import Db, Format
from sitesort.cli.output import OutputFormat, print_rows
from sitesort.cli.settings import CommandWithSettings
from sitesort.directory import submission_api
from storage.sites.submissions import SubmissionStatus

COLUMNS = ("id", "type", "status", "url", "category", "title", "report_reason", "description")

SubmissionIds = Annotated[list[int], Argument(metavar="ID...", help="Ids from `sitesort submission list`.")]

submission = Typer(name="submission", help="Review visitors' suggestions and reports.", rich_markup_mode=None)


@submission.callback(invoke_without_command=True)
def _require_subcommand(context: Context) -> None:
    if context.invoked_subcommand is None:
        context.fail("Specify a subcommand: list, accept or reject.")


@submission.command("list", cls=CommandWithSettings)
def list_submissions(
    status: Annotated[
        SubmissionStatus, Option(case_sensitive=False, help="Which submissions to list.")
    ] = SubmissionStatus.PENDING,
    limit: Annotated[int, Option(min=1, max=10**6, metavar="N", help="The maximum number to list.")] = 100,
    db: Db = DEFAULT_DB,
    output_format: Format = OutputFormat.TABLE,
) -> None:
    """List pending submissions, oldest first, or decided ones, newest first."""
    print_rows(submission_api.list_submissions(db, status=status, limit=limit), output_format, COLUMNS)


@submission.command("accept", cls=CommandWithSettings)
def accept_submissions(ids: SubmissionIds, db: Db = DEFAULT_DB, output_format: Format = OutputFormat.TABLE) -> None:
    """Publish suggested sites, and put reported sites in the review queue."""
    print_rows(submission_api.accept_submissions(ids, db), output_format, COLUMNS)


@submission.command("reject", cls=CommandWithSettings)
def reject_submissions(ids: SubmissionIds, db: Db = DEFAULT_DB, output_format: Format = OutputFormat.TABLE) -> None:
    """Remove suggested sites, so that they cannot be suggested again, and dismiss reports."""
    print_rows(submission_api.reject_submissions(ids, db), output_format, COLUMNS)
