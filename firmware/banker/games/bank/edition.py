"""The box for any other game: a card for each player, the bank and the pot, and no board."""

from banker.ui.text.language import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


_PAWNS = ["Red", "Blue", "Green", "Yellow", "Orange", "Purple", "Pink", "White", "Black", "Brown"]


def build(edition: str) -> "dict[str, Any]":
    return {
        "game": "bank",
        "currency": say("currency|$"),  # Translators: $, £ or €, for a game that has no board
        "salary": 0,
        "fine": 0,
        "tokens": _PAWNS + ["Bank", "Pot"],  # whatever has a card
        "spaces": [],
        "parts": {"pawns": _PAWNS},  # the tokens that a player may take
    }
