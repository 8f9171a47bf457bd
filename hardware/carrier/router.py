"""A maze router for two layers, which KiCad lacks. The same pads always give the same tracks."""

import heapq
import math
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from hardware import layout
from hardware.carrier.footprints import Pad
from hardware.layout import Point

TRACK_WIDTH = 0.5
CLEARANCE = 0.22
VIA_SIZE, VIA_DRILL = 0.9, 0.4
FRONT, BACK = 0, 1

_GRID = 0.5
_EDGE_MARGIN = 1.5
_REACH = TRACK_WIDTH / 2 + CLEARANCE + 0.08  # with some to spare for a diagonal step, which cuts the corner
_STEPS = ((1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1))
_COSTS = (1.0, 3.2, 4.0, 3.2)  # by heading, on the front. The back is cheap up and down, the front across.
_BEND_COST, _VIA_COST = 2.0, 12.0
_WAY_OUT = 6  # cells
_NOBODY = "*"

_Cell = tuple[int, int, int]  # column, row, layer


class Track(NamedTuple):
    """A via, if it starts where it ends."""

    net: str
    start: Point
    end: Point
    layer: int


class NoRoute(Exception):
    pass


def _point(cell: _Cell) -> Point:
    return cell[0] * _GRID, cell[1] * _GRID


def _cells_near(at: Point, radius: float, layers: tuple[int, ...] = (FRONT, BACK)) -> Iterator[_Cell]:
    columns, rows = (range(math.floor((v - radius) / _GRID), math.ceil((v + radius) / _GRID) + 1) for v in at)
    for column in columns:
        for row in rows:
            if math.dist(at, (column * _GRID, row * _GRID)) < radius:
                yield from ((column, row, layer) for layer in layers)


def _distance(cell: _Cell, goal: _Cell) -> float:
    """A little too long, which makes the search far quicker."""
    return 1.1 * (abs(cell[0] - goal[0]) + abs(cell[1] - goal[1]))


def _ends(pad: Pad) -> set[_Cell]:
    return {(round(pad.at[0] / _GRID), round(pad.at[1] / _GRID), layer) for layer in (FRONT, BACK)}


def _lies_within(track: Track, pad: Pad) -> bool:
    return max(math.dist(track.start, pad.at), math.dist(track.end, pad.at)) < pad.size / 2


def _may_hold_copper(x: float, y: float) -> bool:
    board, antenna = layout.BOARD, layout.NO_METAL
    on_board = min(x - board.left, board.right - x, y - board.bottom, board.top - y) >= _EDGE_MARGIN
    return on_board and not (antenna.left - _REACH < x < antenna.right + _REACH and y > antenna.bottom - _REACH)


