"""Reads the top of an .xlsx file's sheets, with a limit on the work.

openpyxl cannot be told to stop: a file of 100 KB can hold five million cells, and keep it busy for a minute.
"""

import posixpath
import re
import zipfile
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple
from xml.parsers import expat

from openpyxl.styles.numbers import BUILTIN_FORMATS, is_date_format
from openpyxl.utils import column_index_from_string
from openpyxl.utils.escape import unescape

from banker_tools.boards.currencies import is_currency
from banker_tools.boards.findings import COLUMNS_READ, LONGEST_CELL, ROWS_READ, Cell, Row, tidy
from banker_tools.errors import CannotRun

COPY_IT = "Copy the board alone to a new file"
_MOST_ELEMENTS = 500_000  # of XML, in all that is read
_ELEMENTS_A_VALUE = 4  # A cell that holds something takes as long as this many more.
_BYTES_AN_ELEMENT = 200
_UNSAVED = "is a formula whose result was not saved: open the file in a spreadsheet and save it, or type the value"

Attributes = dict[str, str]


class Sheet(NamedTuple):
    title: str
    visible: bool
    part: str


class _Format(NamedTuple):
    is_date: bool = False
    sign: str = ""


class _Enough(Exception):
    """Stops the parser."""


class Workbook:
    def __init__(self, archive: zipfile.ZipFile) -> None:
        self._archive = archive
        self._allowance = _MOST_ELEMENTS
        book = next(name for name in archive.namelist() if name.startswith("xl/") and name.endswith("workbook.xml"))
        folder, name = posixpath.split(book)
        links = [link for _, link in self._elements(f"{folder}/_rels/{name}.rels", "Relationship")]
        parts = {link["Id"]: posixpath.normpath(posixpath.join("/", folder, link["Target"]))[1:] for link in links}
        by_type = {link["Type"].rpartition("/")[2]: parts[link["Id"]] for link in links}
        self.sheets = [
            Sheet(tidy(sheet["name"])[:40], sheet.get("state", "visible") == "visible", parts[link])
            for _, sheet in self._elements(book, "sheet")
            for attribute, link in sheet.items()
            if attribute.endswith(":id")
        ]
        present = {kind: part for kind, part in by_type.items() if part in archive.namelist()}
        self._strings = self._read_strings(present["sharedStrings"]) if "sharedStrings" in present else []
        self._formats = self._read_formats(present["styles"]) if "styles" in present else []

    def rows(self, sheet: Sheet) -> list[Row]:
        """The first rows that hold anything, all made as wide as the widest."""
        xml = self._archive.read(sheet.part)
        last_value = max(xml.rfind(end) for end in (b"v>", b"is>", b"f>")) if b"\0" not in xml[:9] else len(xml)
        parser = expat.ParserCreate()
        rows: list[dict[int, Cell]] = [{}]
        row = column = 0
        attributes: Attributes = {}
        texts: dict[str, str] = {}

        def start(tag: str, given: Attributes) -> None:
            nonlocal row, column, attributes
            if tag == "c":
                letters = given.get("r", "").rstrip("0123456789")
                column, attributes = column_index_from_string(letters) if letters else column + 1, given
                texts.clear()
            elif tag == "row":
                row, column = int(given.get("r", row + 1)), 0
                rows.extend([{}] * bool(rows[-1]))
                if len(rows) > ROWS_READ or parser.CurrentByteIndex > last_value:
                    raise _Enough

        def end(tag: str, text: str) -> None:
            if tag in ("v", "f", "t"):
                texts[tag] = (texts.get(tag, "") + text)[:LONGEST_CELL]
            elif tag == "sheetData":
                raise _Enough
            elif tag == "c" and texts and column <= COLUMNS_READ:
                self._allowance -= _ELEMENTS_A_VALUE
                if (cell := self._cell(Cell(row, column), attributes, texts)).text:
                    rows[-1][column] = cell

        self._parse(xml, start, end, parser)
        numbered = [(next(iter(cells.values())).row, cells) for cells in rows if cells]
        width = max((max(cells) for _, cells in numbered), default=0)
        return [[cells.get(at) or Cell(number, at) for at in range(1, width + 1)] for number, cells in numbered]

    def _cell(self, place: Cell, attributes: Attributes, texts: dict[str, str]) -> Cell:
        kind, value = attributes.get("t", "n"), texts.get("v") or texts.get("t", "")
        if not value:
            unsaved = "f" in texts and kind != "str"
            return place._replace(text=tidy("=" + texts["f"]), fault=_UNSAVED) if unsaved else place
        if kind == "e":
            return place._replace(text=tidy(value), fault="is a formula's error")
        if kind == "b":
            return place._replace(text=str(value == "1"))
        if kind not in ("n", "d"):
            return place._replace(text=tidy(unescape(self._strings[int(value)] if kind == "s" else value)))
        style = int(attributes.get("s", 0))
        shown = self._formats[style] if style < len(self._formats) else _Format()
        if kind == "d" or shown.is_date:
            return place._replace(text=tidy(value), fault="has been turned into a date: type it as text")
        number = float(value)
        if not abs(number) < 1e15:
            return place._replace(text=tidy(value))
        # Four decimals, since 1.234 would be read as a thousand and more.
        text = str(round(number)) if abs(number - round(number)) < 1e-6 else f"{number:.4f}".removesuffix("00")
        return place._replace(text=text, sign=shown.sign)

    def _read_strings(self, part: str) -> list[str]:
        strings: list[str] = []

        def start(tag: str, given: Attributes) -> None:
            if tag == "si":
                strings.append("")

        def end(tag: str, text: str) -> None:
            if tag == "t":
                strings[-1] = (strings[-1] + text)[:LONGEST_CELL]

        self._parse(self._archive.read(part), start, end)
        return strings

    def _read_formats(self, part: str) -> list[_Format]:
        elements = self._elements(part, "numFmt", "cellXfs", "xf")
        codes = {str(number): code for number, code in BUILTIN_FORMATS.items()}
        # The first with a number is the cells' own: conditional formats come later, and may use it again.
        codes |= {given["numFmtId"]: given["formatCode"][:255] for tag, given in elements[::-1] if tag == "numFmt"}
        first = next((at for at, (tag, _) in enumerate(elements) if tag == "cellXfs"), len(elements))
        used = [given.get("numFmtId", "0") for tag, given in elements[first:] if tag == "xf"]
        self._allowance -= 20 * len(set(used) & codes.keys())
        self._spend()
        formats = {number: _format(codes.get(number, "")) for number in set(used)}
        return [formats[number] for number in used]

    def _elements(self, part: str, *tags: str) -> list[tuple[str, Attributes]]:
        found = []

        def start(tag: str, given: Attributes) -> None:
            if tag in tags:
                found.append((tag, given))

        self._parse(self._archive.read(part), start, lambda tag, text: None)
        return found

    def _parse(
        self,
        xml: bytes,
        start: Callable[[str, Attributes], None],
        end: Callable[[str, str], None],
        parser: "expat.XMLParserType | None" = None,
    ) -> None:
        """Tags come without their prefix. The phonetic spelling of a text is left out."""
        parser = parser or expat.ParserCreate()
        pieces: list[str] = []
        phonetic = False

        def opened(tag: str, given: Attributes) -> None:
            nonlocal phonetic
            self._spend()
            pieces.clear()
            tag = tag.rpartition(":")[2]
            phonetic = phonetic or tag == "rPh"
            start(tag, given)

        def closed(tag: str) -> None:
            nonlocal phonetic
            tag = tag.rpartition(":")[2]
            if not phonetic:
                end(tag, "".join(pieces))
            phonetic = phonetic and tag != "rPh"
            pieces.clear()

        def refuse_entities(*declared: object) -> None:
            raise ValueError("a workbook has no document type")

        parser.buffer_text = True
        parser.StartElementHandler, parser.EndElementHandler = opened, closed
        parser.CharacterDataHandler, parser.StartDoctypeDeclHandler = pieces.append, refuse_entities
        self._allowance -= len(xml) // _BYTES_AN_ELEMENT
        with suppress(_Enough):
            parser.Parse(xml, True)

    def _spend(self) -> None:
        self._allowance -= 1
        if self._allowance < 0:
            raise CannotRun(f"the workbook has too many cells or styles to search. {COPY_IT}")


def _format(code: str) -> _Format:
    return _Format(bool(code and is_date_format(code)), _example(code.split(";")[0]))


def _example(code: str) -> str:
    """A sum of 0 as this number format shows it, if that has a currency."""
    marked = re.finditer(r'\[\$([^\]-]+)[^\]]*\]|"([^"]*)"|(?<![\[_])([$£€¥])', code)
    for found in marked:
        sign = tidy(found[1] or found[2] or found[3] or "")
        if sign and (not found[2] or is_currency(sign)):
            if re.search("[#0]", re.sub(r"\[.*?\]", "", code[: found.start()])):
                return "0 " + sign
            is_apart = re.match(r'\\? |" "', code[found.end() :]) or (found[2] or "").endswith(" ")
            return sign + " " * bool(is_apart) + "0"
    return ""
