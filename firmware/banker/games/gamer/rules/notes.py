"""The 2017 box's own commands, events and tasks."""

from banker.rules.notes import BANK, Command, Event, Task

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

KEEPS_STAKES = "bowser"  # the boss on whose card the cost of each fight stays
MOST_BY_CARD = 31  # coins or spaces, in one step of following a printed card


class Fight(Command):
    ROW = ("fight", None, None, None, None, None, ("number",))

    def __init__(self, number: int | None = None) -> None:
        self.number = number


class MoveByCard(Command):
    ROW = ("follow/move", None, None, "steps")

    def __init__(self, steps: int) -> None:
        self.steps = steps


class CoinsByCard(Command):
    """`effect` is "collect", "steal" or "drop". The last two need a token."""

    ROW = ("follow", None, None, "coins", "token", "effect")

    def __init__(self, effect: str, coins: int, token: int = BANK) -> None:
        self.effect = effect
        self.coins = coins
        self.token = token


class UsePlainPower(Command):
    """The face's usual effect, in place of the printed card's."""

    ROW = ("follow/plain",)


class FinishCard(Command):
    ROW = ("follow/done",)


class CardFollowed(Event):
    ROW = ("follow", "player", None, None, None, "effect")

    def __init__(self, player: int, effect: str) -> None:
        self.player = player
        self.effect = effect


class Fought(Event):
    ROW = ("fight", "player", None, "won", None, "boss", ("number",))

    def __init__(self, player: int, boss: str, number: int, won: bool) -> None:
        self.player = player
        self.boss = boss
        self.number = number
        self.won = won


class Following(Task):
    """The player does what the character's printed card says for `trigger`: a face, or "star"."""

    ROW = ("follow", "player", None, "begun", None, "trigger", ("character",))

    def __init__(self, player: int, character: str, trigger: str, begun: bool = False) -> None:
        self.player = player
        self.character = character
        self.trigger = trigger
        self.begun = begun


class BossFight(Task):
    """`fighters` are those still in, starting with `player`."""

    ROW = ("fight", "player", None, None, None, "boss", "fighters")

    def __init__(self, player: int, boss: str, fighters: "Sequence[int]") -> None:
        self.player = player
        self.boss = boss
        self.fighters = fighters
