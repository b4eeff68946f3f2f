"""Database access for coroutines. A locked or unavailable database delays commits, but not downloads."""

import asyncio
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager
from functools import partial
from typing import Concatenate, ParamSpec, TypeVar

from tenacity import AttemptManager, Retrying, retry_if_exception_type, stop_after_delay, wait_fixed

from storage.database import Connection, Database
from storage.errors import DatabaseUnavailableError

DATABASE_RETRY_TIMEOUT = 600.0
DATABASE_RETRY_INTERVAL = 1.0

Arguments = ParamSpec("Arguments")
Value = TypeVar("Value")

_RETRY_POLICY = Retrying(
    retry=retry_if_exception_type(DatabaseUnavailableError),
    stop=stop_after_delay(DATABASE_RETRY_TIMEOUT),
    wait=wait_fixed(DATABASE_RETRY_INTERVAL),
    reraise=True,
)


def iter_database_attempts() -> Iterator[AttemptManager]:
    """Yield context managers until one exits without DatabaseUnavailableError. The caller waits between them."""
    return iter(_RETRY_POLICY.copy(wait=wait_fixed(0)))


class AsyncDatabase:
    """Runs queries on one thread, in order, retrying while the server is unavailable."""

    def __init__(self, database: Database) -> None:
        self.database = database
        self._executor = ThreadPoolExecutor(1, "database")

    async def run_query(
        self,
        query: Callable[Concatenate[Connection, Arguments], Value],
        *args: Arguments.args,
        **kwargs: Arguments.kwargs,
    ) -> Value:
        return await self._run(self.database.open_connection, lambda connection: query(connection, *args, **kwargs))

    async def run_transaction(self, function: Callable[[Connection], Value], *, exclusive: bool) -> Value:
        return await self._run(partial(self.database.begin_transaction, exclusive=exclusive), function)

    async def _run(
        self, connect: Callable[[], AbstractContextManager[Connection]], function: Callable[[Connection], Value]
    ) -> Value:
        def call_function() -> Value:
            with connect() as connection:
                return function(connection)

        return await asyncio.get_running_loop().run_in_executor(self._executor, _RETRY_POLICY, call_function)
