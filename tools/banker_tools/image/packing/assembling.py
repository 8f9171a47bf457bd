"""Turns instructions back into bytes. A function's children lie just after it, and it finds them by their distance."""

from collections.abc import Callable
from itertools import accumulate
from typing import NamedTuple

from banker_tools.image.packing import opcodes
from banker_tools.image.packing.reading import Constant, Function, Instruction

Numbering = Callable[[str | Constant], int]


class Assembled(NamedTuple):
    code: bytes
    starts: dict[Function, int]  # of each function in it


def assemble(function: Function, number_of: Numbering) -> Assembled:
    """Machine code must lie elsewhere, so a function that has some finds its children by their place in a table."""
    has_table = function.has_machine_code()
    children = [] if has_table else [assemble(child, number_of) for child in function.children]
    places = {child: place if has_table else 0 for place, child in enumerate(function.children)}
    # An operand that grows moves what follows it, so this goes round until nothing grows.
    encoded = [b""] * len(function.instructions)
    head = b""
    while True:
        offsets = dict(zip(function.instructions, accumulate(map(len, encoded), initial=0), strict=False))
        before = (head, encoded)
        encoded = [
            _instruction(each, len(last), offsets, places, number_of)
            for each, last in zip(function.instructions, encoded, strict=True)
        ]
        if list(map(len, encoded)) == list(map(len, before[1])):
            head = _head(function, offsets, number_of)
        start = len(head) + sum(map(len, encoded))
        starts = {function: 0}
        for child, made in zip(function.children, children, strict=False):
            places[child] = start
            starts |= {inner: start + offset for inner, offset in made.starts.items()}
            start += len(made.code)
        if (head, encoded) == before:
            return Assembled(b"".join([head, *encoded, *(made.code for made in children)]), starts)


def _instruction(
    each: Instruction,
    last_size: int,
    offsets: dict[Instruction, int],
    places: dict[Function, int],
    number_of: Numbering,
) -> bytes:
    """Its operand is never shorter than in the last round."""
    operand, width = each.operand, last_size - 1 - len(each.extra)
    if operand is None:
        encoded = b""
    elif isinstance(operand, Instruction):
        code = opcodes.SHORT[each.code][-1].code if each.code in opcodes.SHORT else each.code
        distance = offsets[operand] - offsets[each] - 1 - width if last_size else 0
        encoded = _jump(distance, code in opcodes.MAY_JUMP_BACK, width)
    elif isinstance(operand, Function):
        encoded = _number(places[operand]).rjust(width, b"\x80")
    elif isinstance(operand, int):
        encoded = _number(operand, each.code == opcodes.LOAD_CONST_SMALL_INT)
    else:
        encoded = _number(number_of(operand))
    return bytes([each.code]) + encoded + each.extra


def _jump(distance: int, is_signed: bool, width: int) -> bytes:
    if width < 2 and 0 <= distance + 0x40 * is_signed < 0x80:
        return bytes([distance + 0x40 * is_signed])
    distance += 0x4000 * is_signed
    return bytes([0x80 | distance & 0x7F, distance >> 7])


def _number(number: int, is_signed: bool = False) -> bytes:
    groups = -(-((~number if number < 0 else number).bit_length() + is_signed) // 7) or 1
    return bytes(number >> 7 * place & 0x7F | (0x80 if place else 0) for place in reversed(range(groups)))


def _head(function: Function, offsets: dict[Instruction, int], number_of: Numbering) -> bytes:
    about = b"".join(_number(number_of(name)) for name in function.names) + _lines(function, offsets)
    sizes, size, cells = [], len(about), len(function.cells)
    while size or cells:
        byte = (size & 0x3F) << 1 | cells & 1
        size, cells = size >> 6, cells >> 1
        sizes.append(byte | (0x80 if size or cells else 0))
    return function.signature + bytes(sizes) + about + function.cells


def _lines(function: Function, offsets: dict[Instruction, int]) -> bytes:
    """Each entry passes some bytes of code, then some lines. An instruction whose line is 0 may count under any."""
    table = bytearray()
    line, offset, earliest = 1, 0, 0
    for each in function.instructions:
        while each.line > line:
            room, lines = offsets[each] - offset, each.line - line
            if earliest - offset > 31 or (earliest - offset > 15 and lines > 6):
                passed, lines = min(room, 31), 3 * (earliest - offset <= 31)
                table.append(lines << 5 | passed)
            elif lines <= 6:
                passed, lines = min(room, 31), min(lines, 3)
                table.append(lines << 5 | passed)
            else:
                passed, lines = min(room, 15), min(lines, 0x7FF)
                table += bytes([0x80 | lines >> 4 & 0x70 | passed, lines & 0xFF])
            line, offset = line + lines, offset + passed
        if each.line:
            earliest = offsets[each] + 1
    return bytes(table)
