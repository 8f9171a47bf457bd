"""Finds a board's rules, and brings a game back from its saved data. Only the game being played is imported."""

from banker.overlays import load
from banker.rules import options
from banker.rules.board import Board

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from banker.rules.game import Game
    from banker.rules.state import State


def game_of(board: Board) -> "Game":
    game: Game = load(f"rules.{board.game}.game", "GAME")
    return game


def restore(board: Board, data: "dict[str, Any]") -> "State":
    """Runs no rule, so that a later change to one cannot alter a saved game."""
    game = game_of(board)
    state = game.blank(board, data["names"])
    state.read(data)
    if len(state.options) < len(game.options):
        state.options = options.complete(game, board, state.options)
    return state
