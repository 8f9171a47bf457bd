"""How good an answer looks to the player asked, so that the one OK gives is never plainly the worse."""

from banker.games.gamer_base.rules import moves
from banker.rules.notes import BANK
from banker.rules.tasks import Move

TYPE_CHECKING = False
if TYPE_CHECKING:
    from banker.games.gamer_base.rules.state import GamerState
    from banker.games.gamer_base.rules.tasks import Picking

_A_BLOCK = 3  # coins, about
A_DEED = 5  # For each coin of its price, a deed scores what this many coins do.


def price(state: "GamerState", deed: int) -> int:
    return state.board.spaces[deed].price


def of_any(state: "GamerState", task: "Picking", option: int) -> int:
    """For a pick in which every option is as good."""
    return 1


def of_hit(state: "GamerState", task: "Picking", token: int) -> int:
    """Coins that fall on the way of a move still to come count twice."""
    if task.player != state.actor():
        return 1  # They are choosing which of their own is hit.
    _, dropped, taken = next(hit for hit in state.hits(task.pick) if hit[0] == token)
    lost = min(dropped + taken, state.game.raisable(state, state.seats[token]))
    ways = [state.way(later.steps) for later in state.tasks if isinstance(later, Move)]
    return lost * (2 if dropped and any(state.at[token] in way for way in ways) else 1)


def of_steps(state: "GamerState", task: "Picking", steps: int) -> int:
    return of_move(state, state.mover, steps)


def of_swap(state: "GamerState", player: int, first: int, second: int) -> int:
    """Of two deeds changing owners."""
    gain = price(state, second) - price(state, first)
    return gain if state.owner[first] == player else -gain if state.owner[second] == player else 0


def of_move(state: "GamerState", token: int, steps: int, cost: int = 0) -> int:
    way = state.game.path(state, state.at[token], steps)
    end, player = state.board.spaces[way[-1]], state.seats[token]
    gain = sum(state.dropped[space] for space in way) - cost + (state.board.salary if steps > 0 and 0 in way else 0)
    if end.group and state.owner[end.index] == BANK:
        return gain + (end.price if state.cash[player] + gain > end.price else 0)
    if end.group:
        return gain - (state.rent(end.index) if state.owner[end.index] != player else 0)
    return gain + {"block": _A_BLOCK, "thwomp": -moves.THWOMP, "go_to_jail": -state.board.fine}.get(end.kind, 0)
