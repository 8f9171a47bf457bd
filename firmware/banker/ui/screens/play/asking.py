"""The parts that every prompt is made of: the last step's news above, the question below."""

from banker.rules import dice
from banker.rules.answers import find_answer
from banker.rules.commands import Waive
from banker.rules.events import Decided
from banker.rules.notes import BANK, EACH, NOWHERE
from banker.ui import pictures
from banker.ui.screens import dialogs
from banker.ui.screens.play import news, telling
from banker.ui.text import words
from banker.ui.text.language import phrase, say
from banker.ui.widgets.dialog import Aside, Dialog
from banker.ui.widgets.rows import STRIP, Big, Row, heading
from banker.ui.widgets.screen import Choice, Safe

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from banker.panel import Panel
    from banker.rules.notes import Command, Task
    from banker.rules.state import State
    from banker.rules.tasks import Debt
    from banker.ui.widgets.going import Go
    from banker.ui.widgets.screen import Action, Screen


def ask(panel: "Panel", task: "Task", core: "Sequence[Row]", choices: list[Choice], wanted: str = "") -> Dialog:
    prompts = panel.prompts
    prompts.add_answers(panel, task, choices)
    own = prompts.left_aside(panel)
    if own:
        left = Aside(own.id, own.label, lambda: _with_balances(panel, own.rows()))
    else:
        left = Aside("cash", say("Cash"), lambda: _balances(panel))
    screen = Dialog(core, choices, telling.rows_for_prompt(panel, core), left)
    if panel.game.backlog.action == "do" and panel.game.events:
        last = panel.game.events[-1]
        label = say("Why?") if isinstance(last, Decided) and last.why else say("More")
        screen.right = Aside("story", label, lambda: telling.reason(panel, last) + _whole_story(panel))
    if not panel.game.backlog.told_apart:
        screen.scene = telling.scene(panel)
    screen.wanted = wanted
    screen.has_news = True
    screen.has_long_lead = prompts.has_long_news
    return screen


def _whole_story(panel: "Panel") -> list[Row]:
    told = telling.news_of(panel).with_balances(BANK)
    return [Row(row.text, row.right) for row in told] or [Row(say("Nothing more to tell"))]


def _with_balances(panel: "Panel", rows: list[Row]) -> list[Row]:
    return rows if any(row.purse >= 0 for row in rows) else rows + _balances(panel)


def _balances(panel: "Panel") -> list[Row]:
    state = panel.state
    if state.pot:
        note = say("Pot {sum}", sum=words.figure(state, state.pot))
    else:
        note = say("Round {round}", round=state.round_number()) if state.game.has_board else ""
    rows = [Row(words.party(state, player), words.cash(state, player)) for player in state.players()]
    return [heading(say(panel.prompts.cash_name), note)] + rows


def answer(label: str, command: "Command", card: str = "", id: str = "") -> Choice:
    """Unless it is given another, its id is the command's kind."""
    return Safe(id or command.ROW[0], label, dialogs.play, command, card=card)


def roll_choice(panel: "Panel", label: str, roll: "Command", enter: "Action") -> Choice:
    """`enter` opens the screen that takes the family's own dice."""
    if panel.roll_is_held:
        return Choice("wait", say("Wait..."), dialogs.home)
    return Safe("roll", label, enter) if dice.are_real(panel.state) else answer(label, roll, id="roll")


def sum_due(state: "State", player: int, amount: int, picture: str = "") -> Big:
    """`picture` shows what the money is for, or whom."""
    name, cash = words.party(state, player), words.cash(state, player)
    if player != state.turn:
        # Translators: Two notes of 13 letters beside a name: what they pay, and what they have.
        row = Big(name, say("pays {sum}", sum=words.figure(state, amount)), say("has {cash}", cash=cash), True)
    else:
        nameless = phrase("I have") if state.level_of(player) else phrase("You have")
        row = Big(words.money(state, amount), say("{name} has", name=name) if len(name) < 9 else say(nameless), cash)
    row.purse, row.picture = player, pictures.of_party(state, player) if row.banner else picture
    return row


def in_brief(state: "State", player: int, due: str, shorter: str = "") -> Row:
    """What is to be paid, and the payer's cash, as a dialog's `brief`."""
    sentence = phrase("I have {cash}") if state.level_of(player) else phrase("You have {cash}")
    has = say(sentence, cash=words.cash(state, player))
    return Row(due if len(due + has) < words.LETTERS else shorter or due, has, STRIP)


def debt_parts(panel: "Panel", debt: "Debt") -> tuple[str, str]:
    """To whom it is owed, and what for."""
    state = panel.state
    payee = state.game.payee(state, debt.why) if debt.creditor == BANK else debt.creditor
    if debt.basis:
        # Translators: {basis} is what a rent goes by, such as "full set", "a hotel" or "2 houses".
        reason = say("for {basis}", basis=panel.prompts.rent_basis(state, debt.basis))
    else:
        reason = news.purpose(state, panel.prompts, debt.why, debt.space)
    # Translators: As {payee} in "Pay {payee} {reason}" and "Owes {payee} {reason}".
    return say("owed to|everyone") if payee == EACH else words.party(state, payee), reason


def owes_line(panel: "Panel", debt: "Debt") -> str:
    payee, reason = debt_parts(panel, debt)
    # Translators: {reason} is whole, with its preposition, such as "for a card".
    return say("Owes {payee} {reason}", payee=payee, reason=reason)


def waive_choices(panel: "Panel", debt: "Debt") -> list[Choice]:
    return [Choice("waive", say("No rent"), _confirm_waiver, debt)] if find_answer(panel.state, Waive) else []


def _confirm_waiver(panel: "Panel", rent: "Debt") -> "Screen":
    state = panel.state
    question = say(
        "Let {name} off the {sum} rent?", name=words.party(state, rent.player), sum=words.money(state, rent.amount)
    )
    core = [dialogs.banner(state, rent.creditor, say("decides")), Row(question)]
    return dialogs.confirm(core, answer(say("Yes"), Waive(), id="yes"))


def trade_choice(player: int, deed: int = NOWHERE) -> Choice:
    return Choice("trade", say("Trade"), _trade, player, deed)


def _trade(panel: "Panel", player: int, deed: int) -> "Go":
    from banker.ui.screens.business import trading

    return trading.begin(panel, player, deed)
