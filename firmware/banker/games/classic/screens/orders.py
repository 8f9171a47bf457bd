"""What to do to the real board in the classic game. Each order says how things should be, so none can be done twice."""

from banker.games.classic.rules.state import HOTEL
from banker.rules.notes import BANK
from banker.ui.text import words
from banker.ui.text.language import phrase, say, say_count

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping, Sequence

    from banker.games.classic.rules.state import ClassicState
    from banker.rules.state import State

_NAMES_A_PAGE = 5


def houses(count: int) -> str:
    return say_count("{count} house", "{count} houses", count)


def buildings(level: int) -> str:
    return say("hotel") if level == HOTEL else houses(level) if level else ""


def deck_name(deck: str) -> str:
    return say("Chance") if deck == "chance" else say("Chest")


def building_work(state: "State", levels: "Mapping[int, int]") -> list[str]:
    """`levels` has what is to stand on each street that changed."""
    orders = []
    for street in sorted(levels):
        whole_set, level = state.board.set_of(street), levels[street]
        alike = [other for other in whole_set if levels.get(other) == level]
        if street != alike[0]:
            continue
        if len(alike) == len(whole_set) > 1:
            orders.append(_set_order(level, words.colour(state, street)))
        else:
            orders.append(_building_order(level, words.listed([words.place(state, other) for other in alike])))
    return orders


def _set_order(level: int, colour: str) -> str:
    if level == HOTEL:
        # Translators: {colour} is the bare name of a colour. Make nothing agree with it.
        return say("Make it a hotel on each {colour} street", colour=colour)
    if not level:
        return say("Take all buildings off each {colour} street", colour=colour)
    return say_count(
        "Make it {count} house on each {colour} street",
        "Make it {count} houses on each {colour} street",
        level,
        colour=colour,
    )


def _building_order(level: int, where: str) -> str:
    if level == HOTEL:
        # Translators: It says what is to stand there in the end, and not what to add.
        return say("Make it a hotel on {streets}", streets=where)
    if not level:
        return say("Take all buildings off {streets}", streets=where)
    return say_count("Make it {count} house on {streets}", "Make it {count} houses on {streets}", level, streets=where)


def turning_over(state: "State", deeds: "Sequence[int]", down: bool) -> list[str]:
    order = phrase("Turn {deeds} face down") if down else phrase("Turn {deeds} face up")
    return [say(order, deeds=some) for some in words.in_handfuls(state, deeds)]


def has_paper_cards(state: "State") -> bool:
    return state.options.get("cards") == "paper"


def jail_card(state: "State", deck: str, holder: int, on_paper: bool = True) -> str:
    """A card that only the unit keeps needs no hands."""
    if not on_paper:
        order = phrase("{name} has the {deck} jail card")
    elif holder == BANK:
        order = phrase("Put the {deck} jail card back")
    else:
        order = phrase("{name} gets the {deck} jail card")
    return say(order, name=words.party(state, holder), deck=deck_name(deck))


def laps(state: "State", players: "Sequence[int]") -> list[str]:
    names = [words.party(state, player) for player in players] or [say("Nobody")]
    firsts = range(0, len(names), _NAMES_A_PAGE)
    return [say("Passed GO: {names}", names=words.listed(names[first : first + _NAMES_A_PAGE])) for first in firsts]


def paper_jail_cards(state: "ClassicState") -> dict[str, int]:
    """By deck, who holds a card that is really on the table."""
    if not has_paper_cards(state):
        return {}
    return {deck: player for player, decks in enumerate(state.jail_cards) for deck in decks}


def between(before: "ClassicState", after: "ClassicState") -> list[str]:
    deeds = after.board.deeds
    levels = {deed: after.houses[deed] for deed in deeds if before.houses[deed] != after.houses[deed]}
    orders = building_work(after, levels)
    turned = [deed for deed in deeds if (deed in before.mortgaged) != (deed in after.mortgaged)]
    orders += turning_over(after, [deed for deed in turned if deed in after.mortgaged], True)
    orders += turning_over(after, [deed for deed in turned if deed not in after.mortgaged], False)
    had, has = paper_jail_cards(before), paper_jail_cards(after)
    for deck in ("chance", "chest"):
        if had.get(deck) != has.get(deck):
            orders.append(jail_card(after, deck, has.get(deck, BANK)))
    return orders
