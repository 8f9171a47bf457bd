"""The Mario Kart board, with its characters and races."""

from banker.games.gamer_base import layout

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_PROPERTIES = (
    "Mario Kart Stadium|Stadium",
    "Water Park",
    "Sweet Sweet Canyon|Sweet Canyon",
    "Thwomp Ruins",
    "Mario Circuit",
    "Toad Harbor",
    "Twisted Mansion|Mansion",
    "Shy Guy Falls",
    "Sunshine Airport|Airport",
    "Dolphin Shoals|Dolphin",
    "Electrodrome",
    "Mount Wario",
    "Cloudtop Cruise|Cloudtop",
    "Bone-Dry Dunes|Bone-Dry",
    "Bowser's Castle|Bowser Castle",
    "Rainbow Road",
)
# A token's emblem goes by its place here. In this order most have the one that they have in the 2017 box.
_CHARACTERS = (
    ("mario", "Mario", "coins"),
    ("peach", "Peach", "spiny-shell"),
    ("yoshi", "Yoshi", "green-shell"),
    ("donkey-kong", "Donkey Kong", "banana"),
    ("metal-mario", "Metal Mario", "lightning"),
    ("bowser", "Bowser", "spiny-shell"),
    ("shy-guy", "Shy Guy", "green-shell"),
    ("toad", "Toad", "lightning"),
    ("rosalina", "Rosalina", "coins"),
    ("luigi", "Luigi", "banana"),
)
# id, name, fee, no mark, points
_RACES = (
    ("race-1", "Moo Moo Meadows", 1, 0, 20),
    ("race-2", "Toad's Turnpike", 1, 0, 20),
    ("race-3", "Royal Raceway", 2, 0, 30),
    ("race-4", "DK Jungle", 2, 0, 30),
    ("race-5", "Sherbet Land", 3, 0, 40),
    ("race-6", "Yoshi Valley", 2, 0, 40),
    ("race-7", "Tick-Tock Clock", 3, 0, 50),
    ("race-8", "Rainbow Road", 3, 0, 100),
)
_BOXES = (("Mario Kart", "mario luigi peach toad"),)


def build(edition: str) -> "dict[str, Any]":
    board = layout.build("kart", _PROPERTIES, ("pad", "Boost Pad", "Pad"), "Item Box", _CHARACTERS, _RACES, _BOXES)
    # The second race's points, how far Shy Guy's Star takes him, and what his Green Shell makes each player drop.
    board["parts"]["unverified"] = {"points:race-2": _RACES[1][4], "hop": 3, "drop": 3}
    return board
