"""A question on the glass, above a box for each answer."""

from banker.ui.display import pages
from banker.ui.display.canvas import BODY, BOLD, SMALL, WIDTH
from banker.ui.display.pages import ROOM
from banker.ui.display.view import OK, View, footer
from banker.ui.text.language import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from banker.ui.display.canvas import Canvas
    from banker.ui.widgets.quiz import Quiz

_BOX = 15
_TOP = ROOM - _BOX - 1


class QuizView(View):
    screen: "Quiz"

    def __init__(self, screen: "Quiz") -> None:
        self.screen = screen

    def draw(self, canvas: "Canvas") -> None:
        screen = self.screen
        answers = screen.choices[1:]
        pages.draw(canvas, pages.fit(screen.head, _TOP) or ())
        width = (WIDTH + 1) // len(answers) - 1
        letters = max(len(answer.label) for answer in answers)
        font = BOLD if letters * BOLD.width < width else BODY if letters * BODY.width < width else SMALL
        for place, answer in enumerate(answers):
            x, selected = place * (width + 1), place + 1 == screen.index
            canvas.box(x, _TOP, width, _BOX)
            if not selected:
                canvas.box(x + 1, _TOP + 1, width - 2, _BOX - 2, 0)
            x += (width - len(answer.label) * font.width) // 2
            canvas.text(answer.label, x, _TOP + (_BOX - font.height) // 2, font, selected)
        if screen.index:
            footer(canvas, OK, screen.verb, False, "<>")
        else:
            footer(canvas, OK, screen.choices[0].label, True, say("Pick one>"), "<>")

    def move(self, by: int) -> None:
        self.screen.index = (self.screen.index + by) % len(self.screen.choices)
