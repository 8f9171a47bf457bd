"""The translations, from the files that `languages/catalogue_files.py` packs with the firmware."""

import json
import struct
from binascii import crc32

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


def names() -> list[tuple[str, str]]:
    return [(code, name) for code, name in json.loads(_read("names"))]


def finder(code: str) -> "Callable[[str], str | None] | None":
    if code not in dict(names()):
        return None
    keys, texts = _read("keys"), _read(code).split(b"\0")
    found = dict(zip(struct.unpack(f"<{len(texts)}I", keys), texts))
    return lambda sentence: found.get(crc32(sentence.encode()) & 0x3FFFFFFF, b"").decode()


def _read(name: str) -> bytes:
    with open("/rom/words/" + name, "rb") as file:
        content: bytes = file.read()
        return content
