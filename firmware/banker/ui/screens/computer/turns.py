"""The prompt in a game with a computer seat. Each of its moves waits for a press, and is then told like anyone's."""

from banker.computer.decisions import ByHand, Proposal
from banker.rules import engine
from banker.rules.commands import Claim, Finish
from banker.ui.screens import dialogs
from banker.ui.screens.play import prompts, telling
from banker.ui.screens.play.asking import answer, ask
from banker.ui.text import words
from banker.ui.text.language import phrase, say
from banker.ui.widgets.dialog import Aside, Dialog
from banker.ui.widgets.rows import MINOR, STRIP, Row
from banker.ui.widgets.screen import Choice, Safe

TYPE_CHECKING = False
if TYPE_CHECKING:
    from banker.computer.decisions import Decision
    from banker.panel import Panel
    from banker.ui.widgets.screen import Screen


def current(panel: "Panel") -> "Screen":
    state, computer = panel.state, panel.computer
    task, decision = engine.prompt(state), computer.decide(state)
    if not decision:
        if isinstance(task, computer.aloud):
            from banker.ui.screens.computer import auction

            return auction.prompt(panel)
        return prompts.current(panel)
    command = decision.command
    is_claim = isinstance(command, Claim)
    if isinstance(command, ByHand) or (isinstance(task, computer.shown) and not is_claim):
        screen = prompts.current(panel)
        assert isinstance(screen, Dialog)
    else:
        core = dialogs.banner(state, decision.player, say("computer"))
        screen = ask(panel, task, [core], [])
        screen.brief = Row(core.text, f"{core.above} {core.below}", STRIP)
    choices = screen.choices
    kept = [choice for choice in choices if choice.id.split(":")[0] in panel.prompts.table_answers]
    if all(state.level_of(player) for player in state.players()):  # Nobody need sit through the rest.
        kept.append(answer(say("Finish"), Finish()))
    if isinstance(command, ByHand):
        own = [choice for choice in choices if choice.id in (command.choice, "wait")]
        screen.choices = own + kept if own else choices
        plea = phrase("Please roll for {name}") if screen.choice("roll") else phrase("Please do this for {name}")
        screen.lead = list(screen.lead) + [Row(say(plea, name=words.party(state, task.player)), rank=MINOR)]
        return screen
    if panel.roll_is_held and not is_claim:
        go_on = Choice("wait", say("Wait..."), dialogs.home)
    elif isinstance(command, Proposal):
        go_on = Safe("go-on", say("See its offer"), _offer, decision)
    else:
        go_on = answer(say("Go on"), decision, id="go-on")
    screen.id, screen.wanted, screen.index, screen.choices = "prompt:computer", "", 0, [go_on] + kept
    screen.about = say("I play this seat, and you move its token. After my move, Why? gives my reason.")
    return screen


def _offer(panel: "Panel", decision: "Decision") -> "Screen":
    from banker.ui.screens.business import trading

    assert isinstance(decision.command, Proposal)
    trade = decision.command.trade
    no, yes = [decision.replaced({"command": Proposal(trade, taken), "alone": False}) for taken in (False, True)]
    screen = trading.agreement(panel, trade.second, trade.first, answer(say("Yes"), yes, id="yes"))
    screen.id, screen.choices = "offer", [answer(say("No"), no, id="no"), screen.choices[1]]
    screen.right = Aside("why", say("Why?"), lambda: telling.reason(panel, decision))
    screen.about = say("I offer this trade. If you say no, I leave you alone for a few rounds.")
    return screen
