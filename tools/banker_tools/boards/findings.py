"""A spreadsheet's cells, and what is wrong with them."""

import re
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from banker_family import naming
from banker_tools.boards.alphabet import ALPHABET

# A board has 40 rows. What lies further on can only be something else, and is not looked at.
ROWS_READ = 200
COLUMNS_READ = 100
LONGEST_CELL = 400  # Longer text is cut: no name, sum or setting comes near it.
_MOST_ALIKE = 3
_MOST_PROBLEMS = 10
_MOST_ROWS = 40


class Cell(NamedTuple):
    """Rows and columns count from 1. Row 0 is no place in the file."""

    row: int
    column: int
    text: str = ""
    fault: str = ""  # why a workbook's cell has no value to go by
    sign: str = ""  # how a workbook shows a sum in its currency, such as "0 €"

    @property
    def letter(self) -> str:
        letters, number = "", self.column
        while number:
            number, letter = divmod(number - 1, 26)
            letters = chr(ord("A") + letter) + letters
        return letters

    @property
    def place(self) -> str:
        return f"row {self.row}, column {self.letter}"

    @property
    def as_column(self) -> str:
        """Of a header."""
        return f"the column {self.quoted}" if self.text else f"column {self.letter}"

    @property
    def flag(self) -> str:
        """How to name a header's column on the command line, with nothing that a shell would act on."""
        return self.text if re.fullmatch(r"\w{1,30}", self.text) else self.letter

    @property
    def quoted(self) -> str:
        return naming.quoted(self.text)


Row = list[Cell]
NOWHERE = Cell(0, 0)


def filled(row: Row) -> Row:
    return [cell for cell in row if cell.text]


def under(header: Cell, row: Row) -> Cell:
    return row[header.column - 1] if header.column <= len(row) else Cell(row[0].row, header.column)


class Findings:
    def __init__(self) -> None:
        self._problems: list[tuple[Cell, str]] = []
        self._warnings: list[tuple[Cell, str]] = []

    def problem(self, cell: Cell, cause: str) -> None:
        self._problems.append((cell, cause))

    def warn(self, cell: Cell, cause: str) -> None:
        self._warnings.append((cell, cause))

    def problem_count(self) -> int:
        return len(set(self._problems))

    def problems(self) -> list[str]:
        """Few enough to read. One cause that runs down a column is told once."""
        alike: dict[tuple[int, str], list[tuple[Cell, str]]] = {}
        for cell, cause in sorted(set(self._problems)):
            alike.setdefault((cell.column, re.sub(r'"[^"]*"|\d+', "", cause)), []).append((cell, cause))
        told = []
        for found in alike.values():
            cell, cause = found[0]
            rows = ", ".join(str(other.row) for other, _ in found[1:_MOST_ROWS]) + ", ..." * (len(found) > _MOST_ROWS)
            more = f"{cause} (and {len(found) - 1} more like it). Those are in rows {rows}"
            told += found if len(found) <= _MOST_ALIKE else [(cell, more)]
        lines = _lines(told)
        return lines[:_MOST_PROBLEMS] + ["Correct these, and check again for the rest."] * (len(lines) > _MOST_PROBLEMS)

    def warnings(self) -> list[str]:
        return _lines(self._warnings)


def _lines(found: list[tuple[Cell, str]]) -> list[str]:
    return [f"{cell.place}: {cause}" if cell.row else cause for cell, cause in sorted(set(found))]


@lru_cache(maxsize=4096)
def tidy(text: str) -> str:
    """One line with single spaces, and nothing invisible that a terminal or the firmware could act on."""
    if text.isascii() and text.isprintable():
        return " ".join(text.split())
    if not text.isascii():
        with suppress(UnicodeError):  # UTF-8 that was once opened as Windows-1252
            text = (
                text.encode("cp1252").decode()
                if "Ã" in text or "Â" in text or "â€" in text or "â\u201a" in text
                else text
            )
    text = re.sub(r"\x1b\[[\d;]*m", "", text)  # a terminal's colours
    return ALPHABET.tidy(text)


def key(text: str) -> str:
    """For comparing words whatever their case, spacing and punctuation."""
    return "".join(filter(str.isalnum, text.casefold()))
