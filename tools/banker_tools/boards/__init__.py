"""`banker board`: a family's own board, from a spreadsheet to the simulator's folder."""

import argparse
import io
import sys
from pathlib import Path

from banker_family.naming import BOARDS
from banker_tools.boards import folder, printing, reading, template
from banker_tools.boards.columns import Choices
from banker_tools.boards.findings import Findings
from banker_tools.boards.own_board import OwnBoard
from banker_tools.errors import CannotRun


def add_arguments(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(title="actions", metavar="ACTION", required=True)
    parsers = {}
    for name, act, summary in (
        ("template", _template, "print a CSV to edit in a spreadsheet"),
        ("check", _check, "print the board as understood, or its problems, each with its row and column"),
        ("add", _add, "put the board in the simulator, from where `banker flash` takes it to the unit"),
        ("list", _list, "list the boards that have been added"),
        ("remove", _remove, "take a board out of the simulator; saved games keep their copy"),
    ):
        parsers[name] = actions.add_parser(name, help=summary, description=summary)
        parsers[name].set_defaults(act=act)
    parsers["template"].add_argument(
        "--edition", choices=[board.id for board in BOARDS], default=BOARDS[0].id, help="the board to start from"
    )
    parsers["template"].add_argument("-o", "--output", type=Path, metavar="FILE", help="a new .csv or .xlsx file")
    for name in ("check", "add"):
        parsers[name].add_argument("file", type=Path, metavar="FILE", help="CSV, text or .xlsx, up to 1 MB")
        parsers[name].add_argument("--sheet", metavar="NAME", help="which sheet, if several hold a board")
        parsers[name].add_argument("--names", metavar="HEADER", help="the column of names, by its header or letter")
        parsers[name].add_argument(
            "--ignore", metavar="HEADER", action="append", default=[], help="a column to leave out; may be repeated"
        )
    parsers["add"].add_argument("--title", help="in place of the file's title")
    parsers["remove"].add_argument("board", metavar="NAME", help="its name or title, as `banker board list` gives it")
    for name in ("add", "list", "remove"):
        folder.add_argument(parsers[name])


def run(args: argparse.Namespace) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")  # A pipe's own encoding may lack a name's letters.
    args.act(args)
    return 0


def _template(args: argparse.Namespace) -> None:
    if args.output:
        template.write(args.edition, args.output)
        print(f"Wrote {args.output}. Edit it in a spreadsheet, then run `banker board check` on it.")
    else:
        sys.stdout.buffer.write(template.as_csv(args.edition, marked=False))


def _check(args: argparse.Namespace) -> None:
    print(printing.describe(_read(args, None, "My board")))


def _add(args: argparse.Namespace) -> None:
    board = _read(args, args.title, args.file.stem)
    name, replaced, kept = folder.add(args.folder, board)
    done = "Replaced" if replaced else "Added"
    print(f'{done} "{board.title}" ({name}).' + " Saved games keep the board that they began with." * replaced)
    if kept:
        print(f"The board that it replaces is kept as {kept}. To have both, add that with another --title.")
    print("Choose it for a new game in `banker play`. `banker flash` puts it on the unit.")


def _list(args: argparse.Namespace) -> None:
    listed = [f"{name:22}{about}" for name, about in folder.listing(args.folder).items()]
    print("\n".join(listed) or "No boards have been added. Start with `banker board template`.")


def _remove(args: argparse.Namespace) -> None:
    name, kept = folder.remove(args.folder, args.board)
    print(f"Removed {name}. Saved games keep the board that they began with.")
    print(f"A copy is kept as {kept}")


def _read(args: argparse.Namespace, title: str | None, untitled: str) -> OwnBoard:
    findings = Findings()
    choices = Choices(args.names, args.ignore)
    board = reading.read(args.file, findings, sheet=args.sheet, choices=choices, title=title, untitled=untitled)
    if count := findings.problem_count():
        raise CannotRun("\n".join([f"{args.file} has {count} problem{'s' * (count > 1)}:", *findings.problems()]))
    for warning in findings.warnings():
        print("warning:", warning, file=sys.stderr)
    return board
