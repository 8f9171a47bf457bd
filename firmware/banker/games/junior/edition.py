"""The Junior board of 24 spaces, and its Chance cards."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


# Along each side: a corner, a pair of places, Chance, and another pair. After the bar stands a shorter name.
_CORNERS = (("go", "GO"), ("jail", "Just Visiting"), ("parking", "Free Parking"), ("go_to_jail", "Go To Jail"))
_PAIRS = (
    ("brown", 1, "Burger Joint", "Pizza House"),
    ("light_blue", 1, "Candy Store", "Ice Cream Parlor|Ice Cream"),
    ("pink", 2, "Museum", "Library"),
    ("orange", 2, "Skate Park", "Swimming Pool|Pool"),
    ("red", 3, "Video Game Arcade|Arcade", "Movie Theater|Movies"),
    ("yellow", 3, "Toy Store", "Pet Store"),
    ("green", 4, "Bowling Alley|Bowling", "The Zoo"),
    ("dark_blue", 5, "Park Place", "Boardwalk"),
)
_PICTURES = (
    "go burger pizza chance candy ice-cream visit museum library chance skate pool "
    "parking arcade movie chance brown pet jail bowling zoo chance park castle"
)
_CHANCE = (
    "to-0 to-23 ahead-5 ahead-or-draw pay-2 get-2 get-each-1 jail-free gift-10 gift-orange gift-light_blue "
    "gift-red gift-orange-green gift-pink-dark_blue gift-light_blue-red gift-brown-yellow "
    "token-car token-boat token-cat token-dog"
)


def build() -> "dict[str, Any]":
    spaces = []
    for pair, (group, price, *names) in enumerate(_PAIRS):
        kind, name = ("chance", "Chance") if pair % 2 else _CORNERS[pair // 2]
        spaces.append([kind, name, name, "", 0, [], 0, 0])
        spaces += [["place", name.split("|")[0], name.split("|")[-1], group, price, [], 0, 0] for name in names]
    return {
        "game": "junior",
        "currency": "",
        "salary": 2,
        "fine": 1,
        "tokens": ["Car", "Boat", "Cat", "Dog"],
        "spaces": spaces,
        "parts": {"chance": _CHANCE.split(), "pictures": _PICTURES.split()},
    }
