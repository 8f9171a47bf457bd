"""The commands that the Gamer boxes share. A `number` is given only with real dice."""

from banker.rules.commands import Fix, Join
from banker.rules.notes import Command

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence


class RollBoth(Command):
    """`face` is left out if the Power-up is skipped. `first` is the die entered first: "move" or "power"."""

    ROW = ("roll", None, None, None, None, "first", ("number", "face"))

    def __init__(self, number: int | None = None, face: str | None = None, first: str = "") -> None:
        self.number = number
        self.face = face
        self.first = first


class RollDie(Command):
    ROW = ("die", None, None, None, None, None, ("number",))

    def __init__(self, number: int | None = None) -> None:
        self.number = number


class UseToken(Command):
    ROW = ("use", None, None, None, "token")

    def __init__(self, token: int) -> None:
        self.token = token


class ChooseOrder(Command):
    """`first` is "move" or "power"."""

    ROW = ("order", None, None, None, None, "first")

    def __init__(self, first: str) -> None:
        self.first = first


class GoOn(Command):
    ROW = ("go-on",)


class Swap(Command):
    ROW = ("swap", None, None, None, None, "character")

    def __init__(self, character: str) -> None:
        self.character = character


class Choose(Command):
    """One or two of the open pick's options."""

    ROW = ("pick", None, None, None, None, None, ("first", "second"))

    def __init__(self, first: int, second: int | None = None) -> None:
        self.first = first
        self.second = second

    def chosen(self) -> list[int]:
        return [self.first] if self.second is None else [self.first, self.second]


class Skip(Command):
    ROW = ("skip",)


class SellDeed(Command):
    ROW = ("sell", None, "deed")

    def __init__(self, deed: int) -> None:
        self.deed = deed


class SetBossCard(Fix):
    """The holder gets no bonus. It may also be BANK or GONE."""

    ROW = ("fix/boss", "holder", None, None, None, None, ("boss",))

    def __init__(self, boss: str, holder: int) -> None:
        self.boss = boss
        self.holder = holder


class JoinWithTeam(Join):
    """`partners` are the rest of a Party Mode team. `faces` has the face that each printed card boosts."""

    ROW = ("fix/join", None, None, None, None, None, ("name", "piece", "partners", "faces"))

    def __init__(
        self, name: str, piece: str, partners: "Sequence[str]" = (), faces: dict[str, str] | None = None
    ) -> None:
        self.name = name
        self.piece = piece
        self.partners = partners
        self.faces = faces
