"""The word and phrase lists in data/."""

from pathlib import Path

DATA_DIRECTORY = Path(__file__).parent / "data"


def read_lines(name: str) -> list[str]:
    """Return the lines of data/`name`.txt, except blank lines and comments."""
    lines = (DATA_DIRECTORY / f"{name}.txt").read_text(encoding="utf-8").splitlines()
    return [line for line in lines if line and not line.startswith("#")]


def read_entries(name: str, section: str = "") -> list[str]:
    """Return the comma- or newline-separated entries under `[section]`; by default, those before any section."""
    entries: list[str] = []
    current = ""
    for line in read_lines(name):
        if line.startswith("["):
            current = line.strip("[]")
        elif current == section:
            entries += map(str.strip, line.split(","))
    return entries
