"""The self-test on the unit's own screen. It runs in place of the panel, since it must work with any button dead.

So every page moves on by itself in the end.
"""

import os
from time import ticks_add, ticks_diff, ticks_ms

from banker.devices import UNTESTED_FILE, Devices, set_up_display
from banker.drivers.arrivals import COLLISION, GARBLED, is_random
from banker.drivers.oled import KINDS
from banker.drivers.reader import GAINS_DB
from banker.selftest import checks, pages, wires
from banker.selftest.findings import Finding
from banker.store.errors import SaveFailed
from banker.ui import sounds
from banker.ui.text.language import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator, Iterator
    from typing import Any

    from banker.store.settings import Settings
    from banker.ui.display.canvas import Canvas

    Step = Generator[None, None, Finding]


_PAGE_SECONDS = 30
_BUTTON_SECONDS = 15
_WIRES_SECONDS = 120
_DEAF_MS = 400  # A double press must not turn two pages.


class Tour:
    def __init__(self, devices: Devices, settings: "Settings", canvas: "Canvas") -> None:
        self._devices = devices
        self._settings = settings
        self._canvas = canvas
        self._button = ""
        self._attended = False
        self._shown: tuple[Any, ...] = ()
        self._began = ticks_ms()
        self._steps = self._run()

    def step(self) -> bool:
        """False once it is over."""
        devices = self._devices
        press = devices.buttons.next()
        self._button = press.button if press and not press.repeat else ""
        self._attended = self._attended or bool(press)
        devices.reader.poll()
        devices.piezo.step()
        devices.display.step()
        try:
            next(self._steps)
        except StopIteration:
            # With nobody there, as just after flashing, it is still to be done at the next boot.
            if self._attended:
                _mark_tested()
            return False
        return True

    def _run(self) -> "Iterator[None]":
        if not (yield from self._choose_display()):
            return
        findings = [checks.check_display(self._devices)]
        for test in (self._test_buttons, self._test_reader, self._test_sound, self._test_battery, self._test_flash):
            findings.append((yield from test()))
        yield from self._hold(_WIRES_SECONDS, pages.summary, findings)

    def _choose_display(self) -> "Generator[None, None, bool]":
        """False if the test is to be skipped."""
        display, opened = self._devices.display, ticks_ms()
        while True:
            yield
            button = self._button
            if button or not display.address:
                self._restart_clock()
            if button == "back":
                set_up_display(display, self._settings)
                return False
            if (button == "ok" and ticks_diff(ticks_ms(), opened) > _DEAF_MS) or not self._left(_PAGE_SECONDS):
                break
            by = (button == "right") - (button == "left")
            display.choose(KINDS[(KINDS.index(display.kind) + by) % len(KINDS)], display.turned != (button == "menu"))
            self._show(pages.test_picture, display.kind, self._left(_PAGE_SECONDS))
        self._keep({"display": display.kind, "upside-down": display.turned})
        return True

    def _keep(self, settings: dict[str, object]) -> None:
        try:
            self._settings.update(settings)
        except SaveFailed:
            pass  # The check of the flash will say why.

    def _test_buttons(self) -> "Step":
        waiting = checks.button_names()
        self._restart_clock()
        while waiting and self._left(_BUTTON_SECONDS):
            self._show(pages.buttons, waiting[:], self._left(_BUTTON_SECONDS))
            yield
            if self._button in waiting:
                waiting.remove(self._button)
                self._restart_clock()
        if not waiting:
            return Finding("buttons", True, say("All five"))
        stuck = checks.check_stuck_buttons(self._devices)
        dead = Finding("buttons", False, say("No press"), wires.of_buttons(waiting))
        return (yield from self._explain(dead if stuck.ok else stuck))

    def _test_reader(self) -> "Step":
        reader, seen, last = self._devices.reader, False, None
        self._restart_clock()
        while left := self._left(_PAGE_SECONDS if reader.present else _WIRES_SECONDS):
            sighting = last if reader.sighting == GARBLED else reader.sighting
            usable = bool(sighting and sighting != COLLISION and not is_random(sighting))
            if usable and sighting != last:
                self._devices.piezo.play(sounds.LEARNT)
            seen, last = seen or usable, sighting
            present = reader.present
            gain_db = reader.gain_db if present and reader.kind == "RC522" else 0
            if present:
                self._show(pages.reader, reader.kind, sighting, gain_db, left)
            else:
                self._show(pages.failure, say("No reader"), wires.of_reader(), left)
            yield
            if reader.present != present:
                self._restart_clock()
            if not self._answered():
                continue
            by = (self._button == "right") - (self._button == "left")
            if not (gain_db and by):
                break
            reader.set_gain(GAINS_DB[min(max(GAINS_DB.index(gain_db) + by, 0), len(GAINS_DB) - 1)])
            self._keep({"reader-gain": reader.gain_db})
            self._began = ticks_add(ticks_ms(), -_DEAF_MS)  # The time starts again, and the next press counts at once.
        if reader.present and not seen:
            return Finding("reader", None, say("No card seen"))
        return checks.check_reader(self._devices)

    def _test_sound(self) -> "Step":
        while True:
            self._devices.piezo.play(sounds.WIN)
            button = yield from self._hold(_PAGE_SECONDS, pages.sound)
            if button == "ok":
                return Finding("sound", True, say("Heard"))
            if button == "back":
                return (yield from self._explain(Finding("sound", False, say("No sound"), wires.of_piezo())))
            if button not in ("left", "right"):
                return Finding("sound", None, say("Not answered"))

    def _test_battery(self) -> "Step":
        self._devices.piezo.play(())  # It would pull the voltage down.
        return (yield from self._explain(checks.check_battery(self._devices)))

    def _test_flash(self) -> "Step":
        return (yield from self._explain(checks.check_flash()))

    def _explain(self, finding: Finding) -> "Step":
        if finding.ok is False:
            yield from self._hold(_WIRES_SECONDS, pages.failure, finding.summary, finding.advice)
        return finding

    def _hold(self, seconds: int, page: "Callable[..., None]", *args: "Any") -> "Generator[None, None, str]":
        """Show a page until any button is pressed, and give that; or nothing, when the time is up."""
        self._restart_clock()
        while left := self._left(seconds):
            self._show(page, *(args + (left,)))
            yield
            if self._answered():
                return self._button
        return ""

    def _answered(self) -> bool:
        return bool(self._button) and ticks_diff(ticks_ms(), self._began) > _DEAF_MS

    def _restart_clock(self) -> None:
        self._began = ticks_ms()

    def _left(self, seconds: int) -> int:
        return max(0, seconds - ticks_diff(ticks_ms(), self._began) // 1000)

    def _show(self, page: "Callable[..., None]", *args: "Any") -> None:
        if (page, args) != self._shown:
            self._shown = (page, args)
            self._canvas.clear()
            page(self._canvas, *args)
            self._devices.display.show(self._canvas.frame)


def _mark_tested() -> None:
    try:
        os.remove(UNTESTED_FILE)
    except OSError:
        pass  # It is there only at first.
