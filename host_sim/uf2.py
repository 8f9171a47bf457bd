"""UF2, the file that is dragged onto a Pico: blocks of 512 bytes, each with an address and a page of flash."""

import struct

FLASH_BYTES = 2 * 1024 * 1024
_FLASH_ADDRESS = 0x10000000
_BLOCK = struct.Struct("<8I476sI")


def flash_of(uf2: bytes) -> bytearray:
    """What a blank Pico holds once it has taken the file."""
    flash = bytearray(b"\xff" * FLASH_BYTES)
    for _, _, _, address, size, _, _, _, page, _ in _BLOCK.iter_unpack(uf2):
        start = address - _FLASH_ADDRESS
        flash[start : start + size] = page[:size]
    return flash
