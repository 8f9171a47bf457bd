"""Entering the family's own two dice."""

from banker.rules import engine
from banker.rules.notes import Command
from banker.ui import dialogs
from banker.ui.amount import Amount
from banker.ui.rows import Big, Row
from banker.ui.widgets import Safe

TYPE_CHECKING = False
if TYPE_CHECKING:
    from banker.ui.panel import Panel
    from banker.ui.widgets import Screen

ON_DEMAND = True
# Only the total matters, and whether the dice match, so fifteen rolls stand for all thirty-six.
_ROLLS = [(int(pair[0]), int(pair[1])) for pair in "11 12 13 22 23 24 33 34 35 44 45 46 55 56 66".split()]  # noqa: SIM905
_SEVEN = _ROLLS.index((3, 4))


def enter(panel: "Panel") -> "Screen":
    name = panel.state.names[engine.prompt(panel.state).who]

    def show(place: int) -> list[Row]:
        first, second = _ROLLS[place]
        return [Row(name + " rolled"), Big(f"{first + second}" + (" double" if first == second else ""))]

    return Amount(show, _SEVEN, 0, len(_ROLLS) - 1, Safe("Go", _rolled))


def _rolled(panel: "Panel", place: int) -> None:
    dialogs.play(panel, Command("roll", items=_ROLLS[place]))
