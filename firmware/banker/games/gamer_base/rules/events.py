"""The events that the Gamer boxes share."""

from banker.rules.events import Rolled
from banker.rules.notes import Event

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any


class RolledBoth(Rolled):
    """`power` is the Power-up die's face, or empty if it was skipped."""

    ROW = ("roll", "player", None, None, None, "power", "faces")

    def __init__(self, player: int, faces: "Sequence[int]", power: str) -> None:
        self.player = player
        self.faces = faces
        self.power = power


class DieRolled(Event):
    ROW = ("die", "player", None, None, None, "why", ("number",))

    def __init__(self, player: int, number: int, why: str) -> None:
        self.player = player
        self.number = number
        self.why = why


class TokenUsed(Event):
    ROW = ("use", "token")

    def __init__(self, token: int) -> None:
        self.token = token


class TurnedOver(Event):
    """A character's card now lies face "up" or "down"."""

    ROW = ("face", "token", None, None, None, "side")

    def __init__(self, token: int, side: str) -> None:
        self.token = token
        self.side = side


class OrderChosen(Event):
    ROW = ("order", "player", None, None, None, "first")

    def __init__(self, player: int, first: str) -> None:
        self.player = player
        self.first = first


class WentOn(Event):
    ROW = ("go-on", "player")

    def __init__(self, player: int) -> None:
        self.player = player


class Swapped(Event):
    ROW = ("swap", "token", None, None, None, "character", ("was",))

    def __init__(self, token: int, character: str, was: str) -> None:
        self.token = token
        self.character = character
        self.was = was


class PowerUsed(Event):
    ROW = ("power", "token", None, "boosted", None, "face")

    def __init__(self, token: int, face: str, boosted: bool) -> None:
        self.token = token
        self.face = face
        self.boosted = boosted


class StarUsed(Event):
    ROW = ("star", "token", None, "borrowed", None, "character")

    def __init__(self, token: int, character: str, borrowed: bool) -> None:
        self.token = token
        self.character = character
        self.borrowed = borrowed


class SkipsGiven(Event):
    """They miss their next Power-up."""

    ROW = ("skips", None, None, None, None, "why", "players")

    def __init__(self, players: "Sequence[int]", why: str) -> None:
        self.players = players
        self.why = why


class Picked(Event):
    ROW = ("pick", "player", None, None, None, "pick", "chosen")

    def __init__(self, player: int, pick: str, chosen: "Sequence[int]") -> None:
        self.player = player
        self.pick = pick
        self.chosen = chosen


class Skipped(Event):
    ROW = ("skip", "player", None, None, None, "pick")

    def __init__(self, player: int, pick: str) -> None:
        self.player = player
        self.pick = pick


class InVain(Event):
    """An ability or a bonus had nothing to act on."""

    ROW = ("in-vain", "player", None, None, None, "why")

    def __init__(self, player: int, why: str) -> None:
        self.player = player
        self.why = why


class BossAppeared(Event):
    ROW = ("boss", None, None, None, None, "boss")

    def __init__(self, boss: str) -> None:
        self.boss = boss


class CannotFight(Event):
    ROW = ("cannot-fight", "player", None, None, None, "why")

    def __init__(self, player: int, why: str) -> None:
        self.player = player
        self.why = why


class BossEscaped(Event):
    ROW = ("escaped", None, None, None, None, "boss")

    def __init__(self, boss: str) -> None:
        self.boss = boss


class FirstUse(Event):
    """An unverified number came up. If it proves wrong, `Game.read_command` gives the command to play again."""

    ROW = ("first-use", None, None, None, None, "name", "command_row")

    def __init__(self, name: str, command_row: "Sequence[Any]" = ()) -> None:
        self.name = name
        self.command_row = command_row
