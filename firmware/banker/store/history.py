"""Where a game's steps lie: the newest in small tail files, the rest in segments, with a checkpoint between them."""

import os

from . import files, lines, lone_lines
from .errors import Unreadable
from .names import CHECKPOINT, SEGMENTS
from .steps import Checkpoint, Step, parse, record_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

_TAILS = 12
_SPARE_TAILS = 2  # Play goes on in these while the others are moved into a segment.
_TAIL_BYTES = 512  # Up to this size littlefs keeps a file in its directory entry, and a write seldom erases.
_SEGMENT_BYTES = 16300  # Four blocks, less littlefs's pointers.


class Tail:
    def __init__(self, path: str) -> None:
        self.path = path
        self.size = 0
        self.first = self.last = 0


class History:
    def __init__(self, folder: str) -> None:
        self.folder = folder
        self.tails = [Tail(f"{folder}/tail{index}") for index in range(_TAILS)]
        self.base: Checkpoint | None = None
        self.newest: Step | None = None  # the newest step that `load` found
        self._filed: Checkpoint | None = None  # Its steps are in a segment, but it is not yet saved itself.
        self._torn_tail: Tail | None = None
        self.has_grown = False  # A segment was added since the free space was last checked.

    def load(self) -> "Checkpoint | None":
        """Where the game stands, or None if anything on the way there is damaged."""
        sound = True
        for record, _ in _records_in(self.folder + CHECKPOINT):
            if isinstance(record, Checkpoint):
                self.base = record
            else:
                sound = False
        steps = {}
        newest: Step | None = None
        for tail in self.tails:
            tail.size = tail.first = tail.last = 0
            for record, size in _records_in(tail.path):
                if isinstance(record, Step):
                    steps[record.number] = record
                    # Only the newest step is told again, and the others' events would be half of what is held here.
                    older, newest = (record, newest) if newest and newest.number > record.number else (newest, record)
                    if older:
                        older.events = []
                    tail.first = tail.first or record.number
                    tail.last = record.number
                    tail.size += size
                else:
                    sound = False
        head = self.base
        if not (sound and head):
            return None
        while head.number + 1 in steps:
            head = head.after(steps[head.number + 1])
        self.newest = newest if newest and newest.number == head.number else None
        return None if steps and max(steps) > head.number else head

    def append(self, number: int, line: bytes, head: Checkpoint) -> None:
        self._mend_torn_tail()
        while True:
            last_filed = (self._filed or self.base or head).number
            free = None
            for tail in self.tails:
                if not tail.size:
                    free = free or tail
                elif tail.last == head.number > last_filed and tail.size + len(line) <= _TAIL_BYTES:
                    free = tail
                    break
            if free:
                break
            self.tidy(head)
        self._torn_tail = free
        try:
            files.write(free.path, (line,), "ab")
        except Exception:
            try:
                self._mend_torn_tail()
            except OSError:
                pass  # The next write tries again; the first error is the one to report.
            raise
        free.first = free.first or number
        free.last = number
        free.size += len(line)
        self._torn_tail = None

    def _mend_torn_tail(self) -> None:
        if self._torn_tail:
            _remove_torn_append(self._torn_tail.path, self._torn_tail.last)
            self._torn_tail = None

    def tidy(self, head: Checkpoint) -> bool:
        """Does the next piece of moving the tails into a segment. False if there was nothing to do."""
        self._mend_torn_tail()
        base = self.base or head
        if self._filed:
            files.replace(self.folder + CHECKPOINT, (self._filed.line(),))
            self.base, self._filed = self._filed, None
            return True
        used = [tail for tail in self.tails if tail.size]
        for tail in used:
            # The newest step stays in its tail, so that resuming need not search the segments for it.
            if tail.last <= base.number and tail.last != head.number:
                files.write(tail.path, ())
                tail.size = tail.first = tail.last = 0
                return True
        if len(used) >= _TAILS - _SPARE_TAILS:
            used.sort(key=lambda tail: tail.first)
            self._move_to_segment(base, used)
            self._filed = head
            return True
        return False

    def _move_to_segment(self, base: Checkpoint, tails: list[Tail]) -> None:
        segments = self.segments()
        if segments:
            path = self.segment(segments[-1])
            if files.size(path) + sum(tail.size for tail in tails) <= _SEGMENT_BYTES:
                files.write(path, _segment_pieces(b"", tails), "ab")
                return
        files.replace(self.segment(base.number + 1), _segment_pieces(base.line(), tails))
        self.has_grown = True

    def segments(self) -> list[int]:
        """The number of the first step in each segment, oldest first."""
        try:
            return files.numbered(os.listdir(self.folder + SEGMENTS[:-1]))
        except OSError:
            return []

    def segment(self, first: int) -> str:
        return self.folder + SEGMENTS + str(first)

    def opening_checkpoint(self, first: int) -> Checkpoint | None:
        """The checkpoint that opens a segment, even if damage has put other lines before it."""
        found = None
        for line in files.read_lines(self.segment(first)):
            if not found and lines.decode(line)[1][:1] == b"{":
                found = parse(line)
        return found if isinstance(found, Checkpoint) else None

    def read(self, low: int, high: int) -> dict[int, Step]:
        """The steps numbered from low up to but not including high, where they are still there and sound."""
        steps: dict[int, Step] = {}
        for tail in self.tails:
            if tail.size and tail.first < high and tail.last >= low:
                _read_steps_into(steps, tail.path, low, high)
        if len(steps) < high - low:
            for first in reversed(self.segments()):
                if first < high:
                    _read_steps_into(steps, self.segment(first), low, high)
                if first <= low:
                    break
        return steps


def _records_in(path: str) -> "list[tuple[Step | Checkpoint | None, int]]":
    """Each with the bytes that it takes in the file."""
    try:
        return [(parse(line), len(line) + 2) for line in files.read_lines(path)]
    except MemoryError:
        # A long line has a file to itself. Reading it from there is slow, but needs no gap of its size.
        found = lone_lines.numbered_value(path)
        if not found:
            raise
        return [(record_of(found[0], found[1]), files.size(path))]


def is_worth_keeping(line: bytes, last: int, in_tail: bool) -> bool:
    record = parse(line)
    return record is not None and record.number <= last and (isinstance(record, Step) or not in_tail)


def _remove_torn_append(path: str, last: int) -> None:
    """Removes whatever a failed append left in a tail whose last step was `last`."""
    if files.size(path):
        found = [line for line in files.read(path).split(b"\n") if line]
        wanted = [b"\n" + line + b"\n" for line in found if is_worth_keeping(line, last, True)]
        if not wanted:
            os.remove(path)
        elif len(wanted) < len(found):
            files.replace(path, wanted)


def _segment_pieces(opening: bytes, tails: list[Tail]) -> "Iterator[bytes]":
    yield opening
    for tail in tails:
        yield from files.read_pieces(tail.path)


def _read_steps_into(steps: dict[int, Step], path: str, low: int, high: int) -> None:
    def is_wanted(line: bytes) -> bool:
        """Looking at the start first spares joining, checking and parsing all the other lines."""
        try:
            fields = line[:32].split()
            return low <= int(fields[2]) < high and fields[3][:1] == b"["
        except (ValueError, IndexError):
            return False

    for line in files.read_lines(path, is_wanted):
        try:
            record = parse(line) if is_wanted(line) else None
        except Unreadable:
            continue
        if isinstance(record, Step):
            steps[record.number] = record
