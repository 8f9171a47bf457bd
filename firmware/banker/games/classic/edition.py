"""The classic board under its US and UK names or another country's, with its two decks."""

from banker.rules.board import APART

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any


# kind, group, price (or tax), rents, house cost. A utility's rents multiply the dice.
_SPACES = (
    ("go", "", 0, (), 0),
    ("street", "brown", 60, (2, 10, 30, 90, 160, 250), 50),
    ("chest", "", 0, (), 0),
    ("street", "brown", 60, (4, 20, 60, 180, 320, 450), 50),
    ("tax", "", 200, (), 0),
    ("station", "station", 200, (25, 50, 100, 200), 0),
    ("street", "light_blue", 100, (6, 30, 90, 270, 400, 550), 50),
    ("chance", "", 0, (), 0),
    ("street", "light_blue", 100, (6, 30, 90, 270, 400, 550), 50),
    ("street", "light_blue", 120, (8, 40, 100, 300, 450, 600), 50),
    ("jail", "", 0, (), 0),
    ("street", "pink", 140, (10, 50, 150, 450, 625, 750), 100),
    ("utility", "utility", 150, (4, 10), 0),
    ("street", "pink", 140, (10, 50, 150, 450, 625, 750), 100),
    ("street", "pink", 160, (12, 60, 180, 500, 700, 900), 100),
    ("station", "station", 200, (25, 50, 100, 200), 0),
    ("street", "orange", 180, (14, 70, 200, 550, 750, 950), 100),
    ("chest", "", 0, (), 0),
    ("street", "orange", 180, (14, 70, 200, 550, 750, 950), 100),
    ("street", "orange", 200, (16, 80, 220, 600, 800, 1000), 100),
    ("parking", "", 0, (), 0),
    ("street", "red", 220, (18, 90, 250, 700, 875, 1050), 150),
    ("chance", "", 0, (), 0),
    ("street", "red", 220, (18, 90, 250, 700, 875, 1050), 150),
    ("street", "red", 240, (20, 100, 300, 750, 925, 1100), 150),
    ("station", "station", 200, (25, 50, 100, 200), 0),
    ("street", "yellow", 260, (22, 110, 330, 800, 975, 1150), 150),
    ("street", "yellow", 260, (22, 110, 330, 800, 975, 1150), 150),
    ("utility", "utility", 150, (4, 10), 0),
    ("street", "yellow", 280, (24, 120, 360, 850, 1025, 1200), 150),
    ("go_to_jail", "", 0, (), 0),
    ("street", "green", 300, (26, 130, 390, 900, 1100, 1275), 200),
    ("street", "green", 300, (26, 130, 390, 900, 1100, 1275), 200),
    ("chest", "", 0, (), 0),
    ("street", "green", 320, (28, 150, 450, 1000, 1200, 1400), 200),
    ("station", "station", 200, (25, 50, 100, 200), 0),
    ("chance", "", 0, (), 0),
    ("street", "dark_blue", 350, (35, 175, 500, 1100, 1300, 1500), 200),
    ("tax", "", 100, (), 0),
    ("street", "dark_blue", 400, (50, 200, 600, 1400, 1700, 2000), 200),
)
# After the bar stands the name that fits the screen.
_US = (
    "GO",
    "Mediterranean Avenue|Mediterranean",
    "Community Chest|Chest",
    "Baltic Avenue|Baltic Ave",
    "Income Tax",
    "Reading Railroad|Reading RR",
    "Oriental Avenue|Oriental Ave",
    "Chance",
    "Vermont Avenue|Vermont Ave",
    "Connecticut Avenue|Connecticut",
    "Jail / Just Visiting|Just Visiting",
    "St. Charles Place|St. Charles",
    "Electric Company|Electric Co.",
    "States Avenue|States Ave",
    "Virginia Avenue|Virginia Ave",
    "Pennsylvania Railroad|Penn. RR",
    "St. James Place|St. James",
    "Community Chest|Chest",
    "Tennessee Avenue|Tennessee Ave",
    "New York Avenue|New York Ave",
    "Free Parking",
    "Kentucky Avenue|Kentucky Ave",
    "Chance",
    "Indiana Avenue|Indiana Ave",
    "Illinois Avenue|Illinois Ave",
    "B. & O. Railroad|B. & O. RR",
    "Atlantic Avenue|Atlantic Ave",
    "Ventnor Avenue|Ventnor Ave",
    "Water Works",
    "Marvin Gardens|Marvin Gdns",
    "Go to Jail",
    "Pacific Avenue|Pacific Ave",
    "North Carolina Avenue|N. Carolina",
    "Community Chest|Chest",
    "Pennsylvania Avenue|Penn. Ave",
    "Short Line",
    "Chance",
    "Park Place",
    "Luxury Tax",
    "Boardwalk",
)
_UK = (
    "GO",
    "Old Kent Road",
    "Community Chest|Chest",
    "Whitechapel Road|Whitechapel",
    "Income Tax",
    "King's Cross Station|King's Cross",
    "The Angel Islington|The Angel",
    "Chance",
    "Euston Road",
    "Pentonville Road|Pentonville",
    "Jail / Just Visiting|Just Visiting",
    "Pall Mall",
    "Electric Company|Electric Co.",
    "Whitehall",
    "Northumberland Avenue|Northumb. Ave",
    "Marylebone Station|Marylebone",
    "Bow Street",
    "Community Chest|Chest",
    "Marlborough Street|Marlborough",
    "Vine Street",
    "Free Parking",
    "Strand",
    "Chance",
    "Fleet Street",
    "Trafalgar Square|Trafalgar Sq",
    "Fenchurch Street Station|Fenchurch St",
    "Leicester Square|Leicester Sq",
    "Coventry Street|Coventry St",
    "Water Works",
    "Piccadilly",
    "Go to Jail",
    "Regent Street",
    "Oxford Street",
    "Community Chest|Chest",
    "Bond Street",
    "Liverpool Street Station|Liverpool St",
    "Chance",
    "Park Lane",
    "Super Tax",
    "Mayfair",
)
_CHANCE = (
    "to-0 to-5 to-11 to-24 to-39 nearest-station nearest-station nearest-utility back-3 go-to-jail jail-free "
    "get-50 get-150 pay-15 pay-each-50 repairs-25-100"
)
_CHEST = (
    "to-0 go-to-jail jail-free get-200 get-100 get-100 get-100 get-50 get-25 get-20 get-10 get-each-10 "
    "pay-100 pay-50 pay-50 repairs-40-115"
)
_TOKENS = "Hat Car Dog Ship Boot Cat Iron Thimble Barrow Duck Penguin Dino Horse Cannon Bag"


def build(edition: str) -> "dict[str, Any]":
    country = edition[-2:]
    spaces = []
    for names, (kind, group, price, rents, house_cost) in zip(_names(country), _SPACES):
        name = names.split("|")
        spaces.append([kind, name[0], name[-1], group, price, list(rents), house_cost, price // 2 if rents else 0])
    parts = {"chance": _CHANCE.split(), "chest": _CHEST.split(), "houses": 32, "hotels": 12, "income_tax": 4}
    return {
        "game": "classic",
        "currency": {"us": "$", "uk": "£", "pl": "zł"}.get(country, "€"),
        "salary": 200,
        "fine": 50,
        "tokens": _TOKENS.split(),
        "spaces": spaces,
        "parts": dict(parts, sign_place=APART) if country == "nl" else parts,
    }


def _names(country: str) -> "Sequence[str]":
    if country in ("us", "uk"):
        return _US if country == "us" else _UK
    from banker.games.classic.national import names

    return names(country)
