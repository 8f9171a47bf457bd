"""Everything about a game that can change, as plain data that survives JSON."""

from banker.rules.notes import BANK, POT, Event, Refused, Task
from banker.rules.tasks import Debt, GameOver

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any, Self, TypeVar

    from banker.rules.board import Board
    from banker.rules.game import Game
    from banker.rules.notes import Command

    AnyTask = TypeVar("AnyTask", bound=Task)

FREE = -1  # in `jailed`, where a prisoner's entry counts their failed rolls


class State:
    """The rules change only a fresh copy. Lists inside lists, and dicts, are replaced and never changed."""

    # What is saved. A field added later starts from the value that `__init__` gives it.
    FIELDS: tuple[str, ...] = (
        "names",
        "options",
        "seed",
        "draws",
        "first",
        "turn",
        "round",
        "dice",
        "cash",
        "pot",
        "at",
        "jailed",
        "out",
        "owner",
        "winners",
        "history",
        "tasks",
        "claims",
        "pieces",
        "timer_from",
    )

    # These two are saved only while the computer has a seat. They are replaced, and never changed.
    computer: "Sequence[int]" = ()  # its level in each seat, or 0 for a person
    offers: "Sequence[list[int]]" = ()  # its last for each deed: the deed, to whom, the round, and their refusals

    minute = 0  # minutes played when the current command was given
    command: "Command | None" = None  # the command being applied

    def __init__(self, game: "Game", board: "Board", names: list[str]) -> None:
        self.game = game
        self.board = board
        self.events: list[Event] = []  # of the command being applied
        self.names = names
        self.pieces: dict[str, str] = {}  # the token of each player who goes by a name of their own
        self.options: dict[str, Any] = {}
        self.seed = 0
        self.draws = 0
        self.first = 0  # the player whose turn begins a round
        self.turn = 0
        self.round = 0  # rounds completed
        self.timer_from = 0  # the minute of play from which a time limit counts
        self.dice: list[int] = []
        self.cash = [0] * len(names)
        self.pot = 0
        self.at = [0] * len(names)  # by token, like `jailed`; in most games a player has one token
        self.jailed = [FREE] * len(names)
        self.out: list[int] = []
        self.owner = [BANK] * len(board.spaces)
        self.winners: list[int] = []
        self.history: list[list[int]] = []  # rows of a round and each player's worth, in no order
        self.tasks: list[Task] = []
        self.claims: list[Debt] = []  # rents that their owner may still ask for

    def copy(self) -> "Self":
        twin = object.__new__(type(self))
        twin.game = self.game
        twin.board = self.board
        twin.events = []
        for field in self.FIELDS:
            value = getattr(self, field)
            setattr(twin, field, value[:] if type(value) is list else value)
        if self.computer:
            twin.computer, twin.offers = self.computer, self.offers
        return twin

    def imagined(self, seed: int) -> "Self":
        """A copy to look ahead on. With another seed, it cannot know the next roll or the order of a deck."""
        twin = self.copy()
        twin.seed = seed
        return twin

    def data(self) -> "dict[str, Any]":
        data = {field: getattr(self, field) for field in self.FIELDS}
        data["tasks"] = [task.data() for task in self.tasks]
        data["claims"] = [claim.data() for claim in self.claims]
        if self.computer:
            data["computer"], data["offers"] = self.computer, list(self.offers)
        return data

    def read(self, data: "dict[str, Any]") -> None:
        for field in self.FIELDS:
            if field in data:
                setattr(self, field, data[field])
        if "computer" in data:
            self.computer, self.offers = data["computer"], data["offers"]
        self.tasks = [self.game.read_task(row, Task) for row in data["tasks"]]
        self.claims = [self.game.read_task(row, Debt) for row in data["claims"]]

    def round_number(self) -> int:
        """The round being played, from 1. Once the game is over, the last in which anyone played."""
        last = self.tasks[-1]
        between_rounds = isinstance(last, GameOver) and (last.why == "timer" or last.between_rounds)
        return max(1, self.round) if between_rounds else self.round + 1

    def who_is_asked(self) -> int:
        """The player who must answer the open prompt, or BANK if it is nobody in particular."""
        return self.tasks[-1].player

    def level_of(self, party: int) -> int:
        """How well the computer plays this seat, from 1 to 3. It is 0 for a person or any other party."""
        return self.computer[party] if 0 <= party < len(self.computer) else 0

    def is_waiting(self, *kinds: type[Task]) -> bool:
        """Whether a task of any of these kinds is still to come."""
        return any(isinstance(task, kinds) for task in self.tasks)

    def cancel(self, *kinds: type[Task]) -> None:
        self.tasks = [task for task in self.tasks if not isinstance(task, kinds)]

    def piece(self, player: int) -> str:
        return self.pieces.get(self.names[player], self.names[player])

    def token_name(self, token: int) -> str:
        return self.piece(token)

    def token_owner(self, token: int) -> int:
        return token

    def players(self, start: int = 0) -> list[int]:
        """The players still in the game, going left from `start`."""
        count = len(self.names)
        return [seat % count for seat in range(start, start + count) if seat % count not in self.out]

    def others(self, player: int) -> list[int]:
        return [other for other in self.players(player) if other != player]

    def deeds(self, player: int) -> list[int]:
        owner = self.owner
        return [deed for deed in self.board.deeds if owner[deed] == player]

    def owns_set(self, deed: int) -> bool:
        return self.owned_in_set(deed) == len(self.board.set_of(deed))

    def owned_in_set(self, deed: int) -> int:
        return [self.owner[other] for other in self.board.set_of(deed)].count(self.owner[deed])

    def credit(self, party: int, amount: int, space: int) -> None:
        """Add to a party's money. Only the ledger calls this, so that every change leaves an event."""
        if party >= 0:
            self.cash[party] += amount
        elif party == POT:
            self.pot += amount

    def then(self, *tasks: Task) -> None:
        """Do these next, in the order given, before whatever is already waiting."""
        self.tasks.extend(reversed(tasks))

    def tell(self, event: Event) -> None:
        self.events.append(event)

    def answer(self, kind: "type[AnyTask]") -> "AnyTask":
        """Take the open prompt, which must be of this kind."""
        prompt = self.tasks[-1]
        if not isinstance(prompt, kind):
            raise Refused("not-now")
        self.tasks.pop()
        return prompt

    def check_playing(self, player: int) -> None:
        if not 0 <= player < len(self.names) or player in self.out:
            raise Refused("not-playing")

    def owner_of(self, deed: int) -> int:
        """The player who holds a deed that a command names."""
        if deed not in self.board.deeds or self.owner[deed] == BANK:
            raise Refused("not-owned")
        return self.owner[deed]
