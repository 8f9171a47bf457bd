"""Draws the circuit round a Pico that is seen from above."""

from hardware import breadboard, circuit
from hardware.circuit import GROUND, PICO_PINS, SUPPLY, VSYS, pico_pin, pico_row
from hardware.drawing import PICO_GREEN, Drawing, wire_colour
from hardware.layout import Point

_MODULE = "#e3ecf7"
_LEFT_EDGE, _RIGHT_EDGE = 270, 690  # where wires meet the parts


def _at(pin: int) -> Point:
    return 390 if pin <= 20 else 570, 50 + 28 * pico_row(pin)


def _wire(page: Drawing, pin: int, to: str) -> float:
    """Draws a wire straight out from a pin, and returns its height on the page."""
    x, y = _at(pin)
    page.path(f"M{x} {y} H{_LEFT_EDGE if pin <= 20 else _RIGHT_EDGE}", wire_colour(PICO_PINS[pin]), title=to)
    return y


def _pico(page: Drawing) -> None:
    page.box((378, 58), (204, 572), PICO_GREEN)
    page.box((458, 46), (44, 30), "#bbb")
    page.text((480, 61), "USB")
    page.text((480, 344), "Raspberry Pi Pico, from above", fill="#fff", size=15, upright=True)
    for pin, name in PICO_PINS.items():
        x, y = _at(pin)
        page.dot((x, y), 10, "#f0cf65")
        page.text((x, y), str(pin), size=11)
        inward, anchor = (16, "start") if pin <= 20 else (-16, "end")
        page.text((x + inward, y), name, anchor, fill="#fff" if name in circuit.NETS else "#8fbfa3")


def _display(page: Drawing) -> None:
    page.box((60, 140), (_LEFT_EDGE - 60, 160), _MODULE)
    page.text((140, 208), "Display", size=16)
    page.text((140, 232), "I2C OLED")
    for name, tap in breadboard.OLED.items():
        if tap.net == SUPPLY:
            x, y = _at(tap.pin)
            page.path(f"M{x} {y} H620 V24 H330 V162 H{_LEFT_EDGE}", wire_colour(SUPPLY), title=f"display {name}")
            page.dot((620, y), 5, wire_colour(SUPPLY))
        page.text((_LEFT_EDGE - 8, 162 if tap.net == SUPPLY else _wire(page, tap.pin, f"display {name}")), name, "end")


def _reader(page: Drawing) -> None:
    page.box((_RIGHT_EDGE, 170), (240, 460), _MODULE)
    page.text((810, 256), "Reader", size=16)
    page.text((810, 282), "RC522's name / PN532's")
    page.text((810, 304), "Leave IRQ and RSTO open.")
    for other, name in circuit.PN532_TO_RC522.items():
        y = _wire(page, breadboard.RC522[name].pin, f"reader {name}")
        page.text((_RIGHT_EDGE + 8, y), name if name == other else f"{name} / {other}", "start")


def _buttons_and_piezo(page: Drawing) -> None:
    heights = [_wire(page, breadboard.PIEZO_RETURN[1].pin, "common GND")]
    page.path(f"M{_LEFT_EDGE} {heights[0]} H60")
    for name, net in circuit.BUTTONS.items():
        y = _wire(page, pico_pin(net), f"button {name}")
        page.path(f"M{_LEFT_EDGE} {y} H190 M190 {y - 7} H164 M177 {y - 7} v-6 M164 {y} H60", width=2)
        page.text((200, y - 10), name.upper(), "start")
        heights.append(y)
    y = _wire(page, pico_pin(circuit.PIEZO), "piezo +")
    page.path(f"M{_LEFT_EDGE} {y} H250 v-6 H210 v12 H250 v-6 M210 {y} H140 m0 -9 v18 M124 {y} m0 -9 v18 m0 -9 H60")
    page.box((129, y - 11), (6, 22), "#777")
    page.text((230, y + 22), f"{circuit.PIEZO_OHMS} ohm")
    page.text((132, y + 22), "piezo")
    heights.append(y)
    page.path(f"M60 {min(heights)} V{max(heights)}")
    for y in heights:
        page.dot((60, y), 4)


def _battery(page: Drawing) -> None:
    plus = _wire(page, pico_pin(VSYS), "battery +")
    minus = _wire(page, breadboard.BATTERY_BLACK.pin, "battery -")
    page.path(f"M{_RIGHT_EDGE} {plus} H710 m0 -9 v18 m0 -9 l18 -9 v18 z M728 {plus} H780 l26 -12 M808 {plus} H850")
    page.path(f"M{_RIGHT_EDGE} {minus} H850", wire_colour(GROUND))
    page.text((700, plus - 42), "1N5817, band")
    page.text((700, plus - 24), "toward the Pico")
    page.text((798, plus - 24), "switch")
    page.box((850, plus - 16), (80, 60), _MODULE)
    page.text((860, plus), "+")
    page.text((860, minus), "-")
    page.text((896, plus + 14), "3 x AA")


def wiring_diagram() -> str:
    page = Drawing(960, 660)
    for draw in (_display, _reader, _buttons_and_piezo, _battery, _pico):
        draw(page)
    return page.svg()
