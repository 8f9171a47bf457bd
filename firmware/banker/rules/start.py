"""Starts a game."""

from banker.rules import dice, engine, options, turns
from banker.rules.board import Board
from banker.rules.events import Started
from banker.rules.game import MAX_NAME, MAX_PLAYERS, MIN_PLAYERS
from banker.rules.notes import Event, Refused

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from banker.rules.game import Game
    from banker.rules.state import State


def new_game(
    game: "Game",
    board: Board,
    names: list[str],
    chosen: "dict[str, Any]",
    seed: int,
    first: int | None = None,
    choices: "dict[str, Any] | None" = None,
) -> "tuple[State, list[Event]]":
    """`chosen` holds the options that differ from the defaults. Without `first`, the players roll for it."""
    if not MIN_PLAYERS <= len(names) <= MAX_PLAYERS:
        raise Refused("players")
    if len(set(names)) < len(names) or not all(0 < len(name) <= MAX_NAME for name in names):
        raise Refused("names")
    state = game.blank(board, list(names))
    state.options = options.complete(game, board, chosen)
    state.pieces = dict((choices or {}).get("pieces", {}))
    levels = (choices or {}).get("computer", ())
    if any(levels):
        if len(levels) != len(names) or all(levels):
            raise Refused("last-person")
        state.computer = list(levels)
    state.seed = seed
    rolls: list[int] = []
    if first is None:
        first, rolls = _roll_off(state)
    state.check_playing(first)
    state.first = state.turn = first
    state.tell(Started(first, rolls))
    game.set_up(state, choices or {})
    options.pay_head_starts(state, [])
    turns.record_worth(state)
    turns.begin(state)
    engine.settle(state)
    return state, state.events


def _roll_off(state: "State") -> tuple[int, list[int]]:
    """The winner, and each player's die in the deciding round (0 for those already beaten)."""
    rolls = [1] * len(state.names)
    while True:
        highest = max(rolls)
        if rolls.count(highest) == 1:
            return rolls.index(highest), rolls
        rolls = [dice.die(state) if roll == highest else 0 for roll in rolls]
