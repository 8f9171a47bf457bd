"""Reads what mpy-cross writes (format 6), down to each instruction and its line."""

import io
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from banker_tools.errors import CannotRun
from banker_tools.image.packing import opcodes

_BYTECODE, _VIPER = 0, 2
_PLAIN_CONSTANTS = {1: None, 2: False, 3: True, 4: ...}
_TEXT, _BYTES, _NUMBER, _TUPLE = 5, 6, 7, 10


@dataclass(eq=False)
class Constant:
    value: Any


@dataclass(eq=False)
class Instruction:
    code: int
    operand: (
        "int | str | Constant | Function | Instruction | None"  # A text is a name; an instruction, a jump's target.
    )
    line: int
    extra: bytes = b""


@dataclass(eq=False)
class Function:
    signature: bytes = b""
    names: list[str] = field(default_factory=list)  # its own, then its arguments'
    cells: bytes = b""
    instructions: list[Instruction] = field(default_factory=list)
    children: "list[Function]" = field(default_factory=list)
    machine_code: bytes = b""  # A viper function has only this.

    @property
    def is_generator(self) -> bool:
        return len(self.signature) > 1 and bool(self.signature[1] & 0x40)

    def walk(self) -> "Iterator[Function]":
        yield self
        for child in self.children:
            yield from child.walk()

    def has_machine_code(self) -> bool:
        return any(each.machine_code for each in self.walk())


@dataclass(eq=False)
class Module:
    names: list[str]  # The first is its path.
    constants: list[Constant]
    body: Function

    def instructions(self) -> Iterator[Instruction]:
        return (each for function in self.body.walk() for each in function.instructions)


class FunctionTable:
    """The constant through which machine code calls the interpreter."""


class _Bytes(io.BytesIO):
    def byte(self) -> int:
        return self.read(1)[0]

    def run(self) -> bytes:
        """Up to the first byte without its top bit."""
        found = self.read(1)
        while found[-1] & 0x80:
            found += self.read(1)
        return found

    def number(self, is_signed: bool = False) -> int:
        run = self.run()
        number = -1 if is_signed and run[0] & 0x40 else 0
        for byte in run:
            number = number << 7 | byte & 0x7F
        return number


def read_module(compiled: bytes, built_in: Sequence[str]) -> Module:
    """`built_in` has the interpreter's own names, by number."""
    if compiled[:2] != b"M\x06":
        raise CannotRun("mpy-cross wrote a format that the image's packer does not know")
    source = _Bytes(compiled[4:])
    name_count, constant_count = source.number(), source.number()
    names = [_name(source, built_in) for _ in range(name_count)]
    module = Module(names, [Constant(_constant(source)) for _ in range(constant_count)], Function())
    module.body = _function(source, module)
    return module


def _name(source: _Bytes, built_in: Sequence[str]) -> str:
    size, is_built_in = divmod(source.number(), 2)
    return built_in[size] if is_built_in else source.read(size + 1)[:-1].decode()


def _constant(source: _Bytes) -> Any:
    kind = source.byte()
    if kind == 0:
        return FunctionTable
    if kind in _PLAIN_CONSTANTS:
        return _PLAIN_CONSTANTS[kind]
    size = source.number()
    if kind == _TUPLE:
        return tuple(_constant(source) for _ in range(size))
    if kind == _NUMBER:
        return int(source.read(size))
    if kind not in (_TEXT, _BYTES):
        raise CannotRun("the image has no floats")
    content = source.read(size + 1)[:-1]
    return content.decode() if kind == _TEXT else content


def _function(source: _Bytes, module: Module) -> Function:
    head = source.number()
    kind, code = head & 3, source.read(head >> 3)
    if kind != _BYTECODE and (kind != _VIPER or source.number() or head & 4):
        raise CannotRun(f"{module.names[0]}: the only machine code that the image takes is a plain viper function")
    if kind == _VIPER:
        return Function(machine_code=code)
    function = Function(children=[_function(source, module) for _ in range(source.number() if head & 4 else 0)])
    _fill(function, _Bytes(code), module)
    return function


def _fill(function: Function, source: _Bytes, module: Module) -> None:
    """MicroPython's py/bc.h describes the bits."""
    function.signature = source.run()
    arguments = function.signature[0] & 3
    for place, byte in enumerate(function.signature[1:]):
        arguments += ((byte & 4) + (byte >> 3 & 1)) << place
    sizes = source.run()
    about = _Bytes(source.read(sum((byte >> 1 & 0x3F) << 6 * place for place, byte in enumerate(sizes))))
    function.cells = source.read(sum((byte & 1) << place for place, byte in enumerate(sizes)))
    function.names = [module.names[about.number()] for _ in range(1 + arguments)]
    line_starts = _line_starts(about)
    code = source.read()
    source, by_offset = _Bytes(code), {}
    while (offset := source.tell()) < len(code):
        while len(line_starts) > 1 and line_starts[1][0] <= offset:
            del line_starts[0]
        opcode = source.byte()
        by_offset[offset] = each = Instruction(opcode, _operand(opcode, source, function, module), line_starts[0][1])
        each.extra = source.read(opcode in opcodes.WITH_EXTRA_BYTE)
    for each in by_offset.values():
        if each.code in opcodes.WITH_TARGET and isinstance(each.operand, int):
            # A jump that is never reached may point just past the end.
            each.operand = each if each.operand == len(code) else by_offset[each.operand]
    function.instructions = list(by_offset.values())


def _line_starts(about: _Bytes) -> list[tuple[int, int]]:
    """Each is an offset and a line."""
    starts = [(0, 1)]
    while first := about.read(1):
        byte = first[0]
        passed, lines = (byte & 15, (byte << 4 & 0x700) + about.byte()) if byte & 0x80 else (byte & 31, byte >> 5)
        starts.append((starts[-1][0] + passed, starts[-1][1] + lines))
    return starts


def _operand(code: int, source: _Bytes, function: Function, module: Module) -> int | str | Constant | Function | None:
    if code in opcodes.WITH_TARGET:
        distance, middle = source.byte(), 0x40
        if distance & 0x80:
            distance, middle = distance & 0x7F | source.byte() << 7, 0x4000
        return source.tell() + distance - (middle if code in opcodes.MAY_JUMP_BACK else 0)
    if code in opcodes.WITH_NAME:
        return module.names[source.number()]
    if code in opcodes.WITH_FUNCTION:
        return function.children[source.number()]
    if code == opcodes.LOAD_CONST_OBJ:
        return module.constants[source.number()]
    return source.number(code == opcodes.LOAD_CONST_SMALL_INT) if code in opcodes.WITH_NUMBER else None
