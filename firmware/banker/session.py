"""An open game: the rules joined to the journal. Nothing counts as done until it is saved."""

from banker.rules import engine, games
from banker.rules.board import Board
from banker.rules.notes import Event, Refused
from banker.store import shelf
from banker.store.errors import Unreadable
from banker.store.settings import Settings
from banker.store.steps import MISFIT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from banker.rules.notes import Command
    from banker.rules.state import State
    from banker.store.journal import Journal

_ADDED_SINCE_FORMAT_1: tuple[str, ...] = ()  # fields of a state that an old save may lack


def events_of(rows: "list[Any]") -> list[Event]:
    return [Event(*row) for row in rows]


def _fits(state: "State", saved: "dict[str, Any]", events: list[Event]) -> bool:
    """Whether a save has the shape of this game's. No rule is asked, so that a later fix cannot shut a game out."""
    players, spaces = len(state.names), len(state.board.spaces)
    blank = state.game.blank(state.board, state.names)
    for field in state.FIELDS:
        usual = getattr(blank, field)
        value = saved.get(field, usual) if field in _ADDED_SINCE_FORMAT_1 else saved[field]
        if type(value) is not type(usual):
            return False
        if usual and (len(value) < len(usual) or set(map(type, value)) != {type(usual[0])}):
            return False
    for note in state.tasks + state.claims + events:
        if (type(note.kind), type(note.amount), type(note.why)) != (str, int, str) or note.space >= spaces:
            return False
    return (
        type(state.names[0]) is str
        and min(state.turn, state.first, min(state.at)) >= 0
        and max(state.turn, state.first, max(state.owner), state.tasks[-1].who) < players
        and max(state.at) < spaces
    )


class Session:
    def __init__(self, journal: "Journal") -> None:
        """Raises Unreadable if the save does not fit its game."""
        self.journal = journal
        self.command: Command | None = None  # that led to the state, if it was given since the game was opened
        self._played_ms = journal.played * 1000
        try:
            self.board = Board(journal.read_header())
            self._load()
            fits = _fits(self.state, journal.state, self.events)
        except MISFIT + (ImportError, ArithmeticError, Refused):
            fits = False
        if not fits:
            raise Unreadable("damaged")

    def _load(self) -> None:
        self.command = None
        self.state = games.restore(self.board, self.journal.state)
        self.events = events_of(self.journal.standing.events)  # what led to the state

    @property
    def played(self) -> int:
        """In seconds."""
        return self._played_ms // 1000

    def count_time(self, milliseconds: int) -> None:
        if not self.state.winners:
            self._played_ms += milliseconds

    def play(self, command: "Command") -> None:
        """Raises Refused or SaveFailed, and then nothing has changed."""
        state, events = engine.apply(self.state, command)
        self.adopt(state, events, command)

    def adopt(self, state: "State", events: list[Event], command: "Command") -> None:
        """The outcome of a command. Raises SaveFailed, and then nothing has changed."""
        self.journal.commit(state.data(), [event.data() for event in events], self.played)
        self.state = state
        self.events = events
        self.command = command

    def undo(self) -> None:
        self.journal.undo(self.played)
        self._load()

    def redo(self) -> None:
        self.journal.redo(self.played)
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
