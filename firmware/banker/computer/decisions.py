"""The commands that only a game with a computer seat has. Each carries its own rule, so no other game loads them."""

from banker.rules import engine
from banker.rules.events import Decided, Passed, SeatSet
from banker.rules.notes import BANK, NOWHERE, Command, Refused

TYPE_CHECKING = False
if TYPE_CHECKING:
    from banker.rules.commands import Trade
    from banker.rules.state import State

EASY = 1
FAIR = 2
SHARP = 3


class SetSeat(Command):
    """The unit takes a seat at a level, or hands it back with 0."""

    ROW = ("seat", "player", None, "level")

    def __init__(self, player: int, level: int) -> None:
        self.player = player
        self.level = level

    def perform(self, state: "State") -> None:
        state.check_playing(self.player)
        levels = [state.level_of(seat) for seat in range(len(state.names))]
        levels[self.player] = self.level
        if not state.level_of(self.player) and all(levels[seat] for seat in state.players()):
            raise Refused("last-person")
        state.computer = levels if any(levels) else ()
        state.tell(SeatSet(self.player, self.level))


class Decision(Command):
    """A command of the computer's, and the id of its reason. `space` and `amount` fill that reason's blanks."""

    ROW = ("computer", "player", "space", "amount", None, "why")

    player = BANK
    first: Command | None = None  # raises the cash for it, in the same step
    alone = True  # unless a person had a say, as in a trade: undo then stops here

    def __init__(self, command: Command, why: str = "", space: int = NOWHERE, amount: int = 0) -> None:
        self.command = command
        self.why = why
        self.space = space
        self.amount = amount

    def perform(self, state: "State") -> None:
        if self.first:
            engine.perform(state, self.first)
        engine.perform(state, self.command)
        state.tell(Decided(self.player, self.why, self.space, self.amount, None if self.alone else True))


class ByHand(Command):
    """Stands for what only a person can do for it, such as throwing real dice. It is never played.

    `choice` is the id of the one answer to leave on the game's own screen. If no answer has it, all are left.
    """

    def __init__(self, choice: str = "roll") -> None:
        self.choice = choice


class Proposal(Command):
    """A trade that the computer, its first side, offers to a person. It is played with their answer."""

    def __init__(self, trade: "Trade", is_taken: bool = False) -> None:
        self.trade = trade
        self.is_taken = is_taken

    def perform(self, state: "State") -> None:
        wanted = self.trade.second
        deed = wanted.deeds[0]
        refusals = sum(row[3] for row in state.offers if row[:2] == [deed, wanted.who]) + 1
        others = [row for row in state.offers if row[0] != deed]
        state.offers = others + [[deed, wanted.who, state.round, 0 if self.is_taken else refusals]]
        if self.is_taken:
            engine.perform(state, self.trade)
        else:
            state.tell(Passed(wanted.who))
