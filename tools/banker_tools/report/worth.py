"""Each player's worth over time, laid out as a chart. Places are percentages of the plot, from its top left."""

import itertools
from dataclasses import dataclass
from typing import Any

from banker.ui.text.language import say
from banker_tools.report.saves import SavedGame
from banker_tools.report.timeline import Story

_FEWEST_ROUNDS = 3  # A shorter game is drawn step by step.
_MOST_POINTS = 150
_MOST_TICKS = 6
_MARKS_A_LINE = 5
_LABEL_HEIGHT = 6.0

Point = tuple[float, float]


@dataclass(frozen=True)
class Line:
    seat: int
    points: list[Point]
    marks: list[Point]
    label_y: float


@dataclass(frozen=True)
class Chart:
    across: str
    lines: list[Line]
    x_ticks: list[tuple[float, int]]
    y_ticks: list[tuple[float, int]]


def over_time(game: SavedGame, story: Story) -> tuple[str, dict[int, list[int]]]:
    """What time is counted in, and everyone's worth at each count. A row from before someone joined is shorter."""
    final = game.state
    exact = [moment for moment in story.moments if moment.exact]
    if game.has_turns and final.round < _FEWEST_ROUNDS:
        return say("Steps played"), {count: _worths(moment.state) for count, moment in enumerate(exact)}
    # The state's own sparse rows reach back past any history that was dropped.
    rows = {row[0]: row[1:] for row in final.history}
    for earlier, moment in itertools.pairwise(exact):
        if moment.state.round > earlier.state.round:
            rows.setdefault(moment.state.round, _worths(moment.state))
    if rows.get(final.round) != _worths(final) or (final.winners and game.has_turns):
        rows[final.round_number() if game.has_turns else final.round + 1] = _worths(final)
    # With no board there are no turns, and the rules count each transfer as a round.
    return say("Rounds played") if game.has_turns else say("Transfers"), dict(sorted(rows.items()))


def chart(game: SavedGame, story: Story) -> Chart | None:
    across, rows = over_time(game, story)
    if len(rows) < 2:
        return None
    times = list(rows)
    times = [*times[: -1 : -(-len(times) // _MOST_POINTS)], times[-1]]
    values = [value for time in times for value in rows[time]]
    rise = _tick(max(values) - min(0, *values))
    low, high = min(0, *values) // rise * rise, max(-(-max(values) // rise) * rise, rise)

    def x(time: int) -> float:
        return round(100 * time / times[-1], 2)

    def y(value: int) -> float:
        return round(100 * (high - value) / (high - low), 2)

    paths = [
        [(x(time), y(rows[time][seat])) for time in times if seat < len(rows[time])]
        for seat in range(len(game.state.names))
    ]
    labels = _spread([path[-1][1] for path in paths])
    lines = [Line(seat, path, _marks(path, seat / len(paths)), labels[seat]) for seat, path in enumerate(paths)]
    x_ticks = [(x(time), time) for time in range(0, times[-1] + 1, _tick(times[-1]))]
    return Chart(across, lines, x_ticks, [(y(value), value) for value in range(low, high + 1, rise)])


def _worths(state: Any) -> list[int]:
    return [state.game.worth(state, player) for player in range(len(state.names))]


def _tick(span: int) -> int:
    sizes = (digit * 10**power for power in itertools.count() for digit in (1, 2, 5))
    return int(next(size for size in sizes if size * _MOST_TICKS >= span))


def _marks(path: list[Point], stagger: float) -> list[Point]:
    stride = max(1, len(path) // _MARKS_A_LINE)
    return path[int(stagger * stride) : -1 : stride] or path[-1:]


def _spread(ends: list[float]) -> list[float]:
    """Moves the names apart where lines end close together."""
    order = sorted(range(len(ends)), key=ends.__getitem__)
    places = list(ends)
    for above, below in itertools.pairwise(order):
        places[below] = max(places[below], places[above] + _LABEL_HEIGHT)
    floor = 100.0
    for seat in reversed(order):
        places[seat] = round(min(places[seat], floor), 2)
        floor = places[seat] - _LABEL_HEIGHT
    return places
