"""The ways that coins change hands by a character's doing. What is taken is a debt, since the victim may be short."""

from banker.games.gamer_base.rules.commands import SellDeed
from banker.rules import debts, ledger
from banker.rules.notes import BANK, FLOOR, Refused
from banker.rules.tasks import Debt

TYPE_CHECKING = False
if TYPE_CHECKING:
    from banker.games.gamer_base.rules.state import GamerState
    from banker.rules.game import Game


def collect(state: "GamerState", player: int, amount: int, why: str) -> None:
    ledger.pay(state, BANK, player, amount, why)


def pick_up(state: "GamerState", player: int, space: int) -> None:
    ledger.pay(state, FLOOR, player, state.dropped[space], "pick-up", space)


def drop(state: "GamerState", token: int, amount: int, why: str) -> Debt:
    return Debt(state.seats[token], FLOOR, amount, why, state.at[token])


def take(victim: int, taker: int, amount: int, why: str) -> Debt:
    return Debt(victim, taker, amount, why)


def take_from_each(state: "GamerState", taker: int, amount: int, why: str) -> None:
    state.then(*[take(victim, taker, amount, why) for victim in state.players(state.turn) if victim != taker])


def must_sell(state: "GamerState", player: int) -> bool:
    return state.options["short"] == "sell" and player in state.owner


def _sell(state: "GamerState", command: SellDeed) -> None:
    """The bank buys only from a player who is short."""
    owner = state.owner_of(command.deed)
    if not must_sell(state, owner) or state.cash[owner] >= debts.owed(state, owner):
        raise Refused("not-short", owner)
    ledger.pay(state, BANK, owner, state.board.spaces[command.deed].price, "sell", command.deed)
    ledger.hand_over(state, command.deed, BANK)


def add_rules(game: "Game[GamerState]") -> None:
    game.on_command(SellDeed, _sell)
