"""What Junior adds to the shared state: the deck, the cards that are kept, and the family's own prices."""

from banker.rules import dice
from banker.rules.board import Board
from banker.rules.notes import Refused
from banker.rules.state import State

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Self

    from banker.rules.game import Game

JAIL_CARD = "jail-free"
PRICE_LIMITS = (1, 10)


class JuniorState(State):
    FIELDS = State.FIELDS + ("chance", "kept", "numbers")

    def __init__(self, game: "Game", board: Board, names: list[str]) -> None:
        super().__init__(game, board, names)
        self.chance: list[int] = []  # top first, as places in the board's list. A card that is kept is passed over.
        self.kept: dict[str, int] = {}  # by card, who holds it
        self.numbers: dict[str, int] = {}  # the family's corrections; `board` has them applied

    def read(self, data: "dict[str, Any]") -> None:
        super().read(data)
        self.correct(self.numbers)

    def imagined(self, seed: int) -> "Self":
        twin = super().imagined(seed)
        # Sorted first, so that the result says nothing of the real order.
        twin.chance = dice.shuffled(twin, sorted(self.chance))
        return twin

    def correct(self, prices: dict[str, int]) -> None:
        """Each is named `price:SPACE`."""
        if not prices:
            return
        board = self.board = Board(self.board.data())
        places = {f"price:{deed}": board.spaces[deed] for deed in board.deeds}
        self.numbers = self.numbers.copy()
        for name, price in prices.items():
            if name not in places or not PRICE_LIMITS[0] <= price <= PRICE_LIMITS[1]:
                raise Refused("no-such-number")
            self.numbers[name] = places[name].price = price

    def rent(self, deed: int) -> int:
        return self.board.spaces[deed].price * (2 if self.owns_set(deed) else 1)

    def start_cash(self) -> int:
        """20, 18 or 16."""
        return 24 - 2 * len(self.names)

    def token_card(self, player: int) -> str:
        return "token-" + self.piece(player).lower()

    def cards_of(self, player: int) -> list[str]:
        return [card for card in (JAIL_CARD, self.token_card(player)) if self.kept.get(card) == player]

    def hand_card(self, card: str, holder: int) -> None:
        """One that the bank gets goes under the deck."""
        self.kept = self.kept.copy()
        self.kept[card] = holder
        if holder < 0:
            del self.kept[card]
            place = self.board.parts["chance"].index(card)
            self.chance.remove(place)
            self.chance.append(place)


def as_junior(state: State) -> JuniorState:
    """For a state that comes by way of shared code."""
    assert isinstance(state, JuniorState)
    return state
