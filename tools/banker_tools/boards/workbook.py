"""Finds the board's sheet in an .xlsx file."""

import io
import re
import warnings
import zipfile
from typing import Any

import openpyxl

from banker_tools.boards import vocabulary
from banker_tools.boards.findings import Cell, Row, key, tidy
from banker_tools.errors import CannotRun

_LARGEST_UNPACKED = 20 * 1024 * 1024
_MOST_SHEETS = 20
_MOST_ROWS = 10_000
_MOST_COLUMNS = 100
_FEWEST_ROWS = 22


def rows_of(content: bytes, wanted: str | None) -> list[Row]:
    try:
        _check_archive(content)
        with warnings.catch_warnings(action="ignore"):  # about styles and extensions that openpyxl drops
            sheets = _sheets(content, wanted)
    except CannotRun:
        raise
    except Exception as error:  # openpyxl passes on whatever zipfile, zlib and the XML parser raise.
        cause = tidy(str(error))[:100]
        raise CannotRun(f"the workbook is damaged ({cause}): save it again, as .xlsx or CSV") from None
    long = {name: rows for name, rows in sheets.items() if sum(map(bool, rows)) >= _FEWEST_ROWS}
    boards = {name: rows for name, rows in long.items() if vocabulary.find_header(rows)} or long
    found = list(boards.values()) or [max(sheets.values(), key=len, default=[])]
    if any(rows != found[0] for rows in found):
        raise CannotRun(f"several sheets could be the board ({', '.join(boards)}): choose one with --sheet")
    return found[0]


def _check_archive(content: bytes) -> None:
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        # zipfile never unpacks more of a member than it declares.
        if sum(member.file_size for member in archive.infolist()) > _LARGEST_UNPACKED:
            raise CannotRun("the workbook unpacks to over 20 MB, the limit. Copy the board alone to a new file")
        if not any(name.startswith("xl/") and name.endswith("workbook.xml") for name in archive.namelist()):
            what = "an OpenDocument file (.ods)" if "content.xml" in archive.namelist() else "not an .xlsx workbook"
            raise CannotRun(f"this is {what}: open the board in a spreadsheet and save it as .xlsx or CSV")


def _sheets(content: bytes, wanted: str | None) -> dict[str, list[Row]]:
    values, formulas = (
        openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=cached).worksheets
        for cached in (True, False)
    )
    if len(values) > _MOST_SHEETS:
        raise CannotRun(f"the workbook has over {_MOST_SHEETS} sheets. Copy the board alone to a new file")
    sheets = {
        tidy(sheet.title): _rows(sheet, typed)
        for sheet, typed in zip(values, formulas, strict=True)
        if (key(sheet.title) == key(wanted) if wanted else sheet.sheet_state == "visible")
    }
    if wanted and not sheets:
        raise CannotRun(f"there is no sheet {wanted!r}, only {', '.join(tidy(sheet.title) for sheet in values)}")
    return sheets


def _rows(sheet: Any, typed: Any) -> list[Row]:
    too_long = CannotRun(f'sheet "{tidy(sheet.title)}" has over {_MOST_ROWS} rows. Copy the board alone to a new file')
    if (sheet.max_row or 0) > _MOST_ROWS:
        raise too_long
    for view in (sheet, typed):
        view.reset_dimensions()  # Some programs declare too few.
    rows = []
    both = zip(sheet.iter_rows(max_col=_MOST_COLUMNS), typed.iter_rows(max_col=_MOST_COLUMNS), strict=True)
    for number, (cells, sources) in enumerate(both, 1):
        if number > _MOST_ROWS:
            raise too_long
        width = max((column for column, source in enumerate(sources, 1) if source.value is not None), default=0)
        rows.append([_cell(Cell(number, at + 1), cells[at], sources[at]) for at in range(width)])
    width = max(map(len, rows), default=0)
    return [row and row + [Cell(row[0].row, at + 1) for at in range(len(row), width)] for row in rows]


def _cell(place: Cell, cell: Any, source: Any) -> Cell:
    value = cell.value
    if value is None and source.data_type == "f" and cell.data_type != "str":
        fault = "is a formula whose result was not saved: open the file in a spreadsheet and save it, or type the value"
        return place._replace(text=tidy(str(source.value)), fault=fault)
    if value is None:
        return place
    if cell.data_type == "e" or cell.is_date:
        fault = "is a formula's error" if cell.data_type == "e" else "has been turned into a date: type it as text"
        return place._replace(text=tidy(str(value)), fault=fault)
    if type(value) not in (int, float):
        return place._replace(text=tidy(str(value)))
    # Four decimals, since 1.234 would be read as a thousand and more.
    text = str(round(value)) if abs(value - round(value)) < 1e-6 else f"{value:.4f}".removesuffix("00")
    shown_in = re.search(r"\[\$([^\]-]+)|(?<![\[_])([$£€¥])", cell.number_format or "")
    return place._replace(text=text, sign=tidy(shown_in[1] or shown_in[2]) if shown_in else "")
