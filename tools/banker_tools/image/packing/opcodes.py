"""The instructions of MicroPython's bytecode that the packer must know, and the short ones that the image adds.

The image's interpreter still runs the standard instructions, so `mpremote` and modules on trial work as ever.
"""

from typing import NamedTuple

LOAD_CONST_STRING = 0x10
LOAD_NAME = 0x11
LOAD_GLOBAL = 0x12
LOAD_ATTR = 0x13
LOAD_METHOD = 0x14
STORE_NAME = 0x16
STORE_ATTR = 0x18
IMPORT_NAME = 0x1B
IMPORT_FROM = 0x1C
LOAD_CONST_SMALL_INT = 0x22
LOAD_CONST_OBJ = 0x23
LOAD_DEREF = 0x25
BUILD_TUPLE = 0x2A
BUILD_LIST = 0x2B
UNPACK_SEQUENCE = 0x30
MAKE_FUNCTION = 0x32
CALL_FUNCTION = 0x34
CALL_METHOD = 0x36
JUMP = 0x42
POP_JUMP_IF_FALSE = 0x44
LOAD_CONST_NONE = 0x51
LOAD_CONST_TRUE = 0x52
LOAD_SUBSCR = 0x55
POP_TOP = 0x59
RETURN_VALUE = 0x63
ZERO = 0x80
LOAD_FAST = 0xB0  # and the next 15
STORE_FAST = 0xC0  # the same
EQUAL = 0xD9

# These take a name, a function, and the number of a function that lies in the flash.
IMPORT_AND_STORE = 0x1D
DEFINE = 0x1E
DEFINE_LASTING = 0x1F

WITH_NAME = range(0x10, IMPORT_AND_STORE + 1)
WITH_NUMBER = range(0x20, 0x40)
WITH_TARGET = range(0x40, 0x50)
WITH_FUNCTION = (0x20, 0x21, MAKE_FUNCTION, 0x33)
WITH_EXTRA_BYTE = (0x20, 0x21, 0x40)
MAY_JUMP_BACK = range(0x40, 0x45)
_CONSTANTS = (LOAD_CONST_STRING, LOAD_CONST_SMALL_INT, LOAD_CONST_OBJ, *range(0x50, 0x54), *range(0x70, 0xB0))
# No traceback needs their line, since only a full heap can make one of them fail.
CANNOT_FAIL = frozenset(
    {*_CONSTANTS, *range(STORE_FAST, STORE_FAST + 16), STORE_NAME, POP_TOP, RETURN_VALUE, JUMP, DEFINE, DEFINE_LASTING}
)


class Part(NamedTuple):
    """One of the standard instructions that a short one stands for."""

    code: int
    number: int | None  # its operand, where the short instruction fixes that
    source: str  # in C


def _open_ended(name: str) -> Part:
    """Only a last part may be one of these. Its operand follows the short instruction."""
    return Part(globals()[name], None, f"goto entry_MP_BC_{name};")


def _fast(slot: int) -> Part:
    return Part(LOAD_FAST + slot, None, f"PUSH_LOCAL(fastn[-{slot}]);")


def _cell(slot: int) -> Part:
    return Part(LOAD_DEREF, slot, f"PUSH_LOCAL(mp_obj_cell_get(fastn[-{slot}]));")


def _call(plain: int, named: int = 0) -> Part:
    source = f"sp -= {plain + 2 * named}; SET_TOP(mp_call_function_n_kw(*sp, {plain}, {named}, sp + 1));"
    return Part(CALL_FUNCTION, plain + 256 * named, source)


def _call_method(plain: int) -> Part:
    return Part(CALL_METHOD, plain, f"sp -= {plain + 1}; SET_TOP(mp_call_method_n_kw({plain}, 0, sp));")


def _tuple(size: int) -> Part:
    return Part(BUILD_TUPLE, size, f"sp -= {size - 1}; SET_TOP(mp_obj_new_tuple({size}, sp));")


def _list(size: int) -> Part:
    return Part(BUILD_LIST, size, f"sp -= {size - 1}; SET_TOP(mp_obj_new_list({size}, sp));")


_POP = Part(POP_TOP, None, "sp -= 1;")
_NONE = Part(LOAD_CONST_NONE, None, "PUSH(mp_const_none);")
_LEAF = (Part(ZERO, None, "PUSH(MP_OBJ_NEW_SMALL_INT(0));"), Part(LOAD_CONST_TRUE, None, "PUSH(mp_const_true);"))
_UNPACK_TWO = Part(UNPACK_SEQUENCE, 2, "mp_unpack_sequence(sp[0], 2, sp); sp += 1;")
_IS_EQUAL = Part(EQUAL, None, "sp -= 1; SET_TOP(mp_binary_op(MP_BINARY_OP_EQUAL, sp[0], sp[1]));")
_RETURN = _open_ended("RETURN_VALUE")

# The runs that the firmware has most of.
_RUNS: list[tuple[Part, ...]] = [
    (_POP, *_LEAF, _open_ended("IMPORT_NAME")),
    (*_LEAF, _open_ended("IMPORT_NAME")),
    (_POP, _open_ended("LOAD_NAME")),
    (_POP, _NONE, _RETURN),
    (_NONE, _RETURN),
    *((_call(plain), _POP) for plain in (1,)),
    *((_call_method(plain), _POP) for plain in (1,)),
    *((_call(plain),) for plain in range(5)),
    *((_call(1, named),) for named in (1, 2, 3)),
    *((_call_method(plain),) for plain in range(3)),
    *((_fast(slot), _open_ended("LOAD_ATTR")) for slot in range(4)),
    *((_fast(slot), _open_ended("LOAD_METHOD")) for slot in range(2)),
    (_fast(0), _open_ended("STORE_ATTR")),
    (_cell(0), _open_ended("LOAD_ATTR")),
    (_cell(1), _open_ended("LOAD_ATTR")),
    *((_cell(slot),) for slot in range(4)),
    (_fast(0), _fast(1)),
    (_fast(1), _fast(2)),
    (_tuple(2),),
    (_tuple(3),),
    (_list(0),),
    (_list(1),),
    (_UNPACK_TWO,),
    (_IS_EQUAL, _open_ended("POP_JUMP_IF_FALSE")),
]
_FREE = (*range(0x10), *range(0x38, 0x40), 0x41, *range(0x4C, 0x50), *range(0x6A, 0x70), *range(0xFA, 0x100))
SHORT = dict(zip(_FREE[: len(_RUNS)], _RUNS, strict=True))


def interpreter_files() -> dict[str, str]:
    """What `mpconfigboard.cmake` puts into the interpreter's loop."""
    labels = {code: f"short_{code}" for code in SHORT}
    labels |= {IMPORT_AND_STORE: "import_and_store", DEFINE: "define", DEFINE_LASTING: "define_lasting"}
    runs = {code: " ".join(part.source for part in run) for code, run in SHORT.items()}
    return {
        "short_entries.h": "".join(f"[{code}] = &&{label},\n" for code, label in labels.items()),
        "short_runs.h": "".join(
            f"{labels[code]}: {run} {'' if 'goto entry' in run else 'DISPATCH();'}\n" for code, run in runs.items()
        ),
    }
