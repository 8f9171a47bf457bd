"""`banker cards`: a PDF of deed and player cards to print, each with a spot for its sticker."""

import argparse
import re
import sys
from importlib.resources import files
from pathlib import Path

from banker import games
from banker.cupboard import is_built_in
from banker.rules.board import Board, Space
from banker.ui import pictures
from banker.ui.text import printed
from banker.ui.text.language import ENGLISH
from banker_tools import art, card_sheets, saving
from banker_tools.boards import folder
from banker_tools.card_sheets import Face
from banker_tools.languages.flag import add_language_flag
from host_sim import languages
from host_sim.unit import Unit

_PLAYER_COLOUR = "#38535a"
_OTHER_COLOUR = "#8a979a"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    known = [edition for edition, _ in games.TITLES]
    choices = f"{', '.join(known)} or a board that you added (default: {known[0]})"
    parser.add_argument("--edition", default=known[0], help=choices)
    folder.add_argument(parser)
    add_language_flag(parser, help="default: a national board's, else en")
    parser.add_argument("--paper", type=str.lower, choices=card_sheets.PAPERS, default="a4", help="default: a4")
    parser.add_argument("-o", "--output", type=Path, metavar="FILE", help="default: cards-EDITION.pdf")


def run(args: argparse.Namespace) -> int:
    built_in = args.edition in dict(games.TITLES) and is_built_in(args.edition, list(folder.listing(args.folder)))
    board = Board(games.edition(args.edition)) if built_in else folder.load(args.folder, args.edition)
    output = args.output or Path(f"cards-{board.id}.pdf")
    language = args.language or (games.language_of(board.id) if built_in else "") or ENGLISH
    with languages.speaking(language):
        faces = _faces(board, language)
        saving.save({output: card_sheets.pdf(faces, args.paper, printed.title(board.title))})
    print(f"{output}: {len(faces)} cards. Print at actual size, not fitted to the page.")
    return 0


def _faces(board: Board, language: str) -> list[Face]:
    """A deed says what its page on the unit says, in the colour that it has on the web page."""
    unit = Unit()
    unit.module("banker.ui.text.language").speak(language)
    menus = unit.module("banker.games").box_of(board).load_menus()
    state = games.game_of(board).blank(board, [])
    styles = files("host_sim.web").joinpath("static/page.css").read_text(encoding="utf-8")
    colours = dict(re.findall(r'\[data-colour="(\w+)"\] { --colour: (#\w+)', styles))
    # A board with a picture for each space is for children who cannot read, so its cards show the unit's pictures.
    drawn = art.read(art.SOURCE.read_text(encoding="utf-8")) if "pictures" in board.parts else {}
    faces = []
    for deed in board.deeds:
        space = board.spaces[deed]
        facts = [(row.text, row.right) for row in menus.deed_facts(state, deed)[1:]]
        picture = drawn.get(pictures.of_space(state, deed), ())
        faces.append(
            Face(printed.place(board, _name_of(space)), colours.get(space.group, _OTHER_COLOUR), facts, picture)
        )
    tokens = {token: drawn.get(pictures.of_token(board.tokens, token), ()) for token in board.tokens}
    return faces + [Face(printed.token(token), _PLAYER_COLOUR, [], picture) for token, picture in tokens.items()]


def _name_of(space: Space) -> str:
    """A name that cannot be printed gives way to the one on the unit's screen."""
    if card_sheets.printable(space.name) == space.name:
        return space.name
    print(f'warning: the cards\' font lacks letters of "{space.name}": it prints "{space.short}"', file=sys.stderr)
    return space.short
