"""Loads option values from SITESORT_* environment variables and sitesort.toml."""

import os
import tomllib
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Protocol, Self

from classifier.errors import format_suggestion
from crawler.errors import InputError
from crawler.inputs.files import decode_text

SETTINGS_FILE = Path("sitesort.toml")


@dataclass(frozen=True)
class Setting:
    value: str | list[str]  # text, as it would follow the flag, so that it is validated as a flag is
    source: str  # for error messages


class CommandSchema(Protocol):
    """The tables and keys that sitesort.toml may contain for one command."""

    def get_subcommand_names(self) -> Sequence[str]: ...

    def get_subcommand(self, name: str) -> Self: ...

    def iter_keys(self) -> Iterator[str]:
        """Yield the long flag names, without dashes in front, of this command and its subcommands."""


def load_settings(keys: Collection[str], command_path: Sequence[str], root: CommandSchema) -> dict[str, Setting]:
    """Return the settings that exist for `keys`, the flag names of the command at `command_path`.

    A variable overrides the file, and a table named after a command overrides the keys above it. Raises InputError
    if the file is not valid TOML, or has a table or key that `root` does not know.
    """
    file_values = _load_file_values(keys, command_path, root) if SETTINGS_FILE.is_file() else {}
    settings = {}
    for key in keys:
        variable = "SITESORT_" + key.upper().replace("-", "_")
        if value := os.environ.get(variable):
            settings[key] = Setting(_format_value(value), variable)
        elif key in file_values:
            settings[key] = Setting(_format_value(file_values[key]), f"{key} in {SETTINGS_FILE}")
    return settings


def normalize_key(raw_key: str) -> str:
    return raw_key.lower().replace("_", "-")


def _format_value(value: Any) -> str | list[str]:
    if isinstance(value, list):
        return [str(item) for item in value]
    return os.path.expanduser(str(value))  # noqa: PTH111 (Path would collapse the `//` of a URL)


def _load_file_values(keys: Collection[str], command_path: Sequence[str], root: CommandSchema) -> dict[str, Any]:
    try:
        tables = [tomllib.loads(decode_text(SETTINGS_FILE.read_bytes()))]
    except tomllib.TOMLDecodeError as error:
        raise InputError(f"{SETTINGS_FILE} is not valid TOML: {error}.") from None
    _validate_table(tables[0], root, "any command", keys)
    for name in command_path:
        tables.append(nested if isinstance(nested := tables[-1].get(name), dict) else {})
    return {
        normalize_key(key): value for table in tables for key, value in table.items() if not isinstance(value, dict)
    }


def _validate_table(table: dict[str, Any], schema: CommandSchema, name: str, valid_keys: Collection[str] = ()) -> None:
    """`valid_keys` are accepted without consulting `schema`, which may have to import every command."""
    for raw_key, value in table.items():
        key = normalize_key(raw_key)
        if isinstance(value, dict):
            if raw_key not in (names := schema.get_subcommand_names()):
                raise InputError(f"{SETTINGS_FILE}: [{raw_key}] is not a command{format_suggestion(key, names)}")
            _validate_table(value, schema.get_subcommand(raw_key), raw_key)
        elif key not in valid_keys and key not in schema.iter_keys():
            suggestion = format_suggestion(key, set(schema.iter_keys()))
            raise InputError(f"{SETTINGS_FILE}: {raw_key} is not an option of {name}{suggestion}")
