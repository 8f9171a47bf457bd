"""The numbers that no source confirms, which a family can correct from its own box.

An edition lists them in its part `unverified`, each with the unit's guess. `points:CARD` is among those it may list.
With no list, they are the board's: `price:SPACE`, `rent:SPACE`, `side:N` (1 if the Star comes before the Pipe), `fine`,
`jail-roll` and `jail-tries`.
Older saves have `price:GROUP` and `rent:GROUP`, which stand for each deed that has no number of its own.
"""

from banker.games.gamer_base.rules.events import FirstUse
from banker.rules.board import Board
from banker.rules.commands import Trade
from banker.rules.notes import Refused

TYPE_CHECKING = False
if TYPE_CHECKING:
    from banker.games.gamer_base.rules.state import GamerState

JAIL = ("fine", "jail-roll", "jail-tries")
SIDE = 8  # spaces
JAIL_DEFAULTS = {"jail-roll": 6, "jail-tries": 2}
_LIMITS = {"side": (0, 1), "jail-roll": (1, 6), "jail-tries": (1, 9), "points": (1, 200), "hop": (1, 6)}
_COIN_LIMITS = (1, 20)


def names(board: Board) -> list[str]:
    if "unverified" in board.parts:
        return sorted(board.parts["unverified"])
    sides = [f"side:{side}" for side in range(len(board.spaces) // SIDE)]
    return [f"{kind}:{deed}" for deed in board.deeds for kind in ("price", "rent")] + list(JAIL) + sides


def deeds_of(board: Board, name: str) -> list[int]:
    """Those whose price or rent this is."""
    kind, _, which = name.partition(":")
    if kind not in ("price", "rent"):
        return []
    if which.isdigit():
        return [int(which)] if int(which) in board.deeds else []
    return [deed for deed in board.deeds if which == board.spaces[deed].group]


def look_up(board: Board, numbers: dict[str, int], name: str) -> int | None:
    for deed in deeds_of(board, name):
        return numbers.get(name, numbers.get(name.split(":")[0] + ":" + board.spaces[deed].group))
    return numbers.get(name)


def limits(name: str) -> tuple[int, int]:
    return _LIMITS.get(name.split(":")[0], _COIN_LIMITS)


def value(state: "GamerState", name: str) -> int:
    board = state.board
    kind, _, which = name.partition(":")
    if kind == "side":
        return int(board.spaces[int(which) * SIDE + 2].kind == "star")
    for deed in deeds_of(board, name):
        return board.spaces[deed].price if kind == "price" else board.spaces[deed].rents[0]
    if kind == "fine":
        return board.fine
    return state.numbers.get(name) or JAIL_DEFAULTS.get(name) or int(board.parts["unverified"][name])


def corrected(board: Board, numbers: dict[str, int]) -> Board:
    """Applying the same corrections twice changes nothing more."""
    if not numbers:
        return board
    board = Board(board.data())
    board.fine = numbers.get("fine", board.fine)
    cards = [row[:4] + [numbers.get("points:" + row[0], row[4])] for row in board.parts["bosses"]]
    if cards != board.parts["bosses"]:
        board.parts = dict(board.parts, bosses=cards)
    spaces = board.spaces
    for deed in board.deeds:
        space = spaces[deed]
        space.price = numbers.get(f"price:{deed}", numbers.get("price:" + space.group, space.price))
        space.rents = [numbers.get(f"rent:{deed}", numbers.get("rent:" + space.group, space.rents[0]))]
    for side in range(len(spaces) // SIDE):
        first, second = side * SIDE + 2, side * SIDE + 6
        star_first = spaces[first].kind == "star"
        if numbers.get(f"side:{side}", star_first) != star_first:
            spaces[first], spaces[second] = spaces[second], spaces[first]
            spaces[first].index, spaces[second].index = first, second
    return board


def adopt(state: "GamerState", changed: dict[str, int]) -> None:
    known = names(state.board)
    for name, number in changed.items():
        low, high = limits(name)
        if not (name in known or deeds_of(state.board, name)) or not low <= number <= high:
            raise Refused("no-such-number")
    state.numbers = state.numbers.copy()
    state.numbers.update(changed)
    state.board = corrected(state.board, state.numbers)


def note_use(state: "GamerState", name: str) -> None:
    """Tell the first use of a number, so that the screen can offer to correct it.

    The event holds the command, to be played again if the number proves wrong. A trade has no saved form.
    """
    if name not in state.used and name in state.board.parts.get("unverified", (name,)):
        state.used.append(name)
        command = state.command
        has_acted = name[:4] in ("rent", "side", "drop")
        again = command.data() if command and has_acted and not isinstance(command, Trade) else ()
        state.tell(FirstUse(name, again))
