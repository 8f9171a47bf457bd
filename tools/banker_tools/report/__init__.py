"""`banker report`: the story of a saved game as one HTML page, and its ledger as CSV."""

import argparse
from pathlib import Path

from banker_tools import saving
from banker_tools.errors import CannotRun
from banker_tools.languages.flag import add_language_flag
from banker_tools.report import ledger, page, saves, spreadsheet, timeline
from host_sim.device import game_folder


def add_arguments(parser: argparse.ArgumentParser) -> None:
    source = parser.add_mutually_exclusive_group()
    source.add_argument("file", type=Path, nargs="?", metavar="FILE", help="from a phone or `banker backup -o`")
    source.add_argument("--folder", type=Path, metavar="DIR", help="where games are kept (default: your data folder)")
    parser.add_argument("--game", type=int, metavar="N", help="as numbered in Saved games (default: the last one open)")
    add_language_flag(parser, help="default: the folder's, else en")
    parser.add_argument(
        "-o", "--output", type=Path, metavar="FILE.html", help="default: game-N.html; FILE.csv goes beside it"
    )


def run(args: argparse.Namespace) -> int:
    folder = game_folder.chosen(args.folder)
    game = saves.open_from_file(args.file, args.game) if args.file else saves.open_game(folder, args.game)
    html = (args.output or Path(f"game-{game.number}.html")).expanduser()
    if html.suffix.lower() not in (".html", ".htm"):
        raise CannotRun(f"the page's name must end in .html, and {html} does not")
    if html.resolve().is_relative_to((folder / game_folder.FLASH).resolve()):
        raise CannotRun(f"{html} would be among the unit's own files. Choose another place with -o")
    csv = html.with_suffix(".csv")
    _refuse_to_replace_a_board(csv)
    with game.speaking(args.language):
        story = timeline.read(game)
        books = ledger.draw_up(game, story)
        # The ledger goes first, since a spreadsheet program may have it locked.
        saving.save({csv: spreadsheet.render(books), html: page.render(game, story, books)})
    print(html, csv, sep="\n")
    return 0


def _refuse_to_replace_a_board(csv: Path) -> None:
    """The user named only the page, and may keep something else under the ledger's name."""
    try:
        if csv.is_file() and not spreadsheet.is_ledger(csv):
            raise CannotRun(f"{csv} exists and is not a ledger, so it was left alone. Choose another name with -o")
    except OSError as error:
        raise CannotRun(f"cannot write {csv}: {error.strerror}. Choose another place with -o") from None
