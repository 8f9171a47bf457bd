"""A game of a Gamer box without end. Runs on MicroPython.

The one liberty taken with the rules is that the bosses are dealt again when only the last is left.
"""

from banker.games.gamer_base.rules import picks
from banker.games.gamer_base.rules.commands import Choose, ChooseOrder, SellDeed, Skip
from banker.games.gamer_base.rules.tasks import Picking, Prisoner, WhichOrder
from banker.rules import engine
from banker.rules.commands import Pass, PayFine
from banker.rules.notes import Command
from banker.rules.tasks import ToRoll
from host_sim.games.parts import LongGame

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence
    from typing import Any

    from banker.games.gamer_base.rules.state import GamerState
    from banker.rules.board import Board

_PLENTY_OF_BOSSES = 6


class GamerLongGame(LongGame):
    def seats(self, board: "Board") -> list[str]:
        """Only characters whose abilities are built in."""
        cast = board.parts["characters"]
        return [name for seat, name in enumerate(board.tokens) if cast[seat] in board.parts["boosts"]]

    def prolonged(self, state: "Any") -> "Any":
        if len(state.bosses) == 1 and isinstance(engine.prompt(state), ToRoll):
            state = state.copy()
            state.bosses = [boss[0] for boss in state.board.parts["bosses"]]
            state.won = [[] for _ in state.names]
        return state

    def has_far_to_go(self, state: "GamerState") -> bool:
        return len(state.bosses) >= _PLENTY_OF_BOSSES

    def ways_to_raise(self, deeds: "Sequence[int]") -> "Iterator[Command]":
        for deed in deeds:
            yield SellDeed(deed)

    def wishes(self, state: "GamerState", luck: int) -> "Iterator[Command]":
        task = engine.prompt(state)
        if hasattr(task, "boss") and not luck % 4:
            yield Pass()
        elif isinstance(task, WhichOrder):
            yield ChooseOrder("move" if luck % 2 else "power")
        elif isinstance(task, Picking):
            offered = picks.rule_of(state, task).options(state, task)
            yield Choose(offered[luck % len(offered)])
            yield Skip()
        elif isinstance(task, Prisoner) and not luck % 2:
            yield PayFine()
