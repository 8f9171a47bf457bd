"""Slices a solid as a printer would, and measures what hangs in the air."""

import math
from dataclasses import dataclass

import numpy as np
from manifold3d import CrossSection, JoinType, Manifold
from numpy.typing import NDArray

LAYER = 0.2
STEEPEST_OVERHANG = 46  # degrees from upright, so that a 45 degree chamfer passes
LONGEST_BRIDGE = 16.0

_SPECK = 0.4**2  # one dot from the nozzle
_ANGLES = np.radians(np.arange(0, 180, 15) + 0.01)
_HEADINGS = np.column_stack([np.cos(_ANGLES), np.sin(_ANGLES)])


@dataclass(frozen=True)
class Span:
    """A spot with nothing under it. `length` is its shortest bridge: infinite if it is held on one side only."""

    length: float
    at: tuple[float, float, float]


def bed_area(solid: Manifold) -> float:
    return float(solid.slice(LAYER / 2).area())


def worst_span(solid: Manifold) -> Span:
    """The hardest spot to print in a solid that stands on z = 0."""
    worst = Span(0, (0, 0, 0))
    below = solid.slice(LAYER / 2)
    for z in np.arange(1.5 * LAYER, solid.bounding_box()[5], LAYER):
        layer = solid.slice(z)
        held = below.offset(LAYER * math.tan(math.radians(STEEPEST_OVERHANG)), JoinType.Miter, 4)
        for patch in (layer - held).decompose():
            if patch.area() > _SPECK:
                supports, outline = _edges(held), _edges(layer.offset(0.05, JoinType.Miter))
                for point in _samples(patch):
                    length = _bridge(point, supports, outline)
                    if length > worst.length:
                        worst = Span(length, (float(point[0]), float(point[1]), float(z)))
        below = layer
    return worst


def _samples(patch: CrossSection) -> NDArray[np.float64]:
    """Points all over a patch, about a millimetre apart."""
    mesh = patch.extrude(0.1).refine_to_length(1.5).to_mesh64()
    corners = np.asarray(mesh.vert_properties)[np.asarray(mesh.tri_verts)]
    floor = corners[(corners[:, :, 2] == 0).all(axis=1)]
    return np.asarray(floor.mean(axis=1)[:, :2])


def _edges(section: CrossSection) -> NDArray[np.float64]:
    rings = [np.stack([ring, np.roll(ring, -1, axis=0)], axis=1) for ring in section.to_polygons()]
    return np.concatenate(rings) if rings else np.empty((0, 2, 2))


def _bridge(point: NDArray[np.float64], supports: NDArray[np.float64], outline: NDArray[np.float64]) -> float:
    """The shortest straight thread through the point that rests on a support at both ends without leaving the layer."""
    to_support = _reach(point, supports)
    to_support[to_support > _reach(point, outline) + LAYER] = np.inf
    return float(to_support.sum(axis=0).min()) + 2 * LAYER


def _reach(point: NDArray[np.float64], edges: NDArray[np.float64]) -> NDArray[np.float64]:
    """How far the nearest edge is along each heading (row 0) and against it (row 1)."""
    relative = edges - point
    along = relative @ _HEADINGS.T
    across = relative @ np.stack([-_HEADINGS[:, 1], _HEADINGS[:, 0]])
    crosses = (across[:, 0] > 0) != (across[:, 1] > 0)
    share = across[:, 0] / np.where(crosses, across[:, 0] - across[:, 1], 1)
    hit = along[:, 0] + share * (along[:, 1] - along[:, 0])
    return np.stack([np.where(crosses & (way > 0), way, np.inf).min(axis=0, initial=np.inf) for way in (hit, -hit)])
