"""The list of games. Only the one being played has its rules and screens imported."""

from banker import unloading
from banker.games.bank import BankBox
from banker.games.classic import ClassicBox
from banker.games.gamer import GamerBox
from banker.games.junior import JuniorBox
from banker.games.kart import KartBox
from banker.rules import start

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from banker.games.box import Box
    from banker.rules.board import Board
    from banker.rules.game import Game
    from banker.rules.notes import Event
    from banker.rules.state import State

BOXES = (
    ClassicBox(),
    GamerBox(),
    KartBox(),
    JuniorBox(),
    BankBox(),
)
_BOX_DEPTH = 3  # banker.games.NAME
TITLES = [edition for box in BOXES for edition in box.editions]


def edition(wanted: str) -> "dict[str, Any]":
    """The data that `rules.board.Board` reads. A saved game keeps its own copy. Raises KeyError for an unknown id."""
    for box in BOXES:
        for known, title in box.editions:
            if known == wanted:
                return dict(box.build(wanted), id=wanted, title=title)
    raise KeyError(wanted)


def language_of(wanted: str) -> str:
    """Empty unless this is one country's edition of its game."""
    for box in BOXES:
        for (known, _), language in zip(box.editions, box.languages):
            if known == wanted:
                return language
    return ""


def own_edition(name: str, saved: "dict[str, Any]") -> "dict[str, Any]":
    """A family's own board, which is always of the classic game. Raises ValueError if it cannot be played."""
    from banker.games.classic.own_board import build

    return build(name, saved)


def box_of(board: "Board") -> "Box":
    """Raises KeyError if this firmware lacks the game."""
    for box in BOXES:
        if box.id == board.game:
            return box
    raise KeyError(board.game)


def unload() -> None:
    """Give back the 25 KB or so that each game's rules and screens take. No game may be open, or being set up."""
    unloading.unload(lambda path: len(path) > _BOX_DEPTH and path[1] == "games")


def game_of(board: "Board") -> "Game":
    return box_of(board).load_rules()


def new_game(
    board: "Board",
    names: list[str],
    chosen: "dict[str, Any]",
    seed: int,
    first: int | None = None,
    choices: "dict[str, Any] | None" = None,
) -> "tuple[State, list[Event]]":
    return start.new_game(game_of(board), board, names, chosen, seed, first, choices)


def restore(board: "Board", data: "dict[str, Any]") -> "State":
    state: State = game_of(board).restore(board, data)
    return state
