"""The small records that the rules speak in: commands come in, events go out, tasks wait.

Each kind of note is a class with named fields, listed in a `commands.py`, `events.py` or `tasks.py`. On flash a note
is a row of up to seven slots: its kind, a party, a space, an amount, a second party, a word and a list. A class's
`ROW` has the same shape, and names the field that each slot holds:

    ROW = ("pay", "payer", "space", "amount", "payee", "why", "basis")

- None marks a slot that the note does not use.
- A tuple in the last slot names one field for each item of the list. Fields at its end that are None are not saved.
- A kind such as "fix/move" is saved as "fix", with "move" as the word.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Self, TypeVar

    from banker.rules.state import State

    AnyNote = TypeVar("AnyNote", bound="Note")

# Parties other than the players, who count from 0.
BANK = -1
POT = -2
EACH = -3  # every other player
FLOOR = -4  # coins lying on a space
NOWHERE = -1

_BLANK: "list[Any]" = ["", BANK, NOWHERE, 0, BANK, ""]
_SPACE = 2
_AMOUNT = 3
_WORD = 5
_LIST = 6


class Note:
    """Never changed once made, so states can share it."""

    ROW: "tuple[Any, ...]" = ()

    def data(self) -> "list[Any]":
        """The row to save. Blank slots at its end are left off, since every byte is written to flash."""
        layout = self.ROW
        row = _BLANK[:]
        row[0] = layout[0]
        end = len(layout)
        for slot in range(1, _LIST if end > _LIST else end):
            field = layout[slot]
            if field:
                row[slot] = getattr(self, field)
        row[_AMOUNT] += 0  # A flag is saved as 0 or 1.
        if "/" in row[0]:
            row[0], row[_WORD] = row[0].split("/")
            end = max(end, _LIST)
        if end > _LIST:
            items = self._items(layout[_LIST])
            if items:
                row.append(items)
                return row
            end = _LIST
        while row[end - 1] == _BLANK[end - 1]:
            end -= 1
        return row[:end]

    def saved_kind(self) -> str:
        """The word that case files and the report's CSV use for it."""
        kind: str = self.data()[0]
        return kind

    def _items(self, fields: "Any") -> "list[Any]":
        if type(fields) is str:
            return list(getattr(self, fields))
        items = [getattr(self, field) for field in fields]
        while items and items[-1] is None:
            items.pop()
        return items

    def replaced(self, changes: "dict[str, Any]") -> "Self":
        """A copy in which these fields have other values."""
        twin = object.__new__(type(self))
        for fields in (self.__dict__, changes):
            for field, value in fields.items():
                setattr(twin, field, value)
        return twin

    def __repr__(self) -> str:
        return repr(self.data())


class Command(Note):
    """What somebody at the table does."""

    def perform(self, state: "State") -> None:
        """For a command that the game has no handler for."""
        raise Refused("not-now")

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Command) and self.data() == other.data()


class Event(Note):
    """What came of a command."""


class Task(Note):
    """Something still to happen. The top one is the open prompt."""

    # Any task can be asked whom it concerns, and where.
    player = BANK
    space = NOWHERE

    def moved_to(self, space: int) -> "Self":
        return self.replaced({"space": space})


class Refused(Exception):
    """A command that the rules do not allow. `ui` has words for each reason."""

    def __init__(self, reason: str, who: int = BANK, amount: int = 0) -> None:
        super().__init__(reason)
        self.reason = reason
        self.who = who
        self.amount = amount


def kinds_in(modules: "tuple[Any, ...]", base: "type[AnyNote]") -> "dict[str, type[AnyNote]]":
    """The classes of these modules, by saved kind. A later module's own class replaces an earlier one's."""
    kinds: dict[str, type[AnyNote]] = {}
    for module in modules:
        earlier = list(kinds.values())  # It may have imported them.
        for kind in module.__dict__.values():
            if isinstance(kind, type) and issubclass(kind, base) and kind.ROW and kind not in earlier:
                kinds[kind.ROW[0]] = kind
    return kinds


def read(kinds: "dict[str, type[AnyNote]]", row: "list[Any]") -> "AnyNote | None":
    """The note that a saved row holds, or None for an unknown kind. Raises ValueError or TypeError if it is damaged."""
    slots = row + _BLANK[len(row) :]
    if not row or len(slots) > _LIST + 1 or type(row[0]) is not str:
        raise ValueError
    kind = (slots[_WORD] and kinds.get(row[0] + "/" + slots[_WORD])) or kinds.get(row[0])
    if not kind:
        return None
    layout = kind.ROW
    fields = {layout[slot]: slots[slot] for slot in range(1, min(len(layout), _LIST)) if layout[slot]}
    if len(layout) > _LIST:
        names, items = layout[_LIST], row[_LIST] if len(row) > _LIST else []
        if type(items) is not list:
            raise ValueError
        if type(names) is str:
            fields[names] = items
        elif len(items) > len(names):
            raise ValueError
        else:
            fields.update(zip(names, items))
    return kind(**fields)


def has_valid_slots(row: "list[Any]", spaces: int) -> bool:
    """Whether each slot has the right type, on a board of this many spaces."""
    for value, blank in zip(row, _BLANK):
        if type(value) is not type(blank):
            return False
    return len(row) <= _SPACE or bool(row[_SPACE] < spaces)
