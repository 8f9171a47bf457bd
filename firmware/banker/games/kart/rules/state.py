"""What Kart adds to the base's state: bananas, and where one may go."""

from banker.games.gamer_base.rules.state import GamerState
from banker.games.kart.rules.notes import BananaMoved

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from banker.games.kart.rules.game import Kart
    from banker.rules.board import Board
    from banker.rules.game import Game
    from banker.rules.state import State

MOST_BANANAS = 4


class KartState(GamerState):
    """`spent` also has "power" while an extra Power-up is to come, and "boost" once Mario has been offered his."""

    game: "Kart"
    FIELDS = GamerState.FIELDS + ("bananas", "trail")

    def __init__(self, game: "Game", board: "Board", names: list[str]) -> None:
        super().__init__(game, board, names)
        self.bananas: list[int] = []  # spaces, in the board's order
        self.trail: list[int] = []  # that the token in play has left, passed or reached in this turn

    def room_for_bananas(self, spaces: "Sequence[int]") -> list[int]:
        """Those of the spaces on which one could be put."""
        return [space for space in spaces if space not in self.bananas and len(self.bananas) < MOST_BANANAS]

    def move_banana(self, player: int, space: int, how: str) -> None:
        others = [other for other in self.bananas if other != space]
        self.bananas = sorted(others + [space]) if how == "put" else others
        self.tell(BananaMoved(player, space, how))


def as_kart(state: "State") -> KartState:
    """For a state that comes by way of shared code."""
    assert isinstance(state, KartState)
    return state
