"""Checking the unverified numbers against the family's own board. An answer is kept for later games too."""

from banker.rules.gamer import numbers
from banker.rules.notes import Command, Refused
from banker.ui import dialogs, words
from banker.ui.amount import Amount
from banker.ui.menu import Menu
from banker.ui.rows import Big, Row, heading, small
from banker.ui.widgets import Choice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from banker.rules.gamer.state import GamerState
    from banker.ui.panel import Panel
    from banker.ui.widgets import Screen

ON_DEMAND = True

_ABOUT = "These numbers are my best guess. Change any that differ on your board."
_JAIL = {"fine": "Jail fine", "jail-roll": "Roll to leave Jail", "jail-tries": "Tries in Jail"}


def describe(state: "GamerState", name: str, number: int) -> str:
    return f"{_title(name)}: {_shown(name, number)}"


def menu(panel: "Panel", names: "Sequence[str]" = ()) -> "Screen":
    state = panel.state
    checked = panel.settings.get("numbers-" + state.board.id, {})
    choices = []
    for name in names or numbers.names(state.board):
        shown = _shown(name, numbers.value(state, name))
        note = "Checked" if name in checked else "Not checked yet"
        choices.append(Choice(_title(name), ask, name, False, right=shown, note=note))
    screen = Menu([heading("Board numbers")], choices, verb="Change")
    screen.about = _ABOUT
    return screen


def ask(panel: "Panel", name: str, just_used: bool) -> "Screen":
    state = panel.state
    kind, _, which = name.partition(":")
    example = ""
    if kind == "side":
        example = "After " + words.place(state, int(which) * numbers.SIDE + 1)
    elif which:
        example = "As on " + next(space.short for space in state.board.spaces if space.group == which)
    low, high = numbers.limits(name)
    screen = Amount(
        lambda number: [small("On your board?"), Row(_title(name)), small(example), Big(_shown(name, number))],
        numbers.value(state, name),
        low,
        high,
        Choice("Keep", _keep, name, just_used),
    )
    screen.about = _ABOUT
    return screen


def _title(name: str) -> str:
    kind, _, which = name.partition(":")
    if kind == "side":
        return f"First on side {int(which) + 1}"
    return _JAIL.get(name) or f"{which[0].upper()}{which[1:].replace('_', ' ')} {kind}"


def _shown(name: str, number: int) -> str:
    return ("Star" if number else "Pipe") if name.startswith("side") else str(number)


def _keep(panel: "Panel", name: str, just_used: bool, number: int) -> None:
    game = panel.game
    key = "numbers-" + game.board.id
    checked = dict(panel.settings.get(key, {}))
    checked[name] = number
    panel.settings.set(key, checked)
    if number == numbers.value(panel.state, name) or game.state.winners:
        panel.back()
        return
    # The step that used the wrong number is taken back and played again. The same dice come.
    again = None
    if just_used and not name.startswith("price") and game.journal.undoable():
        again = game.command
        game.undo()
    try:
        panel.play(Command("correct", amount=number, why=name))
        if again:
            panel.play(again)
    except Refused:
        pass  # The corrected board no longer allows that step, so it stays undone.
    finally:
        if just_used:
            panel.home()
        else:
            panel.back()


def correct(panel: "Panel", name: str) -> None:
    dialogs.guarded(panel, _correct, name)


def _correct(panel: "Panel", name: str) -> "Screen":
    if name in ("", "fine"):
        return menu(panel, numbers.JAIL if name else ())
    return ask(panel, name, True)
