"""`banker report`: the story of a saved game as one HTML page, and its ledger as CSV."""

import argparse
import tempfile
from pathlib import Path

from banker_tools.errors import CannotRun
from banker_tools.report import ledger, page, saves, spreadsheet, timeline
from host_sim import game_folder


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--folder", type=Path, metavar="DIR", help="where games are kept (default: your data folder)")
    parser.add_argument("--game", type=int, metavar="N", help="as numbered in Saved games (default: the last one open)")
    parser.add_argument(
        "-o", "--output", type=Path, metavar="FILE.html", help="default: game-N.html; FILE.csv goes beside it"
    )


def run(args: argparse.Namespace) -> int:
    folder = game_folder.chosen(args.folder)
    game = saves.open_game(folder, args.game)
    html = (args.output or Path(f"game-{game.number}.html")).expanduser()
    if html.suffix.lower() not in (".html", ".htm"):
        raise CannotRun(f"the page's name must end in .html, and {html} does not")
    if html.resolve().is_relative_to((folder / game_folder.FLASH).resolve()):
        raise CannotRun(f"{html} would be among the unit's own files. Choose another place with -o")
    story = timeline.read(game)
    books = ledger.draw_up(game, story)
    csv = html.with_suffix(".csv")
    _write(html, page.render(game, story, books), csv, spreadsheet.render(books))
    print(html, csv, sep="\n")
    return 0


def _write(html: Path, page_bytes: bytes, csv: Path, ledger_bytes: bytes) -> None:
    """Through drafts, so that a full disk spoils no earlier report."""
    target = html
    try:
        for target in (html, csv):
            if target.is_dir():
                raise CannotRun(f"cannot write {target}: it is a folder. Choose another name with -o")
        # The user named only the page, and may keep a board under the same name.
        if csv.exists() and not spreadsheet.is_ledger(csv):
            raise CannotRun(f"{csv} exists and is not a ledger, so it was left alone. Choose another name with -o")
        target = html
        with tempfile.TemporaryDirectory(dir=html.parent, prefix=".draft-") as drafts:
            Path(drafts, csv.name).write_bytes(ledger_bytes)
            Path(drafts, html.name).write_bytes(page_bytes)
            for target in (csv, html):  # A spreadsheet program may have the ledger locked.
                Path(drafts, target.name).replace(target)
    except OSError as error:
        cause = f"there is no folder {html.parent}" if isinstance(error, FileNotFoundError) else error.strerror
        raise CannotRun(f"cannot write {target}: {cause}. Choose another place with -o") from None
