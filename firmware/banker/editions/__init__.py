"""Boards, decks and tokens as plain data. A saved game keeps its own copy of its edition."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

ON_DEMAND = True

# id, title, and the module that builds it
_EDITIONS = (
    ("classic-us", "Classic US", "classic"),
    ("classic-uk", "Classic UK", "classic"),
    ("gamer-mario", "Gamer", "gamer"),
    ("bank-only", "Bank only", "bank"),
)
TITLES = [(edition, title) for edition, title, _ in _EDITIONS]


def load(edition: str) -> "dict[str, Any]":
    """The data that `rules.board.Board` reads. Raises KeyError for an unknown id."""
    for known, title, module in _EDITIONS:
        if known == edition:
            data: dict[str, Any] = __import__("banker.editions." + module, None, None, ("build",)).build(edition)
            data["id"] = edition
            data["title"] = title
            return data
    raise KeyError(edition)
