"""How the dice fell, against their odds. Of a pair, only the total and doubles count: real dice give no more."""

import itertools
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import mean

from banker.rules.events import Rolled
from banker.rules.notes import Event
from banker.ui.text.language import say
from banker_tools.report.saves import SavedGame
from banker_tools.report.timeline import Story

_FACES = range(1, 7)


@dataclass(frozen=True)
class Bar:
    label: str
    seen: int
    expected: float


@dataclass(frozen=True)
class Tally:
    title: str
    throws: int
    bars: list[Bar]


@dataclass(frozen=True)
class Roller:
    seat: int
    throws: int
    average: float
    doubles: int


@dataclass(frozen=True)
class Luck:
    tallies: list[Tally]
    rollers: list[Roller]
    fair_average: float
    fair_doubles: float  # of all throws; 0 with one die


def luck(game: SavedGame, story: Story) -> Luck | None:
    events = list(story.events())
    throws = [throw for event in events if (throw := _throw(game, event))]
    if not throws:
        return None
    count = len(throws[0].faces)
    throws = [throw for throw in throws if len(throw.faces) == count]
    ways = list(itertools.product(_FACES, repeat=count))
    title = say("The die") if count == 1 else say("dice|Totals")
    tallies = [_tally(title, [str(sum(throw.faces)) for throw in throws], [str(sum(way)) for way in ways])]
    tallies += [_tally(die, seen, sides) for die, seen, sides in game.chronicle.other_dice(game.unit, events) if seen]
    rollers = [
        Roller(seat, len(own), mean(map(sum, own)), _doubles(own))
        for seat in range(len(game.state.names))
        if (own := [throw.faces for throw in throws if throw.player == seat])
    ]
    return Luck(tallies, rollers, mean(map(sum, ways)), len(throws) * _doubles(ways) / len(ways))


def _throw(game: SavedGame, event: Event) -> Rolled | None:
    if own := game.chronicle.own_throw(event):
        event = Rolled(*own)
    return event if isinstance(event, Rolled) and event.faces and all(face in _FACES for face in event.faces) else None


def _doubles(throws: Sequence[Sequence[int]]) -> int:
    return sum(len(throw) == 2 and throw[0] == throw[1] for throw in throws)


def _tally(title: str, seen: list[str], equally_likely: list[str]) -> Tally:
    counts, each = Counter(seen), len(seen) / len(equally_likely)
    bars = [Bar(label, counts[label], ways * each) for label, ways in Counter(equally_likely).items()]
    return Tally(title, len(seen), bars)
