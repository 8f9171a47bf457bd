"""Money that is owed, rents among it."""

from banker.rules import ledger
from banker.rules.commands import Claim, Pay, Waive
from banker.rules.events import Claimed, Forgiven, Waived
from banker.rules.notes import EACH, NOWHERE, Refused, Task
from banker.rules.tasks import Bill, Debt, LapsingClaim, Shortfall

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from banker.rules.game import Game
    from banker.rules.generic import AnyState
    from banker.rules.state import State


def total(state: "State", debt: Debt) -> int:
    return debt.amount * (len(state.others(debt.player)) if debt.creditor == EACH else 1)


def of(state: "State", player: int) -> list[Debt]:
    """The player's open debts, the most pressing last."""
    return [task for task in state.tasks if isinstance(task, Debt) and task.player == player]


def owed(state: "State", player: int) -> int:
    return sum(total(state, debt) for debt in of(state, player))


def check_may_spend(state: "State", player: int) -> None:
    if of(state, player):
        raise Refused("owes", player)


def is_hopeless(state: "State", debt: Debt) -> bool:
    return state.game.raisable(state, debt.player) < total(state, debt)


def open_rent(state: "State", payer: int, owner: int) -> Debt | None:
    for debt in reversed(of(state, payer)):
        if debt.why == "rent" and debt.creditor == owner:
            return debt
    return None


def charge_rent(state: "State", payer: int, owner: int, deed: int, amount: int, basis: "Sequence[Any]") -> None:
    mode = state.options["rent"]
    rent = (Bill if mode == "ask" else Debt)(payer, owner, amount, "rent", deed, basis)
    if mode == "claim":
        state.claims.append(rent)
    else:
        state.then(rent)


def lapse_claims(state: "State") -> None:
    """Drop the rents that were not claimed before the next player rolled."""
    state.claims = [claim for claim in state.claims if not isinstance(claim, LapsingClaim)]


def mark_claims_lapsing(state: "State") -> None:
    """The turn has passed, so each unclaimed rent now lasts only until the next roll."""
    state.claims = [claim.turned_into(LapsingClaim) for claim in state.claims]


def forgive(state: "State", rent: Debt) -> None:
    state.tasks.remove(rent)
    state.tell(Waived(rent.creditor, rent.player, rent.space, rent.amount))


def _fall_due(state: "State", debt: Debt) -> Task | None:
    cash = state.cash[debt.player]
    if cash < total(state, debt) and state.game.must_raise(state, debt.player):
        return debt.turned_into(Shortfall)
    if type(debt) is not Debt and debt.amount and cash:
        return debt.turned_into(Bill)
    _settle(state, debt)
    return None


def _settle(state: "State", debt: Debt) -> None:
    for payee in state.others(debt.player) if debt.creditor == EACH else (debt.creditor,):
        amount = min(debt.amount, state.cash[debt.player])
        ledger.pay(state, debt.player, payee, amount, debt.why, debt.space, debt.basis)
        if amount < debt.amount:
            state.tell(Forgiven(debt.player, payee, debt.amount - amount, debt.why, debt.space))


def _pay(state: "State", command: Pay) -> None:
    _settle(state, state.answer(Bill))


def _waive(state: "State", command: Waive) -> None:
    rent = state.tasks[-1]
    if not isinstance(rent, Debt) or rent.why != "rent":
        raise Refused("no-rent")
    if state.level_of(rent.creditor):
        raise Refused("computer", rent.creditor)
    forgive(state, rent)


def _claim(state: "State", command: Claim) -> None:
    for claim in state.claims:
        if command.deed in (NOWHERE, claim.space):
            state.claims.remove(claim)
            state.tell(Claimed(claim.creditor, claim.player, claim.space, claim.amount))
            state.then(claim.turned_into(Debt))
            return
    raise Refused("no-rent")


def add_rules(game: "Game[AnyState]") -> None:
    for kind in (Debt, Bill, Shortfall):
        game.on_task(kind, _fall_due)
    game.on_command(Pay, _pay)
    game.on_command(Waive, _waive)
    game.on_command(Claim, _claim)
