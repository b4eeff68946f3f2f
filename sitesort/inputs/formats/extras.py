"""Import optional dependencies."""

from importlib import import_module
from typing import Any

from crawler.errors import InputError


def import_extra(module: str, extra: str) -> Any:
    """Return `module`. Raises InputError with the install command if the extra is not installed."""
    try:
        return import_module(module)
    except ImportError as error:
        library = module.partition(".")[0]
        raise InputError(f"This format needs {library}; in a clone, run: pip install '.[{extra}]'") from error
