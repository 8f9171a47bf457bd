"""A word from the unit itself, in place of a screen's bottom line. It asks for nothing, so it takes no input."""

from banker.ui.display.canvas import BODY, WIDTH, fitting
from banker.ui.display.pages import ROOM
from banker.ui.text.language import phrase, say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from banker.ui.display.canvas import Canvas
    from banker.ui.display.view import View

RESTARTED = phrase("Restarted. Game safe.")
BATTERY = phrase("Change batteries soon")


class _AboveFooter:
    """A canvas that leaves out the bottom line's words."""

    def __init__(self, canvas: "Canvas") -> None:
        self._canvas = canvas

    def __getattr__(self, name: str) -> "Any":
        return getattr(self._canvas, name)

    def text(self, text: str, x: int, y: int, *style: "Any") -> None:
        if y < ROOM:
            self._canvas.text(text, x, y, *style)


def draw(canvas: "Canvas", view: "View", message: str) -> None:
    above: Any = _AboveFooter(canvas)
    view.draw(above)
    canvas.box(0, ROOM, WIDTH, BODY.height)
    text = say(message)
    font = fitting(text, BODY, WIDTH - 1)
    canvas.text(text, 1, ROOM + (font is not BODY), font)
