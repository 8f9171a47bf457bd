"""What happens in Junior, beside the shared events."""

from banker.rules.notes import Event


class Drew(Event):
    ROW = ("draw", "player", "space", None, None, "card")

    def __init__(self, player: int, space: int, card: str) -> None:
        self.player = player
        self.space = space
        self.card = card


class Chose(Event):
    """Opens the step of a `Choose`."""

    ROW = ("chose", "player", "space")

    def __init__(self, player: int, space: int) -> None:
        self.player = player
        self.space = space


class CardKept(Event):
    ROW = ("keep", "holder", None, None, None, "card")

    def __init__(self, holder: int, card: str) -> None:
        self.holder = holder
        self.card = card
