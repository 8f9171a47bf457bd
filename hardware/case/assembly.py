"""The printed parts and the bought ones, each where it lies in the closed unit."""

from manifold3d import CrossSection, Manifold

from hardware import layout
from hardware.case import back, caps, door, front
from hardware.case.design import Design
from hardware.case.shapes import block, disc, plan, prism, turned, union
from hardware.layout import Point

Solids = dict[str, Manifold]


def printed(design: Design) -> Solids:
    parts = {"front": front.front(design), "back": back.back(design), "door": door.door(design)}
    parts |= {f"cap-{name}": caps.cap(design, name) for name in layout.BUTTON_CENTRES}
    # Slivers would collapse in an STL's 32-bit numbers and leave holes.
    return {name: part.as_original().simplify(0.005) for name, part in parts.items()}


def on_bed(name: str, part: Manifold) -> Manifold:
    """A part as it prints: centred, standing on z = 0."""
    part = part.rotate((0, 180, 0)) if name == "front" else part
    left, bottom, low, right, top, _ = part.bounding_box()
    return part.translate((-(left + right) / 2, -(bottom + top) / 2, -low))


def electronics(design: Design) -> Solids:
    """The room that the board and every variant of each part may take. Variants overlap one another."""
    boxes = layout.PARTS | design.modules
    boxes |= {"battery holder": design.holder, "USB plug": design.lifted(layout.USB_PLUG)}
    boxes |= {f"{name} button": box._replace(high=layout.BUTTON_BODY_HEIGHT) for name, box in layout.BUTTONS.items()}
    board, outline = layout.BOARD, plan(layout.BOARD, layout.CORNER_RADIUS)
    drilled, soldered = outline, outline
    for hole in layout.MOUNTING_HOLES:
        drilled -= disc(hole, layout.MOUNTING_DRILL)
        soldered -= disc(hole, layout.MOUNTING_CLEAR)
    return {name: block(box) for name, box in boxes.items()} | {
        "board": prism(drilled, board.low, board.high),
        "solder joints": prism(soldered, board.low - layout.LEAD_ENDS, board.low),
    }


def stems(design: Design) -> Manifold:
    spots = layout.BUTTON_CENTRES.values()
    return union(prism(disc(spot, 3.8), layout.BUTTON_BODY_HEIGHT, design.stem_top) for spot in spots)


def fasteners(design: Design) -> Solids:
    """The case's screws are drawn at their core, since their threads cut into the front."""
    screw, seat = design.fastener, door.nut_seat(design)
    hexagon = CrossSection.circle(screw.nut_flats / 3**0.5, 6).translate(design.door_screw)
    closing = [_screw(design, hole, design.screw_seat, screw.pilot - 0.1) for hole in layout.MOUNTING_HOLES]
    return {
        "case screws": union(closing),
        "door screw": _screw(design, design.door_screw, design.base + 0.2, screw.thread),
        "nut": prism(hexagon - disc(design.door_screw, screw.thread), seat, seat + screw.nut_height),
    }


def _screw(design: Design, at: Point, top: float, shank: float) -> Manifold:
    screw = design.fastener
    return turned(at, (screw.head, top), (shank, top + (screw.head - shank) / 2), (shank, top + screw.length))
