"""Writes the packed modules as C."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import accumulate

from banker_tools.image.packing import texts
from banker_tools.image.packing.reading import FunctionTable

_TEXTS_PER_START = 16  # as in packed.h
_DIGIT_BITS = 16
_PLAIN = {
    "None": "MP_ROM_NONE",
    "False": "MP_ROM_FALSE",
    "True": "MP_ROM_TRUE",
    "Ellipsis": "MP_ROM_PTR(&mp_const_ellipsis_obj)",
    "()": "MP_ROM_PTR(&mp_const_empty_tuple_obj)",
    "b''": "MP_ROM_PTR(&mp_const_empty_bytes_obj)",
    repr(FunctionTable): "&mp_fun_table",
}


def hash_of(text: bytes) -> int:
    """MicroPython's, in one byte."""
    value = 5381
    for byte in text:
        value = (value * 33 ^ byte) & 0xFF
    return value or 1


class Source:
    def __init__(self, numbers: Mapping[str, int]) -> None:
        self._numbers = numbers
        self._labels: dict[tuple[str, str, str], str] = {}
        self._lines = [f'#include "{name}.h"' for name in ("py/nativeglue", "py/objint", "py/objstr", "packed")]

    def text(self) -> str:
        return "\n".join(self._lines) + "\n"

    def add(self, line: str) -> None:
        self._lines.append(line)

    def define(self, kind: str, content: str, suffix: str = "") -> str:
        """Returns its label. What is alike is kept once."""
        key = (kind, suffix, content)
        if key not in self._labels:
            self._labels[key] = f"part_{len(self._labels)}"
            self.add(f"static const {kind} {self._labels[key]}{suffix} = {{{content}}};")
        return self._labels[key]

    def array(self, kind: str, items: Iterable[object], alignment: int = 0) -> str:
        content = ",".join(map(str, items))
        suffix = f"[] __attribute__((aligned({alignment})))" if alignment else "[]"
        return self.define(kind, content, suffix) if content else "NULL"

    def shelf(self, contents: Sequence[bytes], longest_left_plain: int) -> str:
        """The fields of a `packed_shelf_t`."""
        packed = texts.pack(contents, longest_left_plain)
        sizes = [len(text) for text in packed.texts]
        starts = list(accumulate(sizes, initial=0))[::_TEXTS_PER_START]
        arrays = [self.array("byte", each, 1) for each in (packed.pairs, b"".join(packed.texts), sizes)]
        return ",".join([*arrays, self.array("uint32_t", starts)])

    def constant(self, value: object) -> str:
        if repr(value) in _PLAIN:
            return _PLAIN[repr(value)]
        if isinstance(value, str) and value in self._numbers:
            return f"MP_ROM_QSTR({self._numbers[value]})"
        if isinstance(value, int):
            return f"MP_ROM_INT({value})" if -(2**30) <= value < 2**30 else f"MP_ROM_PTR(&{self._large(value)})"
        if isinstance(value, tuple):
            items = ",".join(map(self.constant, value))
            label = self.define("mp_rom_obj_tuple_t", f"{{&mp_type_tuple}},{len(value)},{{{items}}}")
            return f"MP_ROM_PTR(&{label})"
        assert isinstance(value, str | bytes)
        content = value.encode() if isinstance(value, str) else value
        data = self.array("byte", content + b"\0", 1)
        fields = f"{{&mp_type_{type(value).__name__}}},{hash_of(content)},{len(content)},{data}"
        return f"MP_ROM_PTR(&{self.define('mp_obj_str_t', fields)})"

    def _large(self, value: int) -> str:
        digits = [abs(value) >> shift & 0xFFFF for shift in range(0, abs(value).bit_length(), _DIGIT_BITS)]
        fields = f".neg={int(value < 0)},.fixed_dig=1,.alloc={len(digits)},.len={len(digits)}"
        return self.define(
            "mp_obj_int_t", f"{{&mp_type_int}},{{{fields},.dig=(void*){self.array('mpz_dig_t', digits)}}}"
        )
