"""Rewrites a function's instructions as fewer and shorter ones that do the same."""

from banker_tools.image.packing import opcodes, texts
from banker_tools.image.packing.opcodes import Part
from banker_tools.image.packing.reading import Constant, Function, Instruction

_CLASS_NAMES = ["__module__", "__qualname__"]  # small_classes.c throws them away
_RUNS_BY_START: dict[int, list[tuple[int, tuple[Part, ...]]]] = {}
for _code, _run in opcodes.SHORT.items():
    _RUNS_BY_START.setdefault(_run[0].code, []).append((_code, _run))


def shorten(function: Function, lasting: list[Function] | None) -> None:
    """If `lasting` is a list, each function that a plain `def` makes is added to it, and takes no heap."""
    targets = {each.operand for each in function.instructions if isinstance(each.operand, Instruction)}
    if [each.operand for each in function.instructions[1:4:2]] == _CLASS_NAMES:
        del function.instructions[:4]
    kept: list[Instruction] = []
    for each in function.instructions:
        if isinstance(each.operand, Constant) and texts.can_be_packed(each.operand.value):
            each.code, each.operand = opcodes.LOAD_CONST_STRING, each.operand.value
        if each.code == opcodes.IMPORT_NAME and kept[-1].code == opcodes.BUILD_TUPLE:
            _drop_imported_names(kept)
        if each.code != opcodes.STORE_NAME or each in targets or not _stores_too(kept[-1], each, lasting):
            kept.append(each)
    function.instructions = _with_short_runs(kept, targets)


def _drop_imported_names(kept: list[Instruction]) -> None:
    """An import is told which names will be taken from the module, and only looks whether there are any."""
    tuple_of_names = kept.pop()
    assert isinstance(tuple_of_names.operand, int)
    kept[-tuple_of_names.operand :] = [Instruction(opcodes.LOAD_CONST_TRUE, None, tuple_of_names.line)]


def _stores_too(maker: Instruction, store: Instruction, lasting: list[Function] | None) -> bool:
    made = maker.operand
    if maker.code == opcodes.IMPORT_FROM and made == store.operand:
        maker.code = opcodes.IMPORT_AND_STORE
    elif maker.code == opcodes.MAKE_FUNCTION and isinstance(made, Function) and made.names[:1] == [store.operand]:
        maker.code = opcodes.DEFINE
        if lasting is not None and not made.has_machine_code():
            maker.code, maker.operand = opcodes.DEFINE_LASTING, len(lasting)
            lasting.append(made)
    else:
        return False
    return True


def _with_short_runs(instructions: list[Instruction], targets: set[Instruction]) -> list[Instruction]:
    # From the end back: the most bytes that can be saved from each place on, and the run to start with.
    best: list[tuple[int, int, tuple[Part, ...]]] = [(0, 0, ())] * (len(instructions) + 1)
    for place in reversed(range(len(instructions))):
        best[place] = (best[place + 1][0], 0, ())
        for code, run in _RUNS_BY_START.get(instructions[place].code, ()):
            if _is_run(instructions[place : place + len(run)], run, targets):
                saved = sum(1 if part.number is None else 2 + (part.number > 127) for part in run) - 1
                best[place] = max(best[place], (saved + best[place + len(run)][0], code, run), key=lambda way: way[0])
    shorter, place = [], 0
    while place < len(instructions):
        _, code, run = best[place]
        first = instructions[place]
        if run:
            parts = instructions[place : place + len(run)]
            first.line = max(_lines_needed(parts), default=0)
            first.code, first.operand = code, parts[-1].operand if run[-1].number is None else None
        elif first.code in opcodes.CANNOT_FAIL:
            first.line = 0
        shorter.append(first)
        place += len(run) or 1
    return shorter


def _is_run(found: list[Instruction], run: tuple[Part, ...], targets: set[Instruction]) -> bool:
    return (
        len(found) == len(run)
        and all(
            each.code == part.code and part.number in (None, each.operand)
            for each, part in zip(found, run, strict=True)
        )
        and targets.isdisjoint(found[1:])
        and len(_lines_needed(found)) <= 1
    )


def _lines_needed(instructions: list[Instruction]) -> set[int]:
    return {each.line for each in instructions if each.code not in opcodes.CANNOT_FAIL}
