"""The back half, with the board's posts and the battery bay. It prints on its base."""

from manifold3d import CrossSection, Manifold

from hardware import layout
from hardware.case import door
from hardware.case.design import LIP, RIB, Design
from hardware.case.shapes import block, grown, loft, plan, prism, rectangle, turned, union, widened
from hardware.layout import Point

_BAY_WALL = 2.0
_STOP = 9.0  # the sides of the triangle that bridges each corner of the bay


def back(design: Design) -> Manifold:
    body = _hull(design, 0, design.base, design.seam)
    hollow = _hull(design, design.wall, design.base + design.wall, design.seam + 1)
    bay = grown(design.bay, _BAY_WALL)._replace(low=design.base, high=design.under_leads)
    fittings = union([block(bay), door.frame(design), *(_post(design, hole) for hole in layout.MOUNTING_HOLES)])
    lip = widened(design.inside, (design.wall - design.clearance) / 2) - design.inside
    shell = body - (hollow - fittings) + prism(lip, design.seam - 0.1, design.seam + LIP)
    wells = [_well(design, hole) for hole in layout.MOUNTING_HOLES]
    return shell - union([_bay(design), door.opening(design), *wells])


def _hull(design: Design, inset: float, low: float, high: float) -> Manifold:
    """Slopes in like a boat, for small fingers, yet stands wide enough that no button tips it."""
    bounds = design.bounds
    foot = bounds._replace(
        left=bounds.left + 7.5, right=bounds.right - 7.5, bottom=bounds.bottom + 2.5, top=bounds.top - 7.5
    )
    knee = grown(bounds, -1.5)
    outside = design.inside if inset else design.outside
    return loft(
        (plan(grown(foot, -inset / 2), 12), low),
        (plan(grown(knee, -inset), 11 - inset), design.base + 11 + inset / 2),
        (outside, design.under_leads - 1),
        (outside, high),
    )


def _post(design: Design, hole: Point) -> Manifold:
    wide, narrow = design.fastener.head + 0.4 + 2 * 1.6, layout.MOUNTING_CLEAR
    shoulder = design.under_leads
    return turned(hole, (wide, design.base), (wide, shoulder), (narrow, shoulder), (narrow, layout.BOARD.low))


def _well(design: Design, hole: Point) -> Manifold:
    head, shank, seat = design.fastener.head + 0.4, design.fastener.thread + 0.4, design.screw_seat - 0.2
    return turned(hole, (head, design.base - 1), (head, seat), (shank, seat + (head - shank) / 2), (shank, 0))


def _bay(design: Design) -> Manifold:
    """Open towards the board but for its corners, with a notch at each end for the holder's wires."""
    bay = design.bay
    x, y = bay.centre
    width, length = bay.right - bay.left, bay.top - bay.bottom
    between_stops = (rectangle((x, y), width - 2 * _STOP, length) + rectangle((x, y), width, length - 2 * _STOP)).hull()
    notches = CrossSection()
    for notch_y in (bay.bottom + _STOP + 3, bay.top - _STOP - 3):
        notches += rectangle((x, notch_y), width + 2 * (_BAY_WALL + RIB), 4)
    return union([block(bay), prism(between_stops, bay.low, 0), prism(notches, bay.high - 7, 0)])
