import json
import os
from dataclasses import dataclass

import pytest

from sitesort.cli import run


@dataclass
class CommandResult:
    code: int
    out: str
    err: str

    @property
    def rows(self):
        return [json.loads(line) for line in self.out.splitlines()]

    def assert_refused(self, cause):
        """Assert a non-zero exit code and one error line that contains `cause`."""
        [sentence] = [line for line in self.err.splitlines() if line.startswith("Error: ")]
        assert self.code != 0 and cause in sentence and "Traceback" not in self.err


@pytest.fixture
def sitesort(tmp_path, monkeypatch, capsys):
    """Run a command in-process, in an empty directory and without SITESORT_* variables."""
    monkeypatch.chdir(tmp_path)
    for variable in [name for name in os.environ if name.startswith("SITESORT_")]:
        monkeypatch.delenv(variable)
    return lambda *arguments: CommandResult(run(list(map(str, arguments))), *capsys.readouterr())
