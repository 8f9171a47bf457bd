"""Moving the token in play, picking up coins on the way, and acting on the space.

Each box has its own step for a `Move`, made of `walk` and `land`.
"""

from banker.games.gamer_base.rules import coins, jail, numbers
from banker.games.gamer_base.rules.commands import RollDie
from banker.games.gamer_base.rules.events import DieRolled, InVain
from banker.games.gamer_base.rules.tasks import ExtraDie, Pause, Power, Prisoner
from banker.rules import debts, dice
from banker.rules.events import Moved, NoRent
from banker.rules.notes import BANK, Task
from banker.rules.tasks import Move, Offer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from banker.games.gamer_base.rules.state import GamerState
    from banker.rules.game import Game

THWOMP = 2
MOVING = ("move", "onward")  # an extra die that is not for coins


def move(state: "GamerState", steps: int) -> None:
    state.then(Move(state.actor(), steps))


def path(state: "GamerState", start: int, steps: int) -> list[int]:
    """Every space that a move passes or ends on, if nothing stops it or carries it further."""
    way = 1 if steps > 0 else -1
    return [(start + way * step) % len(state.board.spaces) for step in range(1, abs(steps) + 1)]


def walk(state: "GamerState", task: Move) -> list[int]:
    """Move the token in play, short of acting on its space. Returns the spaces that it entered."""
    token, player, spaces = state.mover, task.player, state.way(task.steps)
    last_step = abs(task.steps) - 1
    for step, space in enumerate(spaces):
        if step in (last_step, len(spaces) - 1):
            state.tell(Moved(token, space, "pipe" if step > last_step else ""))
        if state.dropped[space]:
            coins.pick_up(state, player, space)
        if space == 0 and (task.steps > 0 or step > last_step):
            coins.collect(state, player, state.board.salary, "salary")
            if "go" not in state.spent:
                state.spent.append("go")
    state.at[token] = spaces[-1]
    return spaces


def land(state: "GamerState", token: int, player: int, index: int) -> None:
    space = state.board.spaces[index]
    owner = state.owner[index]
    if space.group and owner == BANK:
        numbers.note_use(state, f"price:{index}")
        state.then(Offer(player, index))
    elif space.group and owner == player:
        state.tell(NoRent(player, index))
    elif space.group:
        if state.options["rent"] != "claim":  # It would give the rent away.
            numbers.note_use(state, f"rent:{index}")
        debts.charge_rent(
            state, player, owner, index, state.rent(index), ("set" if state.owns_set(index) else "plain",)
        )
    elif space.kind == "block":
        state.then(ExtraDie(player, "block"))
    elif space.kind == "thwomp":
        state.then(coins.drop(state, token, THWOMP, "thwomp"))
    elif space.kind == "star" and index not in state.stars:
        state.stars.append(index)
        state.then(Pause(player, "star"))  # A swap may come first.
    elif space.kind == "star":
        state.tell(InVain(player, "star"))
    elif space.kind == "go_to_jail":
        jail.send(state, token)
        state.spent.append("swap")
        state.cancel(Move, Pause, Power, *state.game.turn_tasks)


def _await_die(state: "GamerState", task: ExtraDie) -> Task | None:
    """The unit's own die needs no press."""
    if dice.are_real(state):
        return task
    _use_die(state, task, None)
    return None


def roll_die(state: "GamerState", command: RollDie) -> None:
    if isinstance(state.tasks[-1], Prisoner):
        jail.try_luck(state, command)
    else:
        _use_die(state, state.answer(ExtraDie), command.number)


def _use_die(state: "GamerState", task: ExtraDie, entered: int | None) -> None:
    number = dice.throw_one(state, entered)
    state.tell(DieRolled(task.player, number, task.why))
    if task.why in MOVING:
        move(state, number)
    else:
        coins.collect(state, task.player, number + task.bonus, task.why)


def add_rules(game: "Game[GamerState]") -> None:
    game.on_task(ExtraDie, _await_die)
    game.on_command(RollDie, roll_die)
