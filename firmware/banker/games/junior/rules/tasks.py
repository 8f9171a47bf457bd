"""What Junior waits for, beside the shared tasks."""

from banker.rules.notes import Task
from banker.rules.tasks import ToRoll


class Prisoner(ToRoll):
    """Pays or uses the card, and then has their turn."""

    ROW = ("jail", "player")


class Ride(ToRoll):
    """In place of a roll, the holder of their token's card goes to a place and buys it."""

    ROW = ("pick/ride", "player")


class CardShown(Task):
    """A card that leaves nothing to choose."""

    ROW = ("card", "player", "space", None, None, "card")

    def __init__(self, player: int, space: int, card: str) -> None:
        self.player = player
        self.space = space
        self.card = card


class Picking(CardShown):
    ROW = ("pick", "player", "space", None, None, "card")
