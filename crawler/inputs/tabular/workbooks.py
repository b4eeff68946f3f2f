"""Read the rows of an Excel workbook."""

import re
import warnings
from collections.abc import Iterator
from datetime import datetime, time
from typing import IO, Any
from zipfile import ZipFile

import openpyxl

from crawler.errors import InputError
from crawler.inputs.tabular.rows import Row, trim_text
from crawler.messages import CodedMessage

MAX_UNCOMPRESSED_BYTES = 300_000_000  # a workbook is loaded whole
HYPERLINK_FORMULA = re.compile(r'=\s*HYPERLINK\(\s*"([^"]+)"\s*[,;)]', re.IGNORECASE)


def read_workbook(file: IO[bytes], name: str) -> Iterator[tuple[str, Iterator[Row]]]:
    """Yield each visible sheet's title and non-empty rows. Raises InputError if the file is not a valid .xlsx."""
    values, formulas = _load_workbook(file, name, data_only=True), _load_workbook(file, name, data_only=False)
    for sheet in values.worksheets:
        if sheet.sheet_state == "visible":
            row_widths, formula_links = _scan_sheet(formulas[sheet.title])
            _fill_merged_cells(sheet, row_widths)
            yield sheet.title, _read_rows(sheet, row_widths, formula_links)


def _load_workbook(file: IO[bytes], name: str, data_only: bool) -> Any:
    try:
        if sum(member.file_size for member in ZipFile(file).infolist()) > MAX_UNCOMPRESSED_BYTES:
            message = f"{name} is larger than {MAX_UNCOMPRESSED_BYTES // 10**6} MB uncompressed; save it as CSV."
            raise InputError(CodedMessage(message, "file_too_large", name=name))
        with warnings.catch_warnings(action="ignore"):  # they concern styles and extensions, which are not used
            # Values are loaded in full because read-only mode does not expose hyperlinks.
            return openpyxl.load_workbook(file, data_only=data_only, read_only=not data_only)
    except InputError:
        raise
    except Exception as error:  # openpyxl propagates the exceptions of its zip and XML readers
        message = f"{name} cannot be read as a workbook; save it as .xlsx or CSV."
        raise InputError(CodedMessage(message, "invalid_workbook", name=name)) from error


def _scan_sheet(sheet: Any) -> tuple[dict[int, int], dict[str, str]]:
    """Return the width of each non-empty row by row number, and HYPERLINK formula targets by cell coordinate."""
    sheet.reset_dimensions()  # the declared dimensions may be wrong
    row_widths, formula_links = {}, {}
    for cell in (cell for cells in sheet.iter_rows() for cell in cells if cell.value is not None):
        row_widths[cell.row] = cell.column
        if cell.data_type == "f" and (link := HYPERLINK_FORMULA.match(str(cell.value))):
            formula_links[cell.coordinate] = link[1]
    return row_widths, formula_links


def _fill_merged_cells(sheet: Any, row_widths: dict[int, int]) -> None:
    """Copy the value of a vertically merged cell, such as a category, to each non-empty row that it spans."""
    for merged in list(sheet.merged_cells.ranges):
        if merged.min_col == merged.max_col:
            value = sheet.cell(merged.min_row, merged.min_col).value
            sheet.unmerge_cells(str(merged))
            for row, column in merged.cells:
                if row in row_widths:
                    sheet.cell(row, column).value = value
                    row_widths[row] = max(row_widths[row], column)


def _read_rows(sheet: Any, row_widths: dict[int, int], formula_links: dict[str, str]) -> Iterator[Row]:
    for number, width in row_widths.items():
        # Without bounds, `iter_rows` creates every cell up to the last one that was ever formatted.
        [cells] = sheet.iter_rows(min_row=number, max_row=number, max_col=width)
        texts = [_format_value(cell.value) for cell in cells]
        links = {column: link for column, cell in enumerate(cells) if (link := _get_link(cell, formula_links))}
        while texts and not texts[-1] and len(texts) - 1 not in links:
            texts.pop()
        if texts:
            yield Row(number, tuple(texts), links)


def _get_link(cell: Any, formula_links: dict[str, str]) -> str | None:
    return cell.hyperlink.target if cell.hyperlink else formula_links.get(cell.coordinate)


def _format_value(value: Any) -> str:
    if isinstance(value, datetime) and value.time() == time():
        return value.date().isoformat()
    return "" if value is None else trim_text(str(value))
