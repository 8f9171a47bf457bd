"""The log of every step."""

from banker.rules.notes import Refused
from banker.ui.screens import dialogs
from banker.ui.screens.fix import going_back
from banker.ui.screens.history import titles
from banker.ui.screens.play import telling
from banker.ui.screens.settings import code
from banker.ui.text.language import phrase, say
from banker.ui.widgets.amount import Amount
from banker.ui.widgets.dialog import Dialog
from banker.ui.widgets.going import close
from banker.ui.widgets.menu import Menu
from banker.ui.widgets.rows import Big, heading
from banker.ui.widgets.screen import Choice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from banker.panel import Panel
    from banker.rules.notes import Event
    from banker.ui.widgets.going import Go
    from banker.ui.widgets.screen import Screen


_PAGE = 12
_LOG = "log"
_ACTIONS = {"undo": phrase("Undone"), "redo": phrase("Redone")}


def log(panel: "Panel", before: int | None = None) -> "Screen":
    state = panel.state
    steps = panel.game.journal.log(_PAGE, before)
    choices = []
    for step in steps:
        events = state.game.read_events(step.events)
        name, done = titles.title(state, events, panel.prompts), say(_ACTIONS.get(step.action, ""))
        label, note = name, say("Step {number}, minute {minute}", number=step.number, minute=step.played // 60)
        if done:
            label, note = f"** {done} **", name
        args = (done, events, step.number, step.standing_before)
        choices.append(Choice(f"step:{step.number}", label, _entry, *args, note=note))
    oldest = steps[-1].number if steps else before
    if oldest and len(steps) == _PAGE:
        choices.append(Choice("jump", say("Jump to a step"), _ask_step, steps[0].number))
        choices.append(Choice("older", say("Older..."), _older, oldest))
    elif oldest:
        why = say("Dropped to make room")
        choices.append(Choice("dropped", say("No older steps"), dialogs.refuse, "dropped", note=why))
    if not choices:
        raise Refused("no-undo")
    screen = Menu([heading(say("Log"), say("newest first"))], choices, verb=say("Read"), browsing=True)
    screen.id = _LOG
    screen.about = say("Every step is kept, undone ones too. Open one to read it, or to go back to just before it.")
    return screen


def _entry(panel: "Panel", done: str, events: "list[Event]", number: int, standing: int) -> "Screen":
    choices = [dialogs.done()]
    if number:
        choices.append(Choice("go-back", say("Go back"), code.guarded, going_back.offer, number - 1, standing))
    story = titles.story(panel.state, events, panel.prompts) + (telling.reason(panel, events[-1]) if events else [])
    screen = Dialog([], choices, [heading(done or say("What happened"))] + story)
    screen.id = "log-entry"
    return screen


def _ask_step(panel: "Panel", newest: int) -> "Screen":
    title, done = heading(say("Jump to")), Choice("jump", say("Jump"), _jump)
    return Amount(
        lambda number: [title, Big(say("step {number}", number=number))], newest, 0, newest, done, (10, 100, 1000)
    )


def _jump(panel: "Panel", number: int) -> "Go":
    return _older(panel, number + 1)


def _older(panel: "Panel", before: int) -> "Go":
    """In place of the newer page, so that a long log never piles up in memory."""
    return close(_LOG).then(log, before)
