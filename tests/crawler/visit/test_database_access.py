import asyncio

from crawler.visit.database_access import AsyncDatabase
from storage.database import Database


def test_locked_database_does_not_block_the_event_loop(tmp_path):
    async def write_while_locked(database):
        with database.begin_transaction():
            write = asyncio.create_task(AsyncDatabase(database).run_transaction(lambda _: "written", exclusive=True))
            await asyncio.sleep(0.1)
            assert not write.done()
        return await write

    with Database(tmp_path / "db", create=True) as database:
        assert asyncio.run(write_while_locked(database)) == "written"
