"""A Gamer box as the shared rules see it: its options and scoring, and what each box has to fill in."""

from banker.games.gamer_base.rules import answers, bosses, coins, events, jail, moves, picks, tasks, turn
from banker.games.gamer_base.rules.state import GamerState
from banker.rules import auctions, debts, options, trades, turns
from banker.rules.corrections import Correct
from banker.rules.game import Game
from banker.rules.notes import Event, Refused, Task, kinds_in
from banker.rules.options import Option
from banker.rules.tasks import Auction

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator, Mapping
    from typing import Any

    from banker.rules.answers import Answer
    from banker.rules.board import Board

    Hit = tuple[int, int, int]  # a token, the coins that it drops, and those that are taken from it
    Rules = Mapping[type, Callable[[Any, Any], Task | None]]  # steps and handlers, by the class of their note

    _Game = Game[Any]  # Each box may have its own kind of state.
else:
    _Game = Game

COINS_A_STACK = 5
POINTS_A_STACK = 10


class GamerGame(_Game):
    own_events, own_tasks = events, tasks
    own_notes: object  # the box's module of further events and tasks
    faces: tuple[str, ...] = ()  # the six of the Power-up die. The first two are "coins".
    blast = ""  # the face that hits every other player
    # The Stars that move nobody and do not depend on the character's own coins, and the most each takes of a token.
    still_stars: "Mapping[str, int]" = {}
    left_out: "Mapping[int, tuple[str, ...]]" = {}  # bosses, by the number of players
    turn_tasks: tuple[type[Task], ...] = ()  # the box's own that are lost on going to jail
    options = (
        options.DICE,
        options.RENT,
        Option("auctions", ("aloud", "in-turn")),
        Option("order", ("ask", "move-first", "power-first")),
        Option("short", ("sell", "forgive")),
        Option("ending", ("last-boss", "timer")),
        options.MINUTES,
        Option("head_start", range(51), []),
        Option("party", ("no", "yes"), at_start=True),
    )

    def __init__(self, add_own_rules: "Callable[[Game[Any]], None]") -> None:
        """A box has to add steps for `Move`, `Power` and `Star`."""
        super().__init__(
            turns.add_rules,
            options.add_rules,
            debts.add_rules,
            auctions.add_rules,
            trades.add_rules,
            turn.add_rules,
            moves.add_rules,
            jail.add_rules,
            coins.add_rules,
            picks.add_rules,
            add_own_rules,
        )
        self.on_command(Correct, _correct)
        self._events.update(kinds_in((self.own_notes,), Event))
        self._tasks.update(kinds_in((self.own_notes,), Task))

    def path(self, state: "Any", start: int, steps: int) -> list[int]:
        """Every space that a move passes or ends on."""
        raise NotImplementedError

    def hits(self, state: "Any", character: str, face: str, start: int) -> "list[Hit]":
        """Each token that a face could hit from a space."""
        raise NotImplementedError

    def could_matter(self, state: "Any", character: str, way: list[int], face: str) -> bool:
        """Whether to ask which comes first: the move along this way, or the Power-up."""
        raise NotImplementedError

    def pick_rule(self, state: "Any", pick: str) -> picks.PickRule:
        raise NotImplementedError

    def challenge(self, state: "Any", boss: str) -> None:
        """Open the contest for a boss card."""
        raise NotImplementedError

    def blank(self, board: "Board", names: list[str]) -> GamerState:
        return GamerState(self, board, names)

    def set_up(self, state: GamerState, choices: "dict[str, Any]") -> None:
        from banker.games.gamer_base.rules import seating

        seating.set_up(state, choices)

    def begin_turn(self, state: GamerState) -> None:
        turn.begin(state)

    def own_answers(self, state: GamerState, prompt: Task) -> "Iterator[Answer]":
        return answers.to_prompt(state, prompt)

    def worth(self, state: GamerState, player: int) -> int:
        return sum(points(state, player))

    def tie_break(self, state: GamerState, player: int) -> int:
        return state.owner.count(player) + len(state.won[player])

    def raisable(self, state: GamerState, player: int) -> int:
        deeds = state.deeds(player) if coins.must_sell(state, player) else []
        return state.cash[player] + sum(state.board.spaces[deed].price for deed in deeds)

    def must_raise(self, state: GamerState, player: int) -> bool:
        return coins.must_sell(state, player)

    def is_asked_to_bid(self, state: GamerState, player: int, highest: int) -> bool:
        return state.cash[player] > highest

    def check_may_trade(self, state: GamerState, player: int) -> None:
        if state.is_waiting(Auction):
            raise Refused("auction")


def points(state: GamerState, player: int) -> tuple[int, int, int]:
    """For properties, for bosses and for coins."""
    board = state.board
    return (
        sum(board.parts["points"][board.spaces[deed].group] for deed in state.deeds(player)),
        sum(bosses.named(board, boss).points for boss in state.won[player]),
        state.cash[player] // COINS_A_STACK * POINTS_A_STACK,
    )


def _correct(state: GamerState, command: Correct) -> None:
    from banker.games.gamer_base.rules import correcting

    correcting.correct(state, command)
