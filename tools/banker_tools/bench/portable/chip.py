"""A NOR flash chip under MicroPython's own littlefs, set up as on the Pico, and what a power cut makes of a write."""

import os
import random

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Write = tuple[int, int, bytes | None]  # block, offset and data; None for an erase

PICO_BLOCKS = 352
_BLOCK_BYTES = 4096
_PAGE_BYTES = 256
_BLANK = b"\xff" * _BLOCK_BYTES
_COUNT_BLOCKS, _BLOCK_SIZE, _ERASE = 4, 5, 6
_vfs: "Any" = os  # CPython's has no littlefs.


class Chip:
    """Blocks are replaced and never changed, so a copy of the list is a copy of the chip."""

    def __init__(self, blocks: list[bytes]) -> None:
        self.blocks = blocks[:]
        self.erases = 0
        self.bytes_read = 0
        self.writes: list[Write] | None = None  # noted while this is a list

    def readblocks(self, block: int, into: bytearray, offset: int = 0) -> None:
        into[:] = memoryview(self.blocks[block])[offset : offset + len(into)]
        self.bytes_read += len(into)

    def writeblocks(self, block: int, data: bytes, offset: int = 0) -> None:
        self._write((block, offset, bytes(data)))

    def ioctl(self, operation: int, block: int) -> int:
        if operation == _ERASE:
            self.erases += 1
            self._write((block, 0, None))
        return len(self.blocks) if operation == _COUNT_BLOCKS else _BLOCK_BYTES if operation == _BLOCK_SIZE else 0

    def _write(self, write: "Write") -> None:
        self.blocks[write[0]] = _finished(self.blocks[write[0]], write)
        if self.writes is not None:
            self.writes.append(write)

    def mount(self, place: str) -> None:
        """As at power-on. The chip becomes the working directory."""
        os.chdir("/")
        if place[1:] in os.listdir("/"):
            _vfs.umount(place)
        _vfs.mount(_vfs.VfsLfs2(self, progsize=_PAGE_BYTES), place)
        os.chdir(place)


def formatted(blocks: int, place: str) -> Chip:
    chip = Chip([_BLANK] * blocks)
    _vfs.VfsLfs2.mkfs(chip, progsize=_PAGE_BYTES)
    chip.mount(place)
    return chip


def outcomes(old: bytes, write: "Write") -> list[bytes]:
    """The block if the write stops at a random byte; if random bits of it are done; and if it is finished."""
    new = _finished(old, write)
    start = write[1]
    changing = [at for at in range(start, start + len(write[2] or old)) if old[at] != new[at]]
    if not changing:
        return [new]
    stop = random.choice(changing)
    torn = bytearray(old)
    for at in changing:
        torn[at] ^= (old[at] ^ new[at]) & random.getrandbits(8)
    return [new[:stop] + old[stop:], bytes(torn), new]


def _finished(old: bytes, write: "Write") -> bytes:
    _, start, data = write
    if data is None:
        return _BLANK
    end = start + len(data)
    if old[start:end] != _BLANK[start:end]:  # Programming can only clear bits.
        data = bytes(old[start + at] & byte for at, byte in enumerate(data))
    return old[:start] + data + old[end:]
