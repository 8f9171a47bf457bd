"""From a file to a board, noting every problem on the way."""

import re
from pathlib import Path

from banker.editions.own import LONGEST_NAME, LONGEST_SIGN, LONGEST_TITLE
from banker_tools.boards import lettering, placing, sheets
from banker_tools.boards.amounts import Amounts, is_blank, is_sign
from banker_tools.boards.findings import NOWHERE, Cell, Findings, tidy
from banker_tools.boards.lettering import identity, in_font
from banker_tools.boards.own_board import BRITISH, CLASSIC, CLASSIC_CASH, OwnBoard, OwnSpace, kind_of
from banker_tools.boards.table import Entry, table_of
from banker_tools.boards.vocabulary import RENTS, SUMS

_LONGEST_FULL_NAME = 60
_HIGHEST_MULTIPLE = 1000
_USUAL_SHORTS = {space.name: space.short for space in CLASSIC.spaces + BRITISH.spaces}


def read(
    path: Path, findings: Findings, *, sheet: str | None, names: str | None, title: str | None, untitled: str
) -> OwnBoard:
    """The board is of no use if `findings` has problems. Raises CannotRun if there is no table to read."""
    table = table_of(sheets.rows_of(path, sheet, findings), names, findings)
    placed = placing.place(table, findings)
    for cell in [*table.settings.values(), *(cell for entry in table.entries for cell in entry.cells.values())]:
        if cell.fault:
            findings.problem(cell, f"{cell.quoted} {cell.fault}")
    amounts = Amounts(findings, table.settings.get("currency", NOWHERE))
    for column in set(SUMS) & set(table.headers):
        amounts.note_header(table.headers[column])
    if not placed:
        for cell in (entry[column] for entry in table.entries for column in SUMS):
            amounts.read(cell, 0)
    entries = [placed.get(space.index) or Entry(0, {"name": NOWHERE}) for space in CLASSIC.spaces]
    spaces = [
        _space(index, *both, entries[index], amounts, findings) for index, both in enumerate(_names(entries, findings))
    ]
    salary, fine, cash = (
        amounts.read(table.settings.get(setting, NOWHERE), usual)
        for setting, usual in (("salary", CLASSIC.salary), ("fine", CLASSIC.fine), ("start_cash", CLASSIC_CASH))
    )
    if cash >= 5 * CLASSIC_CASH:
        findings.warn(table.settings["start_cash"], "Chance and Chest cards keep their classic sums, from 10 to 200")
    titled = Cell(0, 0, tidy(title)) if title else table.settings.get("title", Cell(0, 0, tidy(untitled)))
    return OwnBoard(_title(titled, findings), _sign(amounts.currency(), findings), salary, fine, cash, spaces)


def _title(cell: Cell, findings: Findings) -> str:
    shown = in_font(cell.text)[:LONGEST_TITLE].rstrip()
    if shown != cell.text:
        findings.warn(cell, f'the title {cell.quoted} will appear as "{shown}"')
    return shown


def _sign(cell: Cell, findings: Findings) -> str:
    if not cell.text:
        return CLASSIC.currency
    shown = in_font(cell.text)
    if len(shown) > LONGEST_SIGN or not is_sign(cell.text):
        findings.problem(cell, f"{cell.quoted} cannot be the currency: give a sign, or up to {LONGEST_SIGN} letters")
    elif shown != cell.text:
        findings.warn(cell, f'the screen\'s font lacks {cell.quoted}: it will appear as "{shown}"')
    return shown


