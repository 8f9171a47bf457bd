"""The grown-up code: a run of LEFT and RIGHT presses, kept in the settings."""

from os import urandom

from banker.rules.notes import Refused
from banker.ui import sounds
from banker.ui.screens import dialogs
from banker.ui.text.language import phrase, say
from banker.ui.widgets.amount import Amount
from banker.ui.widgets.dialog import Dialog
from banker.ui.widgets.entries import Secret
from banker.ui.widgets.going import BACK, HOME, show
from banker.ui.widgets.rows import Big, Row, heading, small
from banker.ui.widgets.screen import Choice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from banker.panel import Panel
    from banker.ui.widgets.going import Go
    from banker.ui.widgets.screen import Action, Screen

_SHORTEST = 4
_LONGEST = 10
_ABOUT = phrase(
    "The code guards fixes, house rules, going back and undoing a roll. If it is forgotten, a sum removes it."
)


def guarded(panel: "Panel", action: "Action", *args: "Any") -> "Go":
    """Take the action after the grown-up code, if one is set."""
    return show(_ask, action, args) if panel.settings.get("code", "") else show(action, *args)


def _entry(title: str, done: Choice, empty: Choice) -> "Screen":
    screen = Secret(title, _LONGEST, done, empty)
    screen.id, screen.about = "code-entry", say(_ABOUT)
    return screen


def _ask(panel: "Panel", action: "Action", args: "tuple[Any, ...]") -> "Screen":
    enter = Choice("enter", say("Enter"), _check, action, args)
    return _entry(say("Grown-up code"), enter, Choice("forgot", say("Forgot it"), _forgot))


def _check(panel: "Panel", action: "Action", args: "tuple[Any, ...]", presses: str) -> "Go":
    if presses != panel.settings.get("code", ""):
        raise Refused("wrong-code")
    panel.unlock()
    return BACK.then(action, *args)


def menu(panel: "Panel") -> "Screen":
    if panel.settings.get("code", ""):
        core = [Big(say("Code is on")), Row(say("It guards fixes, rules and undoing a roll."))]
        choices = [
            Choice("keep", say("Keep it"), dialogs.back),
            Choice("change", say("Change"), _choose),
            Choice("remove", say("Remove"), _set, ""),
        ]
    else:
        if panel.settings.get("code-forgotten"):
            why = say("Someone removed it as forgotten.")
        else:
            why = say("One can guard fixes, rules and undoing a roll.")
        core = [Big(say("No code")), Row(why)]
        choices = [Choice("close", say("Close"), dialogs.back), Choice("change", say("Set one"), _choose)]
    screen = Dialog(core, choices)
    screen.about = say(_ABOUT)
    return screen


def _cancel() -> Choice:
    return Choice("cancel", say("Cancel"), dialogs.back)


def _choose(panel: "Panel") -> "Screen":
    title = say("{least} to {most} presses", least=_SHORTEST, most=_LONGEST)
    return _entry(title, Choice("set", say("Set"), _repeat), _cancel())


def _repeat(panel: "Panel", presses: str) -> "Screen":
    if len(presses) < _SHORTEST:
        raise Refused("short-code")
    return _entry(say("The same again"), Choice("set", say("Set"), _compare, presses), _cancel())


def _compare(panel: "Panel", first: str, second: str) -> "Go":
    return _set(panel, first) if first == second else BACK.then(dialogs.refuse, "other-code")


def _set(panel: "Panel", presses: str, forgotten: bool = False) -> "Go":
    # Saved as one, so that no power cut leaves a code removed unseen.
    panel.settings.update({"code": presses, "code-forgotten": forgotten})
    rows: list[Row] = [Big(say("Code set") if presses else say("Code removed"), banner=True)]
    if forgotten:
        rows.append(Row(say("Someone said it was forgotten. Anyone can fix the game now.")))
    else:
        rows.append(Row(say("Keep it from the children.") if presses else say("Anyone can fix the game now.")))
    panel.sound(sounds.JAIL * 3 if forgotten else sounds.LEARNT)
    return HOME.then(dialogs.reading, rows)


def _forgot(panel: "Panel") -> "Screen":
    core = [Big(say("Forgot it?")), Row(say("A sum removes the code, with an alarm."))]
    return dialogs.confirm(core, Choice("yes", say("Try it"), _pose))


def _pose(panel: "Panel") -> "Go":
    first, second = urandom(2)
    return BACK.then(_sum, 23 + first % 77, 6 + second % 4)


def _sum(panel: "Panel", first: int, second: int) -> "Screen":
    head = [heading(say("What is {first} x {second}?", first=first, second=second)), small(say("One try at each sum"))]
    done = Choice("answer", say("Answer"), _mark, first * second)
    return Amount(lambda answer: head + [Big(str(answer))], 0, 0, 999, done, (100, 10, 1))


def _mark(panel: "Panel", right: int, answer: int) -> "Go":
    return _set(panel, "", True) if answer == right else BACK.then(dialogs.refuse, "wrong-sum")
