"""The prompts of a player who is short of cash, or is given a mortgaged deed."""

from banker.games.classic.rules import mortgages
from banker.games.classic.rules.commands import GoBankrupt, KeepMortgage, LiftMortgage
from banker.games.classic.rules.state import classic
from banker.games.classic.screens import entrances
from banker.rules import debts
from banker.rules.answers import find_answer
from banker.ui import pictures
from banker.ui.screens.dialogs import banner
from banker.ui.screens.play.asking import answer, ask, owes_line, trade_choice, waive_choices
from banker.ui.text import words
from banker.ui.text.language import say
from banker.ui.widgets.rows import Big, one_line, small
from banker.ui.widgets.screen import Choice, Safe

TYPE_CHECKING = False
if TYPE_CHECKING:
    from banker.games.classic.rules.tasks import KeepOrLift
    from banker.panel import Panel
    from banker.rules.tasks import Shortfall
    from banker.ui.widgets.screen import Screen


def keep_or_lift(panel: "Panel", task: "KeepOrLift") -> "Screen":
    state = classic(panel.state)
    interest, cost = mortgages.interest(state, task.space), mortgages.lifting_cost(state, task.space)
    keep = say("Keep loan, pay {sum}", sum=words.money(state, interest)) if interest else say("Keep loan")
    choices = [answer(keep, KeepMortgage()), answer(say("Pay off {sum}", sum=words.money(state, cost)), LiftMortgage())]
    about = one_line(say("{deed} mortgaged", deed=words.place(state, task.space)))
    return ask(panel, task, [about, banner(state, task.player, say("decides"))], choices)


def short(panel: "Panel", debt: "Shortfall") -> "Screen":
    state, player = panel.state, debt.player
    more = words.money(state, state.game.raisable(state, player) - state.cash[player])
    core = [
        small(owes_line(panel, debt)),
        Big(
            words.party(state, player),
            say("owes"),
            words.money(state, debts.total(state, debt)),
            True,
            pictures.of_party(state, player),
        ),
        small(say("Has {cash}", cash=words.cash(state, player)), say("can get {sum}", sum=more)),
    ]
    core[-1].purse = player
    if find_answer(state, GoBankrupt):
        choices = [
            Choice("last-call", say("Get help"), entrances.last_call, debt),
            Choice("bankrupt", say("Go bankrupt"), entrances.bankruptcy, debt),
            trade_choice(player),
        ]
    else:
        choices = [
            Safe("plan", say("See a plan"), entrances.plan, debt),
            Choice("raise", say("I'll pick"), entrances.ways_to_raise, player),
            trade_choice(player),
        ]
    return ask(panel, debt, core, choices + waive_choices(panel, debt))
