"""Undo and redo, with what each means for the real board."""

from banker.rules.notes import Refused
from banker.rules.state import FREE
from banker.session import events_of
from banker.ui import dialogs, sounds, words
from banker.ui.rows import Big, Row, heading, small
from banker.ui.undo_offer import title
from banker.ui.widgets import Choice, Dialog

TYPE_CHECKING = False
if TYPE_CHECKING:
    from banker.rules.notes import Event
    from banker.rules.state import State
    from banker.ui.panel import Panel
    from banker.ui.widgets import Action, Screen

ON_DEMAND = True

_CHANCE = ("roll", "draw", "card", "die", "fight")  # Someone has seen what these brought.
_GROWN_UP = ("fix", "option", "correct")  # What took the code to do takes it to undo or redo.


def _guard(panel: "Panel", events: "list[Event]", kinds: tuple[str, ...], action: "Action") -> None:
    if any(event.kind in kinds for event in events):
        dialogs.guarded(panel, action, events)
    else:
        action(panel, events)


def redo(panel: "Panel") -> None:
    step = panel.game.journal.redoable()
    if not step:
        raise Refused("no-redo")
    _guard(panel, events_of(step.events), _GROWN_UP, _redo)


def _redo(panel: "Panel", events: "list[Event]") -> None:
    before = panel.state
    panel.game.redo()
    announce(panel, "Redone", events, before)


def board_list(panel: "Panel") -> "Screen":
    state = panel.state
    empty = state.game.blank(state.board, state.names)
    return dialogs.reading(panel, [heading("Set up the board")] + _changes(panel, empty, state, True))


def welcome_back(panel: "Panel") -> "Screen":
    state = panel.state
    core = [Big("Welcome back"), Row(words.count(len(state.players()), "player"))]
    choices = [Choice("Play on", play_on)]
    if state.board.spaces:
        core[1].text += f", round {state.round + 1}"
        choices.append(Choice("Set up board", board_list))
    return Dialog(core, choices)


def play_on(panel: "Panel") -> None:
    panel.home()
    panel.settings.set("stopped", False)


def undo(panel: "Panel", events: "list[Event]") -> None:
    _guard(panel, events, _CHANCE + _GROWN_UP, _undo)


def _undo(panel: "Panel", events: "list[Event]") -> None:
    before = panel.state
    panel.game.undo()
    seen = any(event.kind in _CHANCE for event in events)
    announce(panel, "Luck undone" if seen else "Undone", events, before)
    panel.sound(sounds.UNDO + sounds.UNDO if seen else sounds.UNDO)


def announce(panel: "Panel", what: str, events: "list[Event]", before: "State") -> None:
    state = panel.state
    lines = [Big(what, inverse=True), small(title(state, events))] + _changes(panel, before, state, False)
    for player, cash in enumerate(state.cash):
        if [cash] != before.cash[player : player + 1]:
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
            or token >= len(before.at)
            or player in before.out
            or (name, space, jailed) != (before.token_name(token), before.at[token], before.jailed[token] != FREE)
        ):
            if not every_token and token < len(before.at) and name != before.token_name(token):
                lines.append(Row(f"Take {before.token_name(token)} off"))
            lines.append(Row(f"Put {name} in Jail" if jailed else f"Put {name} on {words.place(after, space)}"))
    lines += [Row(f"Take {before.token_name(token)} off") for token in range(len(after.at), len(before.at))]
    lines += panel.handbook.board_changes(before, after)
    for owner in range(-1, len(after.names)):
        moved = [words.place(after, deed) for deed in after.deeds(owner) if before.owner[deed] != owner]
        if moved:
            lines.append(Row(f"{words.party(after, owner)} gets {words.listed(moved)}"))
    return lines
