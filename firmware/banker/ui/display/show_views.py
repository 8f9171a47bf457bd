"""The tumbling die and the progress bar."""

from banker.ui.display import pages
from banker.ui.display.canvas import BOLD, LARGE, SMALL, WIDTH, fitting
from banker.ui.display.view import OK, View, footer
from banker.ui.text.language import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from banker.ui.display.canvas import Canvas
    from banker.ui.sounds import Tune
    from banker.ui.widgets.shows import Progress, Throw

_TUMBLE = (2, 5, 1, 6, 3, 4, 1, 5)
_FRAME_MS = 70
_BAR = 100


class ThrowView(View):
    screen: "Throw"

    def __init__(self, screen: "Throw") -> None:
        self.screen = screen
        self._frame = 0 if screen.tumbles else len(_TUMBLE)
        self._tune = screen.tune  # until it has been played

    def draw(self, canvas: "Canvas") -> None:
        screen, rolling = self.screen, not self.is_read()
        canvas.die(_TUMBLE[self._frame] if rolling else screen.face, 2, 8 * (self._frame % 2) if rolling else 2, 3)
        canvas.text(screen.name, 40, 0, BOLD)
        if rolling:
            canvas.text(screen.needs, 40, 15, fitting(screen.needs, LARGE, WIDTH - 40))
        else:
            left = WIDTH - len(screen.needs) * SMALL.width
            is_beside = 40 + len(screen.verdict) * LARGE.width <= left
            canvas.text(screen.verdict, 40, 15 if is_beside else 13, LARGE if is_beside else BOLD)
            canvas.text(screen.needs, left, 22 if is_beside else 26, SMALL)
            pages.draw(canvas, pages.fit(screen.rows, pages.ROOM - 34) or pages.lay_out(screen.rows), 34)
        footer(canvas, OK, say("Skip") if rolling else screen.choices[0].label, True)

    def is_read(self) -> bool:
        return self._frame >= len(_TUMBLE)

    def animate(self) -> "tuple[int, Tune]":
        if self._frame < len(_TUMBLE):
            self._frame += 1
            return _FRAME_MS + 6 * self._frame, ((900 + 90 * self._frame, 15),)
        tune, self._tune = self._tune, ()
        return 0, tune

    def skip(self) -> bool:
        self._frame = len(_TUMBLE)
        return bool(self._tune)


class ProgressView(View):
    screen: "Progress"

    def __init__(self, screen: "Progress") -> None:
        self.screen = screen

    def draw(self, canvas: "Canvas") -> None:
        screen = self.screen
        font = fitting(screen.title, BOLD)
        canvas.text(screen.title, max(0, WIDTH - len(screen.title) * font.width) // 2, 16, font)
        left = (WIDTH - _BAR) // 2
        canvas.box(left - 2, 36, _BAR + 4, 9)
        canvas.box(left - 1, 37, _BAR + 2, 7, 0)
        # The part in hand counts half, so that the bar is never empty or full.
        canvas.box(left, 38, _BAR * (2 * screen.done + 1) // (2 * screen.total), 5)