class _Maze:
    def __init__(self, pads: list[Pad]) -> None:
        self._owners: dict[_Cell, str] = {}
        self._drilled: set[_Cell] = set()
        for hole in layout.MOUNTING_HOLES:
            self._claim(_NOBODY, _cells_near(hole, layout.MOUNTING_CLEAR / 2 + _REACH))
        for pad in pads:
            radius = pad.size / 2 * (math.sqrt(2) if pad.square else 1) + _REACH
            self._claim(pad.net or _NOBODY, _cells_near(pad.at, radius))
            self._drilled.update(_cells_near(pad.at, radius + 0.3))
        # No track fits between a header's pads, so each keeps a way out that its neighbours may not cross.
        for pad in filter(lambda pad: pad.net, pads):
            column, row, _ = min(_ends(pad))
            for step in range(-_WAY_OUT, _WAY_OUT + 1):
                for cell in _cells_near(_point((column + step, row, FRONT)), 2 * _GRID - 0.01, (FRONT,)):
                    self._owners.setdefault(cell, pad.net)

    def join(self, net: str, pads: list[Pad]) -> Iterator[Track]:
        joined, waiting = pads[:1], pads[1:]
        copper = _ends(pads[0])
        while waiting:
            pad = min(waiting, key=lambda pad: min(math.dist(pad.at, other.at) for other in joined))
            waiting.remove(pad)
            joined.append(pad)
            path = self._search(net, copper, _ends(pad))
            copper |= {*path, *_ends(pad)}
            for cell in path:
                self._claim(net, _cells_near(_point(cell), 2 * _GRID - 0.01, (cell[2],)))
            for start, end in pairwise(_corners(path)):
                if start[2] != end[2]:
                    self._claim(net, _cells_near(_point(start), VIA_SIZE / 2 + _REACH + 0.1))
                    self._drilled.update(_cells_near(_point(start), VIA_SIZE + _REACH))
                track = Track(net, _point(start), _point(end), start[2])
                if not any(_lies_within(track, pad) for pad in pads):
                    yield track

    def _claim(self, net: str, cells: Iterator[_Cell]) -> None:
        for cell in cells:
            if self._owners.setdefault(cell, net) != net:
                self._owners[cell] = _NOBODY

    def _free(self, net: str, cell: _Cell) -> bool:
        return self._owners.get(cell, net) == net and _may_hold_copper(*_point(cell))

    def _moves(self, net: str, cell: _Cell, heading: int | None) -> Iterator[tuple[_Cell, int | None, float]]:
        column, row, layer = cell
        for turned in range(8) if heading is None else (heading, (heading + 1) % 8, (heading - 1) % 8):
            onward = column + _STEPS[turned][0], row + _STEPS[turned][1], layer
            if self._free(net, onward):
                yield onward, turned, _COSTS[(turned + 2 * layer) % 4] + _BEND_COST * (heading not in (None, turned))
        around = ((column + dx, row + dy, side) for side in (1 - layer, layer) for dx, dy in ((0, 0), *_STEPS))
        if cell not in self._drilled and all(self._free(net, near) for near in around):
            yield (column, row, 1 - layer), None, _VIA_COST

    def _search(self, net: str, starts: set[_Cell], goals: set[_Cell]) -> list[_Cell]:
        goal = min(goals)
        queue: list[tuple[float, float, _Cell, int | None, _Cell]]
        queue = sorted((_distance(cell, goal), 0.0, cell, None, cell) for cell in starts)
        came_from: dict[_Cell, _Cell] = {}
        best = dict.fromkeys(starts, 0.0)
        while queue:
            _, cost, cell, heading, previous = heapq.heappop(queue)
            if cell in came_from:
                continue
            came_from[cell] = previous
            if cell in goals:
                path = [cell]
                while path[-1] not in starts:
                    path.append(came_from[path[-1]])
                return path
            for onward, turned, price in self._moves(net, cell, heading):
                if cost + price < best.get(onward, math.inf):
                    best[onward] = total = cost + price
                    heapq.heappush(queue, (total + _distance(onward, goal), total, onward, turned, cell))
        raise NoRoute(net)


def _corners(path: list[_Cell]) -> list[_Cell]:
    bends = (
        here
        for before, here, after in zip(path, path[1:], path[2:], strict=False)
        if any(a + c != 2 * b for a, b, c in zip(before, here, after, strict=True))
    )
    return [path[0], *bends, path[-1]]


def route(pads: list[Pad]) -> list[Track]:
    """Joins the pads of each net. A net that finds its way shut goes first in the next try."""
    nets = {name: [pad for pad in pads if pad.net == name] for name in sorted({pad.net for pad in pads} - {""})}
    order = sorted(nets, key=lambda name: len(nets[name]))
    for _ in nets:
        maze = _Maze(pads)
        try:
            return [track for name in order for track in maze.join(name, nets[name])]
        except NoRoute as shut:
            order.insert(0, order.pop(order.index(str(shut))))
    raise NoRoute(f"no way was found for {order[0]}: move the parts apart in hardware/layout.py")
