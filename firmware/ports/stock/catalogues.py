"""Reads each translation from its language's file as it is wanted. `languages/catalogue_files.py` writes those."""

import json
import struct
from binascii import crc32

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


def names() -> list[tuple[str, str]]:
    with open("banker/words/names") as file:
        return [(code, name) for code, name in json.load(file)]


def finder(code: str) -> "Callable[[str], str | None] | None":
    if code not in dict(names()):
        return None
    file = open("banker/words/" + code, "rb")  # noqa: SIM115  # Opening it takes longer than ten sentences.

    def find(sentence: str) -> str | None:
        digest = crc32(sentence.encode()) & 0x3FFFFFFF
        file.seek(2 * (digest >> 22))
        first, end = struct.unpack("<HH", file.read(4))
        file.seek(2 * 257 + 8 * first)
        for _ in range(first, end):
            known, place = struct.unpack("<II", file.read(8))
            if known == digest:
                file.seek(place >> 10)
                return str(file.read(place & 1023), "utf-8")
        return None

    return find
