"""Directories written by the first release, at schema revision 0001. See `tests/data/released/write_directories.py`."""

import gzip
import json
from pathlib import Path

from storage.database import is_postgresql_location

FIXTURE_DIRECTORY = Path(__file__).parents[1] / "data" / "released"


def restore_released_directory(name, location):
    """Restore the fixture `name` at the empty `location`, and return what that release exported from it."""
    if is_postgresql_location(location):
        import psycopg

        with psycopg.connect(location) as connection:
            connection.execute(gzip.decompress((FIXTURE_DIRECTORY / f"{name}.sql.gz").read_bytes()))
    else:
        Path(location).write_bytes(gzip.decompress((FIXTURE_DIRECTORY / f"{name}.db.gz").read_bytes()))
    return json.loads((FIXTURE_DIRECTORY / f"{name}.json").read_text(encoding="utf-8"))
