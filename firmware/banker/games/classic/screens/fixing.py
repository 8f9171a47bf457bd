"""What the classic game adds to the Fix menu."""

from banker.games.classic.rules import buildings
from banker.games.classic.rules.commands import SetBuildings, SetJailCard, SetLapped, SetMortgage
from banker.games.classic.rules.fixes import DECKS, holder
from banker.games.classic.rules.state import HOTEL, classic
from banker.games.classic.screens import orders
from banker.rules.notes import BANK, Refused
from banker.ui.screens import dialogs
from banker.ui.screens.fix.fixing import make, parties
from banker.ui.text import words
from banker.ui.text.language import say
from banker.ui.widgets.amount import Amount
from banker.ui.widgets.going import BACK, back_to
from banker.ui.widgets.menu import Menu
from banker.ui.widgets.rows import Big, heading, small
from banker.ui.widgets.screen import Choice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from banker.panel import Panel
    from banker.ui.widgets.going import Go
    from banker.ui.widgets.screen import Action, Screen

_STREETS = "fix-buildings"


def choices() -> list[Choice]:
    return [
        Choice(_STREETS, say("Buildings"), _streets, note=say("A street or a whole set")),
        Choice("fix-mortgages", say("Mortgages"), _deeds, note=say("Face up or face down")),
        Choice("fix-jail-cards", say("Jail cards"), _decks, note=say("Who holds each")),
        Choice("fix-laps", say("Passed GO"), laps, make, note=say("For the Speed Die")),
    ]


def _streets(panel: "Panel") -> "Screen":
    state = classic(panel.state)
    streets = [
        dialogs.deed_choice(state, deed, _extent, right=orders.buildings(state.houses[deed]))
        for deed in state.board.deeds
        if state.board.spaces[deed].kind == "street" and state.owner[deed] != BANK and state.owns_set(deed)
    ]
    if not streets:
        raise Refused("no-set")
    return Menu([heading(say("Buildings"))], streets)


def _extent(panel: "Panel", deed: int) -> "Screen":
    others = say("The others stay even") if buildings.is_even(classic(panel.state)) else say("The others stay")
    extents = [
        Choice("whole-set", say("The whole set"), _level, deed, True, note=say("The same on each street")),
        Choice("one-street", say("This street"), _level, deed, False, note=others),
    ]
    return Menu([heading(words.place(panel.state, deed))], extents)


def _level(panel: "Panel", deed: int, whole: bool) -> "Screen":
    state = classic(panel.state)
    head = [heading(words.place(state, deed)), small(say("and the rest of its set") if whole else "")]
    done = Choice("set", say("Set"), _build, deed, whole)
    return Amount(
        lambda level: head + [Big(orders.buildings(level) or orders.houses(0))], state.houses[deed], 0, HOTEL, done
    )


def _build(panel: "Panel", deed: int, whole: bool, level: int) -> "Go":
    state = classic(panel.state)
    gap = 1 if buildings.is_even(state) else HOTEL
    levels = [
        level if whole or street == deed else max(level - gap, min(state.houses[street], level + gap))
        for street in state.board.set_of(deed)
    ]
    return make(panel, SetBuildings(deed, levels), back_to(_STREETS))


def _deeds(panel: "Panel") -> "Screen":
    state = classic(panel.state)
    owned = [
        # Translators: A deed lies face down when it is mortgaged, and face up otherwise.
        dialogs.deed_choice(state, deed, _turn_over, right=say("down") if deed in state.mortgaged else say("up"))
        for deed in state.board.deeds
        if state.owner[deed] != BANK
    ]
    if not owned:
        raise Refused("none-owned")
    return Menu([heading(say("Mortgages"))], owned, verb=say("Turn over"))


def _turn_over(panel: "Panel", deed: int) -> "Go":
    return make(panel, SetMortgage(deed, deed not in classic(panel.state).mortgaged))


def _decks(panel: "Panel") -> "Screen":
    state = classic(panel.state)
    decks = [
        Choice(deck, orders.deck_name(deck), _holders, deck, right=words.party(state, holder(state, deck)))
        for deck in DECKS
    ]
    return Menu([heading(say("Jail cards"))], decks)


def _holders(panel: "Panel", deck: str) -> "Screen":
    return parties(panel, say("Who has it?"), [BANK], _give_card, deck)


def _give_card(panel: "Panel", deck: str, receiver: int) -> "Go":
    return make(panel, SetJailCard(deck, receiver), BACK)


def laps(panel: "Panel", play: "Action") -> "Screen":
    """Picking a player changes the answer for them. `play` takes the fix."""
    state = classic(panel.state)
    if state.options["speed_die"] == "off" and state.options["first_lap"] == "buy":
        raise Refused("no-laps")
    players = state.players()
    choices = [Choice("everyone", say("Everyone"), play, SetLapped(players))]
    for player in players:
        choice = dialogs.player_choice(state, player, play)
        choice.args = (SetLapped([other for other in players if (other in state.lapped) != (other == player)]),)
        choice.right = say("yes") if player in state.lapped else say("not yet")
        choices.append(choice)
    return Menu([heading(say("Passed GO"))], choices, verb=say("Change"))
