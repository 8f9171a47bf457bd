"""The classic game's own events."""

from banker.rules.events import Rolled
from banker.rules.notes import Event

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence


class ThrewForRent(Rolled):
    ROW = ("roll/throw", "player", None, None, None, None, "faces")


class ThrewSpeedDie(Event):
    """Follows the `Rolled` of the white dice."""

    ROW = ("speed-die", "player", None, None, None, "face")

    def __init__(self, player: int, face: str) -> None:
        self.player = player
        self.face = face


class BankerLed(Event):
    """`space` is NOWHERE if there was no deed to go on to."""

    ROW = ("led", "player", "space")

    def __init__(self, player: int, space: int) -> None:
        self.player = player
        self.space = space


class Drew(Event):
    ROW = ("draw", "player", "space", None, None, "card")

    def __init__(self, player: int, space: int, card: str) -> None:
        self.player = player
        self.space = space
        self.card = card


class CardRead(Event):
    ROW = ("card", "player", "space", None, None, "card")

    def __init__(self, player: int, space: int, card: str) -> None:
        self.player = player
        self.space = space
        self.card = card


class TaxChosen(Event):
    ROW = ("tax", "player", "space", "amount", None, "way")

    def __init__(self, player: int, space: int, amount: int, way: str) -> None:
        self.player = player
        self.space = space
        self.amount = amount
        self.way = way


class FineChosen(Event):
    ROW = ("fine", "player", None, "amount")

    def __init__(self, player: int, amount: int) -> None:
        self.player = player
        self.amount = amount


class JailCardUsed(Event):
    ROW = ("use-card", "player")

    def __init__(self, player: int) -> None:
        self.player = player


class JailCardReturned(Event):
    ROW = ("card-back", "player", None, None, None, "deck")

    def __init__(self, player: int, deck: str) -> None:
        self.player = player
        self.deck = deck


class JailCardsGiven(Event):
    ROW = ("cards", "giver", None, "count", "receiver", None, "decks")

    def __init__(self, giver: int, receiver: int, count: int, decks: "Sequence[str]" = ()) -> None:
        self.giver = giver
        self.receiver = receiver
        self.count = count
        self.decks = decks


class Built(Event):
    """Also for a sale, when `level` is below `was`."""

    ROW = ("built", "owner", "street", "level", None, None, ("was",))

    def __init__(self, owner: int, street: int, level: int, was: int) -> None:
        self.owner = owner
        self.street = street
        self.level = level
        self.was = was


class SetBrokenUp(Event):
    """The bank lacked the houses to replace a hotel, so the whole set came down."""

    ROW = ("break-up", "owner", "street")

    def __init__(self, owner: int, street: int) -> None:
        self.owner = owner
        self.street = street


class BuildingAuction(Event):
    ROW = ("shortage", None, None, "opened")

    def __init__(self, opened: bool) -> None:
        self.opened = opened


class MortgageKept(Event):
    ROW = ("keep", "player", "deed")

    def __init__(self, player: int, deed: int) -> None:
        self.player = player
        self.deed = deed


class WentOut(Event):
    """`why` is "bankrupt" or "retire"."""

    ROW = ("out", "player", None, None, "creditor", "why")

    def __init__(self, player: int, creditor: int, why: str) -> None:
        self.player = player
        self.creditor = creditor
        self.why = why
