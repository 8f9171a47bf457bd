"""What people do in Junior, beside the shared commands."""

from banker.rules.commands import Fix
from banker.rules.notes import NOWHERE, Command


class Roll(Command):
    """`number` is what the family's own die shows."""

    ROW = ("roll", None, None, None, None, None, ("number",))

    def __init__(self, number: int | None = None) -> None:
        self.number = number


class Choose(Command):
    """Where a card takes the token, or which place to give up. NOWHERE does what a card says without a move."""

    ROW = ("choose", None, "space")

    def __init__(self, space: int = NOWHERE) -> None:
        self.space = space


class UseJailCard(Command):
    ROW = ("use-card",)


class SetHolder(Fix):
    """Of a card that is kept until it is used. BANK puts it back."""

    ROW = ("fix/card", "holder", None, None, None, None, ("card",))

    def __init__(self, card: str, holder: int) -> None:
        self.card = card
        self.holder = holder
