"""Reading files in small pieces, and writing them so that a power cut or a full flash spoils nothing."""

import os
from errno import ENOENT

from ..flash_writes import writes
from .lines import LONGEST

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Iterator

_PIECE = 512


def size(path: str) -> int:
    """The size of a file, or 0 if there is none."""
    try:
        return os.stat(path)[6]
    except OSError as error:
        if error.args[0] != ENOENT:
            raise
        return 0


def numbered(names: list[str], prefix: str = "") -> list[int]:
    """The numbers of the names that are prefix + number, lowest first."""
    numbers = []
    for name in names:
        digits = name[len(prefix) :]
        if name.startswith(prefix) and digits.isdigit():
            numbers.append(int(digits))
    numbers.sort()
    return numbers


def read_lines(path: str, is_wanted: "Callable[[bytes], bool] | None" = None) -> "Iterator[bytes]":
    """A missing file has no lines, and a read error counts as a damaged one. Read to the end, to close the file.

    A line of several pieces is passed over if `is_wanted` says no to its start.
    """
    rest: list[bytes] = []  # Joined only once, since a full heap has few gaps that a header fits in.
    try:
        with open(path, "rb") as file:
            # readline() would go to the file system for every byte.
            while piece := file.read(_PIECE):
                lines = piece.split(b"\n")
                last = lines.pop()
                if lines:
                    is_passed = len(rest) > 1 and is_wanted and not is_wanted(rest[0] + rest[1][:32])
                    lines[0] = b"" if is_passed else _joined(rest + lines[:1])
                    rest = []
                if last and len(rest) < LONGEST // _PIECE + 2:
                    rest.append(last)
                yield from filter(None, lines)
    except OSError as error:
        if error.args[0] != ENOENT:
            rest = [b"?"]
    if rest:
        yield _joined(rest)


def _joined(pieces: list[bytes]) -> bytes:
    """On its own, so that the files build can make room and try it again."""
    return b"".join(pieces)


def read(path: str) -> bytes:
    with open(path, "rb") as file:
        content: bytes = file.read()
        return content


def read_pieces(path: str) -> list[bytes]:
    """A used heap may have no gap for the whole."""
    pieces = []
    with open(path, "rb") as file:
        while piece := file.read(_PIECE):
            pieces.append(piece)
    return pieces


def write(path: str, pieces: "Iterable[bytes]", mode: str = "wb") -> None:
    with writes, open(path, mode) as file:
        for piece in pieces:
            file.write(piece)


def replace(path: str, pieces: "Iterable[bytes]") -> None:
    """All or nothing: writing in place would commit half a file if an exception came between two pieces."""
    # After a cut in mid-rename, littlefs hides the entry that follows the old name. So this name sorts last.
    incoming = path[: path.rfind("/") + 1] + "~incoming"
    write(incoming, pieces)
    # On Windows only os.replace replaces; MicroPython has only os.rename, which does.
    with writes:
        getattr(os, "replace", os.rename)(incoming, path)
