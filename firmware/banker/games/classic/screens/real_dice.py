"""Entering the family's own white dice."""

from banker.games.classic.rules.commands import Roll
from banker.games.classic.rules.state import classic
from banker.rules import engine
from banker.ui.screens import dialogs
from banker.ui.text import words
from banker.ui.text.language import say
from banker.ui.widgets.amount import Amount
from banker.ui.widgets.rows import Big, Row
from banker.ui.widgets.screen import Safe

TYPE_CHECKING = False
if TYPE_CHECKING:
    from banker.panel import Panel
    from banker.ui.widgets.going import Go
    from banker.ui.widgets.rows import Description
    from banker.ui.widgets.screen import Choice, Screen

_LIKELIEST = 7
_LEAST = 2
_MOST = 12


class _Total(Amount):
    """Only the total matters, and whether the dice match."""

    id = "dice-total"

    def __init__(self, title: str, done: "Choice") -> None:
        super().__init__(self._rows, _LIKELIEST, _LEAST, _MOST, done)
        self._title = title

    def why(self, way: int) -> str:
        return say("Two dice make 2 to 12.")

    def _rows(self, total: int) -> list[Row]:
        shown = say("{total} double", total=total) if self._double else str(total)
        return [Row(self._title), Big(shown)]

    def describe(self) -> "Description":
        return dict(super().describe(), double=self._double)

    def set(self, value: int) -> None:
        super().set(value)
        self._double = self.value in (_LEAST, _MOST)

    def switch_hint(self) -> str:
        if self.value % 2 or self.value in (_LEAST, _MOST):
            return ""
        return say("not a double") if self._double else say("it is a double")

    def switch(self) -> None:
        if self.switch_hint():
            self._double = not self._double

    def chosen(self) -> "Choice":
        lower = self.value // 2 if self._double else (self.value - 1) // 2
        return self.choices[0].given((lower, self.value - lower))

    def follow(self, old: "Screen") -> None:
        if isinstance(old, _Total):
            self.value, self._double = old.value, old._double


def enter(panel: "Panel") -> "Screen":
    state = classic(panel.state)
    prompt = engine.prompt(state)
    if not state.throws_three(prompt):
        return _Total(
            say("{name} rolled", name=words.party(state, prompt.player)), Safe("go", say("confirm|Go"), _rolled)
        )
    from banker.games.classic.screens import speed_die

    return _Total(say("The white dice"), Safe("next", say("Next"), speed_die.enter))


def _rolled(panel: "Panel", faces: tuple[int, int]) -> "Go":
    return dialogs.play(panel, Roll(faces))
