"""The names in the built-in editions that `banker.ui.text.printed` translates."""

from collections.abc import Iterator

from banker import games
from banker.rules.board import Board
from banker.rules.game import MAX_NAME
from banker.ui.text import printed
from banker.ui.text.language import ENGLISH
from host_sim.games import kit_of

LONGEST_PLACE = 13


def box_names() -> Iterator[tuple[str, str, str]]:
    """Each one's key in the catalogue, the path of its edition, and a note for translators."""
    for edition, title in games.TITLES:
        board = Board(games.edition(edition))
        path = f"banker/games/{board.game}/edition.py"
        if games.language_of(edition) in ("", ENGLISH):  # Another country's is in its own language.
            yield f"title|{title}", path, "An edition, in 16 letters at most."
        for name in board.tokens:
            yield f"token|{name}", path, f"A token, and a player who has no other name. {MAX_NAME} letters at most."
        for name in kit_of(board).titles(board):
            yield f"title|{name}", path, "A box or a card, in 17 letters at most."
        for space in board.spaces if board.deeds and not printed.has_streets(board) else ():
            short = space.short.rstrip(printed.NUMBERING)
            room = LONGEST_PLACE - len(space.short) + len(short)
            yield f"place|{short}", path, f"A space, in {room} letters at most."
            if space.name != short:
                yield f"place|{space.name}", path, f'The whole name of "{short}".'
