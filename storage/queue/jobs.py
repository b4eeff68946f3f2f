"""Queries on Procrastinate's tables that run inside the crawl's transactions."""

from collections.abc import Collection

from sqlalchemy import Connection, bindparam, inspect, text

_OWNED_JOBS = """SELECT job.id FROM procrastinate_jobs job JOIN runs ON runs.id = (job.args ->> 'run_id')::integer
           WHERE job.id IN :jobs AND job.status = 'doing' AND runs.ended_at IS NULL"""


def find_owned_jobs(connection: Connection, job_ids: Collection[int], *, until_commit: bool = False) -> set[int]:
    """Return the `job_ids` that are still running. `until_commit` locks them for the rest of the transaction."""
    if not job_ids:
        return set()
    query = text(_OWNED_JOBS + (" FOR SHARE OF job" if until_commit else "")).bindparams(
        bindparam("jobs", expanding=True)
    )
    return set(connection.scalars(query, {"jobs": list(job_ids)}))


def load_unfinished_shards(connection: Connection, run_id: int) -> set[int]:
    query = """SELECT (args ->> 'shard')::integer FROM procrastinate_jobs
               WHERE status IN ('todo', 'doing') AND (args ->> 'run_id')::integer = :run"""
    return set(connection.scalars(text(query), {"run": run_id}))


def ensure_job_tables(connection: Connection, schema: str) -> None:
    if not inspect(connection).has_table("procrastinate_jobs"):
        connection.execution_options(no_parameters=True).exec_driver_sql(schema)
