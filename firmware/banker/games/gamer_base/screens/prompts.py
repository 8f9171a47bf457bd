"""The prompts to roll and to pay."""

from banker.games.gamer_base.rules import numbers, turn
from banker.games.gamer_base.rules.commands import RollBoth, RollDie, Swap
from banker.games.gamer_base.rules.moves import MOVING
from banker.games.gamer_base.rules.state import as_gamer, character_name
from banker.games.gamer_base.screens import terms
from banker.games.gamer_base.screens.explained import detailed
from banker.rules.answers import find_answer
from banker.rules.commands import Pay, PayFine
from banker.rules.events import Paid
from banker.rules.notes import FLOOR
from banker.ui import cards, pictures
from banker.ui.screens.dialogs import banner
from banker.ui.screens.play.asking import answer, ask, in_brief, roll_choice, sum_due, waive_choices
from banker.ui.text import words
from banker.ui.text.language import say
from banker.ui.widgets.rows import STRIP, Big, Row, one_line, small
from banker.ui.widgets.screen import Choice, Safe

TYPE_CHECKING = False
if TYPE_CHECKING:
    from banker.games.gamer_base.rules.state import GamerState
    from banker.games.gamer_base.rules.tasks import ExtraDie, Prisoner
    from banker.panel import Panel
    from banker.rules.notes import Task
    from banker.rules.tasks import Bill, Debt, ToRoll
    from banker.ui.widgets.screen import Screen


def swap_id(character: str) -> str:
    return "swap:" + character


def swap_choices(state: "GamerState") -> list[Choice]:
    choices = []
    for character in turn.swaps(state):
        name, card = terms.character(state.board, character), cards.of_token(character_name(state.board, character))
        # Translators: A button: swap to that character.
        choice = answer(say("Be {name}", name=name), Swap(character), card, swap_id(character))
        choice.note = say("Swap to {name}", name=name)
        choices.append(detailed(choice, choice.note))
    return choices


def roll(panel: "Panel", task: "ToRoll") -> "Screen":
    state = as_gamer(panel.state)
    core = banner(state, task.player, say("one die") if task.player in state.skips else say("to roll"))
    return _begin_turn(panel, task, core, [roll_choice(panel, say("Roll"), RollBoth(), _enter_dice)])


def _begin_turn(panel: "Panel", task: "Task", core: Big, choices: list[Choice]) -> "Screen":
    """A turn with no choice takes two presses. If the last one's second went on a payment, its news gets no page."""
    screen = ask(panel, task, [core], choices)
    screen.player = task.player
    screen.brief = Row(core.text, f"{core.above} ({core.below})", STRIP)
    screen.spare_pages = int(not any(isinstance(event, Paid) and event.why == "rent" for event in panel.game.events))
    return screen


def extra_die(panel: "Panel", task: "ExtraDie") -> "Screen":
    purpose = say("One die, to move") if task.why in MOVING else say("One die, for coins")
    core = [small(purpose), banner(panel.state, task.player, say("to roll"))]
    return ask(panel, task, core, [Safe("roll", say("Roll"), enter_die)])


def jail(panel: "Panel", task: "Prisoner") -> "Screen":
    state = as_gamer(panel.state)
    mark = numbers.value(state, "jail-roll")
    label = say("Roll {mark}+", mark=mark) if mark < 6 else say("Roll {mark}", mark=mark)
    choices = [roll_choice(panel, label, RollDie(), enter_die)]
    if find_answer(state, PayFine):
        choices.append(answer(say("Pay {coins}", coins=state.board.fine), PayFine()))
    core = Big(words.token(state, task.token), say("in Jail"), words.cash(state, task.player), True)
    core.picture = pictures.of_token(state.board.tokens, state.token_name(task.token))
    return _begin_turn(panel, task, core, choices)


def debt_line(panel: "Panel", debt: "Debt") -> str:
    cause = terms.cause(panel, debt.why)
    if debt.creditor == FLOOR:
        return say("{cause}: drop", cause=cause)
    payee = words.party(panel.state, debt.creditor)
    if cause:
        return say("Pay {payee} ({cause})", payee=payee, cause=cause)
    if debt.why != "rent":
        return say("Pay {payee}", payee=payee)
    return (
        say("Pay {payee} (full set)", payee=payee) if debt.basis[0] == "set" else say("Pay {payee} (rent)", payee=payee)
    )


def pay(panel: "Panel", bill: "Bill") -> "Screen":
    state = panel.state
    card, cash = cards.of_deed(bill.space) if bill.why == "rent" else "", state.cash[bill.player]
    label = say("Pay") if cash >= bill.amount else say("Pay {coins}", coins=cash)
    core = [
        one_line(debt_line(panel, bill)),
        sum_due(state, bill.player, bill.amount, pictures.of_party(state, bill.creditor, bill.space)),
    ]
    screen = ask(panel, bill, core, [answer(label, Pay(), card)] + waive_choices(panel, bill), card)
    if card and bill.player == state.turn:
        due = say("Pay {payee} {coins}", payee=words.party(state, bill.creditor), coins=bill.amount)
        screen.brief = in_brief(state, bill.player, due, say("Rent {coins}", coins=bill.amount))
    return screen


def enter_die(panel: "Panel") -> "Screen":
    from banker.games.gamer_base.screens import real_dice

    return real_dice.enter_die(panel)


def _enter_dice(panel: "Panel") -> "Screen":
    from banker.games.gamer_base.screens import real_dice

    return real_dice.enter_dice(panel)
