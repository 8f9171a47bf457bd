"""The classic game's own tasks."""

from banker.rules.notes import Task
from banker.rules.tasks import ToRoll

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence


class InJail(ToRoll):
    """A prisoner may roll, pay the fine or use a card."""

    ROW = ("jail", "player")


class ToPick(Task):
    """The dice show the bus or three alike, so the player picks where to go."""

    ROW = ("pick", "player")

    def __init__(self, player: int) -> None:
        self.player = player


class FollowBanker(Task):
    """The second move that the Speed Die's banker gives."""

    ROW = ("follow", "player")

    def __init__(self, player: int) -> None:
        self.player = player


class FineOrCard(Task):
    """After the last miss, a prisoner with a jail card chooses between it and the fine."""

    ROW = ("fine/fine", "player", None, "amount")

    def __init__(self, player: int, amount: int) -> None:
        self.player = player
        self.amount = amount


class Release(Task):
    ROW = ("free", "player", None, None, None, "why")

    def __init__(self, player: int, why: str = "") -> None:
        self.player = player
        self.why = why


class Tax(Task):
    """`amount` is the flat tax."""

    ROW = ("tax/tax", "player", "space", "amount")

    def __init__(self, player: int, space: int, amount: int) -> None:
        self.player = player
        self.space = space
        self.amount = amount


class Draw(Task):
    ROW = ("draw", "player", "space")

    def __init__(self, player: int, space: int) -> None:
        self.player = player
        self.space = space


class CardShown(Task):
    """`bill` is the cost of repairs."""

    ROW = ("card", "player", "space", "bill", None, "card")

    def __init__(self, player: int, space: int, card: str, bill: int = 0) -> None:
        self.player = player
        self.space = space
        self.card = card
        self.bill = bill


class Collect(Task):
    """Each of `payers` has yet to pay the player."""

    ROW = ("collect", "player", None, "amount", None, None, "payers")

    def __init__(self, player: int, amount: int, payers: "Sequence[int]") -> None:
        self.player = player
        self.amount = amount
        self.payers = payers


class ThrowForRent(Task):
    """A card has sent the player to a utility, whose rent is a fresh throw multiplied by `times`."""

    ROW = ("throw", "player", "space", "times", "owner")

    def __init__(self, player: int, space: int, owner: int, times: int) -> None:
        self.player = player
        self.space = space
        self.owner = owner
        self.times = times


class KeepOrLift(Task):
    """The player has received a mortgaged deed."""

    ROW = ("mortgaged", "player", "space")

    def __init__(self, player: int, space: int) -> None:
        self.player = player
        self.space = space


class Shortage(Task):
    """The bank's last houses, or its last hotels, are auctioned one by one."""

    ROW = ("shortage", None, None, "hotels")

    def __init__(self, hotels: bool) -> None:
        self.hotels = hotels
