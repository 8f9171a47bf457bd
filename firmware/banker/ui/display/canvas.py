"""The frame being drawn, and the words and pictures on it."""

import framebuf

from banker.ui.display import art, glyphs, latin_glyphs
from banker.ui.display.stamp import stamp

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

WIDTH = 128
HEIGHT = 64
DIE = 10
PICTURE = 13
_DARK_PAGE = bytes(WIDTH)
# Which of a die's nine places, read like a page, have a pip.
_PIPS = ((4,), (2, 6), (2, 4, 6), (0, 2, 6, 8), (0, 2, 4, 6, 8), (0, 2, 3, 5, 6, 8))


class Font:
    def __init__(self, table: "Any", latin: "Any", width: int, height: int) -> None:
        self.table = table
        self.latin = latin
        self.width = width
        self.height = height


SMALL = Font(glyphs.SMALL, latin_glyphs.SMALL, 5, 8)
BODY = Font(glyphs.BODY, latin_glyphs.BODY, 6, 10)
BOLD = Font(glyphs.BOLD, latin_glyphs.BOLD, 7, 13)
LARGE = Font(glyphs.LARGE, latin_glyphs.LARGE, 10, 16)


def fitting(text: str, font: Font, room: int = WIDTH) -> Font:
    """That font, or the largest smaller one in which the text is no wider than the room."""
    for each in (LARGE, BOLD, BODY):
        if each.width <= font.width and len(text) * each.width <= room:
            return each
    return SMALL


def size_of(picture: str) -> int:
    return art.TABLE[art.IDS.index(picture) * art.STRIDE]


class Word:
    def __init__(self, text: str, x: int, y: int, width: int, height: int, selected: bool) -> None:
        self.text = text.replace("\t", " ").replace("\xa0", " ").replace("\u202f", " ")
        self.x = x
        self.y = y
        self.width = width
        self.height = height
        self.selected = selected


class Canvas:
    def __init__(self) -> None:
        self.frame = bytearray(WIDTH * HEIGHT // 8)
        self._pixels = framebuf.FrameBuffer(self.frame, WIDTH, HEIGHT, framebuf.MONO_VLSB)
        self._drawn: list[tuple[str, int, int, int, int, bool]] = []
        # A picture's id, the room that is kept for it, and whether it moves. With no id, it is room for sparks.
        self.cells: list[tuple[str, int, int, int, int, bool]] = []

    @property
    def words(self) -> list[Word]:
        """What the frame says, for a reader who cannot see it."""
        return [Word(*drawn) for drawn in self._drawn]

    def clear(self) -> None:
        # `fill` goes pixel by pixel, which takes over a millisecond.
        for start in range(0, len(self.frame), WIDTH):
            self.frame[start : start + WIDTH] = _DARK_PAGE
        self._drawn = []
        self.cells = []

    def box(self, x: int, y: int, width: int, height: int, lit: int = 1) -> None:
        self._pixels.fill_rect(x, y, width, height, lit)

    def text(self, text: str, x: int, y: int, font: Font, selected: bool = False) -> None:
        """Light on dark, or dark on a box."""
        if not text:
            return
        width = len(text) * font.width
        self._drawn.append((text, x, y, width, font.height, selected))
        # The machine code checks no bounds.
        if x < 0 or not 0 <= y <= HEIGHT - font.height:
            return
        if x + width > WIDTH:
            text = text[: max(0, WIDTH - x) // font.width]
        encoded: Any = text.encode()
        stamp(self.frame, font.table, font.latin, encoded, len(encoded), font.width, int(font.height > 8), x, y)
        if len(encoded) > len(text) and (b"\xc4" in encoded or b"\xc5" in encoded or b"\xe2\x80" in encoded):
            from banker.ui.display.rare_letters import fill_in

            fill_in(self.frame, text, x, y, font)

    def picture(self, picture: str, x: int, y: int, sway: int = 0, rise: int = 0) -> None:
        """It may move by `sway` to each side, and by `rise` upward. `x` and `y` are the corner of all that room."""
        size = size_of(picture)
        self.cells.append((picture, x, y, size + 2 * sway, size + rise, bool(sway or rise)))
        self.flip(picture, x + sway, y + rise)

    def flip(self, picture: str, x: int, y: int) -> None:
        """Drawn as a font whose only glyph is the space."""
        start = art.IDS.index(picture) * art.STRIDE
        size = art.TABLE[start]
        columns: Any = art.TABLE[start + 1 : start + art.STRIDE]
        space: Any = b" "
        if 0 <= x <= WIDTH - size and 0 <= y <= HEIGHT - size:
            stamp(self.frame, columns, columns, space, 1, size, 1, x, y)

    def doubled(self, picture: str, x: int, y: int, twinkles: bool = False) -> None:
        start = art.IDS.index(picture) * art.STRIDE + 1
        self.cells.append((picture, x, y, 2 * PICTURE, 2 * PICTURE, twinkles))
        for across in range(0, 2 * PICTURE, 2):
            column = art.TABLE[start + across] | art.TABLE[start + across + 1] << 8
            for down in range(PICTURE):
                if column >> down & 1:
                    self._pixels.fill_rect(x + across, y + 2 * down, 2, 2, 1)

    def face(self, face: "int | str", x: int, y: int, rise: int) -> None:
        """A die that can hop. Its number counts among the words."""
        if isinstance(face, int):
            self._drawn.append((f"({face})", x, y + rise, DIE, DIE, False))
            face = f"die-{face}"
        self.picture(face, x, y, 0, rise)

    def die(self, face: int, x: int, y: int, scale: int = 1) -> None:
        size, pip = DIE * scale, 2 * scale
        self._drawn.append((f"({face})", x, y, size, size, False))
        fill = self._pixels.fill_rect
        fill(x, y, size, size, 1)
        for place in _PIPS[face - 1]:
            fill(x + (1 + place % 3 * 3) * scale, y + (1 + place // 3 * 3) * scale, pip, pip, 0)
