"""Undo, redo and the log, with what each means for the real board."""

from banker.rules.notes import Refused
from banker.rules.state import FREE
from banker.session import events_of
from banker.ui import dialogs, news, sounds, words
from banker.ui.menu import Menu
from banker.ui.rows import Big, Row, heading, small
from banker.ui.skin import handbook_of
from banker.ui.widgets import Choice, Dialog

TYPE_CHECKING = False
if TYPE_CHECKING:
    from banker.rules.notes import Event
    from banker.rules.state import State
    from banker.ui.panel import Panel
    from banker.ui.widgets import Screen

ON_DEMAND = True

_LOG_PAGE = 12
_CHANCE = ("roll", "card", "die", "fight")  # Someone has seen what these brought.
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
}


def offer(panel: "Panel") -> "Screen":
    journal = panel.game.journal
    step = journal.undoable()
    if not step:
        raise Refused("no-undo")
    events = events_of(step.events)
    choices = [Choice("Undo", _undo, events), Choice("Keep it", dialogs.back)]
    if journal.redoable():
        choices.append(Choice("Redo", redo))
    core = [Big("Undo?"), Row(title(panel.state, events))]
    return Dialog(core, choices, left=("What", lambda: _story(panel.state, events)))


def redo(panel: "Panel") -> None:
    if not panel.game.journal.redoable():
        raise Refused("no-redo")
    before = panel.state
    panel.game.redo()
    _announce(panel, "Redone", panel.game.events, before)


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


def board_list(panel: "Panel") -> "Screen":
    state = panel.state
    empty = state.game.blank(state.board, state.names)
    return dialogs.reading(panel, [heading("Set up the board")] + _changes(panel, empty, state, True))


def welcome_back(panel: "Panel") -> "Screen":
    state = panel.state
    core = [Big("Welcome back"), Row(f"{words.count(len(state.players()), 'player')}, round {state.round + 1}")]
    return Dialog(core, [Choice("Play on", play_on), Choice("Set up board", board_list)])


def play_on(panel: "Panel") -> None:
    panel.home()
    panel.settings.set("stopped", False)


def _undo(panel: "Panel", events: "list[Event]") -> None:
    before = panel.state
    panel.game.undo()
    seen = any(event.kind in _CHANCE for event in events)
    _announce(panel, "Luck undone" if seen else "Undone", events, before)
    panel.sound(sounds.UNDO + sounds.UNDO if seen else sounds.UNDO)


def _announce(panel: "Panel", what: str, events: "list[Event]", before: "State") -> None:
    state = panel.state
    lines = [Big(what, inverse=True), small(title(state, events))] + _changes(panel, before, state, False)
    for player, cash in enumerate(state.cash):
        if cash != before.cash[player]:
            lines.append(Row(state.names[player] + " has", words.cash(state, player)))
    panel.home()
    panel.open(dialogs.reading, lines)


def _changes(panel: "Panel", before: "State", after: "State", every_token: bool) -> list[Row]:
    lines = []
    for token, space in enumerate(after.at):
        name, player = after.token_name(token), after.token_owner(token)
        jailed = after.jailed[token] != FREE
        if player in after.out:
            if player not in before.out and not every_token:
                lines.append(Row(f"Take {name} off"))
        elif (
            every_token
            or player in before.out
            or (name, space, jailed) != (before.token_name(token), before.at[token], before.jailed[token] != FREE)
        ):
            lines.append(Row(f"Put {name} in Jail" if jailed else f"Put {name} on {words.place(after, space)}"))
    lines += panel.handbook.board_changes(before, after)
    for owner in range(-1, len(after.names)):
        moved = [words.place(after, deed) for deed in after.deeds(owner) if before.owner[deed] != owner]
        if moved:
            lines.append(Row(f"{words.party(after, owner)} gets {words.listed(moved)}"))
    return lines


def _story(state: "State", events: "list[Event]") -> list[Row]:
    return [Row(row.text, row.right) for row in news.News(state, events).rows] or [Row(title(state, events))]


def _log_entry(panel: "Panel", done: str, events: "list[Event]") -> "Screen":
    return dialogs.reading(panel, [heading(done or "What happened")] + _story(panel.state, events))


def _older(panel: "Panel", before: int) -> None:
    """In place of the newer page, so that a long log never piles up in memory."""
    panel.back()
    panel.open(log, before)


def title(state: "State", events: "list[Event]") -> str:
    """A step's name, in one line."""
    if not events:
        return "Earlier play"
    event = events[0]
    template = news.look_up(event, handbook_of(state.board).titles) or news.look_up(event, _TITLES) or "{who} chose"
    if event.kind == "roll":
        return f"{state.names[event.who]} rolled {sum(event.items) or 'the dice'}"
    return news.fill(state, template, event)
