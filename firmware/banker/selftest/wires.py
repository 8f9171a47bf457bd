"""Which wires a part hangs on, from the pin table, in words that fit a line of the screen."""

from banker import pins
from banker.ui.text.language import phrase, say

_SUPPLY = phrase("3V3 pin 36, GND pin 38")
_WIRE = phrase("{wire} GP{gpio} pin {pin}")
BUTTON_LABELS = {
    "left": phrase("button|LEFT"),
    "right": phrase("button|RIGHT"),
    "ok": phrase("button|OK"),
    "back": phrase("button|BACK"),
    "menu": phrase("button|MENU"),
}


def _wire(label: str, gpio: int, sentence: str = "") -> str:
    # Every fifth pin of the header is a ground, and RUN lies between GP22 and GP26.
    pin = gpio + 1 + (gpio + 2) // 4 if gpio <= 22 else gpio + 5 + (gpio == 28)
    return (sentence or say(_WIRE)).format(wire=label, gpio=gpio, pin=pin)


def of_display() -> list[str]:
    """These are read over USB, so they are English and may be long."""
    diode = 'a 2.42" SSD1309 may not answer, though wired rightly, until its diode D2 is bridged'
    return [_wire("SDA", pins.OLED_SDA, _WIRE), _wire("SCL", pins.OLED_SCL, _WIRE), _SUPPLY, diode]


def of_reader() -> list[str]:
    return [
        _wire("MISO", pins.READER_MISO),
        _wire("SDA/SS", pins.READER_CS),
        _wire("SCK", pins.READER_SCK),
        _wire("MOSI", pins.READER_MOSI),
        _wire("RST", pins.READER_RESET),
        say(_SUPPLY),
        say("PN532: set to SPI"),
    ]


def of_buttons(names: list[str]) -> list[str]:
    return [_wire(say(BUTTON_LABELS[name]), pins.BUTTONS[name]) for name in names] + [say("Other leg to GND")]


def of_piezo() -> list[str]:
    return [_wire(say("Piezo"), pins.PIEZO), say("Other leg to GND"), say("It must be a passive one")]


def of_battery() -> list[str]:
    return [say("Three fresh AA cells"), say("Diode to VSYS pin 39"), say("Minus to GND pin 38")]
