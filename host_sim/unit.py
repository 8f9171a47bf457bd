"""A whole simulated unit: the real firmware on fake hardware in virtual time, worked as a person would work it."""

import weakref
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, nullcontext, suppress
from random import Random
from typing import Any

from greenlet import greenlet
from PIL import Image

from banker.drivers.arrivals import AWAY_MS
from host_sim.device.chips.ssd1306 import HEIGHT, WIDTH
from host_sim.device.chips.tag import Flicker, Tag
from host_sim.device.circuit import Circuit, Tone
from host_sim.device.clock import Clock, Hung, Reset
from host_sim.device.firmware_files import main_file
from host_sim.device.interpreter import Interpreter
from host_sim.device.screen_text import Word, lines_of
from host_sim.device.speech import Speech
from host_sim.flash import MemoryFlash, PowerCut

__all__ = ["Tone", "Unit", "Word"]

_BOOT_US = 100_000  # before main.py starts
_PRESS_SECONDS = 0.04  # down, and again up: longer than the debounce, and than a pass of the loop
_READ_SECONDS = 0.2  # two looks by the reader
_GONE_SECONDS = AWAY_MS / 1000 + _READ_SECONDS
_START_SECONDS = _GONE_SECONDS + 0.3  # Until then, a card is taken to have been lying there.


