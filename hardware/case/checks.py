"""Says what is wrong with a set of parts: whatever collides, or would not print."""

from collections.abc import Iterator
from itertools import combinations, product

from manifold3d import Manifold

from hardware.case import assembly, printing
from hardware.case.assembly import Solids
from hardware.case.design import BUTTON_TRAVEL, Design

_TOUCHING = 0.05  # mm3: faces that rest on each other overlap by this much, from rounding


def collide(one: Manifold, other: Manifold) -> bool:
    return bool((one ^ other).volume() > _TOUCHING)


def collisions(design: Design, parts: Solids) -> Iterator[str]:
    bought = assembly.electronics(design) | assembly.fasteners(design)
    pressed = {
        f"{name}, pressed,": part.translate((0, 0, -BUTTON_TRAVEL))
        for name, part in parts.items()
        if name.startswith("cap-")
    }
    shells = {name: parts[name] for name in ("front", "back")}
    pairs = [
        *combinations(parts.items(), 2),
        *product(parts.items(), (bought | {"a button's stem": assembly.stems(design)}).items()),
        *product(pressed.items(), (bought | shells).items()),
        *product(assembly.fasteners(design).items(), assembly.electronics(design).items()),
    ]
    for (name, one), (other_name, other) in pairs:
        if collide(one, other):
            yield f"{name} runs into {other_name}"


def printing_faults(name: str, on_bed: Manifold) -> Iterator[str]:
    pieces = len(on_bed.decompose())
    if pieces != 1:
        yield f"{name} is in {pieces} pieces"
    span = printing.worst_span(on_bed)
    if span.length > printing.LONGEST_BRIDGE:
        yield f"{name} needs support at ({', '.join(f'{value:.1f}' for value in span.at)})"
