"""Who may go for a boss card, and the bonuses that more than one box gives its winner."""

from banker.games.gamer_base.rules import advice, bosses, jail
from banker.games.gamer_base.rules.events import CannotFight, InVain
from banker.games.gamer_base.rules.picks import SPACE, TOKEN, PickRule
from banker.games.gamer_base.rules.tasks import Picking
from banker.rules import ledger
from banker.rules.events import Moved
from banker.rules.notes import BANK
from banker.rules.state import FREE
from banker.rules.tasks import Auction

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from banker.games.gamer_base.rules.state import GamerState


def admit(state: "GamerState", player: int, boss: str) -> bool:
    """Whether the player can go for it. If not, the table is told why."""
    barred = all(state.jailed[token] != FREE for token in state.tokens(player))
    if not barred and state.cash[player] >= bosses.named(state.board, boss).cost:
        return True
    state.tell(CannotFight(player, "jail" if barred else "short"))
    return False


def take_cheapest(state: "GamerState", player: int, why: str) -> None:
    deed = state.cheapest(BANK)
    if deed is None:
        state.tell(InVain(player, why))
    else:
        ledger.hand_over(state, deed, player)


def _for_sale(state: "GamerState", task: Picking) -> list[int]:
    board = state.board
    others = [deed for deed in board.deeds if state.owner[deed] not in (BANK, task.player)]
    return [deed for deed in others if board.spaces[deed].price <= state.cash[task.player]]


def _buy_out(state: "GamerState", task: Picking, chosen: "Sequence[int]") -> None:
    for deed in chosen:
        ledger.pay(state, task.player, state.owner[deed], state.board.spaces[deed].price, "buy", deed)
        ledger.hand_over(state, deed, task.player)


def _swappable(state: "GamerState", task: Picking) -> list[int]:
    owned = [deed for deed in state.board.deeds if state.owner[deed] != BANK]
    return owned if len({state.owner[deed] for deed in owned}) > 1 else []


def _swap_deeds(state: "GamerState", task: Picking, chosen: "Sequence[int]") -> None:
    owners = [state.owner[deed] for deed in chosen]
    for deed, owner in zip(chosen, reversed(owners)):
        ledger.hand_over(state, deed, owner)


def _park(state: "GamerState", task: Picking, chosen: "Sequence[int]") -> None:
    token = chosen[0]
    jail.free(state, token)
    state.at[token] = state.board.next_of("parking", 0)
    state.tell(Moved(token, state.at[token], "sent"))


def auction(state: "GamerState", task: Picking, chosen: "Sequence[int]") -> None:
    for deed in chosen:
        state.then(Auction(task.player, deed))


def at_large(state: "GamerState", task: Picking) -> list[int]:
    return [token for token in state.rivals(task.player) if state.jailed[token] == FREE]


def imprison(state: "GamerState", task: Picking, chosen: "Sequence[int]") -> None:
    for token in chosen:
        jail.send(state, token)


def _merit_of_buying(state: "GamerState", task: Picking, deed: int) -> int:
    return advice.price(state, deed) if state.cash[task.player] > advice.price(state, deed) else -1


def _merit_of_swapping(state: "GamerState", task: Picking, own: int) -> int:
    player = task.player
    theirs = [deed for deed in state.board.deeds if state.owner[deed] not in (BANK, player)]
    return max(advice.of_swap(state, player, own, deed) for deed in theirs) if state.owner[own] == player else 0


def _merit_of_parking(state: "GamerState", task: Picking, token: int) -> int:
    return (state.jailed[token] != FREE) * (1 if state.seats[token] == task.player else -1)


def merit_of_auction(state: "GamerState", task: Picking, deed: int) -> int:
    owner = state.owner[deed]
    return advice.price(state, deed) * (-1 if owner == task.player else 1 if owner == BANK else 2)


def every_deed(state: "GamerState", task: Picking) -> list[int]:
    return state.board.deeds


BUY_OUT = PickRule(SPACE, "buy-out", _for_sale, _buy_out, _merit_of_buying, optional=True)
SWAP = PickRule(SPACE, "swap", _swappable, _swap_deeds, _merit_of_swapping, optional=True, least=2, most=2)
PARK = PickRule(TOKEN, "park", lambda state, task: list(range(len(state.seats))), _park, _merit_of_parking)
