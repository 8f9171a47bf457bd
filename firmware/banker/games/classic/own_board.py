"""A family's own board: the classic one under their names and sums."""

from banker.games.classic import edition as classic
from banker.rules.board import AFTER, APART, BEFORE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


# What every screen has room for.
LONGEST_NAME = 13
LONGEST_TITLE = 20
LONGEST_SIGN = 3
HIGHEST_SUM = 99999


def build(name: str, saved: "dict[str, Any]") -> "dict[str, Any]":
    """The data that `rules.board.Board` reads. Raises ValueError if `saved` is not a board that can be played."""
    edition = classic.build("classic-us")
    try:
        edition["title"] = _text(saved["title"], LONGEST_TITLE)
        edition["currency"] = _text(saved["currency"], LONGEST_SIGN)
        edition["salary"] = _sum(saved["salary"])
        edition["fine"] = _sum(saved["fine"])
        edition["parts"]["defaults"] = {"start_cash": _sum(saved["start_cash"])}
        if saved.get("sign_place") in (BEFORE, APART, AFTER):
            edition["parts"]["sign_place"] = saved["sign_place"]
        for index, row in enumerate(edition["spaces"]):
            full, short, price, rents, house_cost, mortgage = saved["spaces"][index]
            row[1:3] = [_text(full, 100), _text(short, LONGEST_NAME)]
            row[5] = [_sum(rents[level]) for level in range(len(row[5]))]
            for place, amount in ((4, price), (6, house_cost), (7, mortgage)):
                row[place] = row[place] and _sum(amount)
    except (KeyError, IndexError, TypeError):
        raise ValueError
    edition["id"] = name
    return edition


def _text(text: "Any", longest: int) -> str:
    if type(text) is not str or not 0 < len(text) <= longest or min(text) < " ":
        raise ValueError
    return text


def _sum(amount: "Any") -> int:
    if type(amount) is not int or not 0 < amount <= HIGHEST_SUM:
        raise ValueError
    return amount
