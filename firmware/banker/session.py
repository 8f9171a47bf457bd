"""An open game: the rules joined to the journal. Nothing counts as done until it is saved."""

from banker import games
from banker.backlog import Backlog
from banker.rules import engine, save_shape
from banker.rules.board import Board
from banker.rules.events import WentBack
from banker.rules.notes import Event, Refused
from banker.store import files, shelf
from banker.store.errors import Unreadable
from banker.store.names import PREFIX, SUMS
from banker.store.settings import Settings
from banker.store.steps import SHAPE_ERRORS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from banker.rules.notes import Command
    from banker.rules.state import State
    from banker.store.changes import Changes
    from banker.store.journal import Journal
    from banker.store.steps import Events
    from banker.store.sums import Sums

    Draft = tuple[dict[str, Any], Events, Changes]

_BOOKMARK_SECONDS = 20  # the most time played that a power cut can lose


def action_of(events: "list[Event]") -> str:
    """Going back is saved as a command, but is told like an undo."""
    return "back" if events and isinstance(events[0], WentBack) else "do"


class Session:
    is_on_show = False  # A game that a program plays has no news to fall behind with.
    sums: "Sums | None" = None  # unless somebody has asked to do them

    def __init__(self, journal: "Journal") -> None:
        """Raises Unreadable if the save does not fit its game."""
        self.journal = journal
        self.command: Command | None = None  # that led to the state, if it was given since the game was opened
        self._played_ms = max(journal.played, journal.bookmark.played) * 1000
        try:
            self.board = Board(journal.read_header())
            self._load()
            fits = save_shape.is_valid(self.state, journal.state, self.events)
            self.backlog = self._backlog_on_opening()
        except SHAPE_ERRORS + (ImportError, ArithmeticError, Refused):
            fits = False
        if not fits:
            raise Unreadable("damaged")
        try:
            if files.size(PREFIX + str(journal.slot) + SUMS):
                self.open_sums()
        except OSError:
            pass  # The game opens without them.

    def open_sums(self) -> "Sums":
        from banker.store.sums import Sums

        self.sums = self.sums or Sums(PREFIX + str(self.journal.slot) + SUMS)
        return self.sums

    def _load(self) -> None:
        self.command = None
        self.state = games.restore(self.board, self.journal.state)
        self.events = self.state.game.read_events(self.journal.standing.events)  # what led to the state

    def _backlog_on_opening(self) -> Backlog:
        """Nobody knows whether the newest step was read before the power went, so it is told again."""
        newest = self.journal.newest
        action = newest.action if newest.action in ("undo", "redo") else action_of(self.events)
        earlier = [] if action == "do" else [self._state_before()]
        return Backlog(action, earlier, 0 < newest.number <= self.journal.bookmark.unread)

    def _state_before(self) -> "State":
        return games.restore(self.board, self.journal.state_before())

    def _next_backlog(self, action: str, goes_on: bool = False) -> Backlog:
        """For a step that is about to be saved. One that `goes_on` from the last is told together with it."""
        backlog = self.backlog
        if (backlog.is_read and not goes_on) or not self.is_on_show:
            return Backlog(action, [] if action == "do" else [self.state])
        self.journal.bookmark.unread = self.journal.newest.number + 1
        self.journal.bookmark.save()
        if goes_on:
            return backlog
        return Backlog(action, (backlog.earlier or [self._state_before()]) + [self.state], backlog.lost)

    @property
    def played(self) -> int:
        """In seconds."""
        return self._played_ms // 1000

    def count_time(self, milliseconds: int) -> None:
        if not self.state.winners:
            self._played_ms += milliseconds

    def save_time(self) -> None:
        """Now and then between steps, since a trade may be argued over for minutes."""
        bookmark = self.journal.bookmark
        if self.played >= max(self.journal.played, bookmark.played) + _BOOKMARK_SECONDS:
            bookmark.played = self.played
            bookmark.save()

    def play(self, command: "Command") -> None:
        """Raises Refused or SaveFailed, and then nothing has changed."""
        state, events = engine.apply(self.state, command, self.played // 60)
        self.adopt(state, events, command)

    def draft(self, state: "State", events: list[Event]) -> "Draft":
        """What would be saved of the next command's outcome. It holds until another step is taken."""
        data = state.data()
        return data, [event.data() for event in events], self.journal.changes_to(data)

    def adopt(self, state: "State", events: list[Event], command: "Command", draft: "Draft | None" = None) -> None:
        """The outcome of a command. Raises SaveFailed, and then nothing has changed."""
        backlog = self._next_backlog(action_of(events))
        data, rows, changes = draft or self.draft(state, events)
        self.journal.commit(data, rows, self.played, changes)
        self.backlog = backlog
        self.state = state
        self.events = events
        self.command = command

    def undo(self, goes_on: bool = False) -> None:
        backlog = self._next_backlog("undo", goes_on)
        self.journal.undo(self.played)
        self.backlog = backlog
        self._load()

    def redo(self, goes_on: bool = False) -> None:
        backlog = self._next_backlog("redo", goes_on)
        self.journal.redo(self.played)
        self.backlog = backlog
        self._load()


def save_new_game(state: "State", events: "list[Event]", settings: Settings | None = None) -> Session:
    """Put a game on the shelf, as the one that the next power-on opens."""
    journal = shelf.create(state.board.data(), state.data(), [event.data() for event in events])
    (settings or Settings()).set("game", journal.slot)
    return Session(journal)


def open_saved_game(settings: Settings | None = None) -> Session | None:
    """The game that was open last, or else the newest. Raises Unreadable."""
    slots = shelf.slots()
    slot = (settings or Settings()).get("game", 0)
    return Session(shelf.open_game(slot if slot in slots else slots[-1])) if slots else None
