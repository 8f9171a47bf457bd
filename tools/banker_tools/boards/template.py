"""A board as a sheet to edit: the classic one, or one that was added."""

import csv
import io
import os
from collections.abc import Sequence
from pathlib import Path

from banker import games
from banker.games.classic.own_board import LONGEST_NAME, LONGEST_SIGN, LONGEST_TITLE
from banker.rules.board import Board
from banker_family.naming import as_example
from banker_tools import saving
from banker_tools.boards.own_board import CLASSIC, CLASSIC_CASH, OwnBoard, kind_of
from banker_tools.errors import CannotRun

_RENTS = ("Rent", "1 house", "2 houses", "3 houses", "4 houses", "Hotel")
_HEADERS = ("Space", "Kind", "Name", "Short name", "Price", *_RENTS, "House cost", "Mortgage", "Notes")
_WIDTHS = {"B": 17, "C": 26, "D": 15, "L": 11, "N": 60}
_NOTES = {
    0: f"Short names (up to {LONGEST_NAME} letters) are made for you if you leave them empty",
    1: "An empty mortgage is half the price",
    4: "The price is the tax",
    5: "Rents are for owning 1 to 4 stations",
    12: "Rents multiply the dice: for owning one utility and both",
}


def as_csv(edition: str, marked: bool) -> bytes:
    """Excel needs the byte order mark to read UTF-8, and to save it so. A shell's redirection may spoil one."""
    text = io.StringIO()
    csv.writer(text).writerows(_rows(edition))
    return text.getvalue().encode("utf-8-sig" if marked or not text.getvalue().isascii() else "ascii")


def write(edition: str, path: Path) -> None:
    suffix = path.suffix.lower()
    if suffix not in (".xlsx", ".csv", ".txt", ""):
        raise CannotRun(f"cannot write a {suffix} file: end the name in .xlsx or .csv, which every spreadsheet opens")
    if os.path.isfile(path):
        raise CannotRun(f"{path} exists already, and may hold your work: choose another name")
    saving.save({path: _as_workbook(edition) if suffix == ".xlsx" else as_csv(edition, marked=True)})


def csv_of(board: OwnBoard) -> bytes:
    """A sheet that reads back as the same board."""
    rows: list[Sequence[object]] = [
        _HEADERS[:-1],
        ("", "title", _as_text(board.title)),
        ("", "currency sign", as_example(board.currency, board.sign_place)),
        ("", "salary", "", "", board.salary),
        ("", "fine", "", "", board.fine),
        ("", "starting cash", "", "", board.start_cash),
    ]
    for index, space in enumerate(board.spaces):
        sums = (space.price, *space.rents, *[0] * (len(_RENTS) - len(space.rents)), space.house_cost, space.mortgage)
        rows.append((index, kind_of(index), _as_text(space.name), _as_text(space.short), *(n or "" for n in sums)))
    text = io.StringIO()
    csv.writer(text).writerows([*row, *[""] * (len(rows[0]) - len(row))] for row in rows)
    return text.getvalue().encode("utf-8-sig")


def _as_text(name: str) -> str:
    """A spreadsheet takes no name for a formula after a space of no width, and reading drops that again."""
    return "\u200b" + name if name[0] in "=+-@" else name


def _as_workbook(edition: str) -> bytes:
    import openpyxl  # slow to import

    book = openpyxl.Workbook()
    sheet = book.worksheets[0]
    sheet.title, sheet.freeze_panes = "Board", "D2"
    for row in _rows(edition):
        sheet.append(row)
    for column, width in _WIDTHS.items():
        sheet.column_dimensions[column].width = width
    content = io.BytesIO()
    book.save(content)
    return content.getvalue()


def _rows(edition: str) -> list[list[object]]:
    """What follows from another cell is left empty, so that it cannot go stale."""
    board = Board(games.edition(edition))
    place = board.parts.get("sign_place", "")
    sign = None if board.currency == CLASSIC.currency else as_example(board.currency, place)
    signs = f"Up to {LONGEST_SIGN} letters. Type a sum to show where it stands. If empty: as on your sums or else $"
    rows: list[dict[str, object]] = [
        {"Kind": "title", "Name": "My board", "Notes": f"Up to {LONGEST_TITLE} letters"},
        {"Kind": "currency sign", "Name": sign, "Notes": signs},
        {"Kind": "salary", "Price": board.salary, "Notes": "For passing GO"},
        {"Kind": "fine", "Price": board.fine, "Notes": "To leave Jail"},
        {"Kind": "starting cash", "Price": CLASSIC_CASH},
    ]
    for space in board.spaces:
        row = {"Space": space.index, "Kind": kind_of(space.index), "Name": space.name, "Notes": _NOTES.get(space.index)}
        sums = {"Price": space.price or None, "House cost": space.house_cost or None}
        rows.append({**row, **sums, **dict(zip(_RENTS, space.rents, strict=False))})
    return [list(_HEADERS), *([row.get(header) for header in _HEADERS] for row in rows)]
