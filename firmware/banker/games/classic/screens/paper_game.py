"""The classic game's steps in taking over a paper game: mortgages, buildings, jail cards and laps."""

from banker.games.classic.rules import buildings
from banker.games.classic.rules.commands import SetBuildings, SetMortgage
from banker.games.classic.rules.fixes import DECKS, holder
from banker.games.classic.rules.state import HOTEL, classic
from banker.games.classic.screens import fixing, orders
from banker.rules import engine
from banker.rules.notes import BANK, Refused
from banker.ui.screens import dialogs
from banker.ui.screens.fix.taking_over import copy_in, deed_on
from banker.ui.text import words
from banker.ui.text.language import say
from banker.ui.widgets.menu import Menu
from banker.ui.widgets.rows import heading, small
from banker.ui.widgets.screen import Choice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from banker.games.classic.rules.state import ClassicState
    from banker.panel import Panel
    from banker.ui.widgets.going import Go
    from banker.ui.widgets.rows import Row
    from banker.ui.widgets.screen import Screen


def steps() -> list[Choice]:
    own = [Choice("fix-mortgages", say("Mortgages"), _mortgages), Choice("houses", say("Houses"), _sets)]
    own += [fix for fix in fixing.choices() if fix.id == "fix-jail-cards"]
    return own + [Choice("fix-laps", say("Passed GO"), fixing.laps, copy_in)]


def _mortgages(panel: "Panel") -> "Screen":
    state = classic(panel.state)
    owned = [
        dialogs.deed_choice(state, deed, _turn_over, right=say("down") if deed in state.mortgaged else "")
        for deed in state.board.deeds
        if state.owner[deed] != BANK
    ]
    if not owned:
        raise Refused("none-owned")
    screen = Menu([heading(say("Mortgages"), str(len(state.mortgaged))), small(say("Tap face-down deeds"))], owned)
    screen.on_tap = Choice("", "", lambda panel, card: copy_in(panel, SetMortgage(deed_on(card), True)))
    return screen


def _turn_over(panel: "Panel", deed: int) -> "Go":
    return copy_in(panel, SetMortgage(deed, deed not in classic(panel.state).mortgaged))


def _sets(panel: "Panel") -> "Screen":
    state = classic(panel.state)
    streets = [
        dialogs.deed_choice(state, deed, _build, False, right=orders.buildings(state.houses[deed]))
        for deed in state.board.deeds
        if state.board.spaces[deed].kind == "street" and state.owner[deed] != BANK and state.owns_set(deed)
        if not state.set_has_mortgage(deed)
    ]
    if not streets:
        raise Refused("no-set")
    streets.sort(key=lambda choice: (not state.houses[choice.args[1]], choice.args[1]))  # What is built stays in view.
    screen = Menu([heading(say("Houses")), small(say("Each tap builds a set up"))], streets)
    screen.on_tap = Choice("", "", lambda panel, card: _build(panel, True, deed_on(card)))
    return screen


def _build(panel: "Panel", whole: bool, deed: int) -> "Go":
    """One more on the set, or on the street and any that would be left behind. After the most comes none."""
    state = classic(panel.state)
    streets, now = state.board.set_of(deed), state.houses[deed]
    gap = 1 if buildings.is_even(state) else HOTEL
    for level in range(now + 1, HOTEL + 1):  # Hotels may stand where the bank has too few houses to pass through.
        levels = [level if whole or street == deed else max(level - gap, state.houses[street]) for street in streets]
        if not engine.refusal(state, SetBuildings(deed, levels)):
            return copy_in(panel, SetBuildings(deed, levels))
    return copy_in(panel, SetBuildings(deed, [int(not now)] * len(streets)))  # If it is bare, this says why not.


def facts(state: "ClassicState") -> "list[Row]":
    rows = [small(say("Face down: {deeds}", deeds=some)) for some in words.in_handfuls(state, sorted(state.mortgaged))]
    for deed in state.board.deeds:
        if deed == state.board.set_of(deed)[0] and any(levels := state.levels(deed)):
            built = (
                orders.buildings(levels[0])
                if min(levels) == max(levels)
                else "+".join([str(level) for level in levels])
            )
            rows.append(small(words.colour(state, deed), built))
    if state.options["speed_die"] == "on" or state.options["first_lap"] == "wait":
        rows += map(small, orders.laps(state, [player for player in state.players() if player in state.lapped]))
    held = [deck for deck in DECKS if holder(state, deck) != BANK]
    return rows + [small(orders.jail_card(state, deck, holder(state, deck), False)) for deck in held]
