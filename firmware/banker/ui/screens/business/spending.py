"""Parting with a sum of one's own choosing: its limit, raising more, and a second thought before most of it goes."""

from banker.ui.screens import dialogs
from banker.ui.screens.play import telling
from banker.ui.text import words
from banker.ui.text.language import say
from banker.ui.widgets.going import BACK, STAY, Go, close, show
from banker.ui.widgets.rows import Big, one_line
from banker.ui.widgets.screen import Choice, Safe

TYPE_CHECKING = False
if TYPE_CHECKING:
    from banker.panel import Panel
    from banker.rules.state import State
    from banker.ui.widgets.amount import Amount
    from banker.ui.widgets.screen import Action, Screen

_RAISING = "raise-cash"


def ask(panel: "Panel", player: int, doing: str, about: str, value: int, low: int, done: Choice) -> "Amount":
    """Up to all that the player has."""
    state = panel.state
    screen = dialogs.ask_money(panel, player, doing, about, value, low, state.cash[player], done)
    screen.why_high = say("{name} has no more.", name=words.party(state, player))
    screen.choices = [done] + raise_choices(panel, player)
    return screen


def raise_choices(panel: "Panel", player: int) -> list[Choice]:
    """Empty unless the game has a way for this player to get more."""
    state, ways = panel.state, panel.prompts.ways_to_raise()
    if not ways or _RAISING in panel.open_ids or state.level_of(player):
        return []
    if state.game.raisable(state, player) <= state.cash[player]:
        return []
    return [Choice(_RAISING, say("Get cash"), _leave_notice, ways, player)]


def _leave_notice(panel: "Panel", ways: "Action", player: int) -> "Go":
    return (BACK if panel.screen.is_notice else STAY).then(_raise, ways, player, [])


def _raise(panel: "Panel", ways: "Action", player: int, ticked: list[int]) -> "Screen":
    """`ticked` outlasts the screen, which is made again after each tick."""
    screen = ways(panel, player, ticked)
    assert not isinstance(screen, Go)
    screen.id, screen.browsing = _RAISING, False
    screen.on_finish = close(_RAISING).then(_tell)
    return screen


def _tell(panel: "Panel") -> "Go":
    return STAY if panel.game.backlog.is_read else show(telling.receipt, ())


def is_most(state: "State", player: int, amount: int) -> bool:
    return amount <= state.cash[player] < 2 * amount


def leaves(panel: "Panel", player: int, amount: int) -> str:
    left = dialogs.cash_to_come(panel, player, panel.state.cash[player] - amount)
    return say("Leaves {name} {sum}", name=words.party(panel.state, player), sum=left)


def with_care(player: int, pay: Safe, times: int = 1) -> Safe:
    """The same choice, which asks first if so many `times` the amount is over half of the player's cash."""
    return Safe(pay.id, pay.label, _check, player, pay, times)


def _check(panel: "Panel", player: int, pay: Safe, times: int, amount: int) -> "Go":
    yes = Safe("yes", say("Yes"), pay.action, *(pay.args + (amount,)))
    if is_most(panel.state, player, amount * times):
        return show(_ask_again, player, amount * times, yes)
    return show(yes.action, *yes.args)


def _ask_again(panel: "Panel", player: int, amount: int, yes: Safe) -> "Screen":
    state = panel.state
    core = [
        dialogs.banner(state, player, say("sure?"), True),
        Big(words.money(state, amount)),
        one_line(leaves(panel, player, amount)),
    ]
    screen = dialogs.confirm(core, yes)
    screen.id = "most-cash"
    return screen
