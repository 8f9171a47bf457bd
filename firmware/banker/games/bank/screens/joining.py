"""Seating a late player."""

from banker.games.bank.rules.commands import JoinWithCash
from banker.games.bank.rules.transfers import MOST
from banker.games.bank.screens.paying import steps_from
from banker.rules import fixes
from banker.ui import cards
from banker.ui.screens.fix import fixing
from banker.ui.text import printed, words
from banker.ui.text.language import say
from banker.ui.widgets.amount import Amount
from banker.ui.widgets.menu import Menu
from banker.ui.widgets.rows import Big, heading
from banker.ui.widgets.screen import Choice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from banker.panel import Panel
    from banker.ui.widgets.going import Go
    from banker.ui.widgets.screen import Screen


def colours(panel: "Panel") -> "Screen":
    free = fixes.free_tokens(panel.state)
    choices = [
        Choice(cards.of_token(pawn), printed.token(pawn), _cash, pawn, card=cards.of_token(pawn)) for pawn in free
    ]
    screen = Menu([heading(say("Which colour?"))], choices)
    screen.about = say("A late player takes a free colour, and gets their starting cash from the Bank.")
    return screen


def _cash(panel: "Panel", token: str) -> "Screen":
    state = panel.state
    usual = min(min(state.history)[1:])  # what those with no head start began with
    return Amount(
        lambda cash: [heading(say("{name} starts with", name=printed.token(token))), Big(words.figure(state, cash))],
        usual,
        0,
        MOST,
        Choice("join", say("Join"), _join, token),
        steps_from(usual or 1, MOST),
        words.unit(state),
    )


def _join(panel: "Panel", token: str, cash: int) -> "Go":
    return fixing.seat(panel, token, lambda name: JoinWithCash(name, token, cash))
