"""What is printed on the board: enough to assemble it without the guide."""

from collections.abc import Iterator
from typing import NamedTuple

from hardware import circuit, layout
from hardware.carrier import footprints
from hardware.layout import Box, Point


class Label(NamedTuple):
    words: str
    at: Point
    size: float = 1.0
    align: int = 0  # -1 starts at `at`, 1 ends there
    upright: bool = False
    back: bool = False


class Line(NamedTuple):
    points: tuple[Point, ...]


class Ring(NamedTuple):
    centre: Point
    radius: float


Mark = Label | Line | Ring


def _frame(left: float, bottom: float, right: float, top: float) -> Line:
    return Line(((left, bottom), (right, bottom), (right, top), (left, top), (left, bottom)))


def _beside(at: Point, dx: float, dy: float) -> Point:
    return at[0] + dx, at[1] + dy


def _axial(box: Box, name: str) -> Iterator[Mark]:
    x, y = box.centre
    yield _frame(x - 3.2, y - 1.4, x + 3.2, y + 1.4)
    yield Label(name, (x, y - 2.7))


def _pico() -> Iterator[Mark]:
    x, y = layout.PICO_CENTRE
    yield _frame(x - 3, 94.5, x + 3, 99)
    yield Label("USB", (x, 96.7), 1.4)
    yield Label("PICO, PARTS UP", (x, y), 1.4, upright=True)
    for pad in footprints.PICO.pads:
        if pad.net:
            inward = 1 if pad.at[0] < x else -1
            yield Label(pad.net, _beside(pad.at, 1.4 * inward, 0), align=-inward)


def _display() -> Iterator[Mark]:
    yield _frame(layout.OLED.left, layout.OLED.bottom, layout.OLED.right, layout.OLED.top)
    for pad in footprints.OLED.pads:
        yield Label(pad.name, _beside(pad.at, 0, -1.4), align=1, upright=True)
    x, y = footprints.LINKS_CENTRE
    yield Label("DISPLAY: READ ITS PINS 1 AND 2,", (x, y + 8.5))
    yield Label("THEN FIT TWO WIRE LINKS", (x, y + 6.5))
    half = footprints.LINKS_APART / 2
    for side in (-half, half):
        yield Line(((x - 11 + side, y - half), (x - 11 + side, y + half)))
        yield Line(((x + 11 - half, y + side), (x + 11 + half, y + side)))
        for end in (-half, half):
            yield from (Ring((x + away + side, y + end), 0.4) for away in (-11, 11))
    yield Label("GND VCC", (x - 11, y - 5.5), 1.2)
    yield Label("VCC GND", (x + 11, y - 5.5), 1.2)
    yield Label("PICO BANKER", (x, 26), 2.2)


def _readers() -> Iterator[Mark]:
    for row, side, name in ((footprints.RC522_A, -1, "A"), (footprints.RC522_B, 1, "B"), (footprints.PN532, 1, "")):
        for pad in row.pads:
            yield Label(pad.name, _beside(pad.at, 1.2 * side, 0), align=-side)
        if name:
            yield Label(name, (row.pads[0].at[0], 91.2), 1.2)
    yield Label("RC522", (13.3, 93.5), 1.2)
    yield Label("PN532, BY WIRES", _beside(layout.PN532_HEADER, 10.5, 0), 1.2, upright=True)
    for line, words in enumerate(("RC522: ONE SOCKET, IN THE ROW", "WHOSE NAMES MATCH ITS PINS")):
        yield Label(words, (19, 97.8 - 1.8 * line), align=-1)
    yield Ring(layout.TAP_CENTRE, 15)
    for back in (False, True):
        yield Label("ANTENNA", _beside(layout.TAP_CENTRE, 0, 2), 2.2, back=back)
        yield Label("NO METAL HERE", _beside(layout.TAP_CENTRE, 0, -2), 1.4, back=back)


def _power() -> Iterator[Mark]:
    yield from _axial(layout.DIODE, "1N5817")
    x, y = layout.DIODE.centre
    yield from (Line(((x + dx, y - 1.4), (x + dx, y + 1.4))) for dx in (2.1, 2.25, 2.4))
    yield Label("BAND", (x + 3, y + 2.7))
    yield Label("ON", _beside(layout.SWITCH.centre, 3, 2.5), align=-1)
    yield Label("OFF", _beside(layout.SWITCH.centre, 3, -2.5), align=-1)
    for back in (False, True):
        for pad, words in zip(footprints.BATTERY.pads, ("+ RED", "- BLACK"), strict=True):
            yield Label(words, _beside(pad.at, 6, 0), back=back)
        yield Label("3 x AA", _beside(layout.BATTERY_LEAD.centre, 3, 6), 1.2, back=back)


def marks() -> Iterator[Mark]:
    for section in (_pico, _display, _readers, _power):
        yield from section()
    for name, (x, y) in layout.BUTTON_CENTRES.items():
        yield Label(name.upper(), (x, y - 8), 1.6)
        yield from (
            Line(((x - 6, y + 4 * up), (x - 6, y + 6 * up), (x + 6, y + 6 * up), (x + 6, y + 4 * up))) for up in (-1, 1)
        )
    yield Ring(layout.PIEZO.centre, 6.2)
    yield Label("PIEZO", _beside(layout.PIEZO.centre, 0, 3))
    yield Label("+", _beside(layout.PIEZO.centre, -3.8, -2.2))
    yield from _axial(layout.RESISTOR, f"{circuit.PIEZO_OHMS} OHM")
    yield Label("ALL PARTS GO ON THE OTHER SIDE", (50, 26), 1.4, back=True)
