"""The Star abilities that more than one box has."""

from banker.games.gamer_base.rules import advice, coins, moves
from banker.games.gamer_base.rules.events import InVain

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from banker.games.gamer_base.rules.state import GamerState
    from banker.games.gamer_base.rules.tasks import Picking


def sweep(state: "GamerState", player: int) -> None:
    """Collect every coin on the board."""
    if not any(state.dropped):
        state.tell(InVain(player, "yoshi"))
    for space in range(len(state.dropped)):
        coins.pick_up(state, player, space)


def pay_by_dropping(state: "GamerState", amount: int) -> None:
    state.then(coins.drop(state, state.mover, amount, "ability"))


def dashes(state: "GamerState", task: "Picking", most: int) -> list[int]:
    return list(range(1, min(most, state.cash[task.player]) + 1))


def dash(state: "GamerState", task: "Picking", chosen: "Sequence[int]") -> None:
    """Drop some coins, and move that far."""
    if chosen:
        moves.move(state, chosen[0])
        pay_by_dropping(state, chosen[0])


def merit_of_dash(state: "GamerState", task: "Picking", steps: int) -> int:
    return advice.of_move(state, state.mover, steps, steps) if steps < state.cash[task.player] else -1


def hops(most: int) -> list[int]:
    return [way * steps for way in (1, -1) for steps in range(1, most + 1)]
