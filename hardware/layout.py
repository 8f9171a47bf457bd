"""Where everything is in the handheld, in mm. The circuit board and the case are both made from this.

Seen from the front, x runs right and y up from the board's bottom left corner. z runs toward the player from the
board's front face. The sizes are those that makers and sellers state; none was measured on a part.
"""

from typing import NamedTuple

Point = tuple[float, float]


class Box(NamedTuple):
    left: float
    bottom: float
    right: float
    top: float
    low: float
    high: float

    @property
    def centre(self) -> Point:
        return (self.left + self.right) / 2, (self.bottom + self.top) / 2

    @property
    def side(self) -> str:
        return "front" if self.high > 0 else "back"


def _around(centre: Point, width: float, length: float, low: float, high: float) -> Box:
    x, y = centre
    return Box(x - width / 2, y - length / 2, x + width / 2, y + length / 2, low, high)


PITCH = 2.54
SOCKETED = 11.0  # a module's underside: an 8.5 mm socket and the 2.5 mm plastic of its own header

BOARD = Box(0, 0, 100, 100, -1.6, 0)  # Board makers' lowest price ends at 100 x 100.
CORNER_RADIUS = 3.0
LEAD_ENDS = 2.5  # how far solder and clipped leads may stand out of the back
MOUNTING_HOLES = ((4.5, 4.5), (95.5, 4.5), (95.5, 43.0), (4.5, 95.5))
MOUNTING_DRILL = 3.2
MOUNTING_CLEAR = 7.0  # the diameter round each hole that is free of parts and copper, on both sides

# In sockets, parts up, with USB at the top edge.
PICO_CENTRE = (87.5, 74.5)
PICO_ROWS_APART = 7 * PITCH
PICO = _around(PICO_CENTRE, 21, 51, 0, SOCKETED + 3.7)
USB_SOCKET = Box(83.5, 95.6, 91.5, 101.3, SOCKETED + 1, SOCKETED + 4)
USB_PLUG = Box(81.5, 101.3, 93.5, 125, SOCKETED - 1.7, SOCKETED + 6.7)

# In a socket, pins at the top. OLED holds every common 1.3" module (35.4 x 33.5, give or take 1) and the 0.96" ones.
OLED_HEADER = (50.0, 54.0)
OLED = Box(31.5, 21.0, 68.5, 56.5, 0, SOCKETED + 3.2)
OLED_GLASS = _around((50.0, 39.0), 34.5, 23.0, SOCKETED + 1.2, SOCKETED + 3.2)
OLED_PICTURE = _around((50.0, 41.0), 29.4, 14.7, OLED_GLASS.high, OLED_GLASS.high)
OLED_PICTURE_PLAY = 1.5  # how far the picture may lie from there, up or down, from one maker to the next

# 60 x 40, in a socket in one of two rows (one for each pin order), with its parts down and its flat back to the lid.
RC522_HEADERS = ((12.0, 80.0), (12.0 + PITCH, 80.0))
RC522 = Box(10.0, 60.0, 73.0, 100.0, SOCKETED - 4.5, SOCKETED + 3.2)
RC522_SOCKET = Box(10.7, 69.6, 15.9, 90.4, 0, SOCKETED)
# 42.7 x 40.4, in the RC522's place. Its antenna runs round its pins, so it lies on a foam block and is joined by wires.
PN532 = _around((50.0, 79.8), 43.0, 40.4, SOCKETED - 3, SOCKETED + 3.2)
PN532_HEADER = (3.5, 60.0)
ANTENNA = Box(28.5, 59.6, 73.0, 100.0, SOCKETED, SOCKETED + 1.6)  # of either reader
TAP_CENTRE = (50.0, 80.0)
NO_METAL = Box(26.5, 57.5, 75.0, 100.0, -30, 30)  # no copper, screw or cell

BUTTON_CENTRES = {name: (16.0 + 17 * i, 11.0) for i, name in enumerate(("back", "left", "ok", "right", "menu"))}
BUTTON_HEIGHTS = {12: 7.3, 6: 7.0}  # by the body's width: the top of the stem
BUTTON_BODY_HEIGHT = 4.0
BUTTONS = {name: _around(centre, 14.5, 12, 0, BUTTON_HEIGHTS[12]) for name, centre in BUTTON_CENTRES.items()}

PIEZO = _around((81.0, 32.0), 14, 14, 0, 10)
RESISTOR = _around((81.0, 22.0), 12.5, 3, 0, 3.5)

# A right-angle SK12D07. The knob's box is the whole of its travel.
SWITCH = _around((2.5, 44.0), 4.4, 8.8, 0, 4.7)
SWITCH_KNOB = _around((-2.35, 44.0), 5.3, 4.2, 1.3, 3.5)
DIODE = _around((17.0, 48.0), 12.5, 3, 0, 3.5)

# The holder lies in the case's back. Its two wires come to the board from behind.
BATTERY_LEAD = _around((12.0, 30.0), 4, 9, -8, 0)
BATTERY_HOLDER = _around((50.0, 28.0), 59, 49, -21.5, -4.5)

PARTS = {
    "Pico": PICO,
    "USB socket": USB_SOCKET,
    "OLED": OLED,
    "RC522": RC522,
    "RC522 socket": RC522_SOCKET,
    "PN532": PN532,
    **{f"{name} button": box for name, box in BUTTONS.items()},
    "piezo": PIEZO,
    "resistor": RESISTOR,
    "switch": SWITCH,
    "switch knob": SWITCH_KNOB,
    "diode": DIODE,
    "battery lead": BATTERY_LEAD,
    "battery holder": BATTERY_HOLDER,
}
