"""Entering the family's own dice."""

from banker.games.gamer_base.rules import turn
from banker.games.gamer_base.rules.commands import RollBoth, RollDie
from banker.games.gamer_base.rules.state import as_gamer
from banker.games.gamer_base.screens import terms
from banker.rules import engine
from banker.ui.screens.dialogs import play
from banker.ui.text import words
from banker.ui.text.language import say
from banker.ui.widgets.amount import Amount
from banker.ui.widgets.going import show
from banker.ui.widgets.rows import Big, Row
from banker.ui.widgets.screen import Safe

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from banker.games.gamer_base.rules.state import GamerState
    from banker.panel import Panel
    from banker.ui.widgets.going import Go
    from banker.ui.widgets.rows import Description
    from banker.ui.widgets.screen import Action, Screen

    Side = int | str  # a number, or a face of the Power-up die

_NUMBERS = (1, 2, 3, 4, 5, 6)


class _Sides(Amount):
    """Its value is a place in `sides`."""

    sides: "Sequence[Side]"

    def describe(self) -> "Description":
        return dict(super().describe(), sides=list(self.sides))


def _roll_die(panel: "Panel", number: int) -> "Go":
    return play(panel, RollDie(number))


def enter_die(panel: "Panel", then: "Action" = _roll_die) -> "Screen":
    """`then` gets the number."""
    head = Row(say("{name} rolled", name=words.party(panel.state, engine.prompt(panel.state).player)))
    screen = Amount(lambda number: [head, Big(str(number))], 3, 1, 6, Safe("go", say("confirm|Go"), then))
    screen.id = "enter-die"
    screen.why_low = screen.why_high = say("A die shows 1 to 6.")
    return screen


def _sides(state: "GamerState", first: "Side | None") -> "Sequence[Side]":
    """What may be entered next."""
    faces = state.game.faces[1:]
    if first is not None:
        return faces if isinstance(first, int) else _NUMBERS
    die = "move" if state.turn in state.skips else turn.forced_first(state)
    return _NUMBERS if die == "move" else faces if die else _NUMBERS + faces


def enter_dice(panel: "Panel", first: "Side | None" = None) -> "Screen":
    """The family's own two dice, one after the other, in the order that they want to play them."""
    state = as_gamer(panel.state)
    head = Row(say("{name} rolled", name=words.party(state, state.turn)) if first is None else say("And the other die"))
    return enter_side(panel, head, _sides(state, first), Safe("go", say("confirm|Go"), _entered, first))


def enter_side(panel: "Panel", head: Row, offered: "Sequence[Side]", done: Safe) -> "Screen":
    """`done` gets the place of the side among those offered."""

    def rows(place: int) -> list[Row]:
        side = offered[place]
        return [head, Big(str(side) if isinstance(side, int) else terms.cause(panel, side))]

    screen = _Sides(rows, 2, 0, len(offered) - 1, done)
    screen.id, screen.sides = "enter-dice", offered
    return screen


def _entered(panel: "Panel", first: "Side | None", place: int) -> "Go":
    state = as_gamer(panel.state)
    side = _sides(state, first)[place]
    if first is None and state.turn not in state.skips:
        return show(enter_dice, side)
    if isinstance(side, str):
        assert isinstance(first, int)
        return play(panel, RollBoth(first, side, "move"))
    assert not isinstance(first, int)
    return play(panel, RollBoth(side, first, "power" if first else "move"))
