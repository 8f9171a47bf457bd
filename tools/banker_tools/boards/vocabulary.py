"""The words that people head their columns and label their rows with."""

import re

from anyascii import anyascii

from banker_tools.boards.findings import Cell, Row, key

RENTS = ("rent0", "rent1", "rent2", "rent3", "rent4", "rent5")
SUMS = ("price", "tax", *RENTS, "house_cost", "mortgage")
_NUMBERS = ("one", "two", "three", "four")


def _meanings(**words: str) -> dict[str, str]:
    return {word: meaning for meaning, listed in words.items() for word in listed.split()}


COLUMNS = _meanings(
    space="space index position pos no nr number square spaceno spacenumber squarenumber order",
    kind="kind type spacetype category",
    group="group colour color set colourgroup colorgroup colourset colorset farbe couleur",
    name="name names property properties propertyname street streets streetname deed deeds deedname titledeed "
    "spacename fullname newname ourname yourname myname place nom nombre nome naam navn namn strasse",
    short="short shortname screenname displayname abbreviation abbr",
    price="price cost purchaseprice buyprice value amount priceortax preis prix precio prezzo prijs",
    tax="tax taxamount",
    rent0="rent rent0 baserent siterent rentsiteonly rent0houses miete loyer alquiler huur",
    rent5="hotel rent5 renthotel hotelrent withhotel rentwithhotel rentwithahotel",
    house_cost="housecost houseprice housescost costperhouse priceperhouse costofhouse buildcost buildingcost",
    mortgage="mortgage mortgagevalue hypothek hypotheque hipoteca",
    notes="note notes comment comments remarks help",
) | {
    f"{before}{number}{after}": f"rent{level}"
    for level, word in enumerate(_NUMBERS, 1)
    for number in (level, word)
    for before in ("", "rent", "with", "rentwith")
    for after in ("house", "houses", "houserent", "housesrent", *[""] * bool(before))
}
SETTINGS = _meanings(
    title="title boardtitle boardname",
    currency="currency currencysign currencysymbol",
    salary="salary gosalary passinggo",
    fine="fine jailfine bail",
    start_cash="startingcash startcash startingmoney startmoney",
)
KINDS = _meanings(
    go="go start",
    street="street property site",
    chest="chest communitychest community",
    tax="tax incometax luxurytax supertax",
    station="station railroad railway rail",
    chance="chance",
    jail="jail justvisiting jailjustvisiting injail prison",
    utility="utility utilities",
    parking="parking freeparking",
    go_to_jail="gotojail",
)


def column_meant(header: str) -> str:
    """Or "" for a column that is not ours. A unit, as in "Price (£)", is left out of account."""
    if header == "#":
        return "space"
    header = header[:80]
    bare = re.sub(r"\(\D*\)|\[\D*\]|(in )?[$£€]", "", header)
    return COLUMNS.get(key(anyascii(header))) or COLUMNS.get(key(anyascii(bare)), "")


def may_hold_names(header: Cell) -> bool:
    meant = column_meant(header.text)
    return meant == "name" or (not meant and bool(re.fullmatch(r"\w+[ _-]names?", header.text, re.IGNORECASE)))


def header_score(row: Row) -> int:
    """How many of our columns a row names."""
    return len({"name" if may_hold_names(cell) else column_meant(cell.text) for cell in row if cell.text} - {""})


def find_header(rows: list[Row]) -> Row | None:
    """A row such as "1, street, Tax Lane" has words of ours too, but no header has a plain number."""
    worded = [row for row in rows if not any(cell.text.isdecimal() for cell in row)]
    best = max(worded, key=header_score, default=[])
    if header_score(best) > 1:
        return best
    named = (row for row in worded if any(map(may_hold_names, row)))
    first = next(named, None)
    # In a bare list, a street called "Street" is far from the top.
    return first if first and sum(any(cell.text for cell in row) for row in rows[: rows.index(first)]) < 10 else None
