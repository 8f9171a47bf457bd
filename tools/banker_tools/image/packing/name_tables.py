"""Lets neighbouring modules share one table of their commonest names.

An instruction names one of the table's first 128 in one byte. It gives any other name's own number, in two.
"""

from collections import Counter
from collections.abc import Iterator

from banker_tools.image.packing.reading import Module

OWN_NUMBERS_FROM = 4096  # as in packed.h
_IN_ONE_BYTE = 128
_ENTRY_BYTES = 2


def tables(modules: list[Module]) -> Iterator[tuple[list[str], list[Module]]]:
    """A table opens with its modules' paths, in their order. Each module's own part of it starts at its path."""
    group: list[Module] = []
    uses: Counter[str] = Counter()
    for module in modules:
        if module.body.has_machine_code():  # which counts on the compiler's table
            yield module.names, [module]
            continue
        own = _uses(module)
        if group and _saving(uses + own, len(group) + 1) < _saving(uses, len(group)) + _saving(own, 1):
            yield _table(group, uses), group
            group, uses = [], Counter()
        group.append(module)
        uses += own
    if group:
        yield _table(group, uses), group


def _uses(module: Module) -> Counter[str]:
    uses = Counter(name for function in module.body.walk() for name in function.names)
    return uses + Counter(each.operand for each in module.instructions() if isinstance(each.operand, str))


def _worth_listing(uses: Counter[str], module_count: int) -> list[str]:
    return [name for name, count in uses.most_common(_IN_ONE_BYTE - module_count) if count > _ENTRY_BYTES]


def _saving(uses: Counter[str], module_count: int) -> int:
    return sum(uses[name] - _ENTRY_BYTES for name in _worth_listing(uses, module_count))


def _table(group: list[Module], uses: Counter[str]) -> list[str]:
    return [module.names[0] for module in group] + _worth_listing(uses, len(group))
