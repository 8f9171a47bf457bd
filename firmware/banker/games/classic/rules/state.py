"""What the classic game adds to the shared state."""

from banker.rules import dice
from banker.rules.state import State
from banker.rules.tasks import ToRoll

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Self

    from banker.rules.board import Board
    from banker.rules.game import Game
    from banker.rules.notes import Task

HOTEL = 5
_SPEED_DIE_CASH = 1000


class ClassicState(State):
    FIELDS = State.FIELDS + ("houses", "mortgaged", "doubles", "lapped", "chance", "chest", "jail_cards")

    def __init__(self, game: "Game", board: "Board", names: list[str]) -> None:
        super().__init__(game, board, names)
        self.houses = [0] * len(board.spaces)
        self.mortgaged: list[int] = []
        self.doubles = 0  # in this turn
        self.lapped: list[int] = []  # players who have passed GO
        self.chance: list[int] = []  # top first, as places in the board's list of that deck
        self.chest: list[int] = []
        self.jail_cards: list[list[str]] = [[] for _ in names]  # by the deck that each came from

    def imagined(self, seed: int) -> "Self":
        twin = super().imagined(seed)
        # Sorted first, so that the result says nothing of the real order.
        twin.chance = dice.shuffled(twin, sorted(self.chance))
        twin.chest = dice.shuffled(twin, sorted(self.chest))
        return twin

    def start_cash(self) -> int:
        cash: int = self.options["start_cash"]
        return cash + (_SPEED_DIE_CASH if self.options["speed_die"] == "on" else 0)

    def throws_three(self, prompt: "Task") -> bool:
        """Whether the Speed Die is in this roll. A prisoner's, and the throw for a utility, are of the white dice."""
        return self.options["speed_die"] == "on" and type(prompt) is ToRoll and prompt.player in self.lapped

    def has_three_alike(self) -> bool:
        return self.dice.count(self.dice[0]) == 3

    def steps_to(self, player: int, end: int) -> int:
        """Forward, but the way to jail never passes GO, so the token is taken straight there."""
        here = self.at[player]
        return end - here if self.board.spaces[end].kind == "go_to_jail" else self.board.steps(here, end)

    def deck(self, name: str) -> list[int]:
        return self.chance if name == "chance" else self.chest

    def levels(self, deed: int) -> list[int]:
        """The buildings on each deed of this one's set."""
        return [self.houses[other] for other in self.board.set_of(deed)]

    def set_has_mortgage(self, deed: int) -> bool:
        return any(other in self.mortgaged for other in self.board.set_of(deed))


def classic(state: State) -> ClassicState:
    """The shared screens hand over a plain State."""
    assert isinstance(state, ClassicState)
    return state
