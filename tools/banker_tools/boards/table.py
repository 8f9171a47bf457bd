"""Tells a sheet's rows apart: the header, the settings, the spaces, and whatever else was written around them."""

import difflib
import re
from collections import Counter
from dataclasses import dataclass, field

from banker_tools.boards import vocabulary
from banker_tools.boards.findings import Cell, Findings, Row, key
from banker_tools.boards.vocabulary import COLUMNS, SETTINGS, SUMS
from banker_tools.errors import CannotRun

_REMARK = re.compile(r"#(?!\d|\w+[!?]$|N/A)|//|```|(notes?|source|nb) ?:|(grand )?totals?:?$|sum$", re.IGNORECASE)


@dataclass
class Entry:
    """A row that may be a space. A column that the file lacks gives an empty cell."""

    row: int
    cells: dict[str, Cell]

    def __getitem__(self, column: str) -> Cell:
        return self.cells.get(column) or Cell(self.row, self.cells["name"].column)

    @property
    def first(self) -> Cell:
        return min(cell for cell in self.cells.values() if cell.text)


@dataclass
class Table:
    headers: dict[str, Cell]
    settings: dict[str, Cell] = field(default_factory=dict)
    entries: list[Entry] = field(default_factory=list)


def table_of(rows: list[Row], names: str | None, findings: Findings) -> Table:
    """`names` is the header of the column of names, if the user has had to say."""
    rows = [row for row in rows if _filled(row)]
    if not rows:
        raise CannotRun("the file is empty. Start with `banker board template`")
    chosen = (row for row in rows if names and any(key(cell.text) == key(names) for cell in row))
    header = next(chosen, None) if names else vocabulary.find_header(rows)
    if names and not header:
        raise CannotRun(f"no column is headed {names!r}")
    table = Table(_headers(header, names, findings) if header else _only_column(rows))
    header = header or []
    top = table.headers["name"].row
    body = [row for row in rows if row[0].row > top and _words(row) != _words(header)]
    for row in rows:
        if row[0].row < top:
            _take_setting(table, _filled(row), findings)
    widths = Counter(map(len, body)).most_common(1)
    width = max(len(header), widths[0][0] if widths else 0)
    others = {cell.column for cell in header if cell.text} - {cell.column for cell in table.headers.values()}
    for row in body:
        cells = {column: _under(head, row) for column, head in table.headers.items()}
        entry, filled = Entry(row[0].row, cells), [cell for cell in _filled(row) if cell.column not in others]
        if not filled or (not _is_numbered(entry) and _take_setting(table, filled, findings)):
            continue
        if _REMARK.match(filled[0].text) and not _is_numbered(entry):
            findings.warn(filled[0], f"{filled[0].quoted} is taken as a remark, and left out")
        elif any(cell.text for cell in cells.values()):
            table.entries.append(entry)
            _check_strays(entry, filled, row[width:], findings)
    _check_other_columns([cell for cell in header if cell.column in others], table, body, findings)
    return table


def _filled(row: Row) -> Row:
    return [cell for cell in row if cell.text]


def _words(row: Row) -> list[str]:
    return [key(cell.text) or cell.text for cell in _filled(row)]


def _under(header: Cell, row: Row) -> Cell:
    return row[header.column - 1] if header.column <= len(row) else Cell(row[0].row, header.column)


def _is_numbered(entry: Entry) -> bool:
    return entry["space"].text[:1].isdecimal()


def _only_column(rows: list[Row]) -> dict[str, Cell]:
    columns = {cell.column for row in rows for cell in _filled(row)}
    if len(columns) > 1:
        raise CannotRun(
            f"{_filled(rows[0])[0].place}: no row of headers was found. "
            'Put "Name" above the names, "Price" above any prices, and so on, as in `banker board template`'
        )
    return {"name": Cell(0, columns.pop())}


def _headers(header: Row, names: str | None, findings: Findings) -> dict[str, Cell]:
    named = [cell for cell in header if (key(cell.text) == key(names) if names else vocabulary.may_hold_names(cell))]
    named = [cell for cell in named if vocabulary.column_meant(cell.text)] or named
    if not named:
        raise CannotRun(f'{_filled(header)[0].place}: no column is headed "Name". Head it so, or give --names HEADER')
    if len(named) > 1:
        choices = " or ".join(cell.quoted for cell in named)
        findings.problem(named[1], f"several columns hold names: choose one with --names {choices}, or delete the rest")
    headers = {"name": named[0]}
    for cell in header:
        meant = vocabulary.column_meant(cell.text)
        if meant not in ("", "name", "notes") and cell != named[0] and headers.setdefault(meant, cell) != cell:
            findings.problem(cell, f"{cell.quoted} means the same as {headers[meant].place}: delete one column")
    return headers


def _take_setting(table: Table, filled: Row, findings: Findings) -> bool:
    """A label and its value, in whichever columns, or in one cell as "Salary: 300"."""
    if len(filled) == 1 and (joined := re.fullmatch(r"([\w ]+)[:=,;] ?(.+)", filled[0].text)):
        filled = [filled[0]._replace(text=text) for text in joined.groups()]
    columns = {head.column: meant for meant, head in table.headers.items()}
    labels = [cell for cell in filled if key(cell.text) in SETTINGS]
    if not labels:
        return False
    label = min(labels, key=lambda cell: columns.get(cell.column) == "name")
    values = [cell for cell in filled if cell is not label]
    is_name = columns.get(label.column) == "name" and not {"space", "kind"} & set(table.headers)
    if any(columns.get(cell.column) == "kind" for cell in values) or (is_name and len(values) != 1):
        return False  # a street that is called Fine
    for value in values:
        known = table.settings.setdefault(SETTINGS[key(label.text)], value)
        if known.text != value.text:
            findings.problem(value, f"{label.quoted} is {value.quoted} here, but {known.quoted} in {known.place}")
    return True


def _check_strays(entry: Entry, filled: Row, beyond: Row, findings: Findings) -> None:
    if beyond and sum(bool(cell.text) for cell in entry.cells.values()) + len(_filled(beyond)) > 1:
        findings.problem(
            beyond[0], "this row has more cells than the others: put quotes round a cell with a comma in it"
        )
        return
    for cell in filled:
        if cell not in entry.cells.values():
            report = findings.problem if cell.text.isdecimal() and cell.column > entry.first.column else findings.warn
            report(cell, f"{cell.quoted} has no header above it, so it cannot be used")


def _check_other_columns(others: Row, table: Table, body: list[Row], findings: Findings) -> None:
    unused = [word for word, meant in COLUMNS.items() if meant in SUMS and meant not in table.headers]
    for header in others:
        if vocabulary.column_meant(header.text) == "notes" or not any(_under(header, row).text for row in body):
            continue
        word = key(header.text)[:80]
        close = difflib.get_close_matches(word, unused, n=1, cutoff=0.78)
        if (close or word.startswith(("rent", "price", "house"))) and any(
            re.search(r"\d", _under(header, row).text) for row in body
        ):
            findings.problem(header, f"{header.quoted} is not a header that I know: use one of the template's")
        else:
            findings.warn(header, f"the column {header.quoted} is not used")
