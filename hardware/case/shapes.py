"""The few solids that the case is built from, each placed by the heights of its two ends."""

from collections.abc import Iterable

from manifold3d import CrossSection, JoinType, Manifold, OpType

from hardware.layout import Box, Point

_SIDES = 40


def grown(box: Box, by: float) -> Box:
    return Box(box.left - by, box.bottom - by, box.right + by, box.top + by, box.low - by, box.high + by)


def widened(outline: CrossSection, by: float) -> CrossSection:
    return outline.offset(by, JoinType.Miter)


def disc(centre: Point, diameter: float) -> CrossSection:
    return CrossSection.circle(diameter / 2, _SIDES).translate(centre)


def rectangle(centre: Point, width: float, length: float, radius: float = 0) -> CrossSection:
    core = CrossSection.square((width - 2 * radius, length - 2 * radius), center=True).translate(centre)
    return core.offset(radius, JoinType.Round, quality=_SIDES) if radius else core


def plan(box: Box, radius: float = 0) -> CrossSection:
    return rectangle(box.centre, box.right - box.left, box.top - box.bottom, radius)


def prism(outline: CrossSection, low: float, high: float) -> Manifold:
    return outline.extrude(high - low).translate((0, 0, low))


def block(box: Box) -> Manifold:
    return prism(plan(box), box.low, box.high)


def loft(*levels: tuple[CrossSection, float]) -> Manifold:
    """The convex solid through some outlines, each at its height."""
    return Manifold.hull_points([(x, y, z) for outline, z in levels for ring in outline.to_polygons() for x, y in ring])


def turned(centre: Point, *levels: tuple[float, float]) -> Manifold:
    """A round solid with the given diameter at each height, lowest first."""
    profile = [(0, levels[0][1]), *((diameter / 2, z) for diameter, z in levels), (0, levels[-1][1])]
    return CrossSection([profile]).revolve(_SIDES).translate((*centre, 0))


def union(solids: Iterable[Manifold]) -> Manifold:
    return Manifold.batch_boolean(list(solids), OpType.Add)
