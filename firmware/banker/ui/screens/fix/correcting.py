"""Checking a game's unverified numbers against the family's own board. An answer is kept for later games too."""

from banker.rules import engine
from banker.rules.corrections import Correct
from banker.rules.events import Decided
from banker.store import changes
from banker.store.errors import SaveFailed
from banker.ui.screens.play import telling
from banker.ui.text import words
from banker.ui.text.language import phrase, say
from banker.ui.widgets.amount import Amount
from banker.ui.widgets.dialog import Dialog
from banker.ui.widgets.going import HOME, back_to, show
from banker.ui.widgets.menu import Menu
from banker.ui.widgets.rows import Big, Row, heading, small
from banker.ui.widgets.screen import Choice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from banker.panel import Panel
    from banker.rules.board import Board
    from banker.rules.notes import Command, Event
    from banker.rules.state import State
    from banker.ui.widgets.going import Go
    from banker.ui.widgets.screen import Screen

_ABOUT = phrase("These numbers are my best guess. Change any that differ on your board.")
_LIST = "numbers"
_REPLACED = "-replaced"


class Numbers:
    """What a game lets a family correct. A deed's number is named `price:SPACE` or `rent:SPACE`."""

    def names(self, board: "Board") -> list[str]:
        raise NotImplementedError

    def value(self, state: "State", name: str) -> int:
        raise NotImplementedError

    def limits(self, name: str) -> tuple[int, int]:
        raise NotImplementedError

    def title(self, state: "State", name: str) -> str:
        raise NotImplementedError

    def command_to_repeat(self, state: "State", events: "Sequence[Event]", names: list[str]) -> "Command | None":
        """That of the step with these events, if it acted on one of the numbers."""
        raise NotImplementedError

    def deeds_of(self, board: "Board", name: str) -> list[int]:
        """Those whose price or rent this is."""
        return [int(name.split(":")[1])]

    def look_up(self, board: "Board", checked: dict[str, int], name: str) -> int | None:
        return checked.get(name)

    def shown(self, name: str, number: int) -> str:
        return str(number)

    def example(self, state: "State", name: str) -> str:
        """Where to look on the board, if the title does not say."""
        return ""

    def why_limited(self, name: str) -> str:
        low, high = self.limits(name)
        return say("It can be {low} to {high}.", low=low, high=high)


def menu(panel: "Panel", numbers: Numbers, names: "Sequence[str]" = ()) -> "Screen":
    state = panel.state
    choices = []
    for name in names or numbers.names(state.board):
        number, checked = numbers.value(state, name), _checked(panel, numbers, name)
        if checked is None or checked == number:
            note = say("Not checked yet") if checked is None else say("Checked")
        elif state.winners:
            number, note = checked, say("Checked, for next game")
        else:
            note = say("But your board has {value}", value=numbers.shown(name, checked))
        title, value = numbers.title(state, name), numbers.shown(name, number)
        choices.append(Choice("number:" + name, title, ask, numbers, name, False, right=value, note=note))
    screen = Menu([heading(say("Board numbers"))], choices, verb=say("Change"))
    screen.id, screen.about = _LIST, say(_ABOUT)
    return screen


def ask(panel: "Panel", numbers: Numbers, name: str, from_prompt: bool) -> "Screen":
    state = panel.state
    head = [small(say("On your board?")), Row(numbers.title(state, name)), small(numbers.example(state, name))]
    checked = _checked(panel, numbers, name)
    low, high = numbers.limits(name)
    screen = Amount(
        lambda number: head + [Big(numbers.shown(name, number))],
        numbers.value(state, name) if checked is None else checked,
        low,
        high,
        Choice("keep", say("Keep"), _entered, numbers, name, from_prompt),
    )
    screen.id, screen.about = "number:" + name, say(_ABOUT)
    screen.why_low = screen.why_high = numbers.why_limited(name)
    return screen


def _key(panel: "Panel") -> str:
    """In the settings."""
    return "numbers-" + panel.state.board.id


def _checked(panel: "Panel", numbers: Numbers, name: str) -> int | None:
    """What the family has said, in this game or another."""
    return numbers.look_up(panel.state.board, panel.settings.get(_key(panel), {}), name)


