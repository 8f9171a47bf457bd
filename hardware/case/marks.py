"""Letters and symbols, drawn in strokes of one width so that a 0.4 mm nozzle can print them."""

import math
from collections.abc import Sequence
from itertools import pairwise

from manifold3d import CrossSection, OpType

_Path = Sequence[tuple[float, float]]


def _arc(x: float, y: float, rx: float, ry: float, start: float, end: float) -> list[tuple[float, float]]:
    angles = [math.radians(start + (end - start) * step / 12) for step in range(13)]
    return [(x + rx * math.cos(angle), y + ry * math.sin(angle)) for angle in angles]


_BOWL = [(0, 0), (0, 6), *_arc(2, 4.3, 1.8, 1.7, 90, -90), (0, 2.6)]
# Each letter is 6 units high.
_LETTERS: dict[str, Sequence[_Path]] = {
    "3": [_arc(1.8, 4.5, 1.8, 1.5, 150, -90), _arc(1.8, 1.5, 2, 1.5, 90, -155)],
    "A": [[(0, 0), (2.2, 6), (4.4, 0)], [(0.7, 1.7), (3.7, 1.7)]],
    "B": [[(0, 3), *_arc(2, 4.5, 1.5, 1.5, -90, 90), (0, 6), (0, 0), *_arc(2.2, 1.5, 1.6, 1.5, -90, 90), (0, 3)]],
    "C": [_arc(2.4, 3, 2.4, 3, 50, 310)],
    "E": [[(3.4, 6), (0, 6), (0, 0), (3.4, 0)], [(0, 3), (2.8, 3)]],
    "I": [[(0, 0), (0, 6)]],
    "K": [[(0, 0), (0, 6)], [(3.6, 6), (0, 2.4)], [(1.2, 3.6), (3.8, 0)]],
    "M": [[(0, 0), (0, 6), (2.5, 2), (5, 6), (5, 0)]],
    "N": [[(0, 0), (0, 6), (4, 0), (4, 6)]],
    "O": [_arc(2.4, 3, 2.4, 3, 0, 180), _arc(2.4, 3, 2.4, 3, 180, 360)],
    "P": [_BOWL],
    "R": [_BOWL, [(2, 2.6), (3.8, 0)]],
    "T": [[(0, 6), (4.4, 6)], [(2.2, 6), (2.2, 0)]],
    "U": [[(0, 6), *_arc(2, 2, 2, 2, 180, 360), (4, 6)]],
}


def _strokes(paths: Sequence[_Path], width: float) -> CrossSection:
    pen = CrossSection.circle(width / 2, 8)
    lines = [(pen.translate(a) + pen.translate(b)).hull() for path in paths for a, b in pairwise(path)]
    return CrossSection.batch_boolean(lines, OpType.Add).simplify(0.01)


def _centred(shape: CrossSection) -> CrossSection:
    left, bottom, right, top = shape.bounds()
    return shape.translate((-(left + right) / 2, -(bottom + top) / 2))


def word(text: str, height: float, stroke: float = 0.8) -> CrossSection:
    unit = height / 6
    paths: list[_Path] = []
    left = 0.0
    for letter in text:
        if letter == " ":
            left += 3 * unit
            continue
        paths += [[(left + x * unit, y * unit) for x, y in path] for path in _LETTERS[letter]]
        left += max(x for path in _LETTERS[letter] for x, _ in path) * unit + stroke + max(0.6, unit)
    return _centred(_strokes(paths, stroke))


def arrow(size: float) -> CrossSection:
    """Points right."""
    return CrossSection.circle(size / 2, 3)


def waves(size: float, stroke: float = 1.0) -> CrossSection:
    """A dot with radio waves to either side."""
    radii = [size / 2 * step / 3 for step in (1, 2, 3)]
    arcs = [_arc(0, 0, radius, radius, side - 38, side + 38) for radius in radii for side in (0, 180)]
    return _strokes(arcs, stroke) + CrossSection.circle(stroke * 1.2, 16)
