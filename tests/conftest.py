import os
from pathlib import Path

import pytest

from tests.stubs import sitecustomize
from tests.support.loopback import LoopbackServers
from tests.support.postgres import Postgres, find_programs


@pytest.fixture(scope="session")
def postgres():
    if not find_programs():
        pytest.skip("PostgreSQL is not installed")
    server = Postgres()
    yield server
    server.close()


@pytest.fixture(params=["sqlite", "postgresql"])
def location(request, tmp_path):
    """The location of a new, empty database, on SQLite and on PostgreSQL."""
    if request.param == "sqlite":
        return str(tmp_path / "directory.db")
    return request.getfixturevalue("postgres").create_database()


@pytest.fixture(scope="session", autouse=True)
def stub_resolver():
    """Install the stub resolver in subprocesses. The import above installs it in this process."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PYTHONPATH", str(Path(sitecustomize.__file__).parent), prepend=os.pathsep)
        patch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)  # or each subprocess compiles every module again
        yield


@pytest.fixture
def web():
    sites = LoopbackServers()
    yield sites
    sites.close()
