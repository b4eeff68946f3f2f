import pytest

from tests.support.visits import SimulatedDirectory


@pytest.fixture
def directory(tmp_path):
    simulated = SimulatedDirectory(str(tmp_path / "directory.db"))
    with simulated.database:
        yield simulated
