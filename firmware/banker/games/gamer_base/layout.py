"""The board that the Gamer boxes share. Each prints its own names on it."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

_CORNERS = (("go", "GO"), ("jail", "Just Visiting"), ("parking", "Free Parking"), ("go_to_jail", "Go To Jail"))
# group, and its price and rent
_SETS = (
    ("brown", 1),
    ("light_blue", 1),
    ("maroon", 2),
    ("orange", 2),
    ("red", 3),
    ("yellow", 3),
    ("green", 4),
    ("dark_blue", 5),
)
_POINTS_A_COIN = 10  # of a property's price


def build(
    game: str,
    properties: "Sequence[str]",
    shortcut: tuple[str, str, str],
    block: str,
    characters: "Sequence[tuple[str, str, str]]",
    bosses: "Sequence[tuple[str, str, int, int, int]]",
    boxes: "Sequence[tuple[str, str]]",
) -> "dict[str, Any]":
    """Along each side: a corner, a set with the shortcut inside it, a middle space, and a set with a Star inside it.

    A property may have a bar, and after it a name that fits the screen. The shortcut is a kind, a name and a short
    name. A character is an id, a name and the face that it boosts, if that is known.
    """
    spaces = []
    for side, (kind, name) in enumerate(_CORNERS):
        middle, middle_name = ("thwomp", "Thwomp") if side % 2 else ("block", block)
        spaces.append(_plain(kind, name, name))
        spaces += _set(2 * side, properties, _plain(shortcut[0], shortcut[1], f"{shortcut[2]} {side + 1}"))
        spaces.append(_plain(middle, middle_name, f"{middle_name} {side // 2 + 1}"))
        spaces += _set(2 * side + 1, properties, _plain("star", "Super Star", f"Star {side + 1}"))
    return {
        "game": game,
        "currency": "",
        "salary": 2,
        "fine": 5,
        "tokens": [name for _, name, _ in characters],
        "spaces": spaces,
        "parts": {
            "points": {group: price * _POINTS_A_COIN for group, price in _SETS},
            "characters": [row[0] for row in characters],  # in the order of the tokens
            "boosts": {character: face for character, _, face in characters if face},
            "bosses": [list(boss) for boss in bosses],
            "boxes": [[name, cast.split()] for name, cast in boxes],
        },
    }


def _plain(kind: str, name: str, short: str) -> "list[Any]":
    return [kind, name, short, "", 0, [], 0, 0]


def _set(number: int, properties: "Sequence[str]", between: "list[Any]") -> "list[list[Any]]":
    group, price = _SETS[number]
    first, second = [
        ["property", name.split("|")[0], name.split("|")[-1], group, price, [price], 0, 0]
        for name in properties[2 * number : 2 * number + 2]
    ]
    return [first, between, second]
