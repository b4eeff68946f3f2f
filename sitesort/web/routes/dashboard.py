"""The crawl dashboard and its form for adding seeds."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from io import BytesIO
from pathlib import PurePath
from typing import IO, Annotated

from fastapi import APIRouter, Query, Response
from starlette.datastructures import UploadFile

from crawler.errors import InputError
from crawler.inputs.seeds.reader import read_seed_stream
from crawler.messages import CodedMessage
from crawler.scheduling.seeding import add_seeds
from sitesort.directory.editing import MAX_SITE_ID
from sitesort.web.charts import Chart, build_stacked_chart
from sitesort.web.context import EditorContext, EditorFormContext, FormFields, RequestContext
from sitesort.web.security import MAX_BODY_BYTES, is_body_too_large
from storage.directory.browse import count_listed_sites, load_sites_by_state
from storage.directory.selection import Selection
from storage.queue.status import load_overview
from storage.schema.records import Run, State
from storage.sites.review_queue import count_review_queue

CHART_RUN_COUNT = 30
PAGE_SIZE = 50

router = APIRouter()


@router.get("/dashboard")
def show_dashboard(context: EditorContext) -> Response:
    return _render_dashboard(context)


@router.post("/dashboard")
def submit_seeds(form: FormFields, context: EditorFormContext) -> Response:
    """Add seeds without fetching them; the next crawl does."""
    values = {name: str(form.get(name, "")) for name in ("urls", "category")}
    upload = form.get("file")
    file = upload if isinstance(upload, UploadFile) and upload.filename else None
    if errors := _validate_seed_form(context, values, file, is_file_lost=bool(upload and isinstance(upload, str))):
        return _render_dashboard(context, 413 if is_body_too_large(context.request.headers) else 400, values, errors)
    streams: dict[str, IO[bytes]] = {}
    if values["urls"].strip():
        streams[context.translator("url_list")] = BytesIO(values["urls"].encode(errors="replace"))
    if file:
        streams[PurePath(str(file.filename)).name] = file.file
    warnings: list[str] = []
    count = sum(_import_seeds(context, name, stream, values["category"], warnings) for name, stream in streams.items())
    return _render_dashboard(context, 200, values if warnings else {}, added_count=count, warnings=warnings)


@router.get("/dashboard/sites")
def show_sites_by_state(
    context: EditorContext, state: State, after: Annotated[int, Query(ge=0, le=MAX_SITE_ID)] = 0
) -> Response:
    sites = load_sites_by_state(context.connection, state, after, PAGE_SIZE + 1)
    next_url = len(sites) > PAGE_SIZE and context.urls.build(
        "/dashboard/sites", state=state, after=sites[PAGE_SIZE - 1].id
    )
    return context.render_page("sites_by_state", state=state, sites=sites[:PAGE_SIZE], next_url=next_url)


def _validate_seed_form(
    context: RequestContext, values: Mapping[str, str], file: UploadFile | None, is_file_lost: bool
) -> dict[str, str]:
    """Return the errors by field. `is_file_lost` means that the form was sent again, after a sign-in, without it."""
    translate, category = context.translator, values["category"].strip()
    if is_body_too_large(context.request.headers):
        return {"file": translate("upload_too_large", megabytes=MAX_BODY_BYTES // 1_000_000)}
    if is_file_lost:
        return {"file": translate("choose_file_again")}
    if not (file or values["urls"].strip()):
        return {"urls": translate("no_seeds_given")}
    taxonomy = context.catalog.taxonomy
    if category and not taxonomy.find(category) and (suggestions := taxonomy.suggest(category)):
        message = CodedMessage("", "unknown_category", value=category, suggestion=suggestions[0])
        file_error = {"file": translate("choose_file_again")} if file else {}
        return {"category": translate.format_error(message), **file_error}
    return {}


def _render_dashboard(
    context: RequestContext,
    status: int = 200,
    values: Mapping[str, str] | None = None,
    errors: Mapping[str, str] | None = None,
    added_count: int | None = None,
    warnings: Sequence[str] = (),
) -> Response:
    overview = load_overview(context.connection, CHART_RUN_COUNT)
    listed_count, public_count = (
        count_listed_sites(context.connection, Selection(adult=adult)) for adult in (True, False)
    )
    return context.render_page(
        "dashboard",
        status,
        status=overview,
        charts=_build_charts([run for run in reversed(overview.runs) if run.ended_at]),
        review_count=sum(count_review_queue(context.connection)),
        adult_count=listed_count - public_count,
        values=values or {},
        errors=errors or {},
        added_count=added_count,
        warnings=warnings,
    )


def _build_charts(runs: Sequence[Run]) -> dict[str, Chart]:
    crawls = [run for run in runs if run.kind == "crawl"]
    return {
        "pages": build_stacked_chart([(run.started_at, {"pages": run.pages}) for run in crawls]),
        "statuses": build_stacked_chart([(run.started_at, run.statuses) for run in crawls]),
        "categories": build_stacked_chart([(run.started_at, run.categories) for run in runs]),
    }


def _import_seeds(context: RequestContext, name: str, file: IO[bytes], category: str, warnings: list[str]) -> int:
    """Add the seeds in a stream, append any problems to `warnings`, and return the number of sites."""
    seeds = read_seed_stream(file, name, warnings.append, lambda value: bool(context.catalog.taxonomy.find(value)))
    seeds = (replace(seed, category=seed.category or category) for seed in seeds)
    try:
        return len(add_seeds(context.database, seeds, warnings.append))
    except InputError as error:
        warnings.append(error.args[0])
        return 0
