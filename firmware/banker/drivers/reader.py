"""Paces the NFC chip without sleeping: field on, look, field off, and a hard reset whenever it stops answering."""

from time import ticks_add, ticks_diff, ticks_ms

from micropython import const

from banker.drivers.arrivals import Arrivals, Tap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from machine import Pin

    from banker.drivers.rc522 import Rc522

_IN_RESET = const(0)
_STARTING = const(1)
_RESTING = const(2)
_POWERING_TAG = const(3)

_START_MS = const(50)  # for the crystal
_TAG_POWER_MS = const(6)  # ISO 14443-3 gives a tag 5 ms, and a tick may be nearly over.
_REST_MS = const(70)
_DROWSY_REST_MS = const(180)  # still shorter than a quick tap
_RETRY_MS = const(500)


class Reader:
    def __init__(self, chip: "Rc522", reset: "Pin") -> None:
        self.present = False
        self.drowsy = False
        self.kind = "RC522"
        self.sighting: str | None = None  # at the last look
        self._rest_ms = _REST_MS
        self._chip = chip
        self._reset = reset
        self._arrivals = Arrivals()
        reset.value(0)
        self._enter(_IN_RESET, 1)

    def pause_ms(self) -> int:
        return ticks_diff(self._due, ticks_ms())

    def poll(self) -> "Tap | None":
        if ticks_diff(self._due, ticks_ms()) > 0:
            return None
        try:
            if self._phase == _POWERING_TAG:
                self.sighting = sighting = self._chip.look()
                since_ms = self._rest_ms + _TAG_POWER_MS
                self._rest_ms = _DROWSY_REST_MS if self.drowsy else _REST_MS
                self._enter(_RESTING, self._rest_ms)
                return self._arrivals.see(sighting, since_ms)
            if self._phase == _IN_RESET:
                self._reset.value(1)
                self._enter(_STARTING, _START_MS)
                return None
            if self._phase == _STARTING:
                self._chip.start()
                self._arrivals.restart()
                self.present = True
            # A fresh field resets a resting tag, which would otherwise answer only every second request.
            self._chip.field_on()
            self._enter(_POWERING_TAG, _TAG_POWER_MS)
        except OSError:
            self._reset.value(0)
            self._enter(_IN_RESET, 1 if self.present else _RETRY_MS)
            self.present = False
        return None

    def _enter(self, phase: int, ms: int) -> None:
        self._phase = phase
        self._due = ticks_add(ticks_ms(), ms)
