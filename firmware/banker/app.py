"""The loop: input goes to the panel, and what the panel shows and plays goes to the devices."""

from time import ticks_diff, ticks_ms

from banker.drivers import oled
from banker.ui.canvas import Canvas
from banker.ui.panel import Panel

TYPE_CHECKING = False
if TYPE_CHECKING:
    from banker.board import Devices
    from banker.rules.board import Board
    from banker.session import Session

_TIDY_AFTER_MS = 700
_DIM_AFTER_MS = 90_000
_BLANK_AFTER_MS = 600_000


class App:
    def __init__(self, devices: "Devices") -> None:
        self._devices = devices
        self.canvas = Canvas()
        self._panel = Panel()
        self._last_pass = ticks_ms()
        self._idle_ms = 0
        self._light = -1
        self._untidy = True

    @property
    def session(self) -> "Session | None":
        return self._panel.session

    @property
    def board(self) -> "Board | None":
        return self._panel.board

    def wanted_card(self) -> str | None:
        return self._panel.screen.wanted or None

    def step(self) -> int:
        """One pass. Returns how many milliseconds to sleep."""
        devices, panel = self._devices, self._panel
        self._count_time()
        press = devices.buttons.next()
        tap = None if press else devices.reader.poll()
        if press or tap:
            # Nobody could see what an input on a dark screen would do, so it only wakes the unit.
            if self._idle_ms >= _BLANK_AFTER_MS:
                panel.pause_ok(ticks_ms())
            elif press:
                panel.press(press)
            elif tap:
                panel.tap(tap)
            self._idle_ms = 0
            self._untidy = True
        if panel.step():
            self._show()
        elif self._untidy and self._idle_ms >= _TIDY_AFTER_MS:
            self._untidy = bool(panel.session and panel.session.journal.tidy())
        self._set_light()
        devices.display.step()
        devices.piezo.step()
        return devices.pause_ms()

    def _count_time(self) -> None:
        now = ticks_ms()
        passed = ticks_diff(now, self._last_pass)
        self._last_pass = now
        if self._idle_ms < _BLANK_AFTER_MS:
            self._idle_ms += passed
            if self._panel.session:
                self._panel.session.count_time(passed)

    def _show(self) -> None:
        self.canvas.clear()
        self._panel.screen.draw(self.canvas)
        self._devices.display.show(self.canvas.frame)
        tune = self._panel.shown()
        if tune:
            self._devices.piezo.play(tune)

    def _set_light(self) -> None:
        idle = self._idle_ms
        light = oled.BRIGHT if idle < _DIM_AFTER_MS else oled.DIM if idle < _BLANK_AFTER_MS else oled.OFF
        if light != self._light:
            self._light = light
            self._devices.display.set_light(light)
