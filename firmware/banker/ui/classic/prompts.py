"""The prompts that only the classic game has."""

from banker.rules import debts, engine
from banker.rules.classic import cards, jail, mortgages, moves
from banker.rules.notes import Command
from banker.ui import dialogs, news, words
from banker.ui.classic import estate
from banker.ui.dialogs import banner
from banker.ui.prompts import answer, ask, debt_line, one_line, roll_choice, trade_choice, waive_choices
from banker.ui.rows import Big, Row, heading, small
from banker.ui.widgets import Amount, Choice, Dialog

TYPE_CHECKING = False
if TYPE_CHECKING:
    from banker.rules.notes import Task
    from banker.ui.panel import Panel
    from banker.ui.widgets import Screen

# Only the total matters, and whether the dice match, so fifteen rolls stand for all thirty-six.
_ROLLS = [(int(pair[0]), int(pair[1])) for pair in "11 12 13 22 23 24 33 34 35 44 45 46 55 56 66".split()]  # noqa: SIM905
_SEVEN = _ROLLS.index((3, 4))
_CARD_WORDS = {
    "to": "Go ahead to",
    "back": "Go back {} spaces to",
    "nearest-station": "Go on, at double rent",
    "nearest-utility": "Go ahead to",
    "go-to-jail": "Bad luck! Go to",
    "jail-free": "Keep this. It gets you",
    "get": "The bank pays you",
    "get-each": "Each player pays you",
    "pay": "Pay the bank",
    "pay-each": "Pay each player",
    "repairs": "House {}, hotel {}",
}


def _roll(panel: "Panel", task: "Task") -> "Screen":
    state = panel.state
    doing = "again" if state.doubles else "to roll"
    return ask(panel, task, [banner(state, task.who, doing)], [roll_choice(panel, "Roll", _enter_dice)])


def _throw(panel: "Panel", task: "Task") -> "Screen":
    state = panel.state
    core = [Row(f"Rent is {task.amount} x the dice"), banner(state, task.who, "to roll")]
    return ask(panel, task, core, [roll_choice(panel, "Roll", _enter_dice)])


def _enter_dice(panel: "Panel") -> "Screen":
    name = panel.state.names[engine.prompt(panel.state).who]

    def show(place: int) -> list[Row]:
        first, second = _ROLLS[place]
        return [Row(name + " rolled"), Big(f"{first + second}" + (" double" if first == second else ""))]

    return Amount(show, _SEVEN, 0, len(_ROLLS) - 1, Choice("Go", _rolled))


def _rolled(panel: "Panel", place: int) -> None:
    dialogs.play(panel, Command("roll", items=_ROLLS[place]))


def _jail(panel: "Panel", task: "Task") -> "Screen":
    state = panel.state
    core = [banner(state, task.who, f"Jail {state.jailed[task.who] + 1}/{jail.TRIES}")]
    return ask(panel, task, core, [roll_choice(panel, "Roll", _enter_dice)] + _ways_out(panel, task.who))


def _fine(panel: "Panel", task: "Task") -> "Screen":
    return ask(panel, task, [banner(panel.state, task.who, "leaves")], _ways_out(panel, task.who))


def _ways_out(panel: "Panel", player: int) -> list[Choice]:
    state = panel.state
    fine = answer("Pay " + words.money(state, state.board.fine), "pay-fine")
    return [answer("Use card", "use-card"), fine] if state.jail_cards[player] else [fine]


def _card(panel: "Panel", task: "Task") -> "Screen":
    state = panel.state
    effect, numbers = cards.parse(task.why)
    end = cards.destination(state, task.who, task.why)
    sums = [words.money(state, number) for number in numbers]
    has = ("You have", words.cash(state, task.who))
    if end is not None:
        big, sums = Big(words.place(state, end)), [str(number) for number in numbers]
    elif effect == "repairs":
        big = Big(words.money(state, task.amount), "to pay for", "repairs")
    elif sums:
        big = Big(("+" if effect.startswith("get") else "") + sums[0], *has)
    else:
        big = Big("Jail" if effect == "go-to-jail" else "Out of Jail")
    label = "Pay" if effect in ("pay", "pay-each", "repairs") else "Go" if "to" in effect or end is not None else "Take"
    return ask(panel, task, [one_line(_CARD_WORDS[effect].format(*sums)), big], [answer(label, "read")])


def _tax(panel: "Panel", task: "Task") -> "Screen":
    state = panel.state
    percent = moves.percent_tax(state, task.who)
    choices = [
        answer("Flat " + words.money(state, task.amount), "tax", why="flat"),
        answer("10% " + words.money(state, percent), "tax", why="percent"),
    ]
    core = [Row("Flat or 10% of worth?"), banner(state, task.who, "pays tax")]
    return ask(panel, task, core, choices[::-1] if percent < task.amount else choices)


def _mortgaged(panel: "Panel", task: "Task") -> "Screen":
    state = panel.state
    choices = [
        answer("Keep " + words.money(state, mortgages.interest(state, task.space)), "keep"),
        answer("Pay off " + words.money(state, mortgages.lifting_cost(state, task.space)), "lift"),
    ]
    core = [one_line(words.place(state, task.space) + " mortgaged"), banner(state, task.who, "decides")]
    return ask(panel, task, core, choices)


def _raise(panel: "Panel", debt: "Task") -> "Screen":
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
        choices = [Choice("See a plan", _plan), estate.raise_choice("My own way", player), trade_choice(player)]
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


PROMPTS = {
    "roll": _roll,
    "throw": _throw,
    "jail": _jail,
    "fine": _fine,
    "card": _card,
    "tax": _tax,
    "mortgaged": _mortgaged,
    "raise": _raise,
}
