"""The computer's answer to a trade that a person has made up. When it says no, it names its price."""

from banker.computer import deals
from banker.computer.decisions import Decision
from banker.rules.commands import Trade
from banker.rules.notes import Refused
from banker.rules.trades import Side
from banker.ui.screens import dialogs
from banker.ui.text import words
from banker.ui.text.language import say
from banker.ui.widgets.dialog import Dialog
from banker.ui.widgets.rows import small
from banker.ui.widgets.screen import Choice, Safe

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from banker.panel import Panel
    from banker.ui.widgets.screen import Screen


def weigh(panel: "Panel", own: Side, other: Side, agreement: "Callable[..., Screen]") -> "Screen":
    """`own` is the computer's side. `agreement` makes the page on which the person says yes."""
    state, computer = panel.state, panel.computer
    if state.level_of(other.who):
        raise Refused("computer", other.who)
    more, why = deals.lacking(computer, state, own, other)
    if more <= 0:
        deal = Decision(Trade(other, own), "gain")
        deal.player, deal.alone = own.who, False
        return agreement(panel, other, own, Safe("yes", say("Yes"), dialogs.play, deal))
    cash = other.cash - own.cash + more
    core = [dialogs.banner(state, own.who, say("says no")), small(say(computer.reason(why)))]
    choices = [Choice("change", say("Change it"), dialogs.back)]
    # Cash alone has no price.
    has_price = any(side.deeds or side.cards or side.rent for side in (own, other))
    if has_price and cash > 0:
        core.append(small(say("I would for {sum}", sum=words.money(state, cash))))
    elif has_price:
        core.append(small(say("I would pay {sum}", sum=words.money(state, -cash))))
    if has_price and cash <= state.cash[other.who]:
        own, other = [
            Side(each.who, max(0, paid), each.deeds, each.cards, each.rent)
            for each, paid in ((own, -cash), (other, cash))
        ]
        choices.append(Choice("meet", say("Its price"), weigh, own, other, agreement))
    screen = Dialog(core, choices)
    screen.id = "no-deal"
    return screen
