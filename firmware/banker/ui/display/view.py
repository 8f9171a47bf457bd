"""How a screen is shown on the glass, and what the buttons do to it there."""

from banker.ui.display.canvas import BODY, SMALL, WIDTH
from banker.ui.display.pages import ROOM
from banker.ui.text.language import phrase, say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from banker.ui.display.canvas import Canvas
    from banker.ui.sounds import Tune
    from banker.ui.widgets.screen import Choice, Screen

# Translators: A button of the unit, in a few letters. Keep it recognisable: the case may be labelled in English.
OK, BACK, MENU = phrase("button|OK"), phrase("button|BACK"), phrase("button|MENU")


class View:
    screen: "Screen"
    has_played = False  # its screen's moment
    counts_every_ok = False  # Quick presses are meant, and answer no question.

    def draw(self, canvas: "Canvas") -> None:
        raise NotImplementedError

    def move(self, by: int) -> None:
        """LEFT or RIGHT."""

    def chosen(self) -> "Choice | None":
        """What OK would choose."""
        return self.screen.chosen()

    def press_ok(self) -> None:
        """OK, where it chooses nothing."""

    def press_menu(self) -> bool:
        """MENU, on a screen that is not for browsing. False if it has no use for it."""
        return False

    def menu_choice(self) -> "Choice | None":
        """What MENU would choose."""
        return None

    def press_back(self) -> bool:
        """False if BACK should leave the screen."""
        return False

    def holds_back(self, card: str) -> bool:
        """True if a tap of the card has only turned the page."""
        return False

    def is_read(self) -> bool:
        """Whether the last of its news is on show, or has been."""
        return True

    def animate(self) -> "tuple[int, Tune]":
        """A frame is on show: the milliseconds until the next (0 if there is none), and a sound to go with it."""
        return 0, ()

    def take_moment(self) -> str:
        """The moment to animate on the frame that is on show. It is given once."""
        played, self.has_played = self.has_played, True
        return "" if played else self.screen.moment

    def skip(self) -> bool:
        """End an animation. True if that is all that the input should do."""
        return False


def footer(canvas: "Canvas", button: str, label: str, selected: bool, *hints: str) -> None:
    """What a button does, and the first of the hints for the others that fits. `button` is a phrase."""
    button = say(button)
    canvas.text(button, 0, ROOM + 1, SMALL)
    x = len(button) * SMALL.width + 2
    font = BODY if selected and x + len(label) * BODY.width <= WIDTH - 15 else SMALL
    width = len(label) * font.width + 3
    if selected:
        canvas.box(x, ROOM, width, BODY.height)
    canvas.text(label, x + 2, ROOM + (font is SMALL), font, selected)
    for hint in hints:
        if x + width + 2 + len(hint) * SMALL.width <= WIDTH:
            canvas.text(hint, WIDTH - len(hint) * SMALL.width, ROOM + 1, SMALL)
            return
