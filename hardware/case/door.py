"""The battery door and its seat in the back: two hooks at one end, and a screw into a trapped nut at the other."""

from manifold3d import CrossSection, Manifold

from hardware.case import marks
from hardware.case.design import DOOR_THICKNESS, MARK_DEPTH, Design
from hardware.case.printing import LAYER
from hardware.case.shapes import loft, plan, prism, rectangle, turned, union, widened

_BEVEL = 1.4
_HOOK_WIDTH = 12.0
_HOOK_REACH = 3.6
_HOOK_HEIGHT = 5.2
_EAR_WIDTH = 9.0
_NUT_FLOOR = 3.0


def door(design: Design) -> Manifold:
    screw, base = design.fastener, design.base
    head, shank = screw.head + 0.4, screw.thread + 0.4
    sink = turned(design.door_screw, (head, base - 1), (head, base), (shank, base + (head - shank) / 2), (shank, 0))
    label = marks.word("3 AA", 7, 1.1).mirror((1, 0)).translate(design.bay.centre)
    hooks = _hooks(design, _hook_profile(design), _HOOK_WIDTH)
    return _plate(design, -design.clearance) + hooks - sink - prism(label, base - 1, base + MARK_DEPTH)


def hinge(design: Design) -> tuple[float, float]:
    """The x and z of the line that the door swings about."""
    return design.bay.left - _BEVEL + design.clearance, design.base


def nut_seat(design: Design) -> float:
    return design.base + DOOR_THICKNESS + _NUT_FLOOR


def frame(design: Design) -> Manifold:
    """What the back gains to hold the hooks and the nut."""
    bay, base = design.bay, design.base
    sill = rectangle((bay.left - 4, bay.centre[1]), 8, bay.top - bay.bottom)
    boss = rectangle(design.door_screw, 14, _EAR_WIDTH + 6)
    return prism(sill, base, base + _HOOK_HEIGHT + 3.5) + prism(boss, base, base + design.fastener.length + 2.5)


def opening(design: Design) -> Manifold:
    """What the back loses."""
    profile = _hook_profile(design)
    room_to_swing = widened(
        (profile + profile.translate((0, 1.5)) + profile.translate((3, 1.5))).hull(), design.clearance
    )
    pockets = _hooks(design, room_to_swing, _HOOK_WIDTH + 2 * design.clearance)
    return union([_plate(design, 0), pockets, _nut_trap(design)])


def _plate(design: Design, growth: float) -> Manifold:
    x, y = design.door_screw
    ear = rectangle((x - 3, y), 6 + _EAR_WIDTH, _EAR_WIDTH)
    base, top = design.base, design.bay.low
    outlines = [widened(outline, growth) for outline in (plan(design.bay), ear)]
    return union(
        loft((widened(edge, _BEVEL), base), (widened(edge, _BEVEL), top - _BEVEL), (edge, top)) for edge in outlines
    )


def _hook_profile(design: Design) -> CrossSection:
    """In x and z. It leans at 45 degrees, so that it prints and swings clear of the holder."""
    x, z = hinge(design)
    tip, inner = x - _HOOK_REACH, design.bay.left
    top, rise = z + _HOOK_HEIGHT, _HOOK_HEIGHT - DOOR_THICKNESS
    upper = [(inner + 1, z), (inner + 1, top - rise), (inner, top - rise), (inner - rise, top), (tip, top)]
    return CrossSection([[*upper, (tip, z + 0.8 + _HOOK_REACH), (x, z + 0.8), (x, z)]])


def _hooks(design: Design, profile: CrossSection, width: float) -> Manifold:
    hook = prism(profile, -width / 2, width / 2).rotate((90, 0, 0))
    return union(hook.translate((0, y, 0)) for y in (design.bay.bottom + 11, design.bay.top - 11))


def _nut_trap(design: Design) -> Manifold:
    """The nut slides in from the bay. A slit across each ceiling turns the rim of the screw's hole into bridges."""
    screw, (x, y), seat = design.fastener, design.door_screw, nut_seat(design)
    shank, flats = screw.thread + 0.4, screw.nut_flats + design.clearance / 2
    roof = seat + screw.nut_height + design.clearance
    return union(
        [
            prism(rectangle((x, y), shank, shank), design.base, design.base + screw.length + 1),
            prism(rectangle((x, y), shank, _EAR_WIDTH), design.base, design.bay.low + 2 * LAYER),
            prism(rectangle((x - 3, y), 6 + flats * 1.16, flats), seat, roof),
            prism(rectangle((x, y), shank, flats), seat, roof + 2 * LAYER),
        ]
    )
