"""A game of Junior without end. Runs on MicroPython.

The one liberty taken with the rules is that the purses are filled again when one runs low.
"""

from banker.games.junior.rules.commands import Choose
from banker.rules.answers import answers
from host_sim.games.parts import LongGame

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from banker.games.junior.rules.state import JuniorState
    from banker.rules.notes import Command

_LOW = 150  # enough for a bot to play on for a good while
_FULL = 300


class JuniorLongGame(LongGame):
    def prolonged(self, state: "Any") -> "Any":
        if min(state.cash) < _LOW:
            state = state.copy()
            state.cash = [_FULL] * len(state.cash)
        return state

    def has_far_to_go(self, state: "JuniorState") -> bool:
        return min(state.cash) >= _LOW

    def wishes(self, state: "JuniorState", luck: int) -> "Iterator[Command]":
        choices = [answer.command for answer in answers(state) if isinstance(answer.command, Choose)]
        if choices:
            yield choices[luck % len(choices)]
