"""A spreadsheet's cells, and what is wrong with them."""

import re
import unicodedata
from contextlib import suppress
from typing import NamedTuple

_LONGEST_QUOTE = 60


class Cell(NamedTuple):
    """Rows and columns count from 1. Row 0 is no place in the file."""

    row: int
    column: int
    text: str = ""
    fault: str = ""  # why a workbook's cell has no value to go by
    sign: str = ""  # of the currency that a workbook shows it in

    @property
    def place(self) -> str:
        letters, number = "", self.column
        while number:
            number, letter = divmod(number - 1, 26)
            letters = chr(ord("A") + letter) + letters
        return f"row {self.row}, column {letters}"

    @property
    def quoted(self) -> str:
        return f'"{self.text[:_LONGEST_QUOTE]}{"..." * (len(self.text) > _LONGEST_QUOTE)}"'


Row = list[Cell]
NOWHERE = Cell(0, 0)


class Findings:
    def __init__(self) -> None:
        self._problems: list[tuple[Cell, str]] = []
        self._warnings: list[tuple[Cell, str]] = []

    def problem(self, cell: Cell, cause: str) -> None:
        self._problems.append((cell, cause))

    def warn(self, cell: Cell, cause: str) -> None:
        self._warnings.append((cell, cause))

    def problems(self) -> list[str]:
        return _lines(self._problems)

    def warnings(self) -> list[str]:
        return _lines(self._warnings)


def _lines(found: list[tuple[Cell, str]]) -> list[str]:
    return [f"{cell.place}: {cause}" if cell.row else cause for cell, cause in sorted(set(found))]


def tidy(text: str) -> str:
    """One line with single spaces, and nothing invisible that a terminal or the firmware could act on."""
    if not text.isascii():
        with suppress(UnicodeError):  # UTF-8 that was once opened as Windows-1252
            text = (
                text.encode("cp1252").decode()
                if "Ã" in text or "Â" in text or "â€" in text or "â\u201a" in text
                else text
            )
    text = re.sub(r"\x1b\[[\d;]*m", "", text)  # a terminal's colours
    kept = (letter for letter in text if letter.isspace() or unicodedata.category(letter) not in ("Cc", "Cf", "Cs"))
    return unicodedata.normalize("NFC", " ".join("".join(kept).split()))


def key(text: str) -> str:
    """For comparing words whatever their case, spacing and punctuation."""
    return "".join(filter(str.isalnum, text.casefold()))
