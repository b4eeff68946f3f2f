import re
from pathlib import Path

import pytest
from typer.main import get_command

from sitesort.cli import app

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
COMMANDS = get_command(app).commands


def get_flags(command):
    subcommands = getattr(command, "commands", {}).values()
    return {flag for option in command.params for flag in option.opts}.union(*map(get_flags, subcommands))


def test_every_command_is_documented():
    text = "".join(page.read_text() for page in PAGES)
    assert [name for name in COMMANDS if f"sitesort {name}" not in text] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_documented_flags_exist(page):
    for name, rest in re.findall(r"sitesort (\w+)([^`#|\n]*)", page.read_text()):
        if name in COMMANDS:
            assert set(re.findall(r"(?<= )--[a-z-]+", rest)) <= get_flags(COMMANDS[name]) | {"--help"}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_resolve(page):
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text()):
        target = page.parent / path if path else page
        assert target.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]


def test_ci_runs_readme_test_command():
    (command,) = [line for line in (ROOT / "README.md").read_text().splitlines() if ".venv/bin/pytest" in line]
    assert command in (ROOT / ".ci" / "run").read_text().splitlines()
