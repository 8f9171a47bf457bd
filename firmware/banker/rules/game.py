"""What the shared rules need from a game. Each game's folder has a `game.py` whose `GAME` fills this in."""

from banker.rules import events, notes, options, tasks
from banker.rules.commands import Fix
from banker.rules.events import Fixed, UnknownEvent
from banker.rules.generic import AnyState, Generic
from banker.rules.notes import BANK, Command, Event, Task

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Iterator
    from typing import Any, TypeVar

    from banker.rules.answers import Answer
    from banker.rules.board import Board
    from banker.rules.fixer import Fixer
    from banker.rules.options import Option
    from banker.rules.trades import Side

    AnyCommand = TypeVar("AnyCommand", bound=Command)
    AnyTask = TypeVar("AnyTask", bound=Task)

MIN_PLAYERS = 2
MAX_PLAYERS = 8
MAX_NAME = 12


class Game(Generic[AnyState]):
    # What the screens may offer.
    has_board = True  # with tokens, deeds and turns
    rolls_dice = True
    can_trade = True
    can_build = False
    can_mortgage = False
    most_players = MAX_PLAYERS

    round_events: "tuple[type[Event], ...]" = ()  # With no turns, a step that opens with one counts as a round.

    # The game's own `events` and `tasks` modules.
    own_events: object
    own_tasks: object

    options: "tuple[Option, ...]" = ()
    presets: "tuple[tuple[str, dict[str, Any]], ...]" = (("official", {}),)

    def __init__(self, *rules: "Callable[[Game[AnyState]], None]") -> None:
        """`rules` are the `add_rules` of each module that the game uses. A later handler replaces an earlier one."""
        self.handlers: dict[type[Command], Callable[[AnyState, Any], None]] = {}
        self.steps: dict[type[Task], Callable[[AnyState, Any], Task | None]] = {}
        self._events = notes.kinds_in((events, self.own_events), Event)
        self._tasks = notes.kinds_in((tasks, self.own_tasks), Task)
        for add_rules in rules:
            add_rules(self)

    @property
    def fixer(self) -> "Fixer[AnyState]":
        """Not to be kept: its modules are unloaded between fixes."""
        return self.load_fixer()

    def load_fixer(self) -> "Fixer[AnyState]":
        raise NotImplementedError

    def on_command(self, kind: "type[AnyCommand]", handler: "Callable[[AnyState, AnyCommand], None]") -> None:
        self.handlers[kind] = handler

    def on_task(self, kind: "type[AnyTask]", step: "Callable[[AnyState, AnyTask], Task | None]") -> None:
        """A step is handed its task, already off the stack. It returns a task to wait on, or None when it is done."""
        self.steps[kind] = step

    # Each of these three raises ValueError or TypeError for a damaged row.

    def read_command(self, row: "list[Any]") -> Command:
        command = _read_command(self.handlers, row) or _read_command(self.fixer.handlers, row)
        if not command:
            raise ValueError
        return command

    def read_task(self, row: "list[Any]", base: "type[AnyTask]") -> "AnyTask":
        task = notes.read(self._tasks, row)
        if not isinstance(task, base):
            raise ValueError
        return task

    def read_events(self, rows: "list[Any]") -> list[Event]:
        return [notes.read(self._events, row) or self._fix_or_unknown(row) for row in rows]

    def _fix_or_unknown(self, row: "list[Any]") -> Event:
        fix = _read_command(self.fixer.handlers, row) if row[0] == "fix" else None
        return Fixed(fix) if isinstance(fix, Fix) else UnknownEvent(row)

    def own_answers(self, state: AnyState, prompt: Task) -> "Iterator[Answer]":
        """The answers that this game adds to those of `answers.py`."""
        raise NotImplementedError

    def blank(self, board: "Board", names: list[str]) -> AnyState:
        raise NotImplementedError

    def restore(self, board: "Board", data: "dict[str, Any]") -> AnyState:
        """Runs no rule, so that a later change to one cannot alter a saved game."""
        state = self.blank(board, data["names"])
        state.read(data)
        if len(state.options) < len(self.options):
            state.options = options.complete(self, board, state.options)
        return state

    def set_up(self, state: AnyState, choices: "dict[str, Any]") -> None:
        """Hand out the money and whatever else a game starts with."""
        raise NotImplementedError

    def begin_turn(self, state: AnyState) -> None:
        raise NotImplementedError

    def worth(self, state: AnyState, player: int) -> int:
        """What decides a game that ends without a last player standing."""
        raise NotImplementedError

    def raisable(self, state: AnyState, player: int) -> int:
        """Cash, plus all that the bank would give for what the player has."""
        raise NotImplementedError

    def tie_break(self, state: AnyState, player: int) -> int:
        return 0

    def rank(self, state: AnyState, player: int) -> tuple[int, int]:
        """A key to sort the players by. The highest wins."""
        return self.worth(state, player), self.tie_break(state, player)

    def payee(self, state: AnyState, why: str) -> int:
        """The party that gets a payment to the bank: a house rule may send it to the pot."""
        return BANK

    def must_raise(self, state: AnyState, player: int) -> bool:
        """Whether a player who is short has to find the money, or just gives what they have."""
        return True

    def may_buy(self, state: AnyState, player: int) -> bool:
        return True

    def is_asked_to_bid(self, state: AnyState, player: int, highest: int) -> bool:
        return True

    def after_sale(self, state: AnyState) -> None:
        """The bank has just sold a deed."""

    def check_may_trade(self, state: AnyState, player: int) -> None:
        """Raises Refused if the player may not trade at this moment."""

    def check_tradable(self, state: AnyState, deed: int) -> None:
        """Raises Refused if the deed cannot change hands."""

    def cards_held(self, state: AnyState, player: int) -> int:
        """How many cards the player has that can be traded."""
        return 0

    def finish_trade(self, state: AnyState, first: "Side", second: "Side") -> list[int]:
        """After cash and deeds have changed hands. Returns the fee that each side still faces."""
        return [0, 0]

    def trade_fee(self, state: AnyState, giver: "Side") -> int:
        """The interest that falls on whoever receives what this side gives."""
        return 0

    def adopt_option(self, state: AnyState, name: str) -> None:
        """An option has just changed in mid-game. Raises Refused if the position breaks it."""


def _read_command(kinds: "Iterable[type[Command]]", row: "list[Any]") -> Command | None:
    # Commands are seldom read back, so their table is not kept.
    return notes.read({kind.ROW[0]: kind for kind in kinds}, row)
