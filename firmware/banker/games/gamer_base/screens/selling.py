"""A player who is short of coins sells a property."""

from banker.games.gamer_base.rules.commands import SellDeed
from banker.games.gamer_base.screens.prompts import debt_line
from banker.rules import debts
from banker.rules.answers import each_answer
from banker.ui import pictures
from banker.ui.screens import dialogs
from banker.ui.screens.play.asking import ask, trade_choice, waive_choices
from banker.ui.text import words
from banker.ui.text.language import say, say_count
from banker.ui.widgets.menu import Menu
from banker.ui.widgets.rows import Big, small
from banker.ui.widgets.screen import Choice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from banker.panel import Panel
    from banker.rules.state import State
    from banker.rules.tasks import Shortfall
    from banker.ui.widgets.going import Go
    from banker.ui.widgets.screen import Screen


def short(panel: "Panel", debt: "Shortfall") -> "Screen":
    state, player = panel.state, debt.player
    more = state.game.raisable(state, player) - state.cash[player]
    core = [
        small(debt_line(panel, debt)),
        Big(words.party(state, player), say("owes"), str(debt.amount), True, pictures.of_party(state, player)),
        small(say("Has {coins}", coins=state.cash[player]), say("can get {coins}", coins=more)),
    ]
    choices = [Choice("sell", say("Sell"), _sell_list, player), trade_choice(player)]
    screen = ask(panel, debt, core, choices + waive_choices(panel, debt))
    screen.player = player
    return screen


def sellable(state: "State") -> list[int]:
    return [answer.command.deed for answer in each_answer(state) if isinstance(answer.command, SellDeed)]


def sell(panel: "Panel", deed: int) -> "Go":
    return dialogs.play(panel, SellDeed(deed))


def _sell_list(panel: "Panel", player: int) -> "Screen":
    """Cheapest first, which is the plan."""
    state = panel.state
    priced = sorted((state.board.spaces[deed].price, deed) for deed in sellable(state))
    choices = [dialogs.safe(dialogs.deed_choice(state, deed, sell, right=f"+{price}")) for price, deed in priced]
    needs = say_count("needs {count}", "needs {count}", debts.owed(state, player) - state.cash[player])
    return Menu([dialogs.banner(state, player, needs)], choices, verb=say("Sell"), tap_selects=True)
