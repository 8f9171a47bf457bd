"""The two kinds of record in a journal: a step (a JSON list), and a checkpoint of where the steps led (an object)."""

from . import changes, lines

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .changes import Changes, State

    Events = list[list[Any]]

# Using a record raises one of these if its checksum is sound but it has the wrong shape, or is from another game.
SHAPE_ERRORS = (ValueError, TypeError, LookupError, AttributeError)


class Step:
    """Undo and redo are two stacks, linked through the steps: each names the top of both, before and after itself.

    `standing` is the number of the command that an undo would reverse, `redo` that of the undo that a redo would
    reverse; 0 is none. The defaults describe a command that follows a command, whose record leaves them out.
    """

    def __init__(
        self,
        number: int,
        played: int,
        events: "Events",
        changes: "Changes",
        action: str = "do",
        standing_before: int = -1,
        redo_before: int = 0,
        standing: int = -1,
        redo: int = 0,
    ) -> None:
        self.number = number
        self.played = played
        self.events = events
        self.changes = changes
        self.action = action
        self.standing_before = max(0, number - 1) if standing_before < 0 else standing_before
        self.redo_before = redo_before
        self.standing = number if standing < 0 else standing
        self.redo = redo

    def line(self) -> bytes:
        fields = [self.played, self.events, self.changes]
        if self.action != "do" or self.standing_before != self.number - 1:
            fields += [self.action, self.standing_before, self.redo_before, self.standing, self.redo]
        return lines.encode(self.number, fields)


class Checkpoint:
    def __init__(self, number: int, played: int, standing: int, redo: int, state: "State") -> None:
        self.number = number
        self.played = played
        self.standing = standing
        self.redo = redo
        self.state = state

    def after(self, step: Step, state: "State | None" = None) -> "Checkpoint":
        if state is None:
            state = changes.apply(self.state, step.changes)
        return Checkpoint(step.number, step.played, step.standing, step.redo, state)

    def line(self) -> bytes:
        fields = {"played": self.played, "standing": self.standing, "redo": self.redo, "state": self.state}
        return lines.encode(self.number, fields)


def parse(line: bytes) -> "Step | Checkpoint | None":
    """None for a damaged line. Raises Unreadable for a newer one."""
    number, text = lines.view(line)
    return record_of(number, lines.value(text))


def record_of(number: int, fields: "Any") -> "Step | Checkpoint | None":
    record: Step | Checkpoint
    try:
        if type(fields) is list:
            record = Step(number, *fields)
            sound = (
                type(record.changes) is dict
                and type(record.events) is list
                and all(type(event) is list for event in record.events)
                and record.action in ("do", "undo", "redo", "start")
                and record.standing_before | record.redo_before >= 0
                and max(record.standing_before, record.redo_before) <= number
            )
        else:
            record = Checkpoint(number, **fields)
            sound = type(record.state) is dict
        # Only whole numbers can be or-ed, and the result is negative if any of them is.
        if sound and record.played | record.standing | record.redo >= 0 and max(record.standing, record.redo) <= number:
            return record
    except SHAPE_ERRORS:
        pass
    return None
