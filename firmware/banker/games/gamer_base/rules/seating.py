"""Seating the teams, and handing out the coins and the bosses."""

from banker.games.gamer_base.rules import bosses, numbers
from banker.games.gamer_base.rules.state import GamerState
from banker.rules import ledger
from banker.rules.notes import BANK, Refused
from banker.rules.state import FREE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


START_COINS = 10


def set_up(state: GamerState, choices: "dict[str, Any]") -> None:
    """`choices` may hold `teams` (character ids, by player), `bosses`, `boosts`, `box` and `numbers`."""
    board, players = state.board, len(state.names)
    known = board.parts["characters"]
    by_name = dict(zip(board.tokens, known))
    state.teams = [list(team) for team in choices.get("teams") or [[by_name.get(name)] for name in state.names]]
    party = state.options["party"] == "yes"
    for player, team in enumerate(state.teams):
        fits = 2 <= len(team) <= 3 if party else 1 <= len(team) <= (2 if players == 2 else 1)
        if not fits or len({character for character in team if character in known}) < len(team):
            raise Refused("teams")
        for character in team[:1] if party else team:
            state.characters.append(character)
            state.seats.append(player)
    state.bosses = list(choices.get("bosses", bosses.usual(state.game, board, players)))
    if len(state.teams) != players or len(set(state.characters)) < len(state.characters) or not state.bosses:
        raise Refused("teams")
    state.at = [0] * len(state.seats)
    state.jailed = [FREE] * len(state.seats)
    state.box = choices.get("box", 0)
    state.boosts = dict(choices.get("boosts", {}))
    numbers.adopt(state, choices.get("numbers", {}))
    for player in state.players():
        ledger.pay(state, BANK, player, START_COINS * (2 if players == 2 else 1), "start")
