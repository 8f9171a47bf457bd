"""The cards that passing GO brings on, and who holds each. Whatever a box prints on them, here they are bosses."""

from banker.rules.notes import BANK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from banker.games.gamer_base.rules.game import GamerGame
    from banker.games.gamer_base.rules.state import GamerState
    from banker.rules.board import Board

GONE = -5  # in place of a boss card's holder: it is out of the game


class Boss:
    def __init__(self, row: "list[Any]") -> None:
        self.id: str = row[0]
        self.name: str = row[1]
        self.cost: int = row[2]
        self.mark: int = row[3]  # the roll that wins it, or 0 if the highest does
        self.points: int = row[4]


def every(board: "Board") -> list[Boss]:
    return [Boss(row) for row in board.parts["bosses"]]


def named(board: "Board", boss: str) -> Boss:
    return Boss(next(row for row in board.parts["bosses"] if row[0] == boss))


def usual(game: "GamerGame", board: "Board", players: int) -> list[str]:
    return [boss.id for boss in every(board) if boss.id not in game.left_out.get(players, ())]


def holder(state: "GamerState", boss: str) -> int:
    """The bank has those that are still to come."""
    for player, won in enumerate(state.won):
        if boss in won:
            return player
    return BANK if boss in state.bosses else GONE
