"""The command-line entry point. The commands are listed in `commands.py`."""

import gc
import io
import os
import sys
from collections.abc import Sequence
from typing import Annotated

import typer

from classifier.errors import ClassifierError
from crawler.errors import InputError
from crawler.runtime import configure_gc
from sitesort.cli.commands import LazyGroup
from sitesort.cli.output import print_warning
from storage.errors import StorageError

app = typer.Typer(cls=LazyGroup, add_completion=False, rich_markup_mode=None, pretty_exceptions_enable=False)


@app.callback(invoke_without_command=True)
def _handle_global_options(
    context: typer.Context, version: Annotated[bool, typer.Option("--version", help="Show the version.")] = False
) -> None:
    """Crawl websites, sort them into categories, and keep a searchable directory of them."""
    if version:
        from importlib import metadata

        print(f"sitesort {metadata.version('sitesort')}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        print(context.get_help())


def main() -> None:
    configure_gc()
    # Worker processes already use every core, so BLAS threads would oversubscribe the CPU.
    for variable in ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS"):
        os.environ.setdefault(variable, "1")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="replace", newline="")
    exit_code = run(sys.argv[1:])
    gc.freeze()  # skips the garbage collection at exit, about 10% of a short command's time
    sys.exit(exit_code)


def run(arguments: Sequence[str]) -> int:
    """Run a command and return its exit code. User errors are printed as one line, without a traceback."""
    try:
        exit_code = app(arguments, prog_name="sitesort", standalone_mode=False)
        sys.stdout.flush()
        return exit_code or 0
    except (KeyboardInterrupt, typer.Abort):
        return 130
    except typer.TyperException as error:
        return _report_error(error.format_message(), error.exit_code)
    except (ClassifierError, InputError, StorageError) as error:
        return _report_error(str(error))
    except OSError as error:
        _discard_buffered_output()
        return 1 if isinstance(error, BrokenPipeError) else _report_error(_format_os_error(error))


def _report_error(message: str, exit_code: int = 1) -> int:
    print_warning(f"Error: {message}")
    return exit_code


def _format_os_error(error: OSError) -> str:
    cause = error.strerror or str(error)
    return f"{error.filename}: {cause}." if error.filename else f"{cause}."


def _discard_buffered_output() -> None:
    """Prevent the flush at interpreter exit from reporting a closed pipe or a full disk a second time."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
