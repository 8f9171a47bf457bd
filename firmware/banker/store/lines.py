"""The one envelope of everything on flash: a line of checksum, format version, number and JSON."""

import json
from binascii import crc32

from .errors import Unreadable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

LONGEST = 16384
_VERSION = 1
# CPython would write an emoji as a surrogate pair, which MicroPython misreads; MicroPython has no such option.
_AS_UTF8 = {"ensure_ascii": False} if "\\" in json.dumps("é") else {}


def encode(number: int, value: object) -> bytes:
    # The text is copied as seldom as can be: a header is some 4 KB, and the heap is fullest when a game begins.
    text = json.dumps(value, separators=(",", ":"), **_AS_UTF8).encode()
    head = f"{_VERSION} {number} ".encode()
    if len(head) + len(text) > LONGEST:
        raise ValueError("over 16 KB to save")
    # A newline at each end, so that a torn or damaged line never takes its neighbour with it.
    return b"".join((b"\n", _checksum(text, crc32(head)), head, text, b"\n"))


def decode(line: bytes) -> tuple[int, bytes]:
    """The number and JSON of a line, or (-1, b"") if it is damaged. Raises Unreadable if it is sound but newer."""
    number, text = view(line)
    return number, bytes(text)


def view(line: bytes) -> tuple[int, memoryview]:
    """The same with no copy, since a used heap may have no second gap for a long step."""
    whole = memoryview(line)
    if line[:9] == _checksum(whole[9:]):
        first = line.find(b" ", 9)
        second = line.find(b" ", first + 1) if first > 0 else -1
        try:
            if int(line[9:first] if first > 0 else line[9:]) > _VERSION:
                raise Unreadable("newer")
            if second > 0:
                return int(line[first + 1 : second]), whole[second + 1 :]
        except ValueError:
            pass
    return -1, whole[:0]


def value(text: "bytes | memoryview") -> "Any":
    """None if it is not JSON."""
    try:
        return json.loads(bytes(text) if _AS_UTF8 else text)  # type: ignore[type-var]  # Only CPython takes no view.
    except (ValueError, RuntimeError):  # The second is CPython's answer to deep nesting.
        return None


def _checksum(body: "bytes | memoryview", so_far: int = 0) -> bytes:
    return f"{crc32(body, so_far):08x} ".encode()
