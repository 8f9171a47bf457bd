"""Rows as lines that each fit the width. Whatever is too wide shrinks or wraps."""

from banker.rules.board import with_sign
from banker.ui.display.canvas import BODY, BOLD, DIE, LARGE, PICTURE, SMALL, WIDTH
from banker.ui.text.language import say, say_count
from banker.ui.widgets import rows
from banker.ui.widgets.rows import Big, Comic, Detail, Dice, Purses, Scene

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from banker.ui.display.canvas import Canvas, Font
    from banker.ui.widgets.rows import Row

_GAP = 4
_SHORT_NAME = 8  # letters
_CELL = PICTURE + 2  # with room to sway
CORNER = WIDTH - _CELL
GRAND_CORNER = CORNER - PICTURE
_DETAIL_HEIGHTS = (10, 17, 26, 36)  # for one to four lines
_PURSES_IN_BODY = 4
_PURSES_IN_SMALL = 5
_COLUMN = 12  # small letters
_COIN = 6  # with its gap
# For a comic: the gap between pictures, and how many tens may each be one coin. With -1 it has no coins.
_SQUEEZES = ((4, 0), (2, 0), (1, 0), (1, 1), (1, 2), (1, 7), (1, -1))


class Line:
    indent = 0
    inverse = False
    picture = ""  # at its right end, where it may hang over the next lines
    is_grand = False  # The picture is doubled.

    def __init__(self, text: str, right: str = "", font: "Font" = BODY) -> None:
        self.text = text
        self.right = right
        self.font = self.right_font = font
        self.height = font.height

    def squeeze(self, width: int) -> bool:
        """Take smaller letters, on the right first, until the line fits. False if it never does."""
        width -= _GAP if self.right else 0
        while len(self.text) * self.font.width + len(self.right) * self.right_font.width > width:
            if self.right and self.right_font is not SMALL:
                self.right_font = SMALL
            elif self.font is SMALL:
                return False
            else:
                self.font = BOLD if self.font is LARGE else BODY if self.font is BOLD else SMALL
        return True

    def draw(self, canvas: "Canvas", y: int, selected: bool = False) -> None:
        margin = 1 if selected or self.inverse else 0
        if margin:
            canvas.box(0, y, WIDTH, self.height)
        canvas.text(self.text, self.indent or margin, y + (self.height - self.font.height) // 2, self.font, selected)
        if self.right:
            font = self.right_font
            x = WIDTH - len(self.right) * font.width
            canvas.text(self.right, x, y + (self.height - font.height) // 2, font, selected)
        if self.is_grand:
            canvas.doubled(self.picture, GRAND_CORNER + 2, y + 1, True)
        elif self.picture:
            canvas.picture(self.picture, CORNER, y + 2, 1)

    def leaves_corner(self, corner: int = CORNER) -> bool:
        return type(self) is Line and not self.right and len(self.text) * self.font.width <= corner


class DetailLine(Line):
    """Room that the dialog's view fills."""

    def __init__(self, row: Detail) -> None:
        super().__init__("")
        self.height = _DETAIL_HEIGHTS[row.lines - 1]


class _BigLine(Line):
    def __init__(self, row: Big) -> None:
        super().__init__(row.text, font=LARGE)
        self._row = row
        self.inverse = row.banner
        self.height = 17 if row.banner else 16
        room = WIDTH - SMALL.width * max(len(row.above), len(row.below))
        # A name may shrink to make room for its picture. A sum may not.
        if row.picture and len(row.text) * (SMALL if row.banner else LARGE).width <= room - _CELL - 4:
            self.indent = _CELL + 2
        self._is_crowded = not self.squeeze(room - self.indent - 2) and not row.banner

    def draw(self, canvas: "Canvas", y: int, selected: bool = False) -> None:
        row = self._row
        if self._is_crowded:  # It can still share a line with the shorter note.
            canvas.text(self.text, 0, y + SMALL.height * (len(row.above) > len(row.below)), SMALL)
        else:
            super().draw(canvas, y)
        if self.indent:
            canvas.picture(row.picture, 2, y + 2)
        y += self.height - 16
        canvas.text(row.above, WIDTH - len(row.above) * SMALL.width, y, SMALL)
        canvas.text(row.below, WIDTH - len(row.below) * SMALL.width, y + SMALL.height, SMALL)


class DiceLine(Line):
    """Once it has grown it reads without words: who, the dice, how many spaces, and where to."""

    def __init__(self, row: Dice, right: str) -> None:
        super().__init__(row.text, right)
        self.row = row
        self.indent = len(row.faces) * (DIE + 2)
        self.height = DIE + 1
        self.fits = self.squeeze(WIDTH - self.indent)
        self._notes: tuple[str, ...] = ()

    def grow(self, spare: int, font: "Font") -> bool:
        """Show the count in this font, if there is room. Beside the large one are two lines of notes, or else one."""
        row = self.row
        notes: tuple[str, ...] = ((row.name + " " + self.right).strip(),)
        if font is LARGE and self.right:
            notes = (row.name, self.right)
        elif font is LARGE and len(row.name) < _SHORT_NAME:
            notes = (say_count("space", "spaces", row.count), say("for {name}", name=row.name))
        end = _CELL + 7 + self.indent + len(str(row.count)) * font.width + max(map(len, notes)) * SMALL.width
        if end > WIDTH or font.height - self.height > spare:
            return False
        self.font, self.height, self._notes = font, font.height, notes
        self._goal = row.goal if end <= CORNER else ""
        return True

    def draw(self, canvas: "Canvas", y: int, selected: bool = False) -> None:
        row, notes, height = self.row, self._notes, self.height
        x, rise = 0, 2 if height > PICTURE else 0
        if notes:
            canvas.picture(row.picture, 0, y, 1, rise)
            x = _CELL + 1
        for face in row.faces:
            canvas.face(face, x, y, min(3, height - DIE - bool(notes)))
            x += DIE + 2
        if not notes:
            super().draw(canvas, y)
            return
        width = len(str(row.count)) * self.font.width + 4
        canvas.box(x, y, width, height)
        canvas.text(str(row.count), x + 2, y, self.font)
        for place, note in enumerate(notes):
            canvas.text(note, x + width + 2, y + height // 2 + (2 * place - len(notes)) * SMALL.height // 2, SMALL)
        if self._goal:
            canvas.picture(self._goal, CORNER, y, 1, rise)


class SceneLine(Line):
    def __init__(self, row: Scene, height: int) -> None:
        super().__init__("")
        self._row = row
        self.height = height

    def draw(self, canvas: "Canvas", y: int, selected: bool = False) -> None:
        row = self._row
        side = x = (WIDTH - len(row.pictures) * _CELL - (2 * _CELL if row.picture else 0)) // 2
        rise = max(0, self.height - PICTURE - 2)
        for place, picture in enumerate(row.pictures):
            if row.picture and place == len(row.pictures) // 2:
                canvas.doubled(row.picture, x + 2, y + 1)
                x += 2 * _CELL
            canvas.picture(picture, x, y, 1, rise)
            x += _CELL
        if side > PICTURE:
            canvas.cells += [("", left, y, side - 2, self.height, True) for left in (1, x + 1)]


class _ComicLine(Line):
    """Where the words need the room, the pictures close up. Then ten coins become one, and at last they go."""

    def __init__(self, row: Comic) -> None:
        super().__init__(row.text if row.right else "", row.right, BOLD)
        self._row = row
        self.inverse = row.banner
        self._caption: list[Line] = []
        letters = len(row.text + row.right) + 1 if row.right else max(map(len, row.text.split(" ")))
        for self._gap, self._tens in _SQUEEZES:
            self.indent = max(x for _, x in self._cells())
            if self.indent + letters * SMALL.width <= WIDTH or self._tens < 0:
                self._caption = [] if row.right else _wrapped(row.text, SMALL, [], WIDTH - self.indent)
                if len(self._caption) < 3 or self._gap == 1:
                    break
        self.squeeze(WIDTH - self.indent)
        self.height = max(PICTURE + row.banner, SMALL.height * len(self._caption))

    def _cells(self) -> "Iterator[tuple[int | str, int]]":
        """Each picture or heap of coins, and how far across it stands. The last is where the words begin."""
        x = int(self.inverse)
        for part in self._row.parts:
            if isinstance(part, str):
                yield part, x
                x += self._gap + (DIE if part.startswith("die-") else PICTURE)
            elif part and self._tens >= 0:
                for _ in range(min(self._tens, part // 10)):
                    yield "ten", x
                    x, part = x + PICTURE + 1, part - 10
                yield part, x
                x += _coin_at(part - 1) + _COIN - 1 + self._gap if part else 0
        yield 0, x

    def draw(self, canvas: "Canvas", y: int, selected: bool = False) -> None:
        super().draw(canvas, y)
        rise = 0 if self.inverse else min(2, self.height - PICTURE)
        top = y + (self.height - PICTURE - rise) // 2
        for part, x in self._cells():
            if isinstance(part, int):
                for coin in range(part):
                    canvas.picture("penny", x + _coin_at(coin), top + rise + 1 + (3 if part == 1 else coin % 2 * _COIN))
            elif part.startswith("die-"):
                canvas.face(int(part[4]), x, top, rise + 2)
            else:
                canvas.picture(part, x, top, 0, rise)
        y += (self.height - SMALL.height * len(self._caption)) // 2
        for line in self._caption:
            canvas.text(line.text, self.indent, y, SMALL)
            y += SMALL.height


def _coin_at(coin: int) -> int:
    """Coins stand in pairs, and each ten a little apart."""
    return coin // 2 * _COIN + coin // 10 * 2


class _TwoColumns(Line):
    def draw(self, canvas: "Canvas", y: int, selected: bool = False) -> None:
        super().draw(canvas, y)
        canvas.box(WIDTH // 2 - 1, y, 1, self.height)


def lines_of(row: "Row", small: bool = False) -> list[Line]:
    if type(row) is rows.Row:
        style = row.style
        if style == rows.STRIP:
            lines = _text_lines(row.text, row.right, SMALL, SMALL)
            for each in lines:
                each.inverse, each.height = True, SMALL.height + 1
            return lines
        if small or style == rows.SMALL or (style == rows.ONE_LINE and len(row.text) * BODY.width > WIDTH):
            return _text_lines(row.text, row.right, SMALL, SMALL if small else BODY)
        return _text_lines(row.text, row.right, BOLD if style == rows.HEADING else BODY, BODY)
    if isinstance(row, Big):
        return [_BigLine(row)]
    if isinstance(row, Dice):
        line = DiceLine(row, row.right)
        return [line] if line.fits else _wrapped(row.right, SMALL if small else BODY, [DiceLine(row, "")])
    if isinstance(row, Scene):
        return [SceneLine(row, (2 * PICTURE if row.picture else PICTURE) + 3)]
    if isinstance(row, Comic):
        return [_ComicLine(row)]
    if isinstance(row, Detail):
        return [DetailLine(row)]
    assert isinstance(row, Purses)
    return _purse_lines(row)


def _text_lines(text: str, right: str, font: "Font", wrapped_font: "Font") -> list[Line]:
    if not right and font is not BOLD:
        return _wrapped(text, font, [])
    line = Line(text, right, font)
    if line.squeeze(WIDTH):
        return [line]
    return _wrapped(text, wrapped_font, []) + ([Line("", right, font)] if right else [])


def _wrapped(text: str, font: "Font", lines: list[Line], width: int = WIDTH) -> list[Line]:
    letters = width // font.width
    while len(text) > letters:
        cut = text.rfind(" ", 0, letters + 1)
        lines.append(Line(text[: cut if cut > 0 else letters], font=font))
        text = text[cut + 1 if cut > 0 else letters :]
    lines.append(Line(text, font=font))
    return lines


def _purse_lines(row: Purses) -> list[Line]:
    lines: list[Line] = []
    if len(row.purses) <= _PURSES_IN_SMALL:
        for name, cash in row.purses:
            lines.append(Line(name, with_sign(row.sign, cash), BODY if len(row.purses) <= _PURSES_IN_BODY else SMALL))
            lines[-1].squeeze(WIDTH)
        return lines
    cells = [_cell(name, row.sign, cash) for name, cash in row.purses] + [""]
    half = len(cells) // 2
    return [_TwoColumns(cells[place], cells[half + place], SMALL) for place in range(half)]


def _cell(name: str, sign: str, cash: int) -> str:
    """A sum of six figures or more is cut to thousands or millions, to leave four or five letters of the name."""
    if cash < 100_000:
        figure = str(cash)
    elif cash < 10_000_000:
        figure = f"{cash // 1000}k"
    else:
        figure = f"{cash // 1_000_000}.{cash // 100_000 % 10}M"
    figure = with_sign(sign, figure)
    name = name[: _COLUMN - 1 - len(figure)]
    return name + " " * (_COLUMN - len(name) - len(figure)) + figure
