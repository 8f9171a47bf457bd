"""The page's ways in: games that the rules play up to the roll before something worth seeing, saved as new ones."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import Any

from banker import games
from banker.games import new_game
from banker.rules import engine
from banker.rules.answers import answers
from banker.rules.board import Board
from banker.rules.notes import Command, Event
from banker.rules.state import State
from banker.ui.text.language import say
from host_sim.driver.table import Table
from host_sim.games import KITS
from host_sim.unit import Unit

_MOST_SEEDS = 1000
_MOST_COMMANDS = 200  # in one game
_PAUSE_SECONDS = 1  # after which an OK is no double press


@dataclass(frozen=True)
class Scene:
    label: str  # a phrase, for its button
    edition: str
    players: tuple[str, ...]
    answers: tuple[type[Command], ...]  # the kinds that its players give. A game that needs another is given up.
    is_reached: Callable[[Any], bool]
    picture: str  # the name of the page's picture in the docs, which is taken after the roll
    awaited: str  # a CSS selector for what that picture shows
    business: Callable[[Any], list[Command]] = lambda state: []  # what they try before answering, best first


class NoRoom(Exception):
    """The game could not be saved. The message is for the user."""


def scenes() -> dict[str, Scene]:
    """By the id of its game."""
    return {kit.box.id: scene for kit in KITS if (scene := kit.load_demo())}


def start(unit: Unit, scene: Scene | None = None) -> None:
    """Add the game, by default the first, to the unit's shelf, and restart the unit at the page where OK rolls."""
    scene = scene or next(iter(scenes().values()))
    seed, commands = _find_game(scene)
    unit.power_off()
    try:
        session = unit.module("banker.session").save_new_game(*_new_game(scene, seed))
        for command in commands:  # Step by step, so that the log and undo have a past to show.
            session.play(command)
    except unit.module("banker.store.errors").SaveFailed as error:
        if error.reason == "full":
            text = say("The game could not be saved, because the unit's flash is full: delete a saved game.")
        else:
            text = say("The game could not be saved, because the unit's flash cannot be written.")
        raise NoRoom(text) from None
    finally:
        unit.power_on()
    Table(unit).read_on()  # A unit that starts tells the last step again, which may take pages.
    unit.wait(_PAUSE_SECONDS)


def _new_game(scene: Scene, seed: int) -> tuple[State, list[Event]]:
    board = Board(games.edition(scene.edition))
    return new_game(board, list(scene.players), {}, seed)


@cache
def _find_game(scene: Scene) -> tuple[int, list[Command]]:
    """A seed and what is played from it. Found by search, so that it outlives a change to the rules or the dice."""
    for seed in range(_MOST_SEEDS):
        state, _ = _new_game(scene, seed)
        commands: list[Command] = []
        while len(commands) < _MOST_COMMANDS:
            if scene.is_reached(state):
                return seed, commands
            command = _next_command(scene, state)
            if command is None:
                break
            state, _ = engine.apply(state, command)
            commands.append(command)
    raise RuntimeError(f"none of {_MOST_SEEDS} games reached a position worth showing")


def _next_command(scene: Scene, state: State) -> Command | None:
    allowed = [command for command in scene.business(state) if not engine.refusal(state, command)]
    allowed += [answer.command for answer in answers(state) if isinstance(answer.command, scene.answers)]
    return allowed[0] if allowed else None
