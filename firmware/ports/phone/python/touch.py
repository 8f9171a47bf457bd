"""The phone's side of the panel: touches come in as data, and what to show goes out as data.

An action is `{"do": NAME, ...}`. One that names the `question` it was meant for is dropped if that has passed.
"""

import json
from time import ticks_diff, ticks_ms

import touch_frames
import touch_words
from touch_ahead import Ahead

from banker.panel import Panel
from banker.ui.screens import entrances
from banker.ui.text.language import spoken
from banker.ui.widgets.amount import Amount
from banker.ui.widgets.dialog import Dialog
from banker.ui.widgets.entries import Keyboard, Secret
from banker.ui.widgets.going import BACK
from banker.ui.widgets.rows import described
from banker.ui.widgets.screen import Choice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    Data = dict[str, Any]

_TIDY_AFTER_MS = 600
_LOCK_AFTER_MS = 90_000
_AWAY_AFTER_MS = 600_000  # The table has been left, so the time is not time played.
_LONGEST_TICK_MS = 5000  # After a longer gap, the page was asleep.


class Touch:
    def __init__(self) -> None:
        self.panel = Panel()
        self.ahead = Ahead(self.panel)
        # counts decisions, from a number that no earlier start has reached
        self._question: int = ticks_ms()  # type: ignore[assignment]
        self._asked: tuple[Choice | None, object] = (None, None)
        self._aside = ""
        self._counted_at = ticks_ms()
        self._idle_ms = 0
        self._is_hidden = False

    def act(self, action: "Data") -> str:
        """The frame to show, as JSON. It has no `screen` after a tick that changed nothing, or if `as_rehearsed`."""
        panel, kind = self.panel, action["do"]
        self._count_time()
        if kind == "tick":
            self._rest()
        elif kind in ("hide", "look"):
            self._is_hidden = kind == "hide"
            self._idle_ms = 0
            if self._is_hidden:
                panel.lock()
            if "language" in action:
                panel.suggest_language([action["language"].replace("_", "-")])
        elif kind not in _TOUCHES:
            raise ValueError("no such action: " + str(kind))
        elif action.get("question", self._question) == self._question:
            self._idle_ms = 0
            panel.shown(action.get("read", True))
            self._aside = action["id"] if kind == "aside" and action["id"] != self._aside else ""
            _TOUCHES[kind](panel, action)
            panel.changed = True
        panel.step()
        return self._frame() if panel.changed or kind != "tick" else json.dumps({"question": self._question})

    def rehearse(self, request: "Data") -> str:
        self.ahead = Ahead(self.panel)
        if request["question"] != self._question:
            return "null"
        self.panel.shown(request["read"])
        return self.ahead.rehearse()

    def _count_time(self) -> None:
        now = ticks_ms()
        passed, self._counted_at = max(0, ticks_diff(now, self._counted_at)), now
        is_playing = not self._is_hidden and passed <= _LONGEST_TICK_MS and self._idle_ms < _AWAY_AFTER_MS
        if self.panel.session and is_playing:
            self.panel.session.count_time(passed)
        self._idle_ms = min(self._idle_ms + passed, _AWAY_AFTER_MS)

    def _rest(self) -> None:
        panel = self.panel
        if self._idle_ms >= _LOCK_AFTER_MS:
            panel.lock()
        if panel.session and self._idle_ms >= _TIDY_AFTER_MS:
            while panel.session.journal.tidy():
                pass
            panel.session.save_time()

    def _frame(self) -> str:
        panel, screen = self.panel, self.panel.screen
        journal = panel.session.journal if panel.session else None
        step = f"{journal.slot}:{journal.newest.number}" if journal else ""
        if self._asked != (panel.opener, step):
            self._asked, self._aside = (panel.opener, step), ""
            self._question += 1
        asides = (screen.left, screen.right) if isinstance(screen, Dialog) else ()
        opened = [aside for aside in asides if aside and aside.id == self._aside]
        mute = bool(panel.settings.get("mute"))
        frame = {
            "question": self._question,
            "step": step,
            "aside": {"id": self._aside, "rows": described(opened[0].rows())} if opened else None,
            "can": {"back": _can_go_back(panel), "undo": _can_undo(panel), "menu": _can_open_menu(panel)},
            "language": spoken(),
            "calm": bool(panel.settings.get("calm")),
            "mute": mute,
        }
        sight = '{"as_rehearsed":true}' if self.ahead.came_true else touch_frames.sight_of(panel)
        self.ahead = Ahead(panel)
        # Whether its news was read to the end comes with the next touch.
        tune = panel.shown(False)
        frame["tune"] = () if mute else tune
        return touch_frames.joined(frame, sight)


