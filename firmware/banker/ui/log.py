"""The log of every step."""

from banker.rules.notes import Refused
from banker.session import events_of
from banker.ui import dialogs
from banker.ui.menu import Menu
from banker.ui.rows import heading
from banker.ui.undo_offer import story, title
from banker.ui.widgets import Choice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from banker.rules.notes import Event
    from banker.ui.panel import Panel
    from banker.ui.widgets import Screen

ON_DEMAND = True
_LOG_PAGE = 12


def log(panel: "Panel", before: int | None) -> "Screen":
    state = panel.state
    steps = panel.game.journal.log(_LOG_PAGE, before)
    choices = []
    for step in steps:
        events = events_of(step.events)
        name = title(state, events)
        done = {"undo": "Undone", "redo": "Redone"}.get(step.action)
        note = name if done else f"Step {step.number}, minute {step.played // 60}"
        choices.append(Choice(f"** {done} **" if done else name, _log_entry, done or "", events, note=note))
    if len(steps) == _LOG_PAGE and steps[-1].number:
        choices.append(Choice("Older...", _older, steps[-1].number))
    if not choices:
        raise Refused("no-undo")
    return Menu([heading("Log", "newest first")], choices, verb="Read", browsing=True)


def _log_entry(panel: "Panel", done: str, events: "list[Event]") -> "Screen":
    return dialogs.reading(panel, [heading(done or "What happened")] + story(panel.state, events))


def _older(panel: "Panel", before: int) -> None:
    """In place of the newer page, so that a long log never piles up in memory."""
    panel.back()
    panel.open(log, before)
