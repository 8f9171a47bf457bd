"""The loop: input goes to the panel, and what the panel shows and plays goes to the devices."""

import gc
import os
from time import ticks_add, ticks_diff, ticks_ms

from banker import watchdog
from banker.devices import UNTESTED_FILE, set_up_display, set_up_reader
from banker.drivers import oled
from banker.keypad import Keypad
from banker.panel import FIRST_LANGUAGE, Panel
from banker.ui import sounds
from banker.ui.display import animation, strip
from banker.ui.display.canvas import Canvas
from banker.ui.display.views import view_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from _mpy_shed.time_mp import _TicksMs

    from banker.devices import Devices
    from banker.rules.board import Board
    from banker.selftest.tour import Tour
    from banker.session import Session
    from banker.ui.widgets.shows import Progress

_REST_AFTER_MS = 250
_TIDY_AFTER_MS = 600  # An erase cannot be cut short, so it waits until a run of presses is over.
_CHORE_MS = 200
_LANGUAGE_MS = 15_000  # The self-test waits no longer for a language, since the buttons may be dead.
_DIM_AFTER_MS = 90_000
_BLANK_AFTER_MS = 600_000
_ANIMATION_PAUSE_MS = 10
_PROGRESS_MS = 150
_STRIP_MS = 4000
_WARN_AFTER_MS = 3000  # of quiet, so that the bottom line has been read
_WARN_EVERY_MS = 900_000


