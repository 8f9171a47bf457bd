"""A player's deeds as a list to tick: those face up to mortgage, and those face down to pay off."""

from banker.games.classic.rules import mortgages
from banker.games.classic.rules.commands import TurnOver
from banker.games.classic.rules.state import classic
from banker.games.classic.screens import tallies
from banker.rules import debts, engine
from banker.rules.notes import Refused
from banker.rules.tasks import Offer
from banker.ui import cards
from banker.ui.screens import dialogs
from banker.ui.screens.play.asking import answer
from banker.ui.text import words
from banker.ui.text.language import say, say_count
from banker.ui.widgets.going import STAY, close, show
from banker.ui.widgets.menu import Menu
from banker.ui.widgets.screen import Choice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from banker.games.classic.rules.state import ClassicState
    from banker.panel import Panel
    from banker.ui.widgets.going import Go
    from banker.ui.widgets.screen import Screen

_LIST = "mortgage"


def begin(panel: "Panel", player: int) -> "Go":
    """With no player, it is for the first who has a deed, and can be handed on."""
    state = panel.state
    if player >= 0:
        return show(page, player, [], False)
    owners = _owners(panel)
    if not owners:
        raise Refused("no-deeds", tallies.first_player(state))
    return show(page, owners[0], [], len(owners) > 1)


def _owners(panel: "Panel") -> list[int]:
    state = panel.state
    players = state.players(tallies.first_player(state))
    return [player for player in players if player in state.owner and not state.level_of(player)]


def _gain(state: "ClassicState", deed: int) -> int:
    return -mortgages.lifting_cost(state, deed) if deed in state.mortgaged else state.board.spaces[deed].mortgage


def page(panel: "Panel", player: int, ticked: list[int], for_anyone: bool, raising: bool = False) -> "Screen":
    """Once a deed is ticked, only the deeds and Done are left, so Done is next to both ends."""
    state = classic(panel.state)
    owed, prompt, deeds = debts.owed(state, player), engine.prompt(state), state.deeds(player)
    loans = [] if owed or raising else [deed for deed in deeds if deed in state.mortgaged]
    free = [deed for deed in deeds if deed not in state.mortgaged and not any(state.levels(deed))]
    is_built = any(state.houses[deed] for deed in deeds)
    if not (loans or free or is_built or for_anyone):
        raise Refused("no-deeds", player)
    price = prompt.price if isinstance(prompt, Offer) and prompt.player == player else 0
    due = owed or (price if price > state.cash[player] else 0)
    choices = []
    all_loans = -sum(_gain(state, deed) for deed in loans)
    if len(loans) > 1 and all_loans < state.cash[player] and not (ticked or due):
        total = "-" + words.figure(state, all_loans)
        choices.append(
            Choice("all", say("Pay off all"), _reopen, loans, for_anyone, player, right=total, note=say("Tick"))
        )
    for deed in free + loans:
        gain = _gain(state, deed)
        right = ("+" if gain > 0 else "-") + words.figure(state, abs(gain))
        note = say("Untick") if deed in ticked else say("Pay off") if deed in loans else say("verb|Mortgage")
        choices.append(dialogs.deed_choice(state, deed, _tick, ticked, right=right, note=note))
        choices[-1].label = ("[x]\t" if deed in ticked else "[\t]\t") + choices[-1].label
    if ticked:
        choices.append(answer(say("Done"), TurnOver(ticked[:]), id="done"))
        choices[-1].right = say_count("{count} deed", "{count} deeds", len(ticked))
        choices[-1].note = say("Do it")
    else:
        if is_built:
            choices.append(Choice("build", say("Sell houses"), _sell, player, note=say("Pick")))
        if for_anyone:
            choices.append(Choice("other", say("Someone else"), _others, player, note=say("Pick")))
    head = tallies.banner(panel, player, sum(_gain(state, deed) for deed in ticked), due)
    screen = Menu([head], choices, len(choices) - 1 if ticked else 0, "")
    screen.id = _LIST
    screen.on_tap = Choice("tap", "", _tapped, player, ticked, for_anyone)
    return screen


def _tick(panel: "Panel", ticked: list[int], deed: int) -> "Go":
    state = classic(panel.state)
    if deed in ticked:
        ticked.remove(deed)
    else:
        _check(state, deed)
        ticked.append(deed)
    return STAY


def _check(state: "ClassicState", deed: int) -> None:
    mortgages.check_bare_set(state, deed)
    if deed in state.mortgaged:
        mortgages.check_may_invest(state, state.owner[deed])


def _sell(panel: "Panel", player: int) -> "Screen":
    from banker.games.classic.screens import building

    return building.sets(panel, player)


def _others(panel: "Panel", player: int) -> "Screen":
    # The turn passes with no press, so whoever has just played is the likeliest.
    others = [other for other in _owners(panel)[::-1] if other != player]
    return dialogs.player_menu(panel, say("Whose deeds?"), others, _reopen, [], True, browsing=False)


def _reopen(panel: "Panel", ticked: list[int], for_anyone: bool, player: int) -> "Go":
    return close(_LIST).then(page, player, ticked[:], for_anyone)


def _tapped(panel: "Panel", player: int, ticked: list[int], for_anyone: bool, card: str) -> "Go":
    """A card that is not on the list. Until something is ticked, it hands the list to its owner."""
    state, deed = classic(panel.state), cards.deed_on(card)
    owner = tallies.player_on(state, card) if deed is None else state.owner_of(deed)
    if owner != player and (ticked or not for_anyone):
        raise Refused("one-owner")
    if deed is not None:
        _check(state, deed)
    return STAY if owner == player else _reopen(panel, [] if deed is None else [deed], True, owner)
