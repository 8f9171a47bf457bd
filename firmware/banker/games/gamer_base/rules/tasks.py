"""The tasks that the Gamer boxes share. A `face` is empty if the Power-up is skipped."""

from banker.rules.notes import Task

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence


class Prisoner(Task):
    ROW = ("jail", "player", None, None, "token")

    def __init__(self, player: int, token: int) -> None:
        self.player = player
        self.token = token


class WhichToken(Task):
    ROW = ("use", "player", None, "steps", None, "face")

    def __init__(self, player: int, steps: int, face: str) -> None:
        self.player = player
        self.steps = steps
        self.face = face


class WhichOrder(Task):
    """`entered_first` is "move" or "power", with real dice."""

    ROW = ("order", "player", None, "steps", None, "face", ("entered_first",))

    def __init__(self, player: int, steps: int, face: str, entered_first: str | None = None) -> None:
        self.player = player
        self.steps = steps
        self.face = face
        self.entered_first = entered_first


class Pause(Task):
    """A chance to swap characters. `before` is what comes next: a face, "star", or empty for the move."""

    ROW = ("between", "player", None, "steps", None, "before")

    def __init__(self, player: int, before: str, steps: int = 0) -> None:
        self.player = player
        self.before = before
        self.steps = steps


class Power(Task):
    ROW = ("power", "player", None, None, None, "face")

    def __init__(self, player: int, face: str) -> None:
        self.player = player
        self.face = face


class Star(Task):
    """The token in play uses this character's ability."""

    ROW = ("star", "player", None, "borrowed", None, "character")

    def __init__(self, player: int, character: str, borrowed: bool = False) -> None:
        self.player = player
        self.character = character
        self.borrowed = borrowed


class ExtraDie(Task):
    """The player moves again if `why` is "move" (by an ability) or "onward" (by the space).

    Otherwise they collect the number plus `bonus`.
    """

    ROW = ("die", "player", None, "bonus", None, "why")

    def __init__(self, player: int, why: str, bonus: int = 0) -> None:
        self.player = player
        self.why = why
        self.bonus = bonus


class Picking(Task):
    """The game's `pick_rule` says what `pick` is. `so_far` are options that it has already taken."""

    ROW = ("pick", "player", None, None, None, "pick", "so_far")

    def __init__(self, player: int, pick: str, so_far: "Sequence[int]" = ()) -> None:
        self.player = player
        self.pick = pick
        self.so_far = so_far


class BossCheck(Task):
    """A boss appears if GO was passed in this turn."""

    ROW = ("boss", "player")

    def __init__(self, player: int) -> None:
        self.player = player


class AfterFight(Task):
    ROW = ("fought",)