class Unit:
    """Belongs to the thread that powers it on.

    `main` is source to run in place of main.py, and `sources` in place of the modules that it names.
    A `language` is spoken in place of the saved one, and is not saved. Only with `asks_language` does a new unit ask.
    """

    def __init__(
        self,
        flash: MemoryFlash | None = None,
        seed: int | None = None,
        *,
        main: str | None = None,
        first_tick_ms: int = 0,
        model: str | None = None,
        sources: Mapping[str, str] | None = None,
        display: str = "SSD1306",
        reader: str = "RC522",
        shortcuts: bool = True,
        language: str | None = None,
        asks_language: bool = False,
    ) -> None:
        self.speech = Speech(language, asks_language)
        self.flash = MemoryFlash() if flash is None else flash
        self.crashes: list[BaseException] = []
        self._clock = Clock()
        self._circuit = Circuit(self._clock)
        self._circuit.model = model or self._circuit.model
        self._circuit.fit(display, reader)
        self.display = self._circuit.display
        self.reader = self._circuit.reader
        self.sounds = self._circuit.sounds
        self._random = Random(seed)
        self._main = main
        self._sources = sources
        self._shortcuts = shortcuts
        self._first_tick_ms = first_tick_ms
        self._interpreter: Interpreter | None = None
        self._firmware: greenlet | None = None
        self._stop: Callable[[], object] = lambda: None

    @property
    def powered(self) -> bool:
        return self._firmware is not None

    @property
    def now(self) -> float:
        return self._clock.now_us / 1e6

    def supply(self, battery_volts: float, usb: bool = False) -> None:
        self._circuit.battery_volts, self._circuit.usb = battery_volts, usb

    def power_on(self) -> None:
        """Switch on, and wait until the unit is ready for any input."""
        if not self.powered:
            self.power_off()
            self._boot()
            self.wait(_START_SECONDS)

    def power_off(self) -> None:
        self._halt()
        self._circuit.cut_power()

    def wait(self, seconds: float) -> None:
        if not 0 <= seconds < float("inf"):
            raise ValueError(f"cannot wait for {seconds} seconds")
        until_us = self._clock.now_us + round(seconds * 1e6)
        while self._firmware is not None and not self._firmware.dead:
            try:
                self._clock.run(self._firmware, until_us)
            except (Reset, PowerCut):  # After a reset, a file that is closed on the way out raises the latter.
                if self.flash.powered:
                    self._restart()
                    continue
            except Hung as hung:
                self.power_off()
                raise RuntimeError("the firmware ran for three virtual minutes without sleeping") from hung
            except Exception as crash:  # A Pico now sits at its REPL, with the last picture showing.
                if crash not in self.crashes:
                    self.crashes.append(crash)
            if not self.flash.powered:
                self.power_off()
            break
        if self._firmware is not None and self._firmware.dead and self._clock.reset_at_us < until_us:
            self._clock.now_us = max(self._clock.now_us, int(self._clock.reset_at_us))  # The REPL feeds no watchdog.
            self._restart()
            self.wait(max(0, until_us - self._clock.now_us) / 1e6)
        self._clock.now_us = max(self._clock.now_us, until_us)

    def interrupt(self) -> None:
        """Ctrl-C on the USB console, as mpremote sends it."""
        if self._firmware:
            with suppress(KeyboardInterrupt):
                self._clock.interrupt(self._firmware, KeyboardInterrupt())

    def soft_reset(self) -> None:
        """Ctrl-D at the REPL."""
        self._halt()
        self._boot()
        self.wait(_START_SECONDS)

    @contextmanager
    def erasing(self, seconds: float) -> Iterator[None]:
        """The Pico stands still with its interrupts off, while buttons are held and released.

        An erase is part of a write to the flash. With 0 seconds there is none, and the edges are a spike on the wire.
        """
        write = self.module("banker.flash_writes").writes if seconds else nullcontext()
        with write, self._circuit.interrupts_off():
            yield
            self._clock.spend(round(seconds * 1e6))

    def hold(self, button: str) -> None:
        self._circuit.set_button(button, down=True)

    def release(self, button: str) -> None:
        self._circuit.set_button(button, down=False)

    def press(self, button: str) -> None:
        """Down, up, and the firmware has handled it."""
        self.hold(button)
        self.wait(_PRESS_SECONDS)
        self.release(button)
        self.wait(_PRESS_SECONDS)

    def place(self, uid: bytes, flicker: Flicker | None = None) -> None:
        self.reader.place(uid, Tag(uid, flicker))

    def lift(self, uid: bytes) -> None:
        self.reader.lift(uid)

    def tap(self, uid: bytes) -> None:
        """Place a tag, wait until it is read, lift it, and wait until it would count as a new arrival."""
        self.place(uid)
        self.wait(_READ_SECONDS)
        self.lift(uid)
        self.wait(_GONE_SECONDS)

    @property
    def brightness(self) -> float:
        """From 0, dark, to 1."""
        return self.display.brightness

    @property
    def led(self) -> bool:
        """The Pico's own."""
        return self._circuit.level(self._circuit.led_gpio)

    def pixels(self) -> bytes:
        return self.display.pixels()

    def image(self, scale: int = 1) -> Image.Image:
        pixels = self.pixels()
        columns = b"".join(pixels[x::WIDTH] for x in range(WIDTH))
        sideways = Image.frombytes("1", (HEIGHT, WIDTH), columns, "raw", "1;R")
        upright = sideways.transpose(Image.Transpose.TRANSPOSE)
        return upright.resize((WIDTH * scale, HEIGHT * scale), Image.Resampling.NEAREST)

    def words(self) -> list[Word]:
        """What the screen says: nothing, while it is dark."""
        return list(self.app.canvas.words) if self.app is not None and self.brightness else []

    def pictures(self) -> list[Word]:
        """The room kept for each picture, whose id is the text. One with no id is room for sparks."""
        if self.app is None or not self.brightness:
            return []
        word = self.module("banker.ui.display.canvas").Word
        return [word(*cell[:5], False) for cell in self.app.canvas.cells]

    def lines(self) -> list[str]:
        return lines_of(self.words())

    @property
    def console(self) -> str:
        """All that the firmware has printed."""
        return self._circuit.console.getvalue()

    @property
    def app(self) -> Any:
        """main.py's global of that name, or None."""
        return getattr(self._interpreter.main, "app", None) if self._interpreter else None

    def module(self, name: str) -> Any:
        """Import as this unit's firmware would. What is imported while it is off lasts until it is switched on."""
        return (self._interpreter or self._new_interpreter()).module(name)

    def _new_interpreter(self) -> Interpreter:
        self.flash.mount()
        self._interpreter = Interpreter(
            self._circuit,
            self.flash,
            self._random,
            self.crashes,
            self._first_tick_ms,
            self._sources,
            self._shortcuts,
            self.speech,
        )
        return self._interpreter

    def _boot(self) -> None:
        source = main_file().read_text(encoding="utf-8") if self._main is None else self._main
        filename = str(main_file()) if self._main is None else "main.py"
        clock, interpreter = self._clock, self._new_interpreter()

        def run() -> None:
            clock.sleep(_BOOT_US)
            interpreter.run_main(source, filename)

        self._firmware = greenlet(run)
        # A sleeping greenlet is never collected, so a unit that is dropped while on must end its own.
        self._stop = stop = weakref.finalize(self, _unwind, self._firmware, interpreter, clock)
        stop.atexit = False

    def _restart(self) -> None:
        self._halt()
        self._circuit.release_pins()
        self._boot()

    def _halt(self) -> None:
        self._stop()
        if self._interpreter:
            self._interpreter.files.mounted = False
        self._interpreter = self._firmware = None


def _unwind(firmware: greenlet, interpreter: Interpreter, clock: Clock) -> None:
    interpreter.files.mounted = False
    if firmware:
        with suppress(PowerCut, Reset, Exception):
            clock.interrupt(firmware, PowerCut())
