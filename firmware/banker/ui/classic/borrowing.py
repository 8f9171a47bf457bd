"""The prompts of a player who is short of cash, or is given a mortgaged deed."""

from banker.overlays import on_demand
from banker.rules import debts, engine
from banker.rules.classic import mortgages
from banker.rules.notes import Command
from banker.ui import dialogs, news, words
from banker.ui.dialogs import banner
from banker.ui.prompts import answer, ask, debt_line, one_line, trade_choice, waive_choices
from banker.ui.rows import Big, Row, heading, small
from banker.ui.widgets import Choice, Dialog, Safe

TYPE_CHECKING = False
if TYPE_CHECKING:
    from banker.rules.notes import Task
    from banker.ui.panel import Panel
    from banker.ui.widgets import Screen

ON_DEMAND = True


def keep_or_lift(panel: "Panel", task: "Task") -> "Screen":
    state = panel.state
    choices = [
        answer("Keep " + words.money(state, mortgages.interest(state, task.space)), "keep"),
        answer("Pay off " + words.money(state, mortgages.lifting_cost(state, task.space)), "lift"),
    ]
    core = [one_line(words.place(state, task.space) + " mortgaged"), banner(state, task.who, "decides")]
    return ask(panel, task, core, choices)


def short(panel: "Panel", debt: "Task") -> "Screen":
    state = panel.state
    player = debt.who
    more = words.money(state, state.game.raisable(state, player) - state.cash[player])
    core = [
        small(debt_line(panel, debt, "Owes")),
        Big(state.names[player], "owes", words.money(state, debts.total(state, debt)), True),
        small("Has " + words.cash(state, player), "can add " + more),
    ]
    if debts.is_hopeless(state, debt):
        choices = [trade_choice(player), Choice("Go bankrupt", _confirm_bankruptcy, debt)]
    else:
        choices = [
            Safe("See a plan", _plan),
            Choice("Myself", on_demand("ui.classic.estate", "ways_to_raise"), player),
            trade_choice(player),
        ]
    return ask(panel, debt, core, choices + waive_choices(debt))


def _plan(panel: "Panel") -> "Screen":
    state = panel.state
    after, events = engine.apply(state, Command("plan"))
    debt = engine.prompt(state)
    lines: list[Row] = [heading("The plan")]
    for deed in state.deeds(debt.who):
        if after.houses[deed] < state.houses[deed]:
            lines.append(Row(f"Sell {state.houses[deed] - after.houses[deed]}", words.place(state, deed)))
    lines += [Row("Mortgage", words.place(state, event.space)) for event in events if event.why == "mortgage"]
    core = [Big("Pay " + words.money(state, debts.total(state, debt)), "leaves", words.cash(after, debt.who))]
    return Dialog(core, [answer("Do it, pay", "plan"), Choice("Back", dialogs.back)], lines)


def _confirm_bankruptcy(panel: "Panel", debt: "Task") -> "Screen":
    state = panel.state
    question = Row(news.fill(state, "Go bankrupt? It all goes to {other}.", debt))
    return dialogs.confirm([banner(state, debt.who, "decides"), question], answer("Yes", "bankrupt"))
