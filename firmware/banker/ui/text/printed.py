"""The names that are printed in a box. A save keeps them in English, so they are translated only as they are shown.

`banker_tools.languages.box_names` puts those of the built-in editions into the catalogue.
"""

from banker.ui.text.language import ENGLISH, say, spoken

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from banker.rules.board import Board

NUMBERING = " 0123456789"


def token(name: str) -> str:
    return _translated("token|", name)


def player(tokens: "Sequence[str]", name: str) -> str:
    """A player goes by one of the box's `tokens`, or by a name that was typed and stays as it is."""
    return token(name) if name in tokens else name


def title(name: str) -> str:
    """Of an edition, a box or a card."""
    return _translated("title|", name)


def has_streets(board: "Board") -> bool:
    """Each country prints its own, so such a board reads the same in any language."""
    return board.spaces[board.deeds[0]].kind == "street"


def place(board: "Board", name: str) -> str:
    """`name` is a space's whole or short one. It may end in a number."""
    if spoken() == ENGLISH or has_streets(board):
        return name
    stem = name.rstrip(NUMBERING)
    return _translated("place|", stem) + name[len(stem) :]


def _translated(meaning: str, name: str) -> str:
    return name if spoken() == ENGLISH or "|" in name else say(meaning + name)