def _names(entries: list[Entry], findings: Findings) -> list[tuple[str, str]]:
    """Each space's name and short name. No deed shares either with another space."""
    names = [entry["name"].text or space.name for entry, space in zip(entries, CLASSIC.spaces, strict=True)]
    wishes = [entry["short"].text or _USUAL_SHORTS.get(name, name) for entry, name in zip(entries, names, strict=True)]
    _check_repeats(names, [entry["name"] for entry in entries], findings)
    given = [entry["short"] for entry in entries]
    _check_repeats([cell.text for cell in given], given, findings)
    shorts: dict[int, str] = {}
    # Names that fit as they are go first, so that a shortened one never takes their place.
    for index in sorted(range(len(names)), key=lambda at: lettering.shorten(wishes[at], set()) != wishes[at]):
        wish, entry = wishes[index], entries[index]
        rivals = [other for other in shorts if index in CLASSIC.deeds or other in CLASSIC.deeds]
        shorts[index] = lettering.shorten(wish, {identity(shorts[other]) for other in rivals})
        cell = entry["short"] if entry["short"].text else entry["name"]
        if len(names[index]) > _LONGEST_FULL_NAME:
            findings.problem(entry["name"], f"{entry['name'].quoted} is over {_LONGEST_FULL_NAME} letters long")
        elif shorts[index] != wish:
            causes = {
                "has letters that the screen's font lacks": in_font(wish) != wish,
                f"is too long for the screen's {LONGEST_NAME} letters": len(in_font(wish)) > LONGEST_NAME,
            }
            cause = " and ".join(cause for cause, holds in causes.items() if holds) or "would look like another space"
            findings.warn(cell, f'"{wish[:_LONGEST_FULL_NAME]}" {cause}: it will appear as "{shorts[index]}"')
    return [(name, shorts[index]) for index, name in enumerate(names)]


def _check_repeats(names: list[str], cells: list[Cell], findings: Findings) -> None:
    seen: dict[str, int] = {}
    for deed in sorted(CLASSIC.deeds, key=lambda deed: bool(cells[deed].text)):
        first = seen.setdefault(names[deed].casefold(), deed)
        if names[deed] and first != deed:
            other = f"row {cells[first].row}" if cells[first].text else f"space {first}, which keeps its classic one"
            findings.problem(cells[deed], f"{cells[deed].quoted} is also the name in {other}: each deed needs its own")


def _space(index: int, name: str, short: str, entry: Entry, amounts: Amounts, findings: Findings) -> OwnSpace:
    usual = CLASSIC.spaces[index]
    cells = {column: entry[column] for column in SUMS}
    if usual.kind == "tax" and not is_blank(cells["tax"].text) and not re.search("[1-9]", cells["price"].text):
        cells["price"] = cells.pop("tax")
    if usual.kind == "utility":
        for column in RENTS:
            times = re.sub(r"(?i)[x\u00d7*]|times|(the )?dice|[$£€]", "", cells[column].text).strip()
            cells[column] = cells[column]._replace(text=times, sign="")

    def take(column: str, classic: int) -> int:
        return classic and amounts.read(cells.pop(column), classic)

    price = take("price", usual.price)
    rents = [take(column, rent) for column, rent in zip(RENTS, usual.rents, strict=False)]
    house_cost = take("house_cost", usual.house_cost)
    mortgage = take("mortgage", usual.mortgage and max(1, price // 2))
    for cell in cells.values():
        if not is_blank(cell.text) and not re.fullmatch(r"\D?\s?0[.,]?0*\s?\D?", cell.text):
            findings.problem(cell, f'{cell.quoted} has no use on "{kind_of(index)}": is it in the wrong row or column?')
    if mortgage > price:
        findings.problem(entry["mortgage"], f"a mortgage of {mortgage} is more than the price of {price}")
    elif mortgage and abs(2 * mortgage - price) > 1:
        findings.warn(entry["mortgage"], f"a mortgage is usually half the price, and {mortgage} is not half of {price}")
    if usual.kind == "utility" and max(rents) > _HIGHEST_MULTIPLE:
        cell = entry[RENTS[rents.index(max(rents))]]
        findings.problem(cell, f"a utility's rent multiplies the dice, and can be at most {_HIGHEST_MULTIPLE}")
    for level in range(1, len(rents)):
        if rents[level] < rents[level - 1]:
            findings.warn(entry[RENTS[level]], f"the rent falls from {rents[level - 1]} to {rents[level]}")
    return OwnSpace(name, short, price, rents, house_cost, mortgage)
