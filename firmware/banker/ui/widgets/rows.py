"""What a screen says, row by row."""

from banker.rules.board import with_sign

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    Description = dict[str, object]  # plain data that survives JSON

# How much a row matters, when the screen is short of room.
MUST = 0
MAJOR = 1
MINOR = 2
DETAIL = 3  # only for those who ask for more

PLAIN = "plain"
SMALL = "small"
HEADING = "heading"
STRIP = "strip"  # a banner in one line of small letters
ONE_LINE = "one-line"  # in small letters rather than on two lines


class Row:
    """Text on the left, and perhaps more on the right."""

    # A long list has many rows, so each keeps only what is unusual about it.
    right = ""
    style = PLAIN
    rank = MUST
    joined = False  # to the row above, so the two stay on one page
    purse = -1  # the player whose cash it shows
    picture = ""  # an id from `ui/pictures.py`

    def __init__(self, text: str, right: str = "", style: str = PLAIN, rank: int = MUST) -> None:
        self.text = text
        if right:
            self.right = right
        if style != PLAIN:
            self.style = style
        if rank != MUST:
            self.rank = rank

    def describe(self) -> "Description":
        return {"style": self.style, "text": self.text, "right": self.right, "rank": self.rank, "joined": self.joined}


class Big(Row):
    """The one large thing on a screen, with up to two small notes beside it. A `banner` names whom it is for."""

    def __init__(self, text: str, above: str = "", below: str = "", banner: bool = False, picture: str = "") -> None:
        super().__init__(text, style="banner" if banner else "big")
        self.above = above
        self.below = below
        self.banner = banner
        self.picture = picture

    def describe(self) -> "Description":
        return dict(super().describe(), above=self.above, below=self.below, picture=self.picture)


class Dice(Row):
    """A face is a number or a picture. If a token moves, `count` is how far, and `goal` the picture of where to."""

    count = 0
    name = goal = ""

    def __init__(self, faces: "Sequence[int | str]", text: str, right: str = "") -> None:
        super().__init__(text, right, "dice")
        self.faces = faces

    def describe(self) -> "Description":
        move = {"count": self.count, "name": self.name, "picture": self.picture, "goal": self.goal}
        return dict(super().describe(), faces=list(self.faces), **move)


class Scene(Row):
    """Pictures side by side. With a `picture`, that one stands large in their midst."""

    def __init__(self, pictures: "Sequence[str]", picture: str = "") -> None:
        super().__init__("", style="scene")
        self.pictures = pictures
        self.picture = picture

    def describe(self) -> "Description":
        return dict(super().describe(), pictures=list(self.pictures), picture=self.picture)


class Comic(Row):
    """Pictures that tell it to a child who cannot read, and then the words. A number in `parts` is so many coins."""

    def __init__(self, parts: "Sequence[int | str]", text: str, right: str = "", banner: bool = False) -> None:
        super().__init__(text, right, "comic")
        self.parts = parts
        self.banner = banner

    def describe(self) -> "Description":
        return dict(super().describe(), parts=list(self.parts), banner=self.banner)


class Detail(Row):
    """Where a dialog shows the `detail` of whichever answer is selected, in up to four lines."""

    def __init__(self, lines: int) -> None:
        super().__init__("", style="detail")
        self.lines = lines


class Purses(Row):
    """Everyone's cash, which has to fit on one page."""

    def __init__(self, sign: str, purses: "Sequence[tuple[str, int]]") -> None:
        super().__init__("", style="purses")
        self.sign = sign
        self.purses = purses

    def describe(self) -> "Description":
        return dict(super().describe(), purses=[[name, with_sign(self.sign, cash)] for name, cash in self.purses])


def two_notes(text: str) -> tuple[str, str]:
    """For a `Big`: one sentence that breaks its own line."""
    above, _, below = text.partition("\n")
    return above, below


def heading(text: str, right: str = "") -> Row:
    return Row(text, right, HEADING)


def small(text: str, right: str = "") -> Row:
    return Row(text, right, SMALL)


def one_line(text: str) -> Row:
    return Row(text, style=ONE_LINE)


def joined(row: Row) -> Row:
    row.joined = True
    return row


def described(rows: "Sequence[Row]") -> "list[Description]":
    return [row.describe() for row in rows]
