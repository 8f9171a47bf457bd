"""The battery's voltage, from VSYS. The piezo and the reader only ever pull it down, so the highest reading counts."""

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from machine import ADC, Pin

_FULL_SCALE_MV = const(9900)  # 3.3 V, behind the Pico's divider by three
_DIODE_MV = const(300)  # what a 1N5817 drops at this current
_UNKNOWN_MV = const(1500)  # A Pico cannot be running on less than 1.8 V.
_LOW_MV = const(3000)
_RECOVERED_MV = const(3200)
_READINGS = const(10)
_EVERY_MS = const(1000)


class Battery:
    """`level` is "good", "low", "USB", or "" while it is unknown."""

    def __init__(self, adc: "ADC | None" = None, usb: "Pin | None" = None) -> None:
        self.level = ""
        self.millivolts = 0
        self._adc = adc
        self._usb = usb
        self._highest = self._readings = self._waited_ms = 0

    def measure(self) -> None:
        """Take the readings all at once."""
        for _ in range(_READINGS):
            self.step(_EVERY_MS)

    def step(self, passed_ms: int) -> None:
        self._waited_ms += passed_ms
        if self._waited_ms < _EVERY_MS:
            return
        self._waited_ms = 0
        if not self._adc or not self._usb:
            return
        self._highest = max(self._highest, self._adc.read_u16() * _FULL_SCALE_MV >> 16)
        self._readings += 1
        if self._readings < _READINGS:
            return
        vsys = self._highest
        self._highest = self._readings = self.millivolts = 0
        if vsys < _UNKNOWN_MV:
            self.level = ""
        elif self._usb.value():
            self.level = "USB"
        else:
            self.millivolts = vsys + _DIODE_MV
            self.level = "low" if self.millivolts < (_RECOVERED_MV if self.level == "low" else _LOW_MV) else "good"
