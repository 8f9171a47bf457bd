"""Gamer as the shared rules see it: its options, set-up and scoring."""

from banker.rules import ledger, options
from banker.rules.game import Game
from banker.rules.gamer import bosses, coins, jail, moves, numbers, picks, powers, stars, turn
from banker.rules.gamer.state import GamerState
from banker.rules.notes import BANK, Refused
from banker.rules.options import Option
from banker.rules.state import FREE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from banker.rules.board import Board

_START_COINS = 10
COINS_A_STACK = 5
POINTS_A_STACK = 10


class Gamer(Game):
    options = (
        options.DICE,
        options.RENT,
        Option("auctions", ("aloud", "in-turn")),
        Option("order", ("ask", "move-first", "power-first")),
        Option("short", ("sell", "forgive")),
        Option("party", ("no", "yes"), at_start=True),
    )

    def blank(self, board: "Board", names: list[str]) -> GamerState:
        return GamerState(self, board, names)

    def set_up(self, state: GamerState, choices: "dict[str, Any]") -> None:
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
        state.bosses = list(choices.get("bosses", bosses.usual(board, players)))
        if len(state.teams) != players or len(set(state.characters)) < len(state.characters) or not state.bosses:
            raise Refused("teams")
        state.at = [0] * len(state.seats)
        state.jailed = [FREE] * len(state.seats)
        state.box = choices.get("box", 0)
        state.boosts = dict(choices.get("boosts", {}))
        for name, number in choices.get("numbers", {}).items():
            numbers.adopt(state, name, number)
        for player in state.players():
            ledger.pay(state, BANK, player, _START_COINS * (2 if players == 2 else 1), "start")

    def begin_turn(self, state: GamerState) -> None:
        turn.begin(state)

    def worth(self, state: GamerState, player: int) -> int:
        return sum(points(state, player))

    def tie_break(self, state: GamerState, player: int) -> int:
        return state.owner.count(player) + len(state.won[player])

    def raisable(self, state: GamerState, player: int) -> int:
        deeds = state.deeds(player) if coins.must_sell(state, player) else []
        return state.cash[player] + sum(state.board.spaces[deed].price for deed in deeds)

    def must_raise(self, state: GamerState, player: int) -> bool:
        return coins.must_sell(state, player)

    def is_asked_to_bid(self, state: GamerState, player: int, highest: int) -> bool:
        return state.cash[player] > highest

    def check_may_trade(self, state: GamerState, player: int) -> None:
        if any(task.kind == "auction" for task in state.tasks):
            raise Refused("auction")


def points(state: GamerState, player: int) -> tuple[int, int, int]:
    """For properties, for bosses and for coins."""
    board = state.board
    return (
        sum(board.parts["points"][board.spaces[deed].group] for deed in state.deeds(player)),
        sum(bosses.named(board, boss).points for boss in state.won[player]),
        state.cash[player] // COINS_A_STACK * POINTS_A_STACK,
    )


GAME = Gamer(
    (turn.STEPS, moves.STEPS, jail.STEPS, powers.STEPS, stars.STEPS, picks.STEPS, bosses.STEPS),
    (
        turn.COMMANDS,
        moves.COMMANDS,
        jail.COMMANDS,
        stars.COMMANDS,
        picks.COMMANDS,
        bosses.COMMANDS,
        {"sell": coins.sell, "correct": numbers.correct},
    ),
)
