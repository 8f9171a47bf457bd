"""Entering a number with five buttons: RIGHT adds the lit note, LEFT takes it away, and MENU lights the next."""

from banker.ui.display import pages
from banker.ui.display.canvas import SMALL, WIDTH
from banker.ui.display.pages import ROOM
from banker.ui.display.view import MENU, OK, View, footer
from banker.ui.text.language import say
from banker.ui.widgets.rows import HEADING, MUST, Big, one_line

TYPE_CHECKING = False
if TYPE_CHECKING:
    from banker.ui.display.canvas import Canvas
    from banker.ui.display.lines import Line
    from banker.ui.widgets.amount import Amount

_NOTE_HEIGHT = 10
_NOTES_X = 21
_NOTES_Y = 43


class AmountView(View):
    screen: "Amount"

    def __init__(self, screen: "Amount") -> None:
        self.screen = screen

    def draw(self, canvas: "Canvas") -> None:
        screen, hint = self.screen, say("<Less More>")
        switch, has_notes = screen.switch_hint(), len(screen.notes) > 1
        room = _NOTES_Y if has_notes else ROOM - SMALL.height
        lines = self._lines(room)
        pages.draw(canvas, lines, 0 if lines[0].inverse else max(0, room - pages.height(lines)) // 2)
        if screen.index:
            hint = "<" + screen.choices[0].label
        elif has_notes:
            self._draw_notes(canvas)
            hint = "<-{0} +{0}>".format(_face(screen.step))
        elif switch:
            canvas.text(say("MENU: {action}", action=switch), 0, room, SMALL)
        footer(canvas, OK, screen.choices[screen.index].label, True, hint, "<- +>", "<")

    def _lines(self, room: int) -> "list[Line]":
        """The reason for a bound takes the place of the small rows, and then of the heading or banner."""
        screen = self.screen
        rows = screen.rows(screen.value)
        why = [one_line(screen.why(screen.stopped))] if screen.stopped else []
        while True:
            lines = pages.lay_out(rows + why)
            if pages.height(lines) > room:
                lines = pages.lay_out(rows + why, MUST)
            if pages.height(lines) <= room or len(rows) == 1:
                return lines
            plain = [row for row in rows if not isinstance(row, Big)]
            spare = ([row for row in plain if row.style != HEADING] or plain or rows)[0]
            rows = [row for row in rows if row is not spare]

    def _draw_notes(self, canvas: "Canvas") -> None:
        notes = self.screen.notes
        faces = [_face(note) for note in notes]
        spare = (WIDTH - _NOTES_X - SMALL.width * len("".join(faces))) // len(notes)
        gap = max(0, min(spare - 3, 2))
        margin = min(spare - gap, 7)
        canvas.text(say(MENU), 0, _NOTES_Y + 1, SMALL)
        x = _NOTES_X
        for note, face in zip(notes, faces):
            width = len(face) * SMALL.width + margin
            canvas.box(x, _NOTES_Y, width, _NOTE_HEIGHT)
            if note != self.screen.step:
                canvas.box(x + 1, _NOTES_Y + 1, width - 2 + (not gap), _NOTE_HEIGHT - 2, 0)
            canvas.text(face, x + (margin + 1) // 2, _NOTES_Y + 1, SMALL)
            x += width + gap
        canvas.box(x - gap - (gap > 0), _NOTES_Y, 1, _NOTE_HEIGHT)  # Notes that touch share an edge.

    def move(self, by: int) -> None:
        self.screen.move(by)

    def press_menu(self) -> bool:
        has_use = len(self.screen.notes) > 1 or bool(self.screen.switch_hint())
        if has_use:
            self.screen.switch()
        return has_use


def _face(note: int) -> str:
    return "1M" if note == 1_000_000 else f"{note // 1000}k" if note >= 1000 else str(note)