class App:
    def __init__(self, devices: "Devices") -> None:
        self._devices = devices
        self.canvas = Canvas()
        self._spare_canvas = Canvas()
        self._panel = Panel()
        self.keypad = Keypad(self._panel)
        self._last_pass = ticks_ms()
        self._idle_ms = 0
        self._light = -1
        self._chores: Iterator[bool] | None = None
        self._frames: Iterator[bool] | None = None  # of a big moment
        self._frame_at = ticks_ms()
        self._strip = strip.RESTARTED if watchdog.faults else ""
        self._strip_ms = _STRIP_MS
        self._warn_in_ms = 0
        self._self_test: Tour | None = None
        self._progress_at: _TicksMs | None = None  # when it was last drawn
        self._panel.on_progress = self._show_progress
        set_up_display(devices.display, self._panel.settings)
        set_up_reader(devices.reader, self._panel.settings)
        devices.battery.measure()  # so that the menu has it from the start
        devices.reader.arrivals.is_wanted = self._asks_for
        is_urgent = devices.is_down("menu")
        self._language_ms = 0 if is_urgent else _LANGUAGE_MS
        # Not after a fault, which the self-test itself may have had.
        self._panel.wants_self_test = not watchdog.faults and (is_urgent or UNTESTED_FILE in os.listdir())

    @property
    def session(self) -> "Session | None":
        return self._panel.session

    @property
    def board(self) -> "Board | None":
        return self._panel.board

    @property
    def panel(self) -> Panel:
        return self._panel

    def wanted_card(self) -> str | None:
        return self._panel.screen.wanted or None

    def _asks_for(self, uid: str) -> bool:
        wanted = self.wanted_card()
        return wanted is not None and self._panel.cards.card(uid) == wanted

    def step(self) -> None:
        devices, panel, keypad = self._devices, self._panel, self.keypad
        watchdog.enter(watchdog.POLLING)
        if panel.wants_self_test and self._step_self_test():
            return
        passed = self._count_time()
        devices.battery.step(passed)  # before the reader's field comes on
        panel.battery = devices.battery.level
        press = devices.buttons.next()
        tap = None if press else devices.reader.poll()
        if press or tap:
            watchdog.enter(watchdog.ANSWERING)
            # Nobody could see what an input on a dark screen would do, so it only wakes the unit.
            if self._idle_ms >= _BLANK_AFTER_MS:
                keypad.pause_ok(ticks_ms())
            elif press:
                keypad.press(press)
            elif tap:
                keypad.tap(tap)
            self._idle_ms = 0
        elif self._idle_ms >= _DIM_AFTER_MS:
            panel.lock()
        strip_changed = self._pace_strip(passed, bool(press or tap))
        if keypad.step() or strip_changed:
            self._show()
        elif self._chores and self._may_rest():
            watchdog.enter(watchdog.TIDYING)
            self._chores = self._chores if next(self._chores) else None
        elif panel.session and self._may_rest():
            watchdog.enter(watchdog.TIDYING)
            panel.session.save_time()
        self._set_light()
        devices.piezo.step()
        if not devices.buttons.waiting():
            self._animate()
            devices.display.step()

    def sleep(self) -> None:
        """Until a button is pressed, or something needs another pass."""
        pause_ms = self._devices.pause_ms()
        if self.keypad.animating or (self._chores and self._may_rest()):
            pause_ms = min(pause_ms, _ANIMATION_PAUSE_MS)
        if self._frames:
            pause_ms = max(0, min(pause_ms, ticks_diff(self._frame_at, ticks_ms())))
        self._devices.buttons.wait(pause_ms, 1 if self._light == oled.BRIGHT else 20)

    def _animate(self) -> None:
        """Nothing waits for this: an input draws a new screen, and the chores go on between its frames."""
        if self._frames and ticks_diff(ticks_ms(), self._frame_at) >= 0:
            self._frame_at = ticks_add(ticks_ms(), animation.FRAME_MS)
            self._frames = self._frames if next(self._frames) else None
            self._devices.display.show(self.canvas.frame)

    def _step_self_test(self) -> bool:
        """True while it has the screen and the buttons."""
        panel = self._panel
        if not self._self_test:
            if panel.screen.id == FIRST_LANGUAGE and self._idle_ms < self._language_ms:
                return False
            from banker.selftest.tour import Tour

            self._self_test = Tour(self._devices, panel.settings, self.canvas)
            self._chores = None
            self._set_light()
        if self._self_test.step():
            return True
        self._self_test = None
        self._last_pass = ticks_ms()
        panel.wants_self_test = False
        self.keypad.pause_ok(self._last_pass)
        panel.refresh()
        return False

    def _may_rest(self) -> bool:
        """Work would hold up a press, and stretch a frame or a note that is soon to end."""
        devices = self._devices
        busy = devices.buttons.waiting() or devices.piezo.pause_ms(_CHORE_MS) < _CHORE_MS or self.keypad.animating
        return self._idle_ms >= _REST_AFTER_MS and not busy

    def _rest(self) -> "Iterator[bool]":
        """What is best done while nobody waits, a piece for each pass. False once it is all done."""
        panel = self._panel
        panel.free_hidden_screens()
        gc.collect()
        yield True
        self._spare_canvas.clear()
        self.keypad.rehearse(self._spare_canvas)
        yield True
        while self._idle_ms < _TIDY_AFTER_MS or (panel.session and panel.session.journal.tidy()):
            yield True
        gc.collect()
        yield False

    def _count_time(self) -> int:
        now = ticks_ms()
        passed = ticks_diff(now, self._last_pass)
        self._last_pass = now
        if self._idle_ms < _BLANK_AFTER_MS:
            self._idle_ms += passed
            if self._panel.session:
                self._panel.session.count_time(passed)
        return passed

    def _pace_strip(self, passed: int, touched: bool) -> bool:
        """True if the strip comes or goes. An input ends it, and still does what it would have done."""
        if self._strip:
            self._strip_ms -= passed
            if self._strip_ms > 0 and not touched:
                return False
            self._strip = ""
            return True
        if self._warn_in_ms > 0:
            self._warn_in_ms -= passed
        elif self._panel.battery == "low" and _WARN_AFTER_MS <= self._idle_ms < _DIM_AFTER_MS:
            self._strip, self._strip_ms, self._warn_in_ms = strip.BATTERY, _STRIP_MS, _WARN_EVERY_MS
            self._panel.sound(sounds.CHIRP)
            return True
        return False

    def _show_progress(self, progress: "Progress") -> None:
        if self._progress_at is None or ticks_diff(ticks_ms(), self._progress_at) >= _PROGRESS_MS:
            self.canvas.clear()
            view_of(progress).draw(self.canvas)
            self._devices.display.show(self.canvas.frame)
            self._progress_at = ticks_ms()

    def _show(self) -> None:
        watchdog.enter(watchdog.DRAWING)
        self._progress_at = None
        if self.keypad.is_drawn:
            self.canvas, self._spare_canvas = self._spare_canvas, self.canvas
        else:
            self.canvas.clear()
            if self._strip:
                strip.draw(self.canvas, self.keypad.view, self._strip)
            else:
                self.keypad.view.draw(self.canvas)
        self._devices.display.show(self.canvas.frame)
        tune = self.keypad.shown()
        self._chores = self._rest()
        moment = self.keypad.view.take_moment()
        self._frames = animation.frames(self.canvas, moment) if moment else None
        self._frame_at = ticks_add(ticks_ms(), animation.FRAME_MS)
        if tune:
            self._devices.piezo.play(tune)
        if watchdog.faults and self.session and self.session.command:
            watchdog.faults = 0  # The game has moved on.

    def _set_light(self) -> None:
        idle = self._idle_ms
        light = oled.BRIGHT if idle < _DIM_AFTER_MS else oled.DIM if idle < _BLANK_AFTER_MS else oled.OFF
        if light != self._light:
            self._light = light
            self._devices.display.set_light(light)
            self._devices.reader.drowsy = light != oled.BRIGHT
