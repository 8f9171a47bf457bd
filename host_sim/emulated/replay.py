"""Plays a recording on the emulated Pico, checks each picture, and times each input."""

from collections.abc import Mapping
from random import Random
from typing import NamedTuple

from host_sim.device.chips.tag import Tag
from host_sim.driver.recording import Input
from host_sim.emulated import Emulator, flash_image
from host_sim.emulated.pico import Pico

_SLICE_US = 500
_HELD_US = 40_000
_LONGEST_ANSWER_US = 8_000_000  # The files build takes 5 s to start.
_NO_ANSWER_US = 60_000
_BETWEEN_LOOKS_US = 80_000
_SKIP_US = 70_000  # of sleep at a time, which is no more than the reader rests
_LONG_SKIP_US = 3_000_000  # less than the watchdog allows
_TAG_POWER_US = 6000
_CYCLES_A_US = 125
_BEFORE_ARROW_US = 400_000
_BEFORE_OTHERS_US = 1_500_000
_CARD_GONE_US = 1_700_000
_PROBE_PIN = 22
_PROBE_REGISTER = 0xD0000080  # an interpolator's, which MicroPython leaves alone
# This is the boot.py. It leaves the firmware as it is.
_PROBE = f"""import gc, machine
_held_back = bytearray({{held_back}})
def _probe(pin):
    gc.collect()
    machine.mem32[{_PROBE_REGISTER}] = gc.mem_alloc() - len(_held_back)
machine.Pin({_PROBE_PIN}, machine.Pin.IN).irq(_probe, machine.Pin.IRQ_RISING)
"""


class Duty(NamedTuple):
    """Shares of the time."""

    awake: float
    field: float


class WrongPicture(AssertionError):
    pass


class Replay:
    """`held_back_kb` of the heap is taken before the firmware starts. `most_heap` does not count it."""

    def __init__(self, emulator: Emulator, file_system: bytes, held_back_kb: int = 0) -> None:
        self._emulator = emulator
        self._file_system = flash_image.pack(
            {"boot.py": _PROBE.format(held_back=held_back_kb * 1024).encode()}, file_system
        )
        self._random = Random(1)
        self._pico: Pico | None = None
        self._last_card = b""
        self.resume_us: list[int] = []
        self.latency_us: list[int] = []
        self.most_heap = 0
        self.work_us = 0  # on inputs, and in the pauses after them

    @property
    def pico(self) -> Pico:
        assert self._pico
        return self._pico

    def files(self) -> Mapping[str, bytes]:
        return flash_image.unpack(self.pico.file_system())

    def play(self, step: Input) -> None:
        if step.kind == "power":
            self._power_on()
        else:
            self._give(step)
        began = self.pico.now_us
        while not step.matches(self.pico.circuit.display.pixels()):
            if self.pico.now_us - began > _LONGEST_ANSWER_US:
                log = self.files().get("crashes.log", b"").decode()
                raise WrongPicture(f"after {step.kind} {step.button} the screen should show {step.lines}\n{log}")
            self.pause(_SLICE_US)
        if step.kind == "power":
            self.resume_us.append(self.pico.picture_changed_us)
            self.pause(_CARD_GONE_US)

    def pause(self, us: int, skip_us: int = _SKIP_US) -> int:
        """All that the firmware does meanwhile is run, but its sleep is skipped. Returns how long it was awake."""
        pico = self.pico
        until = pico.now_us + us
        awake_us = 0
        while pico.now_us < until:
            awake_us += pico.work(_SLICE_US, until - pico.now_us)
            if pico.asleep and pico.now_us < until:
                pico.spend(min(until - pico.now_us, _TAG_POWER_US if pico.circuit.reader.field else skip_us))
        return awake_us

    def duty(self, after_s: int) -> Duty:
        """Of a second in which nothing is skipped, after so long without an input."""
        pico = self.pico
        self.pause(after_s * 1_000_000, _LONG_SKIP_US)
        pico.run(_BETWEEN_LOOKS_US)
        began, cycles, field_us = pico.now_us, pico.cycles, pico.field_us
        pico.run(1_000_000)
        passed = pico.now_us - began
        return Duty((pico.cycles - cycles) / _CYCLES_A_US / passed, (pico.field_us - field_us) / passed)

    def _power_on(self) -> None:
        if self._pico:
            self._file_system = self._pico.file_system()
            self._pico.power_off()
        self._pico = Pico(self._emulator, self._file_system)

    def _give(self, step: Input) -> None:
        pico = self.pico
        self.work_us += self.pause(_BEFORE_ARROW_US if step.button in ("left", "right") else _BEFORE_OTHERS_US)
        if step.uid and step.uid == self._last_card:
            self.pause(2 * _CARD_GONE_US)
        self._read_heap()
        # Unskipped, so that the input comes at any point of the loop.
        pico.run(self._random.randrange(1, _BETWEEN_LOOKS_US))
        began, shown = pico.now_us, pico.circuit.display.pixels()
        if step.kind == "press":
            pico.set_button(step.button, down=True)
        else:
            pico.circuit.reader.place(step.uid, Tag(step.uid, None))
        patience = _LONGEST_ANSWER_US if not step.matches(shown) else _NO_ANSWER_US + _BETWEEN_LOOKS_US * bool(step.uid)
        read = began
        while pico.picture_changed_us < began and pico.now_us < began + patience:
            read = pico.field_off_us if step.uid else began
            pico.run(_SLICE_US)
        while not pico.asleep and pico.now_us < began + patience:
            pico.run(_SLICE_US)
        if pico.picture_changed_us > began:
            self.latency_us.append(pico.picture_changed_us - read)
            self.work_us += self.latency_us[-1]
        self._read_heap()
        if step.kind == "press":
            self.pause(began + _HELD_US - pico.now_us)
            pico.set_button(step.button, down=False)
        else:
            pico.circuit.reader.lift(step.uid)
            self._last_card = step.uid

    def _read_heap(self) -> None:
        pico = self.pico
        pico.poke(_PROBE_REGISTER, 0)
        pico.set_input(_PROBE_PIN, True)
        pico.set_input(_PROBE_PIN, False)
        for _ in range(_LONGEST_ANSWER_US // _SLICE_US):
            pico.run(_SLICE_US)
            if live := pico.peek(_PROBE_REGISTER):
                self.most_heap = max(self.most_heap, live)
                return
        raise WrongPicture("MicroPython does not answer")
