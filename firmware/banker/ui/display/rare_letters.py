"""Draws the letters beyond Latin-1. To save flash, each is a commoner letter with some of its pixels flipped."""

from banker.ui.display import rare_glyphs
from banker.ui.display.stamp import stamp
from banker.ui.text.letters import EXTENDED, PUNCTUATION

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from banker.ui.display.canvas import Font


def fill_in(frame: bytearray, text: str, x: int, y: int, font: "Font") -> None:
    """Fills the gaps that `stamp` has left in this text."""
    first, end = EXTENDED
    width, tall, table = font.width, int(font.height > 8), _table(font.width)
    space: Any = b" "
    for letter in text:
        code = ord(letter)
        if first <= code < end or code >> 6 == 0x80:
            number = code - first if code < end else end - first + PUNCTUATION.find(letter)
            base: Any = b"?"
            if code < end or letter in PUNCTUATION:
                base = chr(table[2 * number]).encode()
                start = 2 * (end - first + len(PUNCTUATION)) + (table[2 * number + 1] * width << tall)
                mark: Any = table[start : start + (width << tall)]
                stamp(frame, mark, mark, space, 1, width, tall, x, y)
            stamp(frame, font.table, font.latin, base, len(base), width, tall, x, y)
        x += width


def _table(width: int) -> bytes:
    """The files build reads only the one that is named."""
    if width < 7:
        return rare_glyphs.SMALL if width == 5 else rare_glyphs.BODY
    return rare_glyphs.BOLD if width == 7 else rare_glyphs.LARGE
