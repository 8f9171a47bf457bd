"""The names of a Gamer box's cards and printings."""

from banker.games.gamer_base.rules import bosses
from banker.rules.board import Board


def titles(board: Board) -> list[str]:
    return [boss.name for boss in bosses.every(board)] + [name for name, _ in board.parts["boxes"]]
