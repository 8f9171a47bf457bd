"""The small records that the rules speak in: commands come in, events go out, tasks wait."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

# Parties other than the players, who count from 0.
BANK = -1
POT = -2
EACH = -3  # every other player
FLOOR = -4  # coins lying on a space
NOWHERE = -1

_BLANK = ("", BANK, NOWHERE, 0, BANK, "")


class Note:
    """Never changed once made, so states can share it. `other` is the second party: creditor, leader, old owner."""

    def __init__(
        self,
        kind: str,
        who: int = BANK,
        space: int = NOWHERE,
        amount: int = 0,
        other: int = BANK,
        why: str = "",
        items: "Sequence[Any]" = (),
    ) -> None:
        self.kind = kind
        self.who = who
        self.space = space
        self.amount = amount
        self.other = other
        self.why = why
        self.items = items

    def data(self) -> "list[Any]":
        """As a list, less its blank end: every byte is written to flash."""
        row = [self.kind, self.who, self.space, self.amount, self.other, self.why]
        if self.items:
            row.append(list(self.items))
        else:
            while row[-1] == _BLANK[len(row) - 1]:
                row.pop()
        return row

    def __repr__(self) -> str:
        return repr(self.data())


class Command(Note):
    """What somebody at the table does."""


class Event(Note):
    """What came of a command."""


class Task(Note):
    """Something still to happen. The top one is the open prompt."""

    def called(self, kind: str) -> "Task":
        return Task(kind, self.who, self.space, self.amount, self.other, self.why, self.items)


class Refused(Exception):
    """A command that the rules do not allow. `ui` has words for each reason."""

    def __init__(self, reason: str, who: int = BANK, amount: int = 0) -> None:
        super().__init__(reason)
        self.reason = reason
        self.who = who
        self.amount = amount
