"""An edition's data under named attributes."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# Where the currency's sign stands: $200, € 200 or 200 €. A board names one in its `parts` if it is not the usual one.
BEFORE, APART, AFTER = "before", "apart", "after"
_NO_BREAK = "\xa0"


def usual_place(currency: str) -> str:
    if currency in ("CHF", "Fr", "fl", "Rs", "Rp", "R$"):
        return APART
    return AFTER if currency == "€" or (len(currency) > 1 and currency[-1] != "$") else BEFORE


def spaced(currency: str, place: str = "") -> str:
    """With a space on the side that faces the figure, if it has one. That tells `with_sign` where it goes."""
    place = place or usual_place(currency)
    return _NO_BREAK + currency if place == AFTER else currency + _NO_BREAK if place == APART else currency


def with_sign(sign: str, figure: "int | str") -> str:
    return str(figure) + sign if sign.startswith(_NO_BREAK) else sign + str(figure)


class Space:
    # A space keeps only those of these that it has, since each takes heap forty times over.
    group = ""  # empty unless the space is a deed
    price = 0  # on a tax space, the tax
    rents: list[int] = []
    house_cost = 0
    mortgage = 0

    def __init__(self, index: int, row: "list[Any]") -> None:
        self.index = index
        self.kind: str = row[0]
        self.name: str = row[1]
        self.short: str = self.name if row[2] == self.name else row[2]
        for place, field in enumerate(("group", "price", "rents", "house_cost", "mortgage"), 3):
            if row[place] != getattr(self, field):
                setattr(self, field, row[place])

    def data(self) -> "list[Any]":
        return [self.kind, self.name, self.short, self.group, self.price, self.rents, self.house_cost, self.mortgage]


class Board:
    def __init__(self, edition: "dict[str, Any]") -> None:
        self.id: str = edition["id"]
        self.title: str = edition["title"]
        self.game: str = edition["game"]
        self.currency: str = edition["currency"]
        self.salary: int = edition["salary"]
        self.fine: int = edition["fine"]
        self.tokens: list[str] = edition["tokens"]
        self.parts: dict[str, Any] = edition["parts"]  # what else is in this game's box
        self.sign = spaced(self.currency, self.parts.get("sign_place", ""))
        self.spaces = [Space(index, row) for index, row in enumerate(edition["spaces"])]
        self.deeds = [space.index for space in self.spaces if space.group]
        self.jail = self.next_of("jail", 0)
        self._sets: dict[str, list[int]] = {}
        for deed in self.deeds:
            self._sets.setdefault(self.spaces[deed].group, []).append(deed)

    def data(self) -> "dict[str, Any]":
        fields = ("id", "title", "game", "currency", "salary", "fine", "tokens", "parts")
        edition = {field: getattr(self, field) for field in fields}
        edition["spaces"] = [space.data() for space in self.spaces]
        return edition

    def use_currency(self, currency: str) -> None:
        self.currency, self.sign = currency, spaced(currency)

    def figure(self, amount: "int | str") -> str:
        """A sum as the board's country writes it."""
        return with_sign(self.sign, amount)

    def set_of(self, deed: int) -> list[int]:
        return self._sets[self.spaces[deed].group]

    def next_of(self, kind: str, start: int) -> int:
        """The first space of a kind ahead of `start`, or `start` if the board has none."""
        for steps in range(1, len(self.spaces)):
            space = self.spaces[(start + steps) % len(self.spaces)]
            if space.kind == kind:
                return space.index
        return start

    def steps(self, start: int, end: int) -> int:
        """How far forward it is from one space to another."""
        return (end - start) % len(self.spaces)
