"""The boards in the simulator's folder, read and written by the firmware's own store."""

import argparse
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from banker import games
from banker.rules.board import Board
from banker.store.boards import PREFIX
from banker_family.contents import MOST_BOARDS
from banker_family.naming import Naming
from banker_tools import saving
from banker_tools.boards import template
from banker_tools.boards.alphabet import ALPHABET
from banker_tools.boards.own_board import OwnBoard, OwnSpace
from banker_tools.errors import CannotRun
from host_sim.device import game_folder
from host_sim.flash import FolderFlash, MemoryFlash
from host_sim.unit import Unit

_NAMING = Naming(ALPHABET)
_TROUBLES = {"damaged": "damaged: add it again", "newer": "made by a newer version of Pico Banker"}


def add_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--folder", type=Path, metavar="DIR", help="as for `banker play` (default: your data folder)")


def add(folder: Path | None, board: OwnBoard) -> tuple[str, bool, Path | None]:
    """The name that it got, whether it replaced a board, and where that is kept if it was different."""
    name = _NAMING.id_for(board.title)
    # A board that is older than the edition of its title can still be replaced.
    if (cause := _NAMING.built_in(board.title)) and name not in listing(folder):
        raise CannotRun(cause)
    with _claimed(folder) as unit:
        store = unit.module("banker.store.boards")
        held = _listing(unit)
        if name not in held and len(held) >= MOST_BOARDS:
            raise CannotRun(f"there are {MOST_BOARDS} boards already, the limit: see `banker board list` and `remove`")
        if held.get(name) == _TROUBLES["newer"]:
            raise CannotRun(f"{name} was {held[name]}: remove it first, or give this one another title")
        differs = name in held and _stored(unit, name) != board
        kept = _keep(folder, unit, name) if differs else None
        store.write(name, board.stored())
    return name, name in held, kept


def remove(folder: Path | None, wanted: str) -> tuple[str, Path]:
    """Its name, and where it is kept. Its learnt cards stay, since a saved game may need them."""
    with _claimed(folder) as unit:
        name = _find(unit, wanted, "board")
        kept = _keep(folder, unit, name)
        unit.flash.remove(PREFIX + name)
    return name, kept


def listing(folder: Path | None) -> dict[str, str]:
    """By name: each board's title, or what is wrong with it."""
    return _listing(_reader(folder))


def load(folder: Path | None, wanted: str) -> Board:
    unit = _reader(folder)
    name = _find(unit, wanted, "edition", *dict(games.TITLES))
    try:
        return Board(unit.module("banker.cupboard").load(name).data())
    except unit.module("banker.store.errors").Unreadable as error:
        raise CannotRun(f"the board {name} is {_TROUBLES[error.reason]}") from None


def _stored(unit: Unit, name: str) -> OwnBoard | None:
    try:
        unit.module("banker.cupboard").load(name)
        saved = unit.module("banker.store.boards").read(name)
    except unit.module("banker.store.errors").Unreadable:
        return None
    spaces = [OwnSpace(*space) for space in saved["spaces"]]
    sums = saved["salary"], saved["fine"], saved["start_cash"]
    return OwnBoard(saved["title"], saved["currency"], *sums, spaces, saved.get("sign_place", ""))


def _keep(folder: Path | None, unit: Unit, name: str) -> Path:
    """As it was stored, and if it can be read, as a spreadsheet that `add` takes."""
    copy = saving.new_copy(game_folder.chosen(folder), "board")
    files = {copy / (PREFIX + name): unit.flash.read(PREFIX + name)}
    if board := _stored(unit, name):
        files[copy / f"{name}.csv"] = template.csv_of(board)
    saving.save(files, "The board is left as it was")
    return list(files)[-1]


def _find(unit: Unit, wanted: str, what: str, *built_in: str) -> str:
    names = unit.module("banker.store.boards").names()
    for name in (wanted, _NAMING.id_for(wanted)):
        if name in names:
            return name
    known = ", ".join([*built_in, *names])
    raise CannotRun(f"there is no {what} {wanted!r}: " + (f"choose one of {known}" if known else "none was added"))


def _listing(unit: Unit) -> dict[str, str]:
    found = {}
    for name in unit.module("banker.store.boards").names():
        try:
            found[name] = unit.module("banker.cupboard").load(name).title
        except unit.module("banker.store.errors").Unreadable as error:
            found[name] = _TROUBLES[error.reason]
    return found


def _reader(folder: Path | None) -> Unit:
    """Reading takes no lock and makes no folder, so it works while a game is being played."""
    root = game_folder.chosen(folder) / game_folder.FLASH
    try:
        return Unit(FolderFlash(root) if root.is_dir() else MemoryFlash())
    except OSError as error:
        raise CannotRun(f"cannot read {root}: {error.strerror}") from None


@contextmanager
def _claimed(folder: Path | None) -> Iterator[Unit]:
    try:
        with game_folder.claim(game_folder.chosen(folder)) as flash:
            yield Unit(flash)
    except game_folder.UnusableFolder as error:
        raise CannotRun(str(error)) from None
    except OSError as error:
        raise CannotRun(
            f"cannot change the boards in {game_folder.chosen(folder)}: {error.strerror or error}"
        ) from None
