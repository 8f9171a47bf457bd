"""Works a unit as a person does: presses buttons to reach a choice, and taps cards by name.

Moves and bots go by the ids of screens and choices. Tests of wording read the words, and may pick by label.
"""

import copy
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from host_sim import tray, typist
from host_sim.device.chips.ssd1306 import WIDTH
from host_sim.driver.reading import Reader
from host_sim.unit import Unit

_BETWEEN_OKS = 0.55  # seconds: any quicker is a double press
_LONGEST_LIST = 80
_LARGE = 16
_DIE = 10
_FOOTER_Y = 54


class NotOffered(Exception):
    """The unit refused, or has no such choice. The message holds what its screen said."""


def _counting_out(screen: Any, amount: int, notes: list[int]) -> list[str]:
    """The presses that reach an amount with these notes, tried on a copy of the screen."""
    screen, presses = copy.copy(screen), []
    if screen.index:
        screen.move(-1)
        presses.append("left")
    for note in notes:
        while abs(amount - screen.value) * 2 > note:
            while screen.step != note:
                screen.switch()
                presses.append("menu")
            presses.append("right" if amount > screen.value else "left")
            screen.move(1 if amount > screen.value else -1)
    return presses


class Table:
    """`watch` is called after every input."""

    def __init__(self, unit: Unit, watch: Callable[[], None] = lambda: None) -> None:
        self.unit = unit
        self._reader = Reader(unit)
        self.watch = watch
        self.inputs = 0
        self._watched_at = unit.now
        self._last_ok = -_BETWEEN_OKS

    @property
    def screen(self) -> str:
        return "\n".join(self.unit.lines())

    @property
    def prose(self) -> str:
        """The screen on one line, so that a sentence can be found wherever it wraps."""
        return " ".join(self.unit.lines())

    @property
    def selection(self) -> str:
        return next((word.text for word in self.unit.words() if word.selected), "")

    @property
    def large(self) -> list[str]:
        return [word.text for word in self.unit.words() if word.height == _LARGE]

    @property
    def banner(self) -> str:
        """The name in the lit band, which says whom the screen is for."""
        return self.band[0]

    @property
    def banner_cash(self) -> int:
        return int(re.sub(r"\D", "", self.band[-1]))

    @property
    def refused(self) -> bool:
        return self.unit.app is not None and self.screen_id.startswith("refused:")

    @property
    def widget(self) -> Any:
        """The top screen, as data."""
        return self.unit.app.panel.screen

    @property
    def screen_id(self) -> str:
        return str(self.widget.id)

    @property
    def player(self) -> str:
        """Whom the screen is for, or nothing if it is for the whole table."""
        seat = self.widget.player
        return str(self.unit.app.session.state.names[seat]) if seat >= 0 else ""

    @property
    def ids(self) -> list[str]:
        return [choice.id for choice in self.widget.choices]

    @property
    def offered(self) -> str:
        """The id of what OK would choose, or nothing if it would only turn the page."""
        choice = self.unit.app.keypad.view.chosen()
        return str(choice.id) if choice else ""

    @property
    def at_prompt(self) -> bool:
        return bool(self.unit.app.panel.at_prompt)

    def press(self, button: str) -> None:
        self._catch_up()
        if button == "ok":
            self.unit.wait(max(0, self._last_ok + _BETWEEN_OKS - self.unit.now))
            self._last_ok = self.unit.now
        self.unit.press(button)
        self._count()

    def tap(self, name: str) -> None:
        self._catch_up()
        self.unit.tap(self.uid(name))
        self._count()

    def uid(self, name: str) -> bytes:
        card = tray.card_named(tray.board_in_play(self.unit), name)
        if card is None:
            raise NotOffered(f"there is no card called {name}")
        return card.uid

    def select(self, wanted: str, whole: bool = False) -> None:
        """By id, or else by a label, as shown or in English. Unless it is `whole`, that may go on after a space."""
        labels = [choice.label.replace("\t", " ") for choice in self.widget.choices]
        if wanted in self.ids and not whole:
            self._move_to(self.ids.index(wanted))
        elif wanted in (english := [self._reader.text(label) for label in labels]):
            self._move_to(english.index(wanted))
        elif wanted in labels:
            self._move_to(labels.index(wanted))
        elif longer := [place for place, label in enumerate(english) if label.startswith(wanted + " ") and not whole]:
            self._move_to(longer[0])
        else:
            raise NotOffered(f"no {wanted!r} among {self.ids} on:\n{self.screen}")

    def _move_to(self, index: int) -> None:
        screen, view = self.widget, self.unit.app.keypad.view
        if screen.kind not in ("menu", "quiz", "dialog", "agreement"):
            return
        for _ in range(_LONGEST_LIST):
            ahead = index - (screen.index if screen.kind in ("menu", "quiz") else view.place)
            if not ahead:
                return
            goes_round = screen.kind in ("menu", "quiz") or (screen.wraps and view.place >= 0)
            is_far = goes_round and 2 * abs(ahead) > len(screen.choices)
            self.press("right" if (ahead > 0) != is_far else "left")
            screen, view = self.widget, self.unit.app.keypad.view
        raise AssertionError(f"the buttons never reach choice {index} on:\n{self.screen}")

    def type(self, text: str) -> None:
        """On the keyboard, ending with Done."""
        self.spell(text)
        self.press("menu")

    def spell(self, text: str) -> None:
        for letter in text:
            try:
                typist.type_letter(self.unit, letter, self.press)
            except ValueError as error:
                raise NotOffered(str(error)) from None

    def choose(self, *wanted: str) -> None:
        for each in wanted:
            self.select(each)
            self.confirm()

    def choose_players(self, *names: str) -> None:
        """By the whole name, since one may be the start of another."""
        for name in names:
            self.select(name, whole=True)
            self.confirm()

    def confirm(self) -> None:
        self.press("ok")
        self.check_accepted()

    def check_accepted(self) -> None:
        if self.refused:
            raise NotOffered(self.prose)

    def menu(self, *wanted: str) -> None:
        """The first may be in any submenu, which is opened on the way."""
        self.press("menu")
        self.choose(*(self._submenu_with(wanted[0]) if wanted else ()), *wanted)

    def _submenu_with(self, wanted: str) -> list[str]:
        """Its id, or nothing if the choice is in none, or is in the menu itself."""

        def has_it(menu: Any) -> bool:
            labels = (f"{self._reader.text(each.label)} " for each in menu.choices)
            return bool(menu.choice(wanted)) or any(label.startswith(f"{wanted} ") for label in labels)

        if has_it(self.widget):
            return []
        doors = [choice for choice in self.widget.choices if choice.id.startswith("menu:")]
        return [door.id for door in doors if has_it(door.action(self.unit.app.panel, *door.args))][:1]

    def read_on(self) -> None:
        """Turn past the pages that come before a question."""
        while self.widget.kind in ("dialog", "agreement") and self.unit.app.keypad.view.is_on_lead():
            self.press("ok")

    def dial(self, amount: int) -> None:
        """Set an amount as one counts out notes, from whichever note is quickest."""
        screen = self.widget
        if screen.kind != "amount" or not screen.low <= amount <= screen.high:
            why = screen.why(amount - screen.low) if screen.kind == "amount" else ""
            raise NotOffered(f"{amount} cannot be entered on:\n{self.screen}\n{why}")
        best = _counting_out(screen, amount, screen.notes)
        for first in range(1, len(screen.notes)):
            if abs(amount - screen.value) < len(best) * screen.notes[first]:
                best = min(best, _counting_out(screen, amount, screen.notes[first:]), key=len)
        for button in best:
            self.press(button)
        assert self.widget.value == amount

    def enter(self, amount: int) -> None:
        """Set an amount and confirm it, also if it is most of the player's cash."""
        self.dial(amount)
        self.confirm()
        if self.unit.app and self.screen_id == "most-cash":
            self.choose("yes")

    def go_home(self) -> None:
        """Back to the open prompt."""
        for _ in range(_LONGEST_LIST):
            if self.at_prompt:
                return
            self.press("ok" if self.screen_id == "do-sum" else "back")  # At a sum, BACK would offer to undo.
        raise AssertionError(f"BACK never leads home from:\n{self.screen}")

    def restart(self) -> None:
        self.unit.power_off()
        self.unit.power_on()
        self.watch()

    @contextmanager
    def uncounted(self) -> Iterator[None]:
        inputs = self.inputs
        try:
            yield
        finally:
            self.inputs = inputs

    @property
    def band(self) -> list[str]:
        """The words in the lit band: a name, what they are to do, and their cash."""
        pixels = self.unit.pixels()
        words = [word for word in self.unit.words() if word.y < _FOOTER_Y and not word.selected]
        dice_rows = [word.y for word in words if not word.x and word.text.startswith("(")]
        words = [word for word in words if not any(0 <= word.y - top < _DIE for top in dice_rows)]
        return [word.text for word in words if pixels[word.y // 8 * WIDTH] >> word.y % 8 & 1 and word.x]

    def _count(self) -> None:
        self.inputs += 1
        self._watched_at = self.unit.now
        self.watch()

    def _catch_up(self) -> None:
        """The screen may have changed while the table waited."""
        if self.unit.now != self._watched_at:
            self.watch()
