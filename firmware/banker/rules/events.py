"""The events that games share. A game lists its own in its `rules/events.py`."""

from banker.rules.commands import Fix
from banker.rules.notes import BANK, NOWHERE, Event

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any


class Started(Event):
    """`rolls` has each player's deciding die, if they rolled for who goes first."""

    ROW = ("start", "first", None, None, None, None, "rolls")

    def __init__(self, first: int, rolls: "Sequence[int]" = ()) -> None:
        self.first = first
        self.rolls = rolls


class TurnBegan(Event):
    ROW = ("turn", "player")

    def __init__(self, player: int) -> None:
        self.player = player


class Rolled(Event):
    ROW: "tuple[Any, ...]" = ("roll", "player", None, None, None, None, "faces")

    def __init__(self, player: int, faces: "Sequence[int]") -> None:
        self.player = player
        self.faces = faces


class Moved(Event):
    ROW = ("move", "token", "space", None, None, "why")

    def __init__(self, token: int, space: int, why: str = "") -> None:
        self.token = token
        self.space = space
        self.why = why


class Jailed(Event):
    ROW = ("jail", "token", None, None, None, "why")

    def __init__(self, token: int, why: str = "") -> None:
        self.token = token
        self.why = why


class Missed(Event):
    """A prisoner's roll failed. `misses` is 0 in a game that does not announce the count."""

    ROW = ("miss", "token", None, "misses")

    def __init__(self, token: int, misses: int = 0) -> None:
        self.token = token
        self.misses = misses


class Freed(Event):
    ROW = ("free", "token", None, None, None, "why")

    def __init__(self, token: int, why: str = "") -> None:
        self.token = token
        self.why = why


class Paid(Event):
    """`basis` says how a rent was worked out."""

    ROW = ("pay", "payer", "space", "amount", "payee", "why", "basis")

    def __init__(
        self, payer: int, payee: int, amount: int, why: str, space: int = NOWHERE, basis: "Sequence[Any]" = ()
    ) -> None:
        self.payer = payer
        self.payee = payee
        self.amount = amount
        self.why = why
        self.space = space
        self.basis = basis


class DeedMoved(Event):
    ROW = ("deed", "owner", "deed", None, "was")

    def __init__(self, deed: int, owner: int, was: int) -> None:
        self.deed = deed
        self.owner = owner
        self.was = was


class TooEarlyToBuy(Event):
    ROW = ("first-lap", "player", "deed")

    def __init__(self, player: int, deed: int) -> None:
        self.player = player
        self.deed = deed


class Declined(Event):
    ROW = ("decline", "player", "deed")

    def __init__(self, player: int, deed: int) -> None:
        self.player = player
        self.deed = deed


class BidMade(Event):
    ROW = ("bid", "player", "deed", "amount")

    def __init__(self, player: int, deed: int, amount: int) -> None:
        self.player = player
        self.deed = deed
        self.amount = amount


class Passed(Event):
    """`deed` is NOWHERE outside an auction."""

    ROW = ("pass", "player", "deed")

    def __init__(self, player: int, deed: int = NOWHERE) -> None:
        self.player = player
        self.deed = deed


class Unsold(Event):
    ROW = ("unsold", "owner", "deed")

    def __init__(self, deed: int, owner: int) -> None:
        self.deed = deed
        self.owner = owner


class NoRent(Event):
    """`owner` and `why` are left out by a game in which only one's own deed is free."""

    ROW = ("no-rent", "player", "deed", None, "owner", "why")

    def __init__(self, player: int, deed: int, owner: int = BANK, why: str = "") -> None:
        self.player = player
        self.deed = deed
        self.owner = owner
        self.why = why


class Claimed(Event):
    ROW = ("claim", "owner", "deed", "amount", "payer")

    def __init__(self, owner: int, payer: int, deed: int, amount: int) -> None:
        self.owner = owner
        self.payer = payer
        self.deed = deed
        self.amount = amount


class Waived(Event):
    ROW = ("waive", "owner", "deed", "amount", "payer")

    def __init__(self, owner: int, payer: int, deed: int, amount: int) -> None:
        self.owner = owner
        self.payer = payer
        self.deed = deed
        self.amount = amount


class Forgiven(Event):
    """The part of a debt that the payer could not meet."""

    ROW = ("forgiven", "payer", "space", "amount", "payee", "why")

    def __init__(self, payer: int, payee: int, amount: int, why: str, space: int) -> None:
        self.payer = payer
        self.payee = payee
        self.amount = amount
        self.why = why
        self.space = space


class Traded(Event):
    ROW = ("trade", "first", None, None, "second")

    def __init__(self, first: int, second: int) -> None:
        self.first = first
        self.second = second


class OptionSet(Event):
    ROW = ("option", None, None, None, None, "name", ("value",))

    def __init__(self, name: str, value: "Any") -> None:
        self.name = name
        self.value = value


class Corrected(Event):
    ROW = ("correct", None, None, "number", None, "name")

    def __init__(self, name: str, number: int) -> None:
        self.name = name
        self.number = number


class SeatSet(Event):
    """`level` is the computer's, or 0 when it hands the seat back."""

    ROW = ("seat", "player", None, "level")

    def __init__(self, player: int, level: int) -> None:
        self.player = player
        self.level = level


class Decided(Event):
    """Closes a step of the computer's, with its reason. It is `joint` if a person had a say too."""

    ROW = ("computer", "player", "space", "amount", None, "why", ("joint",))

    def __init__(self, player: int, why: str, space: int, amount: int, joint: bool | None = None) -> None:
        self.player = player
        self.why = why
        self.space = space
        self.amount = amount
        self.joint = joint


class TimeShort(Event):
    ROW = ("time", None, None, "minutes")

    def __init__(self, minutes: int) -> None:
        self.minutes = minutes


class TimeUp(Event):
    ROW = ("time/up",)


class GameEnded(Event):
    ROW = ("over", None, None, None, None, "why", "winners")

    def __init__(self, why: str, winners: "Sequence[int]") -> None:
        self.why = why
        self.winners = winners


class Fixed(Event):
    """Opens the step of a fix. The events after it are its effects."""

    def __init__(self, fix: Fix) -> None:
        self.fix = fix

    def data(self) -> "list[Any]":
        return self.fix.data()


class SaleCalledOff(Event):
    ROW = ("fix/sale-off", "player", "deed", "price")

    def __init__(self, player: int, deed: int, price: int) -> None:
        self.player = player
        self.deed = deed
        self.price = price


class DebtCalledOff(Event):
    ROW = ("fix/debt-off", "player", "space", "amount")

    def __init__(self, player: int, space: int, amount: int) -> None:
        self.player = player
        self.space = space
        self.amount = amount


class WentBack(Event):
    """`standing` is the number of the command that stands again, and `rounds` were complete by then."""

    ROW = ("fix/back", None, None, "standing", None, None, ("rounds",))

    def __init__(self, standing: int, rounds: int = 0) -> None:
        self.standing = standing
        self.rounds = rounds


class UnknownEvent(Event):
    """Saved by another version of the firmware. It must not make the game unreadable."""

    def __init__(self, row: "list[Any]") -> None:
        self.row = row

    def data(self) -> "list[Any]":
        return self.row
