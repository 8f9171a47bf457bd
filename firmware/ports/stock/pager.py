"""Runs the firmware on a stock MicroPython, where code takes heap. Only that build ships this module.

One rule: whatever can be read from the pack again, with no difference, is dropped when it is in the way. That is true
of a function, a constant table or a class that is only called, and of a game's other classes while nobody plays it
or sets it up.

`banker_tools.linking` has turned each use of a module's name into a call of `code`, `value`, `handle` or `kept`.
"""

import builtins
import gc
import io
import struct
import sys

import vfs
from micropython import const, stack_use

from .stack import enlarge_stack

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

_SLOT_BITS = const(4)  # An item's number is its page's, and then its place on the page.
_RESERVE = const(26 * 1024)  # for the firmware's own work, most of which cannot ask for room
_BLOCK = const(1500)  # That work takes several gaps of this size at once.
_BLOCKS = const(4)
_SPARE_PIECE = const(7000)  # Two of these hold two copies of the longest header.
_SPARE = const(2 * _SPARE_PIECE)
_LOOK_EVERY = const(8)  # loads
_REST_EVERY = const(32)  # loads, at the least
_GLANCE_EVERY = const(128)  # calls, since long work may fill the heap and load nothing
_SHALLOW = const(7 * 1024)  # bytes of stack, well within the port's own
_FEWEST_PAGES = const(12)  # With fewer, a loop could load its own functions each time round.
_COLLECT_EVERY = const(12 * 1024)  # so that what lasts lies together, and not all over the heap
_ASKS_BUFFER_SIZE = const(11)  # of a stream
_READ_AHEAD = const(192)
_ZEROS = bytes(256)
_MOUNT = "/~"
_PAGE = "/~/page"

_extra_stack = enlarge_stack()
del enlarge_stack, sys.modules["banker.stack"], sys.modules["banker"].stack  # Its code is not needed again.
_plain_open = open
_pack = open("banker/code.pack", "rb")  # noqa: SIM115
_page_count, _module_count = struct.unpack("<HH", _pack.read(4))
_pages: "dict[int, Any]" = {}
_modules: "list[Any]" = [None] * _module_count
_values: "dict[int, Any]" = {}
_handles: "dict[int, Callable[..., Any]]" = {}
_used_at: "dict[int, int]" = {}  # the count of calls when each page was last used
_calls = _loads = _rested_at = 0
# Gaps that nothing small may settle in, since a used heap has no others that a line of a save fits.
_spare: list[bytearray] = []


def code(number: int) -> "Any":
    """A function, to call at once. While it runs it holds its own page."""
    global _calls
    _calls += 1
    if not _calls % _GLANCE_EVERY and gc.mem_free() < _RESERVE - _COLLECT_EVERY:
        _make_room()
    at = number >> _SLOT_BITS
    page = _pages.get(at)
    if not page:
        page = _pages[at] = _load(at).ITEMS
    _used_at[at] = _calls
    return page[number & (1 << _SLOT_BITS) - 1]


def value(number: int) -> "Any":
    """A constant table, or a class that is only ever called."""
    table = _values.get(number)
    if table is None:
        table = _values[number] = code(number)()
    _used_at[number >> _SLOT_BITS] = _calls
    return table


def handle(number: int, is_compared: bool = False) -> "Callable[..., Any]":
    """Stands for a function in a table or a choice, and holds no page. If it is compared, it is always one object."""
    found = _handles.get(number) or (lambda *args, **named: code(number)(*args, **named))
    if is_compared:
        _handles[number] = found
    return found


def kept(number: int) -> "Any":
    """The part of a module that has identity or state: its classes and objects."""
    module = _modules[number]
    if not module:
        module = _modules[number] = _load(_page_count + number)
        try:
            # Not run by the import itself, since imports within imports would overflow the stack.
            module.SET_UP()
        except BaseException:
            _modules[number] = None
            raise
        del module.SET_UP
    return module


def forget(first: int, last: int) -> None:
    """Drop all that is kept of these modules, which are those of a game that is not in use."""
    for number in range(first, last + 1):
        _modules[number] = None
    start, end = _first_item(first), _first_item(last + 1)
    for number in [number for number in _handles if start <= number < end]:
        del _handles[number]
    _values.clear()  # They may name its classes.


def drop_pages(spared: int = 0) -> None:
    """But for so many of those that were used last."""
    # No sorting: it recurses, and the stack may be nearly full.
    times = list(_used_at.values()) if spared else []
    while len(times) > spared:
        times.remove(min(times))
    oldest = min(times) if times else _calls + 1
    for number in list(_used_at):
        if _used_at[number] < oldest:
            del _used_at[number]
            _pages.pop(number, None)
    for number in list(_values):
        if number >> _SLOT_BITS not in _pages:
            del _values[number]
    gc.collect()


def give_all_room() -> None:
    """For work that has run out of memory, and can be done again."""
    _spare.clear()
    _pages.clear()  # Unlike `drop_pages`, this needs no memory itself.
    _used_at.clear()
    _values.clear()
    _collect()


