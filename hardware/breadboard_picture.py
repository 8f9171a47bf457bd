"""Draws the finished breadboard, with USB to the left."""

from hardware import breadboard as holes
from hardware import circuit
from hardware.breadboard import Hole, Tap
from hardware.drawing import PICO_GREEN, Drawing, wire_colour
from hardware.layout import Point

_STEP = 18
_COLUMNS = dict(zip("jihgfedcba", (0, 1, 2, 3, 4, 7, 8, 9, 10, 11), strict=True))
_TOP = 250
_MIDDLE = _TOP + 5.5 * _STEP
_BOTTOM = _TOP + 11 * _STEP


def _at(place: Hole | Tap) -> Point:
    hole = place.hole if isinstance(place, Tap) else place
    return 40 + _STEP * hole.row, _TOP + _STEP * _COLUMNS[hole.column]


def _jumper(page: Drawing, start: Hole, end: Hole | Tap, net: str) -> None:
    (x1, y1), (x2, y2) = _at(start), _at(end)
    bow = (50 + abs(x2 - x1) / 7) * (1 if y1 > _MIDDLE else -1)
    lean = 20 if x2 > x1 else -20
    page.path(f"M{x1} {y1} C{x1 + lean} {y1 + bow:.0f} {x2 - lean} {y2 + bow:.0f} {x2} {y2}", wire_colour(net))
    for point in ((x1, y1), (x2, y2)):
        page.dot(point, 5, wire_colour(net))


def _lead(page: Drawing, place: Hole | Tap, net: str, label: str) -> None:
    """A wire that leaves the breadboard, and where it goes."""
    x, y = _at(place)
    aside = _STEP if isinstance(place, Tap) and place.inner else 0
    end, beyond, anchor = (_BOTTOM + 30, 6, "end") if y > _MIDDLE else (_TOP - 145, -6, "start")
    page.path(f"M{x} {y} l{-aside / 2} {-aside / 2} v{-2 * aside} L{x - aside} {end}", wire_colour(net))
    page.dot((x, y), 5, wire_colour(net))
    page.text((x - aside, end + beyond), label, anchor, 12, upright=True)


def _axial(page: Drawing, left: Hole | Tap, right: Hole, colour: str) -> Point:
    (x1, y), (x2, _) = _at(left), _at(right)
    page.path(f"M{x1} {y} H{x2}", "#777", 3)
    page.box(((x1 + x2) / 2 - 16, y - 6), (32, 12), colour)
    return (x1 + x2) / 2, y


def _bare_board(page: Drawing) -> None:
    page.box((22, _TOP - 20), (_STEP * holes.ROWS + 40, 11 * _STEP + 40), "#f1eee6")
    for column in _COLUMNS:
        _, y = _at(Hole(column, 1))
        page.text((32, y), column, size=12)
        for row in range(1, holes.ROWS + 1):
            page.dot(_at(Hole(column, row)), 2.5, "#aaa")
    for row in (1, *range(5, holes.ROWS, 5)):
        page.text((_at(Hole("a", row))[0], _BOTTOM - _STEP / 2), str(row), size=9)


def _parts(page: Drawing) -> None:
    x, y = _at(Hole("h", 1))
    page.box((x - 9, y - 9), (20 * _STEP, 8 * _STEP), PICO_GREEN)
    page.box((x - 14, _MIDDLE - 22), (44, 44), "#bbb")
    page.text((x + 8, _MIDDLE), "USB")
    page.text((x + 180, _MIDDLE), "Pico", size=16, fill="#fff")
    for row in range(1, 21):
        for column in "ch":
            page.dot(_at(Hole(column, row)), 5, "#f0cf65")
    for name, button in holes.BUTTONS.items():
        x, _ = _at(Hole("e", button.row + 1))
        for leg in (x - _STEP, x + _STEP):
            page.path(f"M{leg} {_MIDDLE - 2.5 * _STEP} v{5 * _STEP}", "#777", 5)
        page.box((x - 36, _MIDDLE - 36), (72, 72), "#444")
        page.text((x, _MIDDLE), name.upper(), fill="#fff")
    (x1, y), (x2, _) = map(_at, holes.PIEZO)
    page.dot(((x1 + x2) / 2, y), 38, "#444")
    page.text(((x1 + x2) / 2, y), "piezo", fill="#fff")
    _axial(page, *holes.RESISTOR, "#c9a063")
    x, y = _axial(page, holes.DIODE_BAND, holes.DIODE_PLAIN, "#222")
    page.path(f"M{x - 10} {y - 4} v8", "#fff", 3)


def breadboard_picture() -> str:
    page = Drawing(1220, 580)
    _bare_board(page)
    _parts(page)
    for button in holes.BUTTONS.values():
        for corner, tap in zip(button.corners, (button.signal, button.ground), strict=True):
            _jumper(page, corner, tap, tap.net)
    _jumper(page, *holes.PIEZO_FEED, circuit.PIEZO)
    _jumper(page, *holes.PIEZO_RETURN, circuit.GROUND)
    _jumper(page, *holes.BATTERY_FEED, circuit.VSYS)
    for module, leads in (("display", holes.OLED), ("reader", holes.RC522)):
        for name, tap in leads.items():
            _lead(page, tap, tap.net, f"{module} {name}")
    _lead(page, holes.BATTERY_RED, circuit.VSYS, "battery red")
    _lead(page, holes.BATTERY_BLACK, circuit.GROUND, "battery black")
    return page.svg()