def _entered(panel: "Panel", numbers: Numbers, name: str, from_prompt: bool, number: int) -> "Go":
    """The two deeds of a colour are often alike, but need not be."""
    state, kind = panel.state, name.split(":")[0]
    deeds = numbers.deeds_of(state.board, name)
    for partner in state.board.set_of(deeds[0]) if len(deeds) == 1 else ():
        other = f"{kind}:{partner}"
        if other != name and _checked(panel, numbers, other) is None and numbers.value(state, other) != number:
            return show(_ask_of_partner, numbers, name, partner, number, from_prompt)
    return _keep(panel, numbers, [f"{kind}:{deed}" for deed in deeds] or [name], number, from_prompt)


def _ask_of_partner(
    panel: "Panel", numbers: Numbers, name: str, partner: int, number: int, from_prompt: bool
) -> "Screen":
    kind = name.split(":")[0]
    if kind == "price":
        question = say("Is its price {number} too?", number=number)
    else:
        question = say("Is its rent {number} too?", number=number)
    choices = [
        Choice("yes", say("Yes"), _keep, numbers, [name, f"{kind}:{partner}"], number, from_prompt),
        Choice("no", say("No"), _keep, numbers, [name], number, from_prompt),
    ]
    screen = Dialog([Big(words.place(panel.state, partner)), Row(question)], choices)
    screen.id = "partner-too"
    return screen


def _keep(panel: "Panel", numbers: Numbers, names: list[str], number: int, from_prompt: bool) -> "Go":
    before = panel.state
    changed = [name for name in names if numbers.value(before, name) != number and not before.winners]
    onward = HOME if from_prompt else back_to(_LIST)
    if changed:
        correction = Correct(changed[0], number, changed[1:])
        again = numbers.command_to_repeat(before, panel.game.events, changed)
        again = _as_before(panel, again) if again and _may_repeat(panel, correction, again) else None
        try:
            if again:
                panel.game.undo()
            panel.play(correction)
            if again:
                panel.play(again)
        except SaveFailed:
            panel.go(HOME)  # It tells how far this got.
            raise
        onward = HOME if again or from_prompt else onward.then(telling.receipt, ())
    try:
        _remember(panel, numbers, before, names, number)
    except SaveFailed:
        panel.go(onward)  # The game has changed all the same.
        raise
    return onward


def _may_repeat(panel: "Panel", correction: Correct, again: "Command") -> bool:
    """Whether the newest step can be played again after the correction. The same dice will come."""
    game = panel.game
    step = game.journal.undoable()
    if not step:
        return False
    earlier = game.state.game.restore(game.board, changes.apply(game.journal.state, step.changes, True))
    return not engine.refusal(engine.apply(earlier, correction)[0], again)


def _as_before(panel: "Panel", again: "Command") -> "Command":
    """A step of the computer's stays its own. A reason that names a sum may no longer be true."""
    last = panel.game.events[-1]
    if not isinstance(last, Decided):
        return again
    from banker.computer.decisions import Decision

    decision = Decision(again, "" if last.amount else last.why, last.space)
    decision.player, decision.alone = last.player, not last.joint
    return decision


def _remember(panel: "Panel", numbers: Numbers, before: "State", names: list[str], number: int) -> None:
    """A game that began before a number was checked has another. Undo there must not forget the checked one."""
    key = _key(panel)
    checked, replaced = dict(panel.settings.get(key, {})), dict(panel.settings.get(key + _REPLACED, {}))
    for name in names:
        replaced.pop(name, None)
        if _checked(panel, numbers, name) not in (None, numbers.value(before, name)):
            replaced[name] = _checked(panel, numbers, name)
        checked[name] = number
    changes = {key: checked}
    if replaced != panel.settings.get(key + _REPLACED, {}):
        changes[key + _REPLACED] = replaced
    panel.settings.update(changes)


def follow_rewind(panel: "Panel", before: dict[str, int], now: dict[str, int]) -> None:
    """A correction that is undone or redone is so for later games too. These are the corrections of the two states."""
    key = _key(panel)
    checked, replaced = dict(panel.settings.get(key, {})), panel.settings.get(key + _REPLACED, {})
    for name in set(list(before) + list(now)):
        if before.get(name) != now.get(name):
            undone = panel.game.backlog.action != "redo" and name in replaced
            checked[name] = replaced[name] if undone else now.get(name)
    panel.settings.set(key, {name: number for name, number in checked.items() if number is not None})
