"""Find the pages in an INPUT: a file of one page, a file of many, or a directory."""

import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import IO

from crawler.errors import InputError
from crawler.extract.parsing.limits import MAX_BYTES
from crawler.inputs.files import (
    GZIP_SIGNATURE,
    JSON_START,
    decode_text,
    get_display_name,
    get_suffix,
    open_decompressed,
    open_seekable,
    read_head,
    read_limited,
    replace_surrogates,
)
from crawler.inputs.signatures import PARQUET, XLSX, build_format_error, detect_format
from crawler.inputs.tabular.reader import TABLE_SUFFIXES, has_header
from sitesort.inputs.columns import NO_COLUMN_OPTIONS, ColumnOptions
from sitesort.inputs.documents import (
    HTML_SUFFIXES,
    Labels,
    PageContent,
    PageFile,
    Source,
    WholeInput,
    build_error_document,
)
from sitesort.inputs.formats.json_files import JSON_SUFFIXES, scan_json
from sitesort.inputs.formats.parquet import PARQUET_SUFFIXES, scan_parquet
from sitesort.inputs.formats.tables import scan_table
from sitesort.inputs.formats.warc_framing import WARC_SUFFIXES, is_warc
from sitesort.inputs.progress import ProgressHandler, ignore_progress, scale_progress

SINGLE_PAGE_SUFFIXES = (*HTML_SUFFIXES, ".txt")
# Files that browsers, operating systems and Spark store beside pages.
IGNORED_FILE_NAME = re.compile(
    r"^(\.|~\$|__MACOSX$|thumbs\.db$|desktop\.ini$|_SUCCESS$|(_common)?_metadata$)"
    r"|\.(css|js|png|jpe?g|gif|webp|svg|ico|woff2?|ttf|mp3|mp4)$",
    re.IGNORECASE,
)


def find_sources(
    path: Path, columns: ColumnOptions = NO_COLUMN_OPTIONS, on_progress: ProgressHandler = ignore_progress
) -> Iterator[Source]:
    """Yield the pages under `path` in order. Raises OSError or InputError if `path` is unreadable."""
    name = get_display_name(path)
    if path.is_dir():
        sources = _scan_directory(path, (), frozenset(), columns, on_progress)
    else:
        sources = _scan_file(path, (), columns, on_progress)
    if (first := next(sources, None)) is None:
        raise InputError(f"{name} contains no page.")
    yield WholeInput(name, first) if first.origin == name else first
    yield from sources


def _scan_directory(
    directory: Path,
    label_segments: tuple[str, ...],
    ancestors: frozenset[Path],
    columns: ColumnOptions,
    on_progress: ProgressHandler,
) -> Iterator[Source]:
    if directory.resolve() in ancestors:  # a symbolic link cycle
        return
    ancestors |= {directory.resolve()}
    labels = (replace_surrogates("/".join(label_segments)),) if label_segments else ()
    paths = sorted(filter(_may_contain_pages, directory.iterdir()), key=lambda path: path.name)
    for index, path in enumerate(paths):
        on_progress(index / len(paths))
        on_path_progress = scale_progress(on_progress, index, len(paths))
        try:
            if path.is_file():
                if get_suffix(path) in SINGLE_PAGE_SUFFIXES:
                    yield PageFile(path, labels)
                else:
                    yield from _scan_file(path, labels, columns, on_path_progress)
            elif path.is_dir():
                segments = (*label_segments, path.name.strip())
                yield from _scan_directory(path, segments, ancestors, columns, on_path_progress)
        except (OSError, InputError) as error:
            yield build_error_document(get_display_name(path), error)


def _may_contain_pages(path: Path) -> bool:
    page = path.name.removesuffix("_files")  # "Save page as" stores images and frames in such a directory
    is_asset_directory = page != path.name and any(path.with_name(page + suffix).exists() for suffix in HTML_SUFFIXES)
    return not is_asset_directory and not IGNORED_FILE_NAME.search(path.name)


def _scan_file(path: Path, labels: Labels, columns: ColumnOptions, on_progress: ProgressHandler) -> Iterator[Source]:
    name, suffix = get_display_name(path), get_suffix(path)
    with open_seekable(path) as file:
        head = read_head(file)
        file_format = None if head.startswith(GZIP_SIGNATURE) else detect_format(head)
        if file_format is PARQUET or (suffix in PARQUET_SUFFIXES and not file_format and path.suffix != ".gz"):
            yield from scan_parquet(file, name, labels, columns, on_progress)
            return
        # The suffix identifies a WARC file whose first record is damaged.
        if is_warc(head) or (suffix in WARC_SUFFIXES and not (file_format and file_format.remedy)):
            from sitesort.inputs.formats.warc import scan_warc  # FastWARC would slow every start-up

            sources = scan_warc(file, name, labels, columns)
        else:
            sources = _scan_content(file, name, suffix, labels, columns)
        size = max(1, file.seek(0, os.SEEK_END))
        file.seek(0)
        for source in sources:
            if on_progress is not ignore_progress:
                on_progress(file.tell() / size)
            yield source


def _scan_content(file: IO[bytes], name: str, suffix: str, labels: Labels, columns: ColumnOptions) -> Iterator[Source]:
    with open_decompressed(file, name) as content:
        head = read_head(content)
        file_format = detect_format(head)
        if file_format is XLSX or suffix in TABLE_SUFFIXES:
            yield from scan_table(content, name, labels, columns)
        elif file_format and (file_format.remedy or suffix in JSON_SUFFIXES):
            raise build_format_error(name, file_format)
        elif suffix in JSON_SUFFIXES or (suffix not in HTML_SUFFIXES and JSON_START.match(decode_text(head))):
            yield from scan_json(content, name, labels, columns)
        elif not (suffix or file_format) and has_header(head, columns.has_content):
            yield from scan_table(content, name, labels, columns)
        else:
            yield PageContent(name, read_limited(content, MAX_BYTES), labels, suffix in HTML_SUFFIXES)
