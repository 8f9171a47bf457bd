"""Applies a command to a state, then runs what follows until somebody has to decide."""

from banker.rules.commands import Fix
from banker.rules.events import Fixed
from banker.rules.notes import Refused

TYPE_CHECKING = False
if TYPE_CHECKING:
    from banker.rules.generic import AnyState
    from banker.rules.notes import Command, Event, Task
    from banker.rules.state import State


def prompt(state: "State") -> "Task":
    """Who must decide what."""
    return state.tasks[-1]


def apply(state: "AnyState", command: "Command", minute: int = 0) -> "tuple[AnyState, list[Event]]":
    """The next state and its events. Raises Refused. `state` itself never changes."""
    after = state.copy()
    after.minute = minute
    perform(after, command)
    return after, after.events


def refusal(state: "State", command: "Command") -> Refused | None:
    try:
        apply(state, command)
    except Refused as refused:
        return refused
    return None


def perform(state: "State", command: "Command") -> None:
    """`apply` in place, for a scratch copy: a refusal leaves it half changed."""
    if state.winners:
        raise Refused("over")
    rules = state.game.fixer if isinstance(command, Fix) else state.game
    handler = rules.handlers.get(type(command))
    if not handler:
        command.perform(state)
        return
    state.command = command
    if isinstance(command, Fix):
        state.tell(Fixed(command))
    handler(state, command)
    settle(state)


def settle(state: "State") -> None:
    """Run steps until a task has to wait. A task with no step always waits.

    A prompt's step runs again after every command, so the prompt always fits the position.
    """
    steps = state.game.steps
    while type(state.tasks[-1]) in steps:
        task = state.tasks.pop()
        waiting = steps[type(task)](state, task)
        if waiting:
            state.tasks.append(waiting)
            return
