"""Fits rows into the height that there is: minor ones shrink or go, and whatever is still too long turns the page."""

from banker.ui.display.lines import lines_of
from banker.ui.widgets.rows import DETAIL, HEADING, MINOR, MUST, Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from banker.ui.display.canvas import Canvas
    from banker.ui.display.lines import Line

ROOM = 54  # above the line that says what the buttons do
_KEPT_PAGES = 2
_MOST_ROWS = 16  # well over what a page can hold


def height(lines: "Sequence[Line]") -> int:
    total = 0
    for line in lines:
        total += line.height
    return total


def lay_out(rows: "Sequence[Row]", shrink_from: int = DETAIL + 1, up_to: int = DETAIL) -> "list[Line]":
    lines: list[Line] = []
    for row in rows:
        if row.rank <= up_to:
            lines += lines_of(row, row.rank >= shrink_from)
    return lines


def fit(rows: "Sequence[Row]", room: int) -> "list[Line] | None":
    """The rows in so many pixels, giving up size and then the least of them; None if even that is not enough."""
    if sum(row.rank == MUST for row in rows) > _MOST_ROWS:
        return None  # without laying out a long list
    for shrink_from in (DETAIL, MINOR):
        lines = lay_out(rows, shrink_from, MINOR)
        if height(lines) <= room:
            return lines
    kept = [(row.rank, place, lines_of(row, True)) for place, row in enumerate(rows) if row.rank <= MINOR]
    while True:
        lines = [line for _, _, own in kept for line in own]
        if height(lines) <= room:
            return lines
        least = max(kept)
        if least[0] == MUST:
            return None
        kept.remove(least)


class Pages:
    """A page never ends inside a row, or between rows that are joined, if a page can hold them.

    Only the first few are kept as lines, since a long list would fill the heap. The rest are laid out as they are read.
    """

    def __init__(self, rows: "Sequence[Row]", shrink_from: int = DETAIL + 1) -> None:
        self._rows = rows
        self._shrink_from = shrink_from
        self._kept: list[list[Line]] = []
        self._spans: list[list[int]] = []  # for each page: the row that it starts from, lines to skip, lines to take
        start = room = 0
        while start < len(rows):
            group, skip = self._group(start), 0
            for block in _blocks(group, shrink_from):
                needed = height(block)
                if needed > room:
                    self._spans.append([start, skip, 0])
                    room = ROOM
                    if len(self._kept) < _KEPT_PAGES:
                        self._kept.append([])
                if len(self._spans) <= _KEPT_PAGES:
                    self._kept[-1] += block
                self._spans[-1][2] += len(block)
                skip += len(block)
                room -= needed
            start += len(group)

    def __len__(self) -> int:
        return len(self._spans)

    def __getitem__(self, number: int) -> "list[Line]":
        start, skip, count = self._spans[number]
        number %= len(self._spans)
        if number < _KEPT_PAGES:
            return self._kept[number]
        lines: list[Line] = []
        while len(lines) < skip + count:
            group = self._group(start)
            for block in _blocks(group, self._shrink_from):
                lines += block
            start += len(group)
        return lines[skip : skip + count]

    def pop(self) -> "list[Line]":
        last = self[-1]
        self._spans.pop()
        return last

    def _group(self, start: int) -> "Sequence[Row]":
        """A row, and those that are joined to it."""
        rows, end = self._rows, start + 1
        while end < len(rows) and rows[end].joined:
            end += 1
        return rows[start:end]


def _blocks(group: "Sequence[Row]", shrink_from: int) -> "list[list[Line]]":
    """Runs of lines that belong on one page."""
    lines = lay_out(group, shrink_from)
    if height(lines) > ROOM:
        lines = lay_out(group, MUST)
    if height(lines) <= ROOM:
        return [lines]
    above = list(group[:-1])
    if ". " in group[-1].text and (not above or above[-1].style == HEADING):
        # A heading keeps the first sentence, so that it never has a page to itself.
        first, rest = group[-1].text.split(". ", 1)
        return _blocks(above + [Row(first + ".")], shrink_from) + _blocks([Row(rest)], shrink_from)
    if not above:
        return [[line] for line in lines]
    blocks: list[list[Line]] = []
    for row in group:
        blocks += _blocks([row], shrink_from)
    return blocks


def draw(canvas: "Canvas", lines: "Sequence[Line]", y: int = 0) -> int:
    for line in lines:
        line.draw(canvas, y)
        y += line.height
    return y
