"""Reads a file of one long line without ever holding the line, since a used heap may have no gap of 6 KB."""

import json
from binascii import crc32

from .lines import LONGEST

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_OPENING = b"1 0 {"  # format 1, number 0, an object
_CHECKED_FROM = 10  # past a newline, the checksum and a space
_JSON_FROM = 14
_PIECE = 512


def is_sound(path: str, opening: bytes = _OPENING) -> bool:
    """Whether the file is just one undamaged object. If not, reading it line by line may still find one."""
    try:
        with open(path, "rb") as file:
            start = file.read(_CHECKED_FROM)
            piece, checksum, size = file.read(_PIECE), 0, 0
            if not piece.startswith(opening):
                return False
            while following := file.read(_PIECE):
                checksum, piece, size = crc32(piece, checksum), following, size + _PIECE
    except OSError:
        return False
    expected = f"\n{crc32(piece[:-1], checksum):08x} ".encode()
    return start == expected and piece.endswith(b"\n") and size + len(piece) <= LONGEST


def numbered_value(path: str) -> "tuple[int, Any] | None":
    """Of a file that is just one undamaged line of format 1."""
    if not is_sound(path, b"1 "):
        return None
    with open(path, "rb") as file:
        number = file.read(32).split(b" ")[2]
        file.seek(_JSON_FROM + len(number) - 1)
        return int(number), json.load(file)


def value(path: str) -> "dict[str, Any] | None":
    """Of a sound file. None if it is not JSON, or can no longer be read."""
    try:
        with open(path, "rb") as file:
            file.read(_JSON_FROM)
            found: dict[str, Any] = json.load(file)
            return found
    except (OSError, ValueError, RuntimeError):  # The last is CPython's answer to deep nesting.
        return None
