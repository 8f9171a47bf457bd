"""The translations as each build's `catalogues` reads them."""

import json
import struct
from binascii import crc32
from bisect import bisect_left
from collections.abc import Iterable

from banker.ui.text.language import PLURAL_FORMS
from banker_tools.errors import CannotRun
from banker_tools.languages import extracting
from host_sim import languages

NO_ROOM_NOTE = "This MicroPython leaves little room for files, so the unit gets English only."
_SMALL_NUMBER = 0x3FFFFFFF  # MicroPython keeps a larger one in the heap.
_SIZE_BITS = 10


def for_image(codes: Iterable[str]) -> dict[tuple[str, str], dict[str, str]]:
    """By code and name, then by the English. All have the same keys, and an empty text for what they lack."""
    keys = _keys(extracting.UNIT)
    return {(code, languages.name_of(code)): dict(zip(keys, _texts(code, keys), strict=True)) for code in codes}


def for_stock() -> dict[str, bytes]:
    """Each file has where each bucket's entries start, then the entries, and then the texts."""
    keys = sorted(_keys(extracting.UNIT), key=_digest)
    starts = [bisect_left(keys, bucket << 22, key=_digest) for bucket in range(257)]
    files = {"names": _names()}
    for code in languages.codes():
        head, body = struct.pack("<257H", *starts), b""
        for key, text in zip(keys, map(str.encode, _texts(code, keys)), strict=True):
            head += struct.pack("<II", _digest(key), 2 * 257 + 8 * len(keys) + len(body) << _SIZE_BITS | len(text))
            body += text
        files[code] = head + body
    return {f"banker/words/{name}": content for name, content in files.items()}


def english_only(files: dict[str, bytes]) -> dict[str, bytes]:
    """The files build, for a small file system."""
    left_out = {f"banker/words/{code}" for code in languages.codes()}
    kept = {path: content for path, content in files.items() if path not in left_out}
    return kept | {"banker/words/names": b"[]"} if kept != files else files


def for_phone() -> dict[str, bytes]:
    """In the source's order, which gzip likes best. The languages share one list of keys."""
    keys = _keys(*extracting.PHONE_PYTHON)
    files = {code: "\0".join(_texts(code, keys)).encode() for code in languages.codes()}
    files |= {"names": _names(), "keys": struct.pack(f"<{len(keys)}I", *map(_digest, keys))}
    return {f"words/{name}": content for name, content in files.items()}


def _keys(*openings: str) -> list[str]:
    keys = [PLURAL_FORMS, *extracting.keys_under(*openings)]
    seen: dict[int, str] = {}
    for key in keys:
        if seen.setdefault(_digest(key), key) != key:
            raise CannotRun(f"{key!r} and {seen[_digest(key)]!r} have the same checksum: reword one")
    return keys


def _digest(key: str) -> int:
    return crc32(key.encode()) & _SMALL_NUMBER


def _texts(code: str, keys: list[str]) -> list[str]:
    return [languages.translations(code).get(key, "") for key in keys]


def _names() -> bytes:
    return json.dumps([(code, languages.name_of(code)) for code in languages.codes()], ensure_ascii=False).encode()
