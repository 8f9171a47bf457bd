"""The page's "Try a game in progress": a game that the rules play up to the roll before a rent, saved as a new one."""

from functools import cache
from typing import cast

from banker import editions
from banker.rules import engine, games
from banker.rules.board import Board
from banker.rules.classic.state import HOTEL, ClassicState
from banker.rules.notes import Command, Event
from host_sim.unit import Unit

_EDITION = "classic-us"
_PLAYERS = ["Hat", "Car", "Dog"]
_MOST_SEEDS = 1000
_MOST_COMMANDS = 200  # in one game
_CASH_TO_BUILD = 450
_LEAST_CASH = 100  # so that nobody is about to go bankrupt
_LEAST_HOUSES = 4
_PLAIN_ANSWERS = {"roll": "roll", "jail": "roll", "throw": "roll", "pay": "pay", "card": "read"}


class NoRoom(Exception):
    """The game could not be saved. The message is for the user."""


def start(unit: Unit) -> None:
    """Add the game to the unit's shelf, beside any others, and restart the unit into it."""
    seed, commands = _find_game()
    unit.power_off()
    try:
        session = unit.module("banker.session").save_new_game(*_new_game(seed))
        for command in commands:  # Step by step, so that the log and undo have a past to show.
            session.play(command)
    except unit.module("banker.store.errors").SaveFailed as error:
        cause = "is full: delete a saved game" if error.reason == "full" else "cannot be written"
        raise NoRoom(f"The game could not be saved, because the unit's flash {cause}.") from None
    finally:
        unit.power_on()


def _new_game(seed: int) -> tuple[ClassicState, list[Event]]:
    state, events = games.new_game(Board(editions.load(_EDITION)), _PLAYERS, {"dice": "unit", "rent": "ask"}, seed)
    return cast(ClassicState, state), events


@cache
def _find_game() -> tuple[int, list[Command]]:
    """A seed and what is played from it. Found by search, so that it outlives a change to the rules or the dice."""
    for seed in range(_MOST_SEEDS):
        state, _ = _new_game(seed)
        commands: list[Command] = []
        while len(commands) < _MOST_COMMANDS:
            if _is_worth_showing(state):
                return seed, commands
            command = _next_command(state)
            if command is None:
                break
            state, _ = engine.apply(state, command)
            commands.append(command)
    raise RuntimeError(f"none of {_MOST_SEEDS} games reached a position worth showing")


def _is_worth_showing(state: ClassicState) -> bool:
    """Houses and a mortgage are on the board, and the next roll lands on a built street whose rent can be paid."""
    if engine.prompt(state).kind != "roll" or min(state.cash) < _LEAST_CASH:
        return False
    if sum(level for level in state.houses if level != HOTEL) < _LEAST_HOUSES or not state.mortgaged:
        return False
    owed = engine.prompt(engine.apply(state, Command("roll"))[0])
    return owed.kind == "pay" and owed.why == "rent" and state.houses[owed.space] > 0


def _next_command(state: ClassicState) -> Command | None:
    """Buy everything, mortgaging for it if need be, and build with spare cash. None if that leads nowhere."""
    prompt = engine.prompt(state)
    deeds = state.deeds(prompt.who)
    choices = []
    if prompt.kind == "roll" and state.cash[prompt.who] > _CASH_TO_BUILD:
        choices += [Command("build", space=deed) for deed in deeds]
    if prompt.kind == "buy":
        choices += [Command("buy"), *(Command("mortgage", space=deed) for deed in deeds)]
    if prompt.kind in _PLAIN_ANSWERS:
        choices.append(Command(_PLAIN_ANSWERS[prompt.kind]))
    return next((command for command in choices if not engine.refusal(state, command)), None)
