"""Kart's own commands, events and tasks. To the base a race card is a boss, so that is its field's name."""

from banker.rules.commands import Fix
from banker.rules.notes import BANK, Command, Event, Task

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence


class Enter(Command):
    ROW = ("enter",)


class RollPower(Command):
    """The family's own Power-up die, rolled alone."""

    ROW = ("power-die", None, None, None, None, "face")

    def __init__(self, face: str) -> None:
        self.face = face


class SetBanana(Fix):
    ROW = ("fix/banana", None, "space", "is_there")

    def __init__(self, space: int, is_there: bool) -> None:
        self.space = space
        self.is_there = is_there


class BananaMoved(Event):
    """It was "put" on the space, or came off by a "slip" or was "cleared". `player` is BANK for a fix."""

    ROW = ("banana", "player", "space", None, None, "how")

    def __init__(self, player: int, space: int, how: str) -> None:
        self.player = player
        self.space = space
        self.how = how


class PowerRolled(Event):
    """The Power-up die alone. `face` is empty if the roll was missed."""

    ROW = ("power-die", "player", None, None, None, "face")

    def __init__(self, player: int, face: str) -> None:
        self.player = player
        self.face = face


class RaceFinished(Event):
    """`placed` are the winner, and whoever else has a prize, in order."""

    ROW = ("race", None, None, None, None, "boss", "placed")

    def __init__(self, boss: str, placed: "Sequence[int]") -> None:
        self.boss = boss
        self.placed = placed


class Entering(Task):
    """`waiting` have yet to say whether they enter, starting with `player`."""

    ROW = ("race", "player", None, None, None, "boss", ("waiting", "entrants"))

    def __init__(self, boss: str, waiting: list[int], entrants: list[int], player: int = BANK) -> None:
        self.player = waiting[0] if waiting else player
        self.boss = boss
        self.waiting = waiting
        self.entrants = entrants


class Racing(Task):
    """`field` has the entrants in groups that are level, best first. `rolls` are those of the first tie so far."""

    ROW = ("die/race", "player", None, "is_tie", None, None, ("boss", "field", "rolls"))

    def __init__(self, player: int, boss: str, field: list[list[int]], rolls: list[int], is_tie: bool = False) -> None:
        self.player = player
        self.boss = boss
        self.field = field
        self.rolls = rolls
        self.is_tie = is_tie


class Prize(Task):
    """`place` counts from 0."""

    ROW = ("prize", "player", None, "place", None, "race")

    def __init__(self, player: int, race: str, place: int) -> None:
        self.player = player
        self.race = race
        self.place = place


class PowerDie(Task):
    """The token in play has a roll of the Power-up die alone."""

    ROW = ("die/power", "player")

    def __init__(self, player: int) -> None:
        self.player = player
