"""Entering a name or the code with five buttons."""

from banker.ui.display import pages
from banker.ui.display.canvas import BOLD, LARGE, SMALL
from banker.ui.display.view import BACK, MENU, OK, View, footer
from banker.ui.text.language import say
from banker.ui.widgets.entries import LETTERS, MORE
from banker.ui.widgets.rows import Big, Row, heading

TYPE_CHECKING = False
if TYPE_CHECKING:
    from banker.ui.display.canvas import Canvas
    from banker.ui.widgets.entries import Keyboard, Secret
    from banker.ui.widgets.screen import Choice

_KEYS = LETTERS + MORE
_COLUMN = 43
_TOP = 14


class KeyboardView(View):
    """LEFT, OK and RIGHT each stand under a third of the keys and narrow them to it: any letter is three presses."""

    screen: "Keyboard"
    counts_every_ok = True

    def __init__(self, screen: "Keyboard") -> None:
        self.screen = screen
        self._keys = _KEYS

    def thirds(self) -> list[str]:
        keys = self._keys
        size = 9 if len(keys) > 9 else 3 if len(keys) > 3 else 1
        return [keys[third * size : (third + 1) * size] for third in range(3)]

    def draw(self, canvas: "Canvas") -> None:
        text = self.screen.text
        canvas.text(text + "_", 0, 0, BOLD)
        if not text:
            canvas.text(say("Where is the letter?"), 10, 3, SMALL)
        for third, keys in enumerate(self.thirds()):
            x = third * _COLUMN
            canvas.box(x, _TOP, _COLUMN - 2, 39)
            canvas.box(x + 1, _TOP + 1, _COLUMN - 4, 29, 0)
            font = SMALL if len(keys) > 3 else LARGE
            for place, key in enumerate(keys):
                label = "_" if key == " " else key
                left = x + 21 - font.width // 2 + (place % 3 - (len(keys) > 1)) * 12
                canvas.text(label, left, _TOP + (3 + place // 3 * 9 if font is SMALL else 8), font)
            button = ("<", say(OK), ">")[third]
            canvas.text(button, x + 21 - len(button) * SMALL.width // 2, _TOP + 31, SMALL, True)
        footer(canvas, MENU, say("Done"), False, say("BACK: rub out") if text else say(BACK), say(BACK))

    def move(self, by: int) -> None:
        keys = self.thirds()[by + 1]
        if keys == MORE:
            self._keys = self.screen.more()
        elif len(keys) == 1:
            self.screen.add(keys)
            self._keys = _KEYS
        elif keys:
            self._keys = keys

    def chosen(self) -> "Choice | None":
        """A full name ends with OK too, so that OK alone gets out."""
        screen = self.screen
        return screen.chosen() if len(screen.text) == screen.longest and self._keys == _KEYS else None

    def menu_choice(self) -> "Choice | None":
        return self.screen.chosen()

    def press_ok(self) -> None:
        self.move(0)

    def press_back(self) -> bool:
        text, keys = self.screen.text, self._keys
        if keys == _KEYS:
            self.screen.text = text[:-1]
        self._keys = _KEYS
        return bool(text) or keys != _KEYS


class SecretView(View):
    screen: "Secret"

    def __init__(self, screen: "Secret") -> None:
        self.screen = screen

    def draw(self, canvas: "Canvas") -> None:
        screen = self.screen
        rows = [heading(screen.title), Row(say("Press LEFT and RIGHT")), Big("*" * len(screen.presses) or "_")]
        pages.draw(canvas, pages.lay_out(rows), 4)
        footer(canvas, OK, screen.chosen().label, True, say(BACK))

    def move(self, by: int) -> None:
        self.screen.add(by > 0)
