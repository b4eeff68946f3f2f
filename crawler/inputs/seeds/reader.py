"""Detect the format of a seed file and read its entries."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import IO

from w3lib.encoding import html_to_unicode

from crawler.errors import InputError
from crawler.inputs.files import (
    JSON_START,
    WarningHandler,
    decode_text,
    get_display_name,
    get_suffix,
    open_decompressed,
    open_seekable,
    read_head,
    read_limited,
    read_text_lines,
)
from crawler.inputs.seeds.seed import Seed
from crawler.inputs.seeds.tables import CategoryPredicate, parse_sheet_seeds
from crawler.inputs.seeds.text_lists import parse_text_seeds
from crawler.inputs.signatures import detect_format
from crawler.inputs.tabular.reader import TABLE_SUFFIXES, read_sheets
from crawler.messages import CodedMessage
from crawler.urls.parsing import parse_seed_url

MAX_HTML_BYTES = 200_000_000  # the file is parsed whole
# A tag at the start of the file, or a document-level tag after a preamble such as saved HTTP headers.
HTML_START = re.compile(r"\A\s*<(!|\?xml|[a-z][a-z1-6]*[\s>])|^<(!doctype|html|head|title)\b", re.I | re.MULTILINE)


def read_seeds(
    path: str | Path, on_warning: WarningHandler, is_category: CategoryPredicate = lambda _: False
) -> Iterator[Seed]:
    """Yield the valid seeds of a file; see `read_seed_stream`."""
    with open_seekable(Path(path)) as file:
        yield from read_seed_stream(file, get_display_name(Path(path)), on_warning, is_category)


def read_seed_stream(
    file: IO[bytes], name: str, on_warning: WarningHandler, is_category: CategoryPredicate = lambda _: False
) -> Iterator[Seed]:
    """Yield the valid seeds of a seekable stream, and pass a message for each invalid entry to `on_warning`.

    `name` is used in messages, and its suffix helps to detect the format. `is_category` identifies the category
    column by its values if no header names it. Raises InputError if the stream is unreadable or has no valid seed.
    """
    is_empty = True
    for seed in read_entries(file, name, is_category):
        if warning := find_seed_error(seed):
            on_warning(warning)
        else:
            is_empty = False
            yield seed
    if is_empty:
        raise InputError(CodedMessage(f"{name} contains no URL.", "no_url_in_file", name=name))


def find_seed_error(seed: Seed) -> str | None:
    """Return a message with the seed's origin if its URL is invalid, otherwise None."""
    if not seed.url:
        return CodedMessage(f"{seed.origin}: the row has no URL", "row_without_url", origin=seed.origin)
    try:
        parse_seed_url(seed.url)
    except InputError as error:
        return CodedMessage(f"{seed.origin}: {error}", "row_invalid_url", origin=seed.origin, value=seed.url[:100])
    return None


def read_entries(file: IO[bytes], name: str, is_category: CategoryPredicate = lambda _: False) -> Iterator[Seed]:
    """Yield every entry of a seekable stream in order, including invalid ones."""
    with open_decompressed(file, name) as content:
        head = read_head(content)
        text = decode_text(head)
        if detect_format(head):  # `read_sheets` rejects every format but a workbook
            yield from _read_table(content, name, is_category)
        elif JSON_START.match(text):  # splitting it at commas would yield text fragments as URLs
            message = f"{name} is JSON; list the sites in CSV, as `export sites -o FILE.csv` does."
            raise InputError(CodedMessage(message, "seeds_are_json", name=name))
        elif HTML_START.search(text):
            yield from _read_html(content, name)
        elif get_suffix(Path(name)) in TABLE_SUFFIXES:
            yield from _read_table(content, name, is_category)
        else:
            yield from parse_text_seeds(read_text_lines(content), name, is_category)


def _read_table(file: IO[bytes], name: str, is_category: CategoryPredicate) -> Iterator[Seed]:
    for sheet in read_sheets(file, name):
        yield from parse_sheet_seeds(sheet, is_category)


def _read_html(file: IO[bytes], name: str) -> Iterator[Seed]:
    from crawler.inputs.seeds.bookmarks import parse_link_seeds  # Beautiful Soup is slow to import

    if len(html := read_limited(file, MAX_HTML_BYTES)) > MAX_HTML_BYTES:
        message = f"{name} is larger than {MAX_HTML_BYTES // 10**6} MB; list the sites in a text or CSV file."
        raise InputError(CodedMessage(message, "file_too_large", name=name))
    return parse_link_seeds(html_to_unicode(None, html)[1], name)
