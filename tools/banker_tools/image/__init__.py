"""`banker image`: MicroPython with the firmware frozen into it, as one file to drag onto a Pico."""

import argparse
from pathlib import Path

from banker.ui.text.language import ENGLISH
from banker_tools import saving
from banker_tools.errors import CannotRun
from banker_tools.image.building import TooLarge, build
from banker_tools.image.chips import BOARDS
from banker_tools.image.sources import RELEASE
from banker_tools.languages.flag import add_language_flag
from host_sim import languages


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "-o", "--output", type=Path, metavar="FILE.uf2", default=Path("pico-banker.uf2"), help="default: %(default)s"
    )
    parser.add_argument("--board", choices=BOARDS, default="pico", help="each suits its W too (default: %(default)s)")
    add_language_flag(
        parser, action="append", help="hold only English and this language; may be repeated (default: all)"
    )
    add_checkout_argument(parser)


def add_checkout_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--micropython",
        type=Path,
        metavar="DIR",
        help=f"a checkout of MicroPython {RELEASE} to build the image from (default: Debian's sources)",
    )


def run(args: argparse.Namespace) -> int:
    saving.check_place(args.output)
    board = BOARDS[args.board]
    codes = sorted(set(args.language or languages.codes()) - {ENGLISH})
    try:
        image = build(board, args.micropython, codes=codes)
    except TooLarge as error:
        raise CannotRun(f"{error}. Choose one language with --language" if len(codes) > 1 else str(error)) from None
    saving.save({args.output: image.uf2.read_bytes()})
    room = board.file_system.start
    print(
        f"Wrote {args.output}, for a {board.title} or {board.title} W. It takes {image.size:,} of the {room:,} bytes "
        f"below the file system, which leaves {room - image.size:,}.\n"
        f"Its languages: {', '.join(map(languages.name_of, [ENGLISH, *codes]))}.\n"
        f"Hold BOOTSEL while you plug the Pico in, then drag the file onto the {board.drive} drive. "
        "Games, cards, boards and settings are kept."
    )
    return 0
