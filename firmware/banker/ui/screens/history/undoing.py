"""Undo and redo."""

from banker.rules.events import Decided, Fixed, OptionSet, SeatSet, WentBack
from banker.rules.notes import Refused
from banker.ui import sounds
from banker.ui.screens import dialogs
from banker.ui.screens.history import titles
from banker.ui.screens.play import catching_up, telling
from banker.ui.screens.settings import code
from banker.ui.text.language import say, say_count
from banker.ui.widgets.dialog import Aside, Dialog
from banker.ui.widgets.going import HOME
from banker.ui.widgets.rows import Big, Detail, Row
from banker.ui.widgets.screen import Choice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from banker.panel import Panel
    from banker.rules.notes import Event
    from banker.store.steps import Step
    from banker.ui.widgets.going import Go
    from banker.ui.widgets.screen import Screen


def offer(panel: "Panel") -> "Screen":
    """Undo and Redo are about different steps, so the question changes with the answer that is selected."""
    state, journal = panel.state, panel.game.journal
    step, redoable = journal.undoable(), journal.redoable()
    count, lucky, past = 1, False, None
    # The computer would only make the same moves again, so undo goes back through them to a person's.
    while step and _is_the_computers(panel, step):
        panel.progress(say("Looking back"))
        past = past or journal.past()
        lucky = lucky or catching_up.showed_luck(panel, state.game.read_events(step.events))
        step, count = past.step(step.standing_before) if step.standing_before else None, count + 1
    if not step:
        raise Refused("no-undo")
    undone = state.game.read_events(step.events)
    choices = [Choice("undo", say("Undo"), undo, undone, count, lucky), Choice("keep", say("Keep it"), dialogs.back)]
    question = Big(say("Undo?"), say_count("{count} step", "{count} steps", count) if count > 1 else "")
    choices[0].detail = choices[1].detail = [question, Row(titles.title(state, undone, panel.prompts))]
    screen = Dialog([Detail(4)], choices, left=_story(panel, "undone", undone))
    if redoable:
        redone = state.game.read_events(redoable.events)
        choices.append(Choice("redo", say("Redo"), redo))
        choices[2].detail = [Big(say("Redo?")), Row(titles.title(state, redone, panel.prompts))]
        screen.right = _story(panel, "redone", redone)
    screen.id = "undo"
    if state.options.get("dice") == "unit":
        screen.about = say("Undo takes back the last step. The same dice come again, so it is no way to cheat.")
    else:
        screen.about = say("Undo takes back the last step. Redo brings it back.")
    return screen


def _is_the_computers(panel: "Panel", step: "Step") -> bool:
    last = panel.state.game.read_events(step.events[-1:])
    return any(isinstance(event, Decided) and not event.joint for event in last)


def _story(panel: "Panel", id: str, events: "list[Event]") -> Aside:
    # Translators: A hint of a few letters: what that step was.
    return Aside(id, say("What"), lambda: titles.story(panel.state, events, panel.prompts))


def _took_the_code(panel: "Panel", events: "list[Event]") -> bool:
    """What took the grown-up code to do takes it to undo or redo."""
    guarded = (Fixed, WentBack, OptionSet, SeatSet) + panel.prompts.guarded_events
    return any(isinstance(event, guarded) for event in events)


def redo(panel: "Panel") -> "Go":
    step = panel.game.journal.redoable()
    if not step:
        raise Refused("no-redo")
    if _took_the_code(panel, panel.state.game.read_events(step.events)):
        return code.guarded(panel, _redo)
    return _redo(panel)


def _redo(panel: "Panel") -> "Go":
    panel.progress(say("Putting it back"))
    panel.game.redo()
    while (step := panel.game.journal.redoable()) and _is_the_computers(panel, step):
        panel.progress(say("Putting it back"))
        panel.game.redo(True)
    return announce(panel)


def undo(panel: "Panel", events: "list[Event]", count: int, lucky: bool) -> "Go":
    """`events` are of the oldest of these steps. `lucky` says whether a later one showed dice or a card."""
    lucky = lucky or catching_up.showed_luck(panel, events)
    if lucky or _took_the_code(panel, events):
        return code.guarded(panel, _undo, count, lucky)
    return _undo(panel, count, lucky)


def _undo(panel: "Panel", count: int, lucky: bool) -> "Go":
    for done in range(count):
        # Even one step takes over a quarter of a second if the flash must be erased for it.
        panel.progress(say("Putting it back"), done, count)
        panel.game.undo(done > 0)
    panel.sound(sounds.UNDO * 2 if lucky else sounds.UNDO)
    return announce(panel)


def announce(panel: "Panel") -> "Go":
    panel.menus.after_rewind(panel, panel.game.backlog.earlier[-1])
    return HOME.then(telling.receipt, ())
