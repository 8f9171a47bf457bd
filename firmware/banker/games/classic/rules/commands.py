"""The classic game's own commands."""

from banker.rules.commands import Fix
from banker.rules.notes import Command

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence


class Roll(Command):
    """`faces` are given only with real dice, and so is the Speed Die's, which is `third`."""

    ROW = ("roll", None, None, None, None, "third", "faces")

    def __init__(self, faces: "Sequence[int]" = (), third: str = "") -> None:
        self.faces = faces
        self.third = third


class PickSpace(Command):
    """Where to go by the bus, or after three alike."""

    ROW = ("pick", None, "space")

    def __init__(self, space: int) -> None:
        self.space = space


class UseJailCard(Command):
    ROW = ("use-card",)


class ChooseTax(Command):
    """`way` is "flat" or "percent"."""

    ROW = ("tax", None, None, None, None, "way")

    def __init__(self, way: str) -> None:
        self.way = way


class ReadCard(Command):
    ROW = ("read",)


class EnterCard(Command):
    """A card from the family's own deck. `number` is the space, steps or sum that the effect needs."""

    ROW = ("drew", None, None, None, None, "effect", ("number", "per_hotel"))

    def __init__(self, effect: str, number: int | None = None, per_hotel: int | None = None) -> None:
        self.effect = effect
        self.number = number
        self.per_hotel = per_hotel

    def card(self) -> str:
        """Its name, as in the unit's own decks."""
        return "-".join(str(part) for part in (self.effect, self.number, self.per_hotel) if part is not None)


class Build(Command):
    ROW = ("build", None, "street")

    def __init__(self, street: int) -> None:
        self.street = street


class BuildOnEach(Command):
    """One more building on each street of this one's set."""

    ROW = ("build-each", None, "street")

    def __init__(self, street: int) -> None:
        self.street = street


class BuildTo(Command):
    """Build or sell until the streets of this one's set have these levels."""

    ROW = ("build-to", None, "street", None, None, None, "levels")

    def __init__(self, street: int, levels: "Sequence[int]") -> None:
        self.street = street
        self.levels = levels


class AuctionBuildings(Command):
    """The bank's last houses, or its last hotels."""

    ROW = ("auction-buildings", None, None, "hotels")

    def __init__(self, hotels: bool) -> None:
        self.hotels = hotels


class AwardBuilding(Command):
    """The street's owner made the top bid, and puts the building there."""

    ROW = ("won", None, "street", "amount")

    def __init__(self, street: int, amount: int) -> None:
        self.street = street
        self.amount = amount


class EndShortage(Command):
    """Nobody bids for the next building."""

    ROW = ("no-bids",)


class SellBuilding(Command):
    ROW = ("sell", None, "street")

    def __init__(self, street: int) -> None:
        self.street = street


class Mortgage(Command):
    ROW = ("mortgage", None, "deed")

    def __init__(self, deed: int) -> None:
        self.deed = deed


class Unmortgage(Command):
    ROW = ("unmortgage", None, "deed")

    def __init__(self, deed: int) -> None:
        self.deed = deed


class TurnOver(Command):
    """Of one player's deeds, mortgage those that are face up, and then pay off the others."""

    ROW = ("turn-over", None, None, None, None, None, "deeds")

    def __init__(self, deeds: "Sequence[int]" = ()) -> None:
        self.deeds = deeds


class KeepMortgage(Command):
    ROW = ("keep",)


class LiftMortgage(Command):
    ROW = ("lift",)


class FollowPlan(Command):
    """Raise the open debt at the least loss, and pay it."""

    ROW = ("plan",)


class GoBankrupt(Command):
    ROW = ("bankrupt",)


class Retire(Command):
    ROW = ("retire", "player")

    def __init__(self, player: int) -> None:
        self.player = player


class RetireWithoutAuctions(Retire):
    """Deeds that go to the bank stay there."""

    ROW = ("retire/no-auctions", "player")


class SetBuildings(Fix):
    """A level for each street of this one's set."""

    ROW = ("fix/buildings", None, "street", None, None, None, "levels")

    def __init__(self, street: int, levels: "Sequence[int]") -> None:
        self.street = street
        self.levels = levels


class SetMortgage(Fix):
    ROW = ("fix/mortgage", None, "deed", "mortgaged")

    def __init__(self, deed: int, mortgaged: bool) -> None:
        self.deed = deed
        self.mortgaged = mortgaged


class SetJailCard(Fix):
    """With the bank as `holder`, the card goes under its deck."""

    ROW = ("fix/jail-card", "holder", None, None, None, None, ("deck",))

    def __init__(self, deck: str, holder: int) -> None:
        self.deck = deck
        self.holder = holder


class SetLapped(Fix):
    """All the players who have passed GO."""

    ROW = ("fix/lapped", None, None, None, None, None, "players")

    def __init__(self, players: "Sequence[int]") -> None:
        self.players = players