def _can_go_back(panel: Panel) -> bool:
    return bool(panel.screen.on_back) or not (panel.at_prompt or panel.screen.id == "do-sum")


def _can_undo(panel: Panel) -> bool:
    return bool(touch_frames.game_on_show(panel)) and "undo" not in panel.open_ids


def _can_open_menu(panel: Panel) -> bool:
    return panel.screen.browsing or panel.screen.is_receipt


def _choose(panel: Panel, action: "Data") -> None:
    """An amount or a name may come with it, as `value`."""
    screen = panel.screen
    choice = screen.choice(action["id"])
    if not choice or choice.id in touch_frames.NOT_ON_A_PHONE:
        return
    screen.index = screen.choices.index(choice)
    if isinstance(screen, Amount) and not screen.index:
        value = action.get("value", screen.value)
        if type(value) is not int or not screen.low <= value <= screen.high:
            return  # Never another sum than the one that was entered.
        if value != screen.value:
            screen.set(value)
    elif isinstance(screen, Keyboard):
        screen.text = " ".join(action.get("value", screen.text).split())[: screen.longest]
    if chosen := screen.chosen():
        _touch.ahead.choose(chosen)


def _enter(panel: Panel, action: "Data") -> None:
    """An amount so far, or the next press of the grown-up code: "L", "R", or "" to take one back."""
    screen, value = panel.screen, action["value"]
    if isinstance(screen, Amount) and type(value) is int:
        screen.set(value)
    elif isinstance(screen, Secret):
        if value:
            screen.add(value == "R")
        else:
            screen.presses = screen.presses[:-1]


def _switch(panel: Panel, action: "Data") -> None:
    if isinstance(panel.screen, Amount) and panel.screen.switch_hint():
        panel.screen.switch()


def _back(panel: Panel, action: "Data") -> None:
    if _can_go_back(panel):
        panel.step_back()


def _undo(panel: Panel, action: "Data") -> None:
    if _can_undo(panel):
        if panel.screen.is_notice or panel.screen.is_receipt:
            panel.go(BACK)
        panel.choose(Choice("undo", "", entrances.undo_offer))


def _menu(panel: Panel, action: "Data") -> None:
    if panel.screen.id == "menu":
        panel.go(BACK)
    elif _can_open_menu(panel):
        panel.open_menu()


def _help(panel: Panel, action: "Data") -> None:
    if panel.screen.id == "help":
        panel.go(BACK)
    else:
        panel.note_trail()
        panel.open_help()


def _card(panel: Panel, action: "Data") -> None:
    if not panel.screen.is_notice:
        panel.tap_card(action["card"])


def _tag(panel: Panel, action: "Data") -> None:
    from banker.drivers.arrivals import RANDOM, is_random

    uid = action.get("uid", "")
    panel.tap(uid, RANDOM if is_random(uid) else action.get("trouble", ""))


_TOUCHES: "dict[str, Callable[[Panel, Data], None]]" = {
    "choose": _choose,
    "enter": _enter,
    "switch": _switch,
    "aside": lambda panel, action: None,
    "back": _back,
    "undo": _undo,
    "menu": _menu,
    "help": _help,
    "card": _card,
    "tag": _tag,
}

touch_words.adopt()
_touch = Touch()
_panel = _touch.panel


def act(request: str) -> str:
    """Does one thing, given as JSON, and returns the frame to show."""
    return _touch.act(json.loads(request))


def rehearse(request: str) -> str:
    """For the `question` on show, whose news may have been `read`."""
    return _touch.rehearse(json.loads(request))


def open_panel() -> Panel:
    """For the phone's own pages."""
    _touch.ahead = Ahead(_touch.panel)
    return _touch.panel
