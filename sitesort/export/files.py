"""Output files and directories that never contain a partial file."""

import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, redirect_stdout
from io import TextIOWrapper
from pathlib import Path
from tempfile import TemporaryDirectory

from classifier.atomic_write import open_atomic
from crawler.errors import InputError

MANIFEST_NAME = ".sitesort-export"  # lists the files that the previous export wrote to a directory
SQLITE_HEADER = b"SQLite format 3\0"


@contextmanager
def redirect_output(path: Path | None) -> Iterator[None]:
    """Redirect standard output to `path`, which is replaced only when the block completes. `-` and None do nothing."""
    if path is None or str(path) == "-":
        yield
        return
    if not path.parent.is_dir():
        raise InputError(f"Cannot write {path.name}: the directory {path.parent} does not exist.")
    reject_database_path(path)
    is_special_file = path.exists() and not path.is_file()  # a pipe or a device must not be replaced
    with path.open("wb") if is_special_file else open_atomic(path) as file:
        with redirect_stdout(TextIOWrapper(file, encoding="utf-8", newline="")) as text_file:
            yield
        text_file.detach()  # flushes it, and leaves `file` open


@contextmanager
def open_export_directory(output_directory: Path) -> Iterator[Path]:
    """Yield a staging directory. When the block completes, its files replace those of the previous export.

    Other files in `output_directory` are kept. The staging directory is outside it, as it may be published.
    """
    is_previous_export = (output_directory / MANIFEST_NAME).exists()
    if not is_previous_export and (output_directory.is_file() or any(output_directory.glob("[!.]*"))):
        raise InputError(f"{output_directory} is neither empty nor an earlier export; name a new directory.")
    output_directory.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(prefix="sitesort-export-") as staging_directory:
        yield Path(staging_directory)
        _publish_files(list(Path(staging_directory).iterdir()), output_directory)


def reject_database_path(path: Path) -> None:
    """Raise InputError if `path` is a SQLite database: typing `-o` for `--db` must not destroy a directory."""
    if path.is_file():
        with path.open("rb") as file:
            if file.read(len(SQLITE_HEADER)) == SQLITE_HEADER:
                raise InputError(f"{path} is a database, and will not be overwritten.")


def _publish_files(staged_paths: list[Path], output_directory: Path) -> None:
    manifest_path = output_directory / MANIFEST_NAME
    old_names = set(manifest_path.read_text("utf-8").splitlines()) if manifest_path.exists() else set()
    new_names = {path.name for path in staged_paths}
    _write_manifest(manifest_path, old_names | new_names)  # so that the next export cleans up after an interruption
    for staged_path in staged_paths:
        with staged_path.open("rb") as source, open_atomic(output_directory / staged_path.name, sync=False) as target:
            shutil.copyfileobj(source, target)
    for leftover in output_directory.glob(".draft-*/"):  # a killed export of release 0.1 staged its files here
        shutil.rmtree(leftover)
    stale_names = old_names - new_names
    for path in [path for path in output_directory.iterdir() if path.name in stale_names]:
        path.unlink()
    _write_manifest(manifest_path, new_names)


def _write_manifest(path: Path, names: Iterable[str]) -> None:
    with open_atomic(path) as file:
        file.write("\n".join(sorted(names)).encode())
