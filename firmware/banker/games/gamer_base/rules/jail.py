"""Going to jail, and rolling or paying to get out."""

from banker.games.gamer_base.rules import numbers
from banker.games.gamer_base.rules.commands import RollDie
from banker.games.gamer_base.rules.events import DieRolled
from banker.games.gamer_base.rules.tasks import Prisoner
from banker.rules import debts, dice, ledger
from banker.rules.commands import PayFine
from banker.rules.events import Freed, Jailed, Missed
from banker.rules.notes import BANK, Task
from banker.rules.state import FREE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from banker.games.gamer_base.rules.state import GamerState
    from banker.rules.game import Game


def send(state: "GamerState", token: int) -> None:
    state.at[token] = state.board.jail
    state.jailed[token] = 0
    state.tell(Jailed(token))


def free(state: "GamerState", token: int) -> None:
    if state.jailed[token] != FREE:
        state.jailed[token] = FREE
        state.tell(Freed(token))


def try_luck(state: "GamerState", command: RollDie) -> None:
    task = state.answer(Prisoner)
    token = task.token
    number = dice.throw_one(state, command.number)
    state.tell(DieRolled(task.player, number, "jail"))
    debts.lapse_claims(state)
    if number >= numbers.value(state, "jail-roll"):
        free(state, token)
        return
    state.jailed[token] += 1
    state.stuck.append(token)
    state.tell(Missed(token))
    if state.jailed[token] >= numbers.value(state, "jail-tries"):
        free(state, token)


def _await_prisoner(state: "GamerState", task: Prisoner) -> Task | None:
    if state.jailed[task.token] == FREE or task.token in state.stuck:
        return None
    numbers.note_use(state, "fine")
    return task


def _pay_fine(state: "GamerState", command: PayFine) -> None:
    task = state.answer(Prisoner)
    ledger.pay(state, task.player, BANK, state.board.fine, "fine")
    free(state, task.token)


def add_rules(game: "Game[GamerState]") -> None:
    game.on_task(Prisoner, _await_prisoner)
    game.on_command(PayFine, _pay_fine)
