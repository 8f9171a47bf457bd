"""Correcting an unverified number in mid-game. Whatever still hangs on the old number is put right with it."""

from banker.games.gamer_base.rules import jail, numbers
from banker.rules import ledger
from banker.rules.corrections import Correct
from banker.rules.events import Corrected, Moved
from banker.rules.notes import BANK, FLOOR
from banker.rules.tasks import Debt

TYPE_CHECKING = False
if TYPE_CHECKING:
    from banker.games.gamer_base.rules.state import GamerState


def correct(state: "GamerState", command: Correct) -> None:
    for name in [command.name] + list(command.others):
        before = state.board
        numbers.adopt(state, {name: command.number})
        state.tell(Corrected(name, command.number))
        changed = [old.index for old, new in zip(before.spaces, state.board.spaces) if old.kind != new.kind]
        if changed:
            _change_places(state, changed[0], changed[1])
    state.tasks = [_at_present_rent(state, task) if isinstance(task, Debt) else task for task in state.tasks]
    state.claims = [_at_present_rent(state, claim) for claim in state.claims]
    for token, misses in enumerate(state.jailed):
        if misses >= numbers.value(state, "jail-tries"):
            jail.free(state, token)


def _at_present_rent(state: "GamerState", debt: Debt) -> Debt:
    if debt.why != "rent":
        return debt
    rent = state.board.spaces[debt.space].rents[0] * (2 if debt.basis[0] == "set" else 1)
    return type(debt)(debt.player, debt.creditor, rent, debt.why, debt.space, debt.basis)


def _change_places(state: "GamerState", first: int, second: int) -> None:
    """A Pipe and a Star have changed places. Whatever was on one stays on it."""
    other = {first: second, second: first}
    for token, space in enumerate(state.at):
        if space in other:
            state.at[token] = other[space]
            state.tell(Moved(token, other[space], "correct"))
    for space, coins in [(space, state.dropped[space]) for space in (first, second)]:
        ledger.pay(state, FLOOR, BANK, coins, "fix", space)
        ledger.pay(state, BANK, FLOOR, coins, "fix", other[space])
    state.stars = [other.get(space, space) for space in state.stars]
    state.tasks = [task.moved_to(other[task.space]) if task.space in other else task for task in state.tasks]
