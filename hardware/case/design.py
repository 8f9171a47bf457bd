"""What a builder may change, and the heights and outlines that follow from it and from the board's layout."""

from dataclasses import dataclass, field, fields
from typing import Any, NamedTuple

from manifold3d import CrossSection

from hardware import layout
from hardware.case.shapes import grown, plan
from hardware.layout import Box, Point


class Screw(NamedTuple):
    """A countersunk machine screw and its nut."""

    thread: float
    head: float
    pilot: float
    nut_flats: float
    nut_height: float
    length: float = 12


SCREWS = {"M3": Screw(3.0, 6.0, 2.6, 5.5, 2.4), "M2.5": Screw(2.5, 5.0, 2.15, 5.0, 2.0)}
RIB = 1.2  # three lines of a 0.4 mm nozzle
LIP = 2.0
DOOR_THICKNESS = 2.4
BUTTON_TRAVEL = 0.5
MARK_DEPTH = 0.4

_GAP = 1.6  # round the board: what lets the corners be rounder than the board's
_INSIDE_RADIUS = 7.5
_HOLDER = layout.BATTERY_HOLDER


def _size(default: float, least: float, most: float, meaning: str) -> Any:
    return field(default=default, metadata={"range": (least, most), "help": meaning})


def _choice(default: object, choices: object, meaning: str) -> Any:
    return field(default=default, metadata={"choices": choices, "help": meaning})


@dataclass(frozen=True)
class Design:
    wall: float = _size(2.4, 2.0, 3.2, "thickness of the shell")
    tap_wall: float = _size(1.2, 1.0, 2.0, "thickness over the antenna")
    clearance: float = _size(0.3, 0.15, 0.5, "gap between parts that fit together")
    screw: str = _choice("M3", SCREWS, "size of the five screws")
    button: int = _choice(12, layout.BUTTON_HEIGHTS, "width of the push buttons")
    socket_height: float = _size(layout.SOCKETED, 10, 14, "from the board to the underside of a plugged-in module")
    picture_shift: float = _size(0, -3, 3, "moves the window towards the tap area")
    holder_width: float = _size(_HOLDER.right - _HOLDER.left, 54, 61, "battery holder, along the cells")
    holder_length: float = _size(_HOLDER.top - _HOLDER.bottom, 44, 51, "battery holder, across the cells")
    holder_height: float = _size(_HOLDER.high - _HOLDER.low, 15, 21, "battery holder, with its cells in")

    def __post_init__(self) -> None:
        for option in fields(self):
            value, choices = getattr(self, option.name), option.metadata.get("choices")
            if choices and value not in choices:
                raise ValueError(f"{option.name} must be one of {', '.join(map(str, choices))}, not {value}")
            if not choices:
                least, most = option.metadata["range"]
                if not least <= value <= most:
                    raise ValueError(f"{option.name} must be from {least:g} to {most:g} mm, not {value:g}")

    def lifted(self, box: Box) -> Box:
        """A box of the layout that rides on the sockets, at this design's socket height."""
        lift = self.socket_height - layout.SOCKETED
        return box._replace(low=box.low + lift if box.low > 0 else box.low, high=box.high + lift)

    @property
    def modules(self) -> dict[str, Box]:
        """Everything that stands on sockets, and so comes close to the lid."""
        return {name: self.lifted(box) for name, box in layout.PARTS.items() if box.high >= layout.SOCKETED}

    @property
    def picture(self) -> Box:
        """Wherever a lit pixel may be."""
        box, play = self.lifted(layout.OLED_PICTURE), layout.OLED_PICTURE_PLAY
        return box._replace(bottom=box.bottom - play + self.picture_shift, top=box.top + play + self.picture_shift)

    @property
    def holder(self) -> Box:
        """Under the layout's place for it by enough for the stops that keep it off the solder joints."""
        x = _HOLDER.centre[0]
        high = min(_HOLDER.high, self.under_leads - RIB)
        left, right = x - self.holder_width / 2, x + self.holder_width / 2
        return Box(left, _HOLDER.bottom, right, _HOLDER.bottom + self.holder_length, high - self.holder_height, high)

    @property
    def bay(self) -> Box:
        return grown(self.holder, self.clearance)._replace(high=self.holder.high)

    @property
    def fastener(self) -> Screw:
        return SCREWS[self.screw]

    @property
    def door_screw(self) -> Point:
        return self.bay.right + 5.5, self.bay.centre[1]

    @property
    def stem_top(self) -> float:
        return layout.BUTTON_HEIGHTS[self.button]

    @property
    def face(self) -> float:
        return max(box.high for box in self.modules.values()) + self.clearance + self.tap_wall

    @property
    def ceiling(self) -> float:
        return self.face - self.wall

    @property
    def seam(self) -> float:
        """Where the halves meet: low enough that the lip passes under the switch's knob."""
        return layout.SWITCH_KNOB.low - self.clearance - LIP

    @property
    def under_leads(self) -> float:
        return layout.BOARD.low - layout.LEAD_ENDS - self.clearance

    @property
    def screw_seat(self) -> float:
        """The top of the heads of the screws that close the case."""
        return self.under_leads - 2.0

    @property
    def base(self) -> float:
        return self.bay.low - DOOR_THICKNESS

    @property
    def inside(self) -> CrossSection:
        return plan(grown(layout.BOARD, _GAP), _INSIDE_RADIUS)

    @property
    def bounds(self) -> Box:
        return grown(layout.BOARD, _GAP + self.wall)._replace(low=self.base, high=self.face)

    @property
    def outside(self) -> CrossSection:
        return plan(self.bounds, _INSIDE_RADIUS + self.wall)
