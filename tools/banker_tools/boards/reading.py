"""From a file to a board, noting every problem on the way."""

from pathlib import Path

from banker_family.naming import Naming, place_to_keep
from banker_tools.boards import ordering, placing, positions, sheets
from banker_tools.boards.alphabet import ALPHABET
from banker_tools.boards.amounts import Amounts
from banker_tools.boards.columns import Choices
from banker_tools.boards.entries import Entry
from banker_tools.boards.findings import NOWHERE, Cell, Findings, tidy
from banker_tools.boards.own_board import CLASSIC, CLASSIC_CASH, OwnBoard, OwnSpace
from banker_tools.boards.space_sums import SpaceSums
from banker_tools.boards.sum_columns import SumColumns
from banker_tools.boards.table import table_of
from banker_tools.boards.vocabulary import SUMS


def read(
    path: Path, findings: Findings, *, sheet: str | None, choices: Choices, title: str | None, untitled: str
) -> OwnBoard:
    """The board is of no use if `findings` has problems. Raises CannotRun if there is no table to read."""
    table = table_of(sheets.rows_of(path, sheet, findings), choices, findings)
    positions.settle(table, findings)
    placed = placing.place(table, findings)
    if placed:
        SumColumns(table, placed, findings).settle()
    if placed and placing.is_only_listed(table):
        ordering.check(placed, findings)
    for cell in [*table.settings.values(), *(cell for entry in table.entries for cell in entry.cells.values())]:
        if cell.fault:
            findings.problem(cell, f"{cell.quoted} {cell.fault}")
    amounts = Amounts(findings, table.settings.get("currency", NOWHERE))
    for column in set(SUMS) & set(table.headers):
        amounts.note_header(table.headers[column])
    entries = [placed.get(space.index) or Entry(0, {"name": NOWHERE}) for space in CLASSIC.spaces]
    sums = SpaceSums(table, amounts, findings)
    naming = Naming(ALPHABET)
    given, shorts = ([entry[column].text for entry in entries] for column in ("name", "short"))
    names = naming.names(given, shorts, lambda at: f"row {entries[at]['name'].row}")
    spaces = [OwnSpace(name, short, *sums.read(at, entries[at])) for at, (name, short) in enumerate(names)]
    sums.check_derived(entries, spaces)
    salary, fine, cash = (
        amounts.read(table.settings.get(setting, NOWHERE), usual)
        for setting, usual in (("salary", CLASSIC.salary), ("fine", CLASSIC.fine), ("start_cash", CLASSIC_CASH))
    )
    if cash >= 5 * CLASSIC_CASH:
        findings.warn(table.settings["start_cash"], "Chance and Chest cards keep their classic sums, from 10 to 200")
    titled = Cell(0, 0, tidy(title)) if title else table.settings.get("title", Cell(0, 0, tidy(untitled)))
    cells = {"title": titled, "currency": amounts.currency()}
    currency = naming.currency(cells["currency"].text)
    place = place_to_keep(currency, amounts.sign_place())
    board = OwnBoard(naming.title(titled.text), currency, salary, fine, cash, spaces, place)
    for note, found in ((findings.problem, naming.problems), (findings.warn, naming.warnings)):
        for (column, at), cause in found:
            where = ', in a column headed "Short name"' * (column == "short" and column not in table.headers)
            note(cells.get(column) or entries[at][column], cause + where)
    return board
