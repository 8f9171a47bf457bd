"""What BACK offers at a prompt, and the names of steps. It is small, so that it loads at once."""

from banker.overlays import on_demand
from banker.rules.notes import Refused
from banker.session import events_of
from banker.ui import dialogs, news
from banker.ui.rows import Big, Row
from banker.ui.skin import skin_of
from banker.ui.widgets import Choice, Dialog

TYPE_CHECKING = False
if TYPE_CHECKING:
    from banker.rules.notes import Event
    from banker.rules.state import State
    from banker.ui.panel import Panel
    from banker.ui.widgets import Screen

ON_DEMAND = True
_TITLES = {
    "start": "The game began",
    "pay": "{who} paid {amount}",
    "pay:buy": "{who} bought",
    "pay:auction": "{who} won a bid",
    "pay:rent": "{who} paid rent",
    "decline": "{who} did not buy",
    "unsold": "Nobody bid",
    "bid": "{who} bid {amount}",
    "pass": "{who} passed",
    "claim": "{who} asked rent",
    "waive": "{who}: no rent",
    "trade": "{who} traded",
    "option": "A rule changed",
    "over": "The game ended",
    "fix": "A fix",
    "fix:money": "Fix: money",
    "fix:cash": "Fix: {who}'s cash",
    "fix:move": "Fix: moved {token}",
    "fix:jail": "Fix: into Jail",
    "fix:free": "Fix: out of Jail",
    "fix:owner": "Fix: a deed's owner",
    "fix:buildings": "Fix: buildings",
    "fix:mortgage": "Fix: a mortgage",
    "fix:jail-card": "Fix: a jail card",
    "fix:boss": "Fix: a boss card",
    "fix:turn": "Fix: whose turn",
    "fix:join": "A player joined",
    "fix:back": "Went back",
}


def offer(panel: "Panel") -> "Screen":
    journal = panel.game.journal
    step = journal.undoable()
    if not step:
        raise Refused("no-undo")
    events = events_of(step.events)
    choices = [Choice("Undo", on_demand("ui.undoing", "undo"), events), Choice("Keep it", dialogs.back)]
    if journal.redoable():
        choices.append(Choice("Redo", on_demand("ui.undoing", "redo")))
    core = [Big("Undo?"), Row(title(panel.state, events))]
    screen = Dialog(core, choices, left=("What", lambda: story(panel.state, events)))
    luck = " The same dice come again, so it buys no luck." if panel.state.options.get("dice") == "unit" else ""
    screen.about = "Undo takes back the last step." + (luck or " Redo brings it back.")
    return screen


def story(state: "State", events: "list[Event]") -> list[Row]:
    try:
        told = news.News(state, events).rows
    except IndexError:  # The log keeps the steps of a player whose joining was undone.
        told = []
    return [Row(row.text, row.right) for row in told] or [Row(title(state, events))]


def title(state: "State", events: "list[Event]") -> str:
    """A step's name, in one line."""
    if not events:
        return "Earlier play"
    event = events[0]
    template = news.look_up(event, skin_of(state.board).titles) or news.look_up(event, _TITLES) or "{who} chose"
    try:
        if event.kind == "roll":
            return f"{state.names[event.who]} rolled {sum(event.items) or 'the dice'}"
        return news.fill(state, template, event) if isinstance(template, str) else str(template(state, event))
    except IndexError:
        return "A late player's step"
