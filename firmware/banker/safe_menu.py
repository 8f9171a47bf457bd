"""What runs in place of an app that keeps failing. It needs no rules, screens, reader or working store."""

from time import ticks_diff, ticks_ms

from banker import crash_log, watchdog
from banker.devices import open_buttons, open_display, set_up_display
from banker.drivers import oled
from banker.ui.display.canvas import BODY, BOLD, SMALL, WIDTH, Canvas, fitting

_CHOICES = 3
_BLANK_AFTER_MS = 600_000


def say(sentence: str) -> str:
    """The language may be what keeps failing, and then this is English."""
    try:
        from banker.ui.text import language

        return language.say(sentence)
    except Exception:
        return sentence


class SafeMenu:
    session = board = None

    def __init__(self) -> None:
        self.canvas = Canvas()
        self._display = open_display()
        try:
            from banker.store.settings import Settings

            settings = Settings()
            set_up_display(self._display, settings)
            if watchdog.is_first_safe_menu():  # A language that hangs the unit gets no second try.
                from banker.ui.text import language

                language.speak(settings.get("language", language.ENGLISH))
        except Exception as error:  # The store may be what keeps failing. The picture is then shifted or upside down.
            crash_log.add_exception(error)
        self._buttons = open_buttons()
        self._index = 0
        self._dark = False
        self._pressed_at = ticks_ms()
        self._draw()

    def wanted_card(self) -> None:
        return None

    def step(self) -> None:
        watchdog.enter(watchdog.SAFE_MENU)
        press = self._buttons.next()
        if press:
            if not self._dark:
                self._answer(press.button)
            self._pressed_at = press.at
            self._dark = False
        elif ticks_diff(ticks_ms(), self._pressed_at) > _BLANK_AFTER_MS:
            self._dark = True
        self._display.set_light(oled.OFF if self._dark else oled.BRIGHT)
        self._display.step()

    def sleep(self) -> None:
        self._buttons.wait(100, 10)

    def _answer(self, button: str) -> None:
        trouble = ""
        if button == "ok":
            try:
                trouble = _change_game(self._index == 1) if self._index else ""
            except Exception as error:
                crash_log.add_exception(error)
                trouble = say("That did not work.")
            if not trouble:
                watchdog.try_again()
        elif button in ("left", "right"):
            self._index = (self._index + (1 if button == "right" else -1)) % _CHOICES
        self._draw(trouble)

    def _draw(self, trouble: str = "") -> None:
        canvas = self.canvas
        canvas.clear()
        title = say("I keep going wrong")
        labels = (say("Try again"), say("Undo the last step"), say("Set the game aside"))
        notes = (say("Your game is saved."), say("Then check the board."), say("It stays in Saved games."))
        canvas.text(title, 0, 0, fitting(title, BOLD))
        for index, label in enumerate(labels):
            y = 14 + index * BODY.height
            canvas.box(0, y, WIDTH, BODY.height, int(index == self._index))
            canvas.text(label, 1, y, fitting(label, BODY, WIDTH - 1), index == self._index)
        canvas.text(trouble or notes[self._index], 0, 46, SMALL)
        canvas.text(say("OK Pick"), 0, 55, SMALL)
        canvas.text(f"<{self._index + 1}/{_CHOICES}>", WIDTH - 5 * SMALL.width, 55, SMALL)
        self._display.show(canvas.frame)


def _change_game(undo: bool) -> str:
    """Undo its last step, or else set it aside. Returns why not, or nothing."""
    from banker.store import shelf
    from banker.store.settings import Settings

    settings, slots = Settings(), shelf.slots()
    slot = settings.get("game")
    if slot == 0 or not slots:
        return say("No game is open.")
    if not undo:
        settings.set("game", 0)
        return ""
    journal = shelf.open_game(slot if slot in slots else slots[-1])
    if not journal.undoable():
        return say("Nothing to undo.")
    journal.undo(journal.played)
    return ""
