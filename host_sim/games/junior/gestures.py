"""How Junior's own moves are made on the unit."""

from banker.games.junior.rules.commands import Choose, Roll, UseJailCard
from banker.rules.notes import NOWHERE
from banker.rules.state import State
from banker.ui import cards
from host_sim.cases import gestures
from host_sim.cases.gestures import Gestures, answer, on
from host_sim.driver import moves
from host_sim.driver.table import NotOffered, Table


@moves.move
def roll(table: Table, number: int | None = None) -> None:
    """With the family's own die, or with none for the unit's."""
    table.choose("roll")
    if number is not None:
        table.enter(number)


def _roll(table: Table, state: State, command: Roll) -> None:
    """A prisoner first uses the key, if that leads to a roll."""
    if command.number not in range(1, 7):
        raise NotOffered(f"a die cannot show {command.number}")
    if "use-card" in table.ids and f"token-{state.piece(state.turn).lower()}" not in state.data()["kept"]:
        moves.answer(table, "use-card")
    roll(table, command.number)


def _choose(table: Table, state: State, command: Choose) -> None:
    moves.answer(table, "read" if command.space == NOWHERE else cards.of_deed(command.space))


GESTURES: Gestures = {
    **gestures.GESTURES,
    **on(Roll, _roll),
    **on(Choose, _choose),
    UseJailCard: answer("use-card"),
}
