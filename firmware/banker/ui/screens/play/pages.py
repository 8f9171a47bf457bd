"""A page for each player and each deed, their lists, and the rents to claim."""

from banker.rules.commands import Claim
from banker.rules.notes import BANK, Refused
from banker.rules.state import FREE
from banker.ui import cards
from banker.ui.screens import dialogs
from banker.ui.screens.play import result
from banker.ui.screens.play.asking import trade_choice
from banker.ui.text import words
from banker.ui.text.language import say
from banker.ui.widgets.dialog import Aside, Dialog
from banker.ui.widgets.going import HOME, show
from banker.ui.widgets.menu import Menu
from banker.ui.widgets.rows import Big, Row, heading, one_line, small
from banker.ui.widgets.screen import Choice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from banker.panel import Panel
    from banker.rules.state import State
    from banker.ui.widgets.going import Go
    from banker.ui.widgets.screen import Screen


_PLACES_IN_THE_HEAD = 2  # lines; more would leave no room for the list


def of_card(panel: "Panel", card: str) -> "Go":
    """Where a card leads that no screen asked for."""
    state, deed = panel.state, cards.deed_on(card)
    if not state.game.has_board:
        return HOME  # Its prompt takes every card.
    if deed is None:
        return show(player_page, _holder(panel, cards.token_on(card)))
    if any(claim.space == deed for claim in state.claims):
        return _claim(panel, deed)
    if deed not in state.board.deeds:
        raise Refused("not-owned")
    return show(deed_page, deed)


def _holder(panel: "Panel", name: str) -> int:
    state = panel.state
    for token in range(len(state.at)):
        if state.token_name(token) == name:
            return state.token_owner(token)
    # Several teams may have one character waiting. The player whose turn it is comes first.
    holders = [player for player in state.players(state.turn) if name in panel.menus.team_of(state, player)]
    return holders[0] if holders else BANK


def claims(panel: "Panel") -> "Screen":
    state = panel.state
    if not state.claims:
        raise Refused("no-rent")
    choices = []
    for claim in state.claims:
        note = say("{name} owes {sum}", name=words.party(state, claim.player), sum=words.money(state, claim.amount))
        choices.append(dialogs.deed_choice(state, claim.space, _claim, note=note))
    return Menu([heading(say("Claim rent"))], choices, verb=say("Claim"), browsing=True)


def _claim(panel: "Panel", deed: int) -> "Go":
    return dialogs.play(panel, Claim(deed))


def players(panel: "Panel") -> "Screen":
    return dialogs.player_menu(panel, say("Players"), panel.state.players(), player_page)


def player_page(panel: "Panel", player: int) -> "Screen":
    state = panel.state
    state.check_playing(player)
    choices = [
        Choice("deeds", say("Deeds"), deeds, player, right=str(len(state.deeds(player)))),
        Choice("scores", say(panel.prompts.worth_name), result.scores, right=panel.prompts.worth(state, player)),
    ]
    if not state.winners:
        choices += [trade_choice(player)] * state.game.can_trade + panel.menus.player_choices(panel, player)
    places = [small(_whereabouts(state, token)) for token in range(len(state.at)) if state.token_owner(token) == player]
    head: list[Row] = [dialogs.banner(state, player, say("has"))]
    if sum(1 + (len(row.text) > words.LETTERS) for row in places) <= _PLACES_IN_THE_HEAD:
        head += places
    else:
        choices.append(Choice("where", say("Where"), dialogs.reading, places))
    screen = Menu(head, choices, browsing=True)
    screen.id = "players"
    return screen


def _whereabouts(state: "State", token: int) -> str:
    if state.jailed[token] != FREE:
        return say("{token} in Jail", token=words.token(state, token))
    return say("{token} on {place}", token=words.token(state, token), place=words.spot(state, state.at[token]))


def deeds(panel: "Panel", player: int | None = None) -> "Screen":
    state, menus = panel.state, panel.menus
    choices = []
    for deed in state.board.deeds if player is None else state.deeds(player):
        note = say("Owner: {name}", name=words.party(state, state.owner[deed])) if player is None else ""
        choices.append(dialogs.deed_choice(state, deed, deed_page, right=menus.deed_status(state, deed), note=note))
    if player is not None and not choices:
        raise Refused("no-deeds", player)
    return Menu([heading(say("Deeds") if player is None else words.party(state, player))], choices, browsing=True)


def deed_page(panel: "Panel", deed: int) -> "Screen":
    state, menus = panel.state, panel.menus
    owner = state.owner[deed]
    choices = [Choice("close", say("Close"), dialogs.back)]
    if owner == BANK:
        core = [Big(words.money(state, state.board.spaces[deed].price)), Row(say("For sale: no owner"))]
    else:
        core = [dialogs.banner(state, owner, say("owns it")), one_line(menus.deed_rent(state, deed))]
        if not state.winners:
            choices += menus.deed_choices(panel, deed) + [trade_choice(owner, deed)] * state.game.can_trade
    rents = Aside("rents", say("Rents"), lambda: menus.deed_facts(state, deed))
    screen = Dialog([heading(words.place(state, deed))] + core, choices, left=rents)
    screen.id, screen.browsing = "deed", True
    screen.about = say("Whoever lands here pays the owner rent. A full set earns more. LEFT shows the rents.")
    return screen
