"""A list on the glass."""

from banker.ui.display import pages
from banker.ui.display.canvas import BODY, PICTURE, SMALL, WIDTH
from banker.ui.display.lines import CORNER, Line, lines_of
from banker.ui.display.pages import ROOM
from banker.ui.display.view import BACK, OK, View, footer
from banker.ui.text.language import say
from banker.ui.widgets.rows import Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from banker.ui.display.canvas import Canvas
    from banker.ui.widgets.menu import Menu
    from banker.ui.widgets.screen import Choice


def _lines(choice: "Choice") -> list[Line]:
    line = Line(choice.label, choice.right)
    return [line] if line.squeeze(WIDTH - 1) else lines_of(Row(choice.label, choice.right), True)


class MenuView(View):
    screen: "Menu"

    def __init__(self, screen: "Menu") -> None:
        self.screen = screen
        self._head = pages.lay_out(screen.head)
        longest = max(len(choice.note) for choice in screen.choices) if screen.verb else 0
        self._notes_height = SMALL.height * (bool(longest) + (longest * SMALL.width > WIDTH))

    def draw(self, canvas: "Canvas") -> None:
        choices, selected = self.screen.choices, self.screen.index
        top = y = pages.draw(canvas, self._head) + self._head[-1].inverse
        room = ROOM - y - self._notes_height
        shown = room // BODY.height
        first = max(0, min(selected - (shown - 1) // 2, len(choices) - shown))
        rows = [_lines(choice) for choice in choices[first : first + shown]]
        while sum(map(pages.height, rows)) > room and len(rows) > 1:  # One has wrapped, so another gives way.
            if first + len(rows) - 1 > selected:
                rows.pop()
            else:
                first, rows = first + 1, rows[1:]
        for index, lines in enumerate(rows, first):
            for line in lines:
                line.draw(canvas, y, index == selected)
                y += line.height
        self._draw_picture(canvas, choices[selected].picture, top)
        note = choices[selected].note
        if self._notes_height:
            pages.draw(canvas, lines_of(Row(note), True), ROOM - self._notes_height)
        place = f"<{selected + 1}/{len(choices)}>"
        footer(canvas, OK, self.screen.verb or note, False, say(BACK) + " " + place, place)

    def _draw_picture(self, canvas: "Canvas", picture: str, top: int) -> None:
        """The selected choice's: large beside a narrow list, or else in the heading's corner."""
        if not picture:
            return
        head, left = self._head[0], WIDTH - 2 * PICTURE - 4
        is_wide = any(choice.right or len(choice.label) * BODY.width >= left for choice in self.screen.choices)
        if not is_wide and not self._notes_height and ROOM - top >= 2 * PICTURE:
            canvas.box(left, top, WIDTH - left, ROOM - top, 0)
            canvas.doubled(picture, left + 3, (top + ROOM) // 2 - PICTURE)
        elif head.height >= PICTURE and head.leaves_corner():
            canvas.picture(picture, CORNER + 1, 0)

    def move(self, by: int) -> None:
        self.screen.index = (self.screen.index + by) % len(self.screen.choices)
