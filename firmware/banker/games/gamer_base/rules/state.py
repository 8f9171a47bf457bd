"""What a Gamer box adds to the shared state. A token is a character on the board; with two players, each has two."""

from banker.games.gamer_base.rules import numbers
from banker.rules.notes import FLOOR
from banker.rules.state import State

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from banker.games.gamer_base.rules.game import GamerGame, Hit
    from banker.rules.board import Board
    from banker.rules.game import Game


class GamerState(State):
    game: "GamerGame"
    FIELDS = State.FIELDS + (
        "box",
        "teams",
        "boosts",
        "characters",
        "seats",
        "face_down",
        "dropped",
        "skips",
        "bosses",
        "won",
        "numbers",
        "used",
        "mover",
        "stars",
        "spent",
        "stuck",
    )

    def __init__(self, game: "Game", board: "Board", names: list[str]) -> None:
        super().__init__(game, board, names)
        self.box = 0
        self.teams: list[list[str]] = []  # by player
        self.boosts: dict[str, str] = {}  # the face of each character who follows a printed card
        self.characters: list[str] = []  # by token
        self.seats: list[int] = []  # by token, its player
        self.face_down: list[int] = []  # tokens
        self.dropped = [0] * len(board.spaces)
        self.skips: list[int] = []  # players who miss their next Power-up
        self.bosses: list[str] = []  # top first
        self.won: list[list[str]] = [[] for _ in names]
        self.numbers: dict[str, int] = {}  # the family's corrections; `board` has them applied
        self.used: list[str] = []  # unverified numbers that have come up
        # Of this turn only:
        self.mover = 0  # the token in play
        self.stars: list[int] = []  # Star spaces that have fired
        self.spent: list[str] = []  # "go" once it has brought a boss, "swap" once that is used or lost
        self.stuck: list[int] = []  # tokens that missed their roll in jail

    def read(self, data: "dict[str, Any]") -> None:
        super().read(data)
        self.board = numbers.corrected(self.board, self.numbers)

    def credit(self, party: int, amount: int, space: int) -> None:
        if party == FLOOR:
            self.dropped[space] += amount
        else:
            super().credit(party, amount, space)

    def piece(self, player: int) -> str:
        """The first of a pair, and in Party Mode whoever is on the board."""
        return self.token_name(self.seats.index(player))

    def token_name(self, token: int) -> str:
        return character_name(self.board, self.characters[token])

    def token_owner(self, token: int) -> int:
        return self.seats[token]

    def actor(self) -> int:
        """Whose token is in play. It is their turn, unless they are taking a prize."""
        return self.seats[self.mover]

    def hits(self, face: str) -> "list[Hit]":
        """What the token in play could do with a face from where it stands."""
        return self.game.hits(self, self.characters[self.mover], face, self.at[self.mover])

    def way(self, steps: int) -> list[int]:
        """The spaces that the token in play would enter."""
        return self.game.path(self, self.at[self.mover], steps)

    def tokens(self, player: int) -> list[int]:
        return [token for token, seat in enumerate(self.seats) if seat == player]

    def rivals(self, player: int) -> list[int]:
        """The other players' tokens, going left from the one whose turn it is."""
        seats = self.seats
        first = seats.index(self.turn)
        order = [(first + step) % len(seats) for step in range(len(seats))]
        return [token for token in order if seats[token] != player]

    def rent(self, deed: int) -> int:
        return self.board.spaces[deed].rents[0] * (2 if self.owns_set(deed) else 1)

    def cheapest(self, owner: int) -> int | None:
        """Of equal prices, the earliest on the board."""
        deeds = [(self.board.spaces[deed].price, deed) for deed in self.deeds(owner)]
        return min(deeds)[1] if deeds else None

    def boosted_face(self, character: str) -> str:
        face: str = self.board.parts["boosts"].get(character) or self.boosts.get(character, "")
        return face


def character_name(board: "Board", character: str) -> str:
    name: str = board.tokens[board.parts["characters"].index(character)]
    return name


def as_gamer(state: State) -> GamerState:
    """For a state that comes by way of shared code."""
    assert isinstance(state, GamerState)
    return state
