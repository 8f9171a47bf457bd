"""The numbers that no 2017 source confirms, which a family can correct from its own board.

They are named `price:GROUP`, `rent:GROUP`, `side:N` (1 if the Star comes before the Pipe), `fine`, `jail-roll` and
`jail-tries`.
"""

from banker.rules.board import Board
from banker.rules.notes import Event, Refused

TYPE_CHECKING = False
if TYPE_CHECKING:
    from banker.rules.gamer.state import GamerState
    from banker.rules.notes import Command

JAIL = ("fine", "jail-roll", "jail-tries")
SIDE = 8  # spaces
JAIL_DEFAULTS = {"jail-roll": 6, "jail-tries": 2}
_LIMITS = {"side": (0, 1), "jail-roll": (1, 6), "jail-tries": (1, 9)}
_COIN_LIMITS = (1, 20)


def names(board: Board) -> list[str]:
    groups = [board.spaces[deed].group for deed in board.deeds if board.set_of(deed)[0] == deed]
    sides = [f"side:{side}" for side in range(len(board.spaces) // SIDE)]
    return [kind + group for group in groups for kind in ("price:", "rent:")] + list(JAIL) + sides


def limits(name: str) -> tuple[int, int]:
    return _LIMITS.get(name.split(":")[0], _COIN_LIMITS)


def value(state: "GamerState", name: str) -> int:
    board = state.board
    kind, _, which = name.partition(":")
    if kind == "side":
        return int(board.spaces[int(which) * SIDE + 2].kind == "star")
    for space in board.spaces:
        if which and space.group == which:
            return space.price if kind == "price" else space.rents[0]
    return board.fine if kind == "fine" else state.numbers.get(name, JAIL_DEFAULTS[name])


def corrected(board: Board, numbers: dict[str, int]) -> Board:
    """Applying the same corrections twice changes nothing more."""
    if not numbers:
        return board
    board = Board(board.data())
    board.fine = numbers.get("fine", board.fine)
    spaces = board.spaces
    for deed in board.deeds:
        space = spaces[deed]
        space.price = numbers.get("price:" + space.group, space.price)
        space.rents = [numbers.get("rent:" + space.group, space.rents[0])]
    for side in range(len(spaces) // SIDE):
        first, second = side * SIDE + 2, side * SIDE + 6
        star_first = spaces[first].kind == "star"
        if numbers.get(f"side:{side}", star_first) != star_first:
            spaces[first], spaces[second] = spaces[second], spaces[first]
            spaces[first].index, spaces[second].index = first, second
    return board


def adopt(state: "GamerState", name: str, number: int) -> None:
    low, high = limits(name)
    if name not in names(state.board) or not low <= number <= high:
        raise Refused("option")
    state.numbers = state.numbers.copy()
    state.numbers[name] = number
    state.board = corrected(state.board, state.numbers)


def correct(state: "GamerState", command: "Command") -> None:
    adopt(state, command.why, command.amount)
    state.tell(Event("correct", amount=command.amount, why=command.why))


def note_use(state: "GamerState", name: str) -> None:
    """So that the screen can offer to correct a number the first time that it comes up."""
    if name not in state.used:
        state.used.append(name)
        state.tell(Event("first-use", why=name))
