"""One saved game: its present state, and the steps that undo, redo and the log go through."""

import os

from . import changes, lines, lone_lines
from .bookmark import Bookmark
from .errors import SaveFailed, Unreadable
from .history import History
from .loading import load, sound_headers
from .names import PREFIX
from .saving import save
from .steps import SHAPE_ERRORS, Step

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from .changes import Changes, State
    from .past import Past
    from .steps import Events

_RESERVE_BYTES = 65536


class Journal:
    """Opening writes nothing: any damage is worked around in RAM, and put right before the first write.

    `trouble` is None, "repaired" (nothing was lost), "damaged" (the newest steps were lost) or "history" (an older
    step is missing from the log).
    """

    def __init__(self, slot: int) -> None:
        self.slot = slot
        self._history = History(PREFIX + str(slot))
        self._cached_steps: dict[int, Step | None] = {}
        self._tidy_failed = False
        # The headers are kept until `read_header` asks for them, since opening a file is slow.
        self._headers = sound_headers(self._history.folder)
        head, self.trouble = load(self._history, self._headers)
        self._needs_repair = bool(self.trouble)
        newest = self._history.newest
        if newest and not self._needs_repair:
            self._cached_steps[newest.number] = newest
        self._history.newest = None
        self._head = head
        self.state = head.state
        self.played = head.played
        self.bookmark = Bookmark(self._history.folder)

    def read_header(self) -> "dict[str, Any]":
        copies, self._headers = self._headers or sound_headers(self._history.folder), []
        for copy in copies:
            header: dict[str, Any] | None = lone_lines.value(copy) if isinstance(copy, str) else lines.value(copy)
            if header is not None:
                return header
        raise Unreadable("damaged")

    @property
    def standing(self) -> Step:
        """The command that led to the present state. If it has been dropped, a "start" step with no events."""
        return self._step(self._head.standing) or Step(self._head.standing, self.played, [], {}, "start")

    @property
    def newest(self) -> Step:
        """The last step taken, which may be an undo or a redo."""
        return self._step(self._head.number) or Step(self._head.number, self.played, [], {}, "start")

    def state_before(self) -> "State":
        """The state as it was before the newest step."""
        return changes.apply(self.state, self.newest.changes, True)

    def undoable(self) -> "Step | None":
        return self._step(self._head.standing) if self._head.standing else None

    def redoable(self) -> "Step | None":
        """The command that a redo would bring back."""
        undo = self._step(self._head.redo) if self._head.redo else None
        return Step(undo.standing_before, undo.played, undo.events, {}) if undo else None

    def changes_to(self, state: "State") -> "Changes":
        return changes.between(self._head.state, state)

    def commit(self, state: "State", events: "Events", played: int, difference: "Changes | None" = None) -> None:
        """`difference` is `changes_to(state)`, if that is known already."""
        head = self._head
        step = Step(head.number + 1, played, events, difference or self.changes_to(state), "do", head.standing)
        self._append(step, state)

    def undo(self, played: int) -> None:
        self._reverse("undo", self._head.standing, played)

    def redo(self, played: int) -> None:
        self._reverse("redo", self._head.redo, played)

    def _reverse(self, action: str, target: int, played: int) -> None:
        step = self._step(target) if target else None
        if not step:
            raise ValueError("nothing to " + action)
        head = self._head
        number = head.number + 1
        state = changes.apply(head.state, step.changes, True)
        difference = changes.between(head.state, state)
        redo = number if action == "undo" else step.redo_before
        self._append(
            Step(number, played, step.events, difference, action, head.standing, head.redo, step.standing_before, redo),
            state,
        )

    def _append(self, step: Step, state: "State") -> None:
        # All that needs memory comes before the write, so that RAM cannot fall behind the flash.
        line = step.line()
        head = self._head.after(step, state)
        known: dict[int, Step | None] = {step.number: step}
        self._save(lambda: self._history.append(step.number, line, self._head))
        self._head = head
        self.state = state
        self.played = step.played
        self._cached_steps = known
        self._tidy_failed = False

    def _save(self, attempt: "Callable[[], object]") -> None:
        if self._needs_repair:
            from .repair import write_repairs

            save(lambda: write_repairs(self._history, self._head), self._history.folder)
            self._needs_repair = False
        save(attempt, self._history.folder)

    def tidy(self) -> bool:
        """A small piece of idle work; True if more may remain. After a failure it rests until the next step."""
        worked = []
        if not self._tidy_failed:
            try:
                self._save(lambda: worked.append(self._history.tidy(self._head) or self._make_room()))
            except SaveFailed:
                self._tidy_failed = True
        return True in worked

    def _make_room(self) -> bool:
        """Drop old history early, since a nearly full littlefs is slow and wears out its few free blocks."""
        history = self._history
        if history.has_grown and hasattr(os, "statvfs"):
            _, block, blocks, free = os.statvfs(history.folder)[:4]
            if free * block < min(_RESERVE_BYTES, blocks * block // 8):
                from .room import drop_oldest

                try:
                    if drop_oldest(history.folder, False):
                        return True
                except MemoryError:
                    pass  # Checking another game takes much heap, and this can wait for the next segment.
        history.has_grown = False
        return False

    def log(self, count: int, before: "int | None" = None) -> list[Step]:
        """Up to `count` steps numbered below `before`, newest first."""
        from .log import page

        steps, whole = page(self._history, self._head.number, count, before)
        if not whole:
            self.trouble = self.trouble or "history"
        return steps

    def past(self) -> "Past":
        from .past import Past

        return Past(self._history, self._head)

    def _step(self, number: int) -> "Step | None":
        """Read the step on top of the undo or the redo stack. If it is damaged, try to rebuild it."""
        if number not in self._cached_steps:
            step = self._history.read(number, number + 1).get(number)
            try:
                if step:
                    changes.apply(self.state, step.changes, True)
            except SHAPE_ERRORS:
                step = None
            if not step:
                from .log import oldest

                if number >= oldest(self._history, self._head.number):
                    from .repair import rebuild_step

                    self.trouble = self.trouble or "history"
                    step = rebuild_step(self._history, number, self._head)
            self._cached_steps[number] = step
        return self._cached_steps[number]
