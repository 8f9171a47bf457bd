"""Which hole of the breadboard each wire and leg goes in. The rails are not used: some are split half-way."""

from typing import NamedTuple

from hardware import circuit, layout
from hardware.circuit import GROUND, PICO_PINS, SUPPLY, VSYS, pico_pin, pico_row

ROWS = 63


class Hole(NamedTuple):
    column: str
    row: int

    def __str__(self) -> str:
        return f"{self.column}{self.row}"


class Tap(NamedTuple):
    """A free hole beside one of the Pico's pins."""

    pin: int
    inner: bool = False

    @property
    def hole(self) -> Hole:
        return Hole(("ab" if self.pin <= 20 else "ji")[self.inner], pico_row(self.pin))

    @property
    def net(self) -> str:
        return PICO_PINS[self.pin]

    def __str__(self) -> str:
        return f"{self.hole} ({self.net}, pin {self.pin})"


class Button(NamedTuple):
    row: int
    signal: Tap
    ground: Tap

    @property
    def corners(self) -> tuple[Hole, Hole]:
        """Opposite corners are on opposite sides of the contact, whichever way the button is turned."""
        return Hole("a", self.row), Hole("j", self.row + 2)


def _leads(module: dict[str, str], ground: Tap, supply: Tap) -> dict[str, Tap]:
    power = {GROUND: ground, SUPPLY: supply}
    return {pin: power.get(net) or Tap(pico_pin(net)) for pin, net in module.items() if net}


OLED = _leads(circuit.OLED, Tap(8), Tap(pico_pin(SUPPLY), inner=True))
RC522 = _leads(circuit.RC522, Tap(28), Tap(pico_pin(SUPPLY)))

_BUTTON_GROUNDS = (Tap(23), Tap(23, inner=True), Tap(28, inner=True), Tap(33), Tap(33, inner=True))
BUTTONS = {
    name: Button(26 + 6 * place, Tap(pico_pin(circuit.BUTTONS[name])), _BUTTON_GROUNDS[place])
    for place, name in enumerate(layout.BUTTON_CENTRES)
}

RESISTOR = (Tap(pico_pin(circuit.PIEZO), inner=True), Hole("b", 23))
PIEZO = (Hole("e", 56), Hole("e", 59))
PIEZO_FEED = (Hole("a", RESISTOR[1].row), Hole("a", PIEZO[0].row))
PIEZO_RETURN = (Hole("a", PIEZO[1].row), Tap(18))

DIODE_BAND, DIODE_PLAIN = Hole("h", 58), Hole("h", 62)
BATTERY_RED, BATTERY_BLACK = Hole("j", DIODE_PLAIN.row), Tap(38)
BATTERY_FEED = (Hole("j", DIODE_BAND.row), Tap(pico_pin(VSYS)))
