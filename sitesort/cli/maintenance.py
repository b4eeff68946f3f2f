"""The maintenance commands: `status`, `changes`, `remove` and `copy`."""

from collections.abc import Mapping
from dataclasses import asdict
from datetime import datetime
from typing import Annotated, Any

from typer import Argument, Exit, Option

from crawler.config.durations import parse_duration
from crawler.config.options import DEFAULT_DB
from sitesort.cli.options import Db, Format
from sitesort.cli.output import OutputFormat, print_rows, print_table, print_warning
from sitesort.cli.runs import format_count, print_counts
from sitesort.directory import maintenance
from storage.queue.status import Overview


def show_status(
    db: Db = DEFAULT_DB,
    stale_after: Annotated[
        str, Option(metavar="TIME", help="The directory is stale if a site is this overdue.")
    ] = "8d",
    output_format: Format = OutputFormat.TABLE,
) -> None:
    """Show the last runs, the backlog and errors by kind. Exits with 1 if the directory is stale."""
    max_overdue_seconds = parse_duration("--stale-after", stale_after)
    overview = maintenance.status(db)
    stale_reason = maintenance.describe_staleness(overview, max_overdue_seconds)
    runs, workers = (
        [_serialize_record(run) for run in overview.runs],
        [_serialize_record(worker) for worker in overview.workers],
    )
    if output_format is OutputFormat.TABLE:
        _print_overview(overview, runs, workers)
    else:
        row = {"stale": bool(stale_reason), **_serialize_record(overview), "runs": runs, "workers": workers}
        print_rows([row], output_format, [])
    if name := overview.newer_model:
        print_warning(f"A newer {name} model is installed; `sitesort reclassify --model {name}` applies it.")
    if stale_reason:
        print_warning(f"The directory is stale: {stale_reason}.")
        raise Exit(1)


def show_changes(
    db: Db = DEFAULT_DB,
    since: Annotated[str, Option(metavar="TIME", help="How far back to look, such as 12h or 30d.")] = "7d",
    output_format: Format = OutputFormat.TABLE,
) -> None:
    """List the sites that were added, moved between categories, delisted or edited."""
    print_rows(
        map(_serialize_record, maintenance.changes(since, db)),
        output_format,
        ["at", "kind", "url", "before", "after", "actor", "editor_name"],
    )


def remove_sites(
    sites: Annotated[list[str], Argument(metavar="SITE...", help="Sites, by URL or id.")],
    db: Db = DEFAULT_DB,
    editor: Annotated[str | None, Option(metavar="NAME", help="The name that the history shows.")] = None,
    undo: Annotated[bool, Option("--undo", help="Restore removed sites; the next crawl visits them.")] = False,
) -> None:
    """Delete sites with their pages and the sites inside them, and exclude them from later crawls."""
    for url in maintenance.remove(sites, db, undo=undo, editor=editor):
        print_warning(f"{'Restored' if undo else 'Removed'} {url}")


def copy_directory(
    source: Annotated[str, Argument(metavar="FROM", help="A SQLite file or a PostgreSQL URL.")],
    target: Annotated[str, Argument(metavar="TO", help="A new SQLite file, or an empty PostgreSQL database.")],
) -> None:
    """Copy a directory with its edits and history: to change database, or as a backup."""
    print_warning(f"Copied {format_count(maintenance.copy(source, target), 'site')}.")


def _print_overview(overview: Overview, runs: list[Mapping[str, Any]], workers: list[Mapping[str, Any]]) -> None:
    print(f"{format_count(sum(overview.states.values()), 'site')}, of which {overview.backlog:,} due.\n")
    run_rows = [{**run, "outcome": run["outcome"] or "unfinished"} for run in runs]
    print_table(run_rows, ["id", "kind", "started_at", "ended_at", "outcome", "sites", "pages"])
    if workers:
        print()
        print_table(
            [{"worker": worker["name"], **worker} for worker in workers], ["worker", "sites", "pages", "seen_at"]
        )
    print_counts(overview.states, "state")
    print_counts(overview.statuses, "status")
    print_counts(overview.faults, "error")


def _serialize_record(record: Any) -> Mapping[str, Any]:
    """Convert a dataclass to a row. A run's options are omitted, because they may contain a proxy password."""
    values = {name: value for name, value in asdict(record).items() if name != "options"}
    return {
        name: f"{value:%Y-%m-%dT%H:%M:%SZ}" if isinstance(value, datetime) else value for name, value in values.items()
    }
