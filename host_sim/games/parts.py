"""The parts of a `Kit` that a game may add to. As they stand, they add nothing. Runs on MicroPython too.

A state is `Any` here, so that each game can take its own kind.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator, Mapping, Sequence
    from typing import Any

    from banker.rules.board import Board
    from banker.rules.notes import Command, Event
    from host_sim.cases.case import Move
    from host_sim.driver.real_board import Orders, Pieces, RealBoard, Vocabulary
    from host_sim.unit import Unit
    from host_sim.web.view_parts import BoardView, TokenView


class Umpire:
    """What the referee and the onlooker know of a game."""

    reasons: "Mapping[str, str]" = {}  # by a payment's cause, a pattern of the words that give it away

    def check_position(self, state: "Any") -> None:
        """Asserts what must always hold."""

    def check_floor(self, state: "Any", before: "Mapping[str, Any]", gained: "Mapping[int, int]") -> None:
        """`gained` is what one command's payments left on each space, and `before` the saved state before it."""
        assert not gained, "money was dropped on a board that holds none"

    def add_pieces(self, pieces: "Pieces", state: "Any") -> None:
        """What ought to be on the table, beside tokens and deeds."""

    def other_names(self, board: "Board") -> list[str]:
        """What a token may be called, beside the board's own tokens."""
        return []

    def orders(self, real: "RealBoard", words: "Vocabulary") -> "Orders":
        return {}


class View:
    """What the page shows of a game. Style sheets, scripts and icons go in the game's folder `static`."""

    def add_print(self, view: "BoardView", board: "Board") -> None:
        """What is printed on the board."""

    def add_play(self, view: "BoardView", state: "Any", tokens: "list[TokenView]") -> None:
        """What lies on it."""


class Chronicle:
    """What the report knows of a game's own events."""

    small_talk: "tuple[type[Event], ...]" = ()  # kinds that the ledger leaves out
    investments: tuple[str, ...] = ()  # causes of a payment that is put into a deed

    def own_throw(self, event: "Event") -> "tuple[int, Sequence[int]] | None":
        """The player and the faces, if the event is a throw of numbered dice other than a `Rolled`."""
        return None

    def story(self, unit: "Unit", state: "Any", event: "Event") -> str:
        """A line that the unit told with an event, and that no save holds. `state` is the one after its step."""
        return ""

    def cause(self, unit: "Unit", why: str) -> str:
        """In a word or two, if it is one of the game's own causes of a payment."""
        return ""

    def money_on_the_board(self, state: "Any") -> int:
        return 0

    def other_dice(self, unit: "Unit", events: "Sequence[Event]") -> list[tuple[str, list[str], list[str]]]:
        """For each die without numbers: its title, the faces that came up, and its sides."""
        return []


class CasePlay:
    """How a case is set up, played and read back."""

    finders: "Mapping[str, Callable[[Any], Any]]" = {}  # by the key of `expect`

    def seating(self, board: "Board", players: list[str]) -> "tuple[list[str], dict[str, Any]]":
        """The names and choices of a new game, from the players as a case writes them."""
        return players, {}

    def player_names(self, state: "Any") -> list[str]:
        """What a case calls the players, which may not be what the screen does."""
        return list(state.names)

    def token_names(self, state: "Any") -> list[str]:
        return self.player_names(state)

    def arrange(self, state: "Any", given: "dict[str, Any]") -> None:
        """Put the game's own keys of `given` in place."""

    def forced(self, state: "Any", made: "list[Move]") -> "Command | None":
        """The answer to a prompt that a case does not write."""
        return None

    def implied(self, state: "Any", made: "list[Move]", coming: "Move") -> "Command | None":
        """The answer to a choice that the latest step has already settled, unless the `coming` step answers it."""
        return None

    def interpret(self, state: "Any", move: "Move") -> "Command":
        """The command that a step stands for. Raises NotAllowed."""
        raise NotImplementedError


class LongGame:
    """How the bench keeps a game from ever ending."""

    def seats(self, board: "Board") -> list[str]:
        """The tokens that can play with no further choices."""
        return list(board.tokens)

    def prolonged(self, state: "Any") -> "Any":
        """The state itself, or a copy that is further from its end."""
        return state

    def has_far_to_go(self, state: "Any") -> bool:
        """Whether a bot could play on for a good while."""
        return True

    def is_worth_selling(self, state: "Any") -> bool:
        """Whether the debtor sells up before asking for a gift."""
        return True

    def ways_to_raise(self, deeds: "Sequence[int]") -> "Iterator[Command]":
        raise NotImplementedError

    def wishes(self, state: "Any", luck: int) -> "Iterator[Command]":
        """What to try at the game's own prompts, best first, before any other answer. `luck` stands in for chance."""
        raise NotImplementedError
