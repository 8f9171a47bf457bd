"""How good each answer to a card looks, so that OK alone is never a plainly bad one."""

from banker.games.junior.rules import cards, moves
from banker.rules.notes import BANK, NOWHERE, Task
from banker.rules.tasks import Debt

TYPE_CHECKING = False
if TYPE_CHECKING:
    from banker.games.junior.rules.state import JuniorState

RUIN = -100


def salary(state: "JuniorState", player: int, space: int) -> int:
    """For going forward to a space."""
    return state.board.salary if space <= state.at[player] else 0


def is_too_dear(state: "JuniorState", debt: Debt) -> bool:
    """For a player who has still to go there."""
    return debt.amount > state.cash[debt.player] + salary(state, debt.player, debt.space)


def merit(state: "JuniorState", task: Task, space: int) -> int:
    """In half coins. A place is worth a little more than its price, and more again if it makes a pair."""
    player, spaces = task.player, state.board.spaces
    if space == NOWHERE:
        return 1
    price = spaces[space].price
    if isinstance(task, Debt):
        # The cheapest that settles it, or else the dearest.
        left = task.amount - state.cash[player] - price
        return -price - state.owns_set(space) * price if left <= 0 else RUIN - left
    gain = 2 * salary(state, player, space) - 2 * (spaces[space].kind == "go_to_jail") * (1 + state.board.salary)
    debt = moves.cost(state, player, space, cards.effect_of(task)) if price else None
    if not debt:
        return gain
    gain += RUIN * is_too_dear(state, debt) - (2 if debt.creditor == BANK else 3) * debt.amount
    if debt.why == "buy":
        gain += price * (5 if any(state.owner[deed] == player for deed in state.board.set_of(space)) else 3)
    return gain


def best_first(state: "JuniorState", task: Task) -> list[int]:
    """The rest keep their order."""
    spaces = cards.options(state, task)
    best = max(spaces, key=lambda space: merit(state, task, space))
    return [best] + [space for space in spaces if space != best]
