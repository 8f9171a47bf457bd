"""Moving a token, acting on its space, and paying. Whoever cannot pay ends the game."""

from banker.games.junior.rules import cards
from banker.rules import ledger, turns
from banker.rules.events import Forgiven, Freed, Jailed, Moved, NoRent
from banker.rules.notes import BANK, Task
from banker.rules.state import FREE
from banker.rules.tasks import Debt, Shortfall

TYPE_CHECKING = False
if TYPE_CHECKING:
    from banker.games.junior.rules.state import JuniorState


def move(state: "JuniorState", player: int, steps: int, effect: str = "") -> None:
    """`effect` is that of the card which sends the token."""
    laps, end = divmod(state.at[player] + steps, len(state.board.spaces))
    state.at[player] = end
    state.tell(Moved(player, end))
    ledger.pay(state, BANK, player, laps * state.board.salary, "salary")
    land(state, player, end, effect)


def cost(state: "JuniorState", player: int, deed: int, effect: str = "") -> Debt | None:
    """What stopping at a place would come to. A rent's basis keeps its whole sum, in case places go towards it."""
    owner = state.owner[deed]
    if owner == player:
        return None
    if owner == BANK or effect == "ride":
        return Debt(player, owner, 0 if effect == "gift" else state.board.spaces[deed].price, "buy", deed)
    rent = state.rent(deed)
    return Debt(player, owner, rent, "rent", deed, ("set" if state.owns_set(deed) else "plain", rent))


def land(state: "JuniorState", player: int, index: int, effect: str = "") -> None:
    space = state.board.spaces[index]
    if space.group:
        debt = cost(state, player, index, effect)
        if debt:
            state.then(debt)
        else:
            state.tell(NoRent(player, index))
    elif space.kind == "chance":
        cards.draw(state, player)
    elif space.kind == "go_to_jail":
        state.at[player], state.jailed[player] = state.board.jail, 0
        state.tell(Jailed(player))


def free(state: "JuniorState", player: int, why: str) -> None:
    state.jailed[player] = FREE
    state.tell(Freed(player, why))


def fall_due(state: "JuniorState", debt: Debt) -> Task | None:
    player = debt.player
    short = debt.amount - state.cash[player]
    if short > 0 and debt.why != "buy" and state.options["advanced"] == "on" and player in state.owner:
        return debt.turned_into(Shortfall)
    ledger.pay(state, player, debt.creditor, min(debt.amount, state.cash[player]), debt.why, debt.space, debt.basis)
    if short > 0:
        state.tell(Forgiven(player, debt.creditor, short, debt.why, debt.space))
        turns.end_game(state, "broke")
    elif debt.why == "buy":
        ledger.hand_over(state, debt.space, player)
    elif debt.why == "fine":
        free(state, player, "fine")
    return None


def reduce(state: "JuniorState", debt: Debt, by: int) -> None:
    """The rest is owed next. There is no change."""
    state.then(debt.replaced({"amount": max(0, debt.amount - by)}))


def charge_again(state: "JuniorState", rent: Debt) -> None:
    """A fix or a correction may have changed an open rent. Places that have gone towards it still count."""
    debt = cost(state, rent.player, rent.space)
    if debt and debt.why == "rent":
        reduce(state, debt, rent.basis[1] - rent.amount)
    elif debt and state.cash[debt.player] >= debt.amount:  # Putting a slip right must not end the game.
        state.then(debt)