def rest() -> None:
    """Between two inputs, the work that was given the spare is over. Only pages are then likely to lie in it."""
    global _rested_at
    if _loads - _rested_at > _REST_EVERY and sum(map(len, _spare)) <= _SPARE_PIECE:
        _rested_at = _loads
        give_all_room()
        _take_spare(gc.mem_free() - _RESERVE)


def _open(*args: "Any", **named: "Any") -> "Any":
    """An open file takes a gap of over a kilobyte, before anything is done to it."""
    try:
        return _plain_open(*args, **named)
    except MemoryError:
        give_all_room()
        return _plain_open(*args, **named)


def _take_spare(most: int = _SPARE) -> None:
    """In smaller pieces, if something has settled in the large ones."""
    for size in (_SPARE_PIECE, _SPARE_PIECE // 2):
        try:
            while size <= most and size <= _SPARE - sum(map(len, _spare)):
                _spare.append(bytearray(size))
                most -= size
        except MemoryError:
            pass


def _take_first_spare() -> None:
    """The heap gives out its lowest gap that fits, so a spare that lies high is the last place for anything else."""
    try:
        with io.BytesIO(gc.mem_free() * 15 // 16 - _SPARE):  # Closing frees it, whatever stale pointer may lie about.
            _take_spare()
    except MemoryError:
        _take_spare()


def _first_item(module: int) -> int:
    _pack.seek(8 + 4 * (_page_count + _module_count) + 2 * module)
    return int(struct.unpack("<H", _pack.read(2))[0]) << _SLOT_BITS


def _has_room() -> bool:
    if gc.mem_free() + sum(map(len, _spare)) < _RESERVE + _SPARE:
        return False
    gc.threshold(-1)
    try:
        return bool([bytearray(_BLOCK) for _ in range(_BLOCKS)])
    except MemoryError:
        return False
    finally:
        gc.threshold(_COLLECT_EVERY)


def _collect() -> None:
    if _extra_stack and stack_use() < _SHALLOW:
        # The collector reads all of it, and what finished calls left there would keep their objects alive.
        for start in range(len(_extra_stack) - len(_ZEROS), -1, -len(_ZEROS)):
            _extra_stack[start : start + len(_ZEROS)] = _ZEROS
    gc.collect()


def _make_room() -> None:
    _collect()
    spared = len(_pages)
    try:
        while spared > _FEWEST_PAGES and not _has_room():
            spared = max(_FEWEST_PAGES, spared * 2 // 3)
            drop_pages(spared)
    except MemoryError:
        give_all_room()
        return
    free = gc.mem_free()
    if free < _RESERVE // 4:
        give_all_room()
    elif free < _RESERVE // 2 and len(_spare) > 1:
        _spare.pop()


def _load(number: int) -> "Any":
    global _loads
    _loads += 1
    if not _loads % _LOOK_EVERY:
        _make_room()
    _pack.seek(4 + 4 * number)
    start = struct.unpack("<I", _pack.read(4))[0]
    for is_last_try in (False, True):
        # Only `import` can load compiled code, and only from a file. No listing may show the mount, so it is brief.
        vfs.mount(_folder, _MOUNT)
        try:
            _pack.seek(start)
            __import__(_PAGE)
            return sys.modules[_PAGE]
        except MemoryError:
            if is_last_try:
                raise
            give_all_room()
        finally:
            sys.modules.pop(_PAGE, None)
            vfs.umount(_MOUNT)


class _Folder:
    """A file system of one compiled file."""

    def mount(self, *options: object) -> None:
        pass

    umount = mount

    def stat(self, path: str) -> "tuple[int, ...]":
        if not path.endswith(".mpy"):
            raise OSError(2)
        return (0x8000, 0, 0, 0, 0, 0, 0, 0, 0, 0)

    def open(self, path: str, mode: str) -> "Any":
        return _Piece()


class _Piece(io.IOBase):
    """The pack, from where it has been wound to. Reading a piece whole would take a second gap of its size."""

    def readinto(self, buffer: bytearray) -> "Any":
        return _pack.readinto(buffer)

    def ioctl(self, request: int, argument: int) -> int:
        return _READ_AHEAD if request == _ASKS_BUFFER_SIZE else 0


class _Far:
    """Stands for the bytes at the end of the pack, which would otherwise take a large gap for good."""

    def __init__(self, size: int) -> None:
        self._size = size

    def __getitem__(self, place: "Any") -> "Any":
        is_one = isinstance(place, int)
        _pack.seek((place if is_one else place.start) - self._size, 2)
        return _pack.read(1)[0] if is_one else _pack.read(place.stop - place.start)


_folder = _Folder()
if "banker/words" not in sys.path:
    sys.path.append("banker/words")  # for `catalogues`
gc.collect()
_take_first_spare()
gc.threshold(_COLLECT_EVERY)
# As built-ins, these take no room in each page's own names.
for _name, _function in (
    ("_c", code),
    ("_v", value),
    ("_h", handle),
    ("_k", kept),
    ("_far", _Far),
    ("_forget", forget),
    ("_give_all_room", give_all_room),
    ("_pager_rests", rest),
    ("open", _open),
):
    setattr(builtins, _name, _function)
