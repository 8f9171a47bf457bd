"""A board as the family described it. Its fields, in this order, are the stored format."""

from typing import NamedTuple

from banker.games.classic.rules.game import GAME
from banker_family.naming import BRITISH as BRITISH
from banker_family.naming import CLASSIC as CLASSIC
from banker_family.naming import kind_of as kind_of

STREETS: list[int] = [space.index for space in CLASSIC.spaces if space.kind == "street"]
# By their number of rows: the spaces that a file may list.
LAYOUTS: dict[int, list[int]] = {
    len(layout): list(layout) for layout in (range(len(CLASSIC.spaces)), CLASSIC.deeds, STREETS)
}
CLASSIC_CASH: int = next(option.default for option in GAME.options if option.name == "start_cash")


class OwnSpace(NamedTuple):
    name: str
    short: str
    price: int
    rents: list[int]
    house_cost: int
    mortgage: int


class OwnBoard(NamedTuple):
    title: str
    currency: str
    salary: int
    fine: int
    start_cash: int
    spaces: list[OwnSpace]
    sign_place: str = ""  # empty, and not stored, if it is the currency's usual one

    def stored(self) -> dict[str, object]:
        return {field: value for field, value in self._asdict().items() if value != ""}
