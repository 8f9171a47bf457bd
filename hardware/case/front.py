"""The front half: window, tap area, button guides, sound holes, USB and switch. It prints on its face."""

import math

from manifold3d import CrossSection, Manifold

from hardware import layout
from hardware.case import caps, marks
from hardware.case.design import LIP, MARK_DEPTH, Design
from hardware.case.shapes import block, disc, grown, loft, plan, prism, union, widened

_WINDOW_MARGIN = 1.0


def front(design: Design) -> Manifold:
    posts = [prism(disc(hole, layout.MOUNTING_CLEAR), 0, design.ceiling + 0.1) for hole in layout.MOUNTING_HOLES]
    pilots = [prism(disc(hole, design.fastener.pilot), -1, design.ceiling - 2) for hole in layout.MOUNTING_HOLES]
    sleeves = [caps.sleeve(design, name) for name in layout.BUTTON_CENTRES]
    bores = [caps.bore(design, name) for name in layout.BUTTON_CENTRES]
    openings = [_window(design), _sound_holes(design), _usb(design), _switch(design)]
    engraving = prism(_marks(design), design.face - MARK_DEPTH, design.face + 1)
    return union([_shell(design), *posts, *sleeves]) - union([*pilots, *bores, *openings, engraving])


def _shell(design: Design) -> Manifold:
    outside, inside, face, ceiling = design.outside, design.inside, design.face, design.ceiling
    body = loft(
        (outside, design.seam), (outside, face - 4), (widened(outside, -0.6), face - 2), (widened(outside, -2.6), face)
    )
    hollow = loft((inside, design.seam - 1), (inside, ceiling - 0.8), (widened(inside, -0.8), ceiling))
    rebate = prism(widened(inside, (design.wall + design.clearance) / 2), design.seam - 1, design.seam + LIP + 0.2)
    pockets = [
        block(grown(box, design.clearance)._replace(low=box.high - design.wall)) for box in design.modules.values()
    ]
    thinning = prism(plan(layout.ANTENNA), 0, face - design.tap_wall)
    return body - union([hollow, rebate, thinning, *pockets])


def _window(design: Design) -> Manifold:
    """Bevelled, so that the screen can be read from across the table."""
    opening = plan(grown(design.picture, _WINDOW_MARGIN), 1)
    bevel = design.tap_wall
    flare = loft((opening, design.face - bevel), (widened(opening, bevel + 0.5), design.face + 0.5))
    return flare + prism(opening, design.ceiling - 1, design.face)


def _sound_holes(design: Design) -> Manifold:
    x, y = layout.PIEZO.centre
    rings = [(0.0, 1), (3.6, 6), (7.2, 12)]
    spots = [(radius, math.tau * step / count) for radius, count in rings for step in range(count)]
    hole = prism(CrossSection.circle(0.95, 12), design.ceiling - 1, design.face + 1)
    return union(hole.translate((x + r * math.cos(angle), y + r * math.sin(angle), 0)) for r, angle in spots)


def _usb(design: Design) -> Manifold:
    """Passes the plug's whole moulding, so that any cable seats."""
    return block(grown(design.lifted(layout.USB_PLUG), design.clearance))


def _switch(design: Design) -> Manifold:
    """Open to the seam, so that the knob drops in, and flared for a fingertip."""
    slot = grown(layout.SWITCH_KNOB, design.clearance)._replace(low=design.seam - 1)
    skin = design.bounds.left
    throat = slot._replace(left=skin + design.wall / 3, right=skin + design.wall / 3 + 0.01)
    mouth = grown(slot, 3)._replace(left=skin - 0.1, right=skin - 0.09)
    return block(slot) + (block(throat) + block(mouth)).hull()


def _marks(design: Design) -> CrossSection:
    x, y = layout.TAP_CENTRE
    reach = min(x - layout.ANTENNA.left, layout.ANTENNA.top - y) - 2
    ring = disc((x, y), 2 * reach) - disc((x, y), 2 * reach - 2)
    tap = ring + marks.waves(20).translate((x, y + 4)) + marks.word("TAP", 5, 1).translate((x, y - 9))
    x, y = layout.BOARD.left + 1.5, layout.SWITCH.centre[1] + 3
    power = marks.arrow(4).rotate(90).translate((x, y - 0.5)) + marks.word("ON", 3).translate((x + 6.5, y))
    x, y = (layout.BOARD.left + design.picture.left) / 2 - 1, layout.PIEZO.centre[1]
    name = marks.word("PICO", 5.4, 1).translate((x, y + 3)) + marks.word("BANKER", 3.2).translate((x, y - 3.5))
    return tap + power + name
