"""The 2017 Gamer board, with its characters, bosses and boxes."""

from banker.games.gamer_base import layout

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


_PROPERTIES = (
    "Acorn Plains",
    "Yoshi's Hill",
    "Layer-Cake Desert|Layer-Cake",
    "Stone-Eye Zone|Stone-Eye",
    "Sparkling Waters|Sparkling",
    "Dragoneel's Undersea Grotto|Dragoneel's",
    "Frosted Glacier|Frosted",
    "Cooligan Fields|Cooligan",
    "Soda Jungle",
    "Painted Swampland|Swampland",
    "Rock-Candy Mines|Rock-Candy",
    "Waddlewing's Nest|Waddlewing's",
    "Meringue Clouds|Meringue",
    "Switchback Hill|Switchback",
    "Peach's Castle|Peach Castle",
    "Bowser's Castle|Bowser Castle",
)
# id, name, and the face that it boosts. Those with none follow their printed card.
_CHARACTERS = (
    ("mario", "Mario", "coins"),
    ("peach", "Peach", "red-shell"),
    ("yoshi", "Yoshi", "green-shell"),
    ("donkey-kong", "Donkey Kong", "pow"),
    ("wario", "Wario", "blooper"),
    ("fire-mario", "Fire Mario", "green-shell"),
    ("diddy-kong", "Diddy Kong", "blooper"),
    ("toad", "Toad", "pow"),
    ("rosalina", "Rosalina", "coins"),
    ("luigi", "Luigi", "red-shell"),
    ("boo", "Boo", "pow"),
    ("tanooki-mario", "Tanooki", "green-shell"),
    ("bowser", "Bowser", ""),
    ("guest-1", "Guest A", ""),
    ("guest-2", "Guest B", ""),
    ("guest-3", "Guest C", ""),
)
# id, name, cost, mark, points
_BOSSES = (
    ("larry", "Larry", 1, 3, 20),
    ("morton", "Morton", 1, 4, 20),
    ("wendy", "Wendy", 2, 4, 30),
    ("iggy", "Iggy", 3, 3, 30),
    ("roy", "Roy", 1, 5, 40),
    ("lemmy", "Lemmy", 3, 5, 40),
    ("ludwig", "Ludwig", 5, 5, 50),
    ("bowser", "Bowser", 1, 6, 100),
)
_BOXES = (
    ("Standard", "mario peach yoshi donkey-kong"),
    ("Value Pack", "mario peach yoshi donkey-kong wario"),
    ("Collector's", "mario peach yoshi donkey-kong bowser"),
    ("Premium", "mario peach yoshi bowser luigi toad"),
)


def build(edition: str) -> "dict[str, Any]":
    return layout.build("gamer", _PROPERTIES, ("pipe", "Warp Pipe", "Pipe"), "? Block", _CHARACTERS, _BOSSES, _BOXES)
