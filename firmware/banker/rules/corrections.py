"""Correcting a number that no source confirms. A game with such numbers handles the command, and tells the event."""

from banker.rules.notes import Command

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence


class Correct(Command):
    """The unverified number called `name`, and any `others`, becomes `number`."""

    ROW = ("correct", None, None, "number", None, "name", "others")

    def __init__(self, name: str, number: int, others: "Sequence[str]" = ()) -> None:
        self.name = name
        self.number = number
        self.others = others
