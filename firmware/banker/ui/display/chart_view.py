"""The chart of what each player had."""

from banker.ui.display.canvas import WIDTH
from banker.ui.display.lines import Line
from banker.ui.display.pages import ROOM
from banker.ui.display.view import OK, View, footer
from banker.ui.text.language import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from banker.ui.display.canvas import Canvas
    from banker.ui.widgets.shows import Chart

_TOP = 12
_BOTTOM = ROOM - 3


class ChartView(View):
    """One colour cannot tell eight lines apart, so one player's is bold at a time, and the others are dotted."""

    screen: "Chart"

    def __init__(self, screen: "Chart") -> None:
        self.screen = screen
        self._most = max(1, max(max(row[1:]) for row in screen.points))

    def move(self, by: int) -> None:
        self.screen.player = (self.screen.player + by) % len(self.screen.titles)

    def draw(self, canvas: "Canvas") -> None:
        screen = self.screen
        title = Line(screen.titles[screen.player].text, screen.titles[screen.player].right)
        title.squeeze(WIDTH)
        title.draw(canvas, 0)
        canvas.box(0, _BOTTOM + 1, WIDTH, 1)
        for player in range(len(screen.titles)):
            self._draw_line(canvas, player, player == screen.player)
        footer(canvas, OK, screen.choices[0].label, True, say("<Who else>"))

    def _draw_line(self, canvas: "Canvas", player: int, bold: bool) -> None:
        rounds = self.screen.points[-1][0]
        # A row from before someone joined is shorter.
        points = [
            (row[0] * (WIDTH - 2) // rounds, _BOTTOM - row[1 + player] * (_BOTTOM - _TOP) // self._most)
            for row in self.screen.points
            if len(row) > 1 + player
        ]
        for (left, start), (right, end) in zip(points, points[1:]):
            run = max(1, right - left)
            for x in range(left, right) if bold else range(left + (player - left) % 3, right, 3):
                y = start + (end - start) * (x - left) // run
                if bold:
                    onward = start + (end - start) * (x + 1 - left) // run
                    canvas.box(x, min(y, onward) - 1, 2, abs(onward - y) + 2)
                else:
                    canvas.box(x, y, 1, 1)
