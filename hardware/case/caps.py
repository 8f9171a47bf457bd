"""The button caps. Each goes in from inside; a flange keeps it there and a key keeps it upright."""

from manifold3d import CrossSection, Manifold

from hardware import layout
from hardware.case import marks
from hardware.case.design import RIB, Design
from hardware.case.shapes import disc, loft, prism, rectangle, widened

_FLANGE = 1.6
_SLACK = 0.3  # over the flange, so that closing the case does not press a button
_PROUD = 2.8
_KEY_WIDTH = 2.0
_MARK_DEPTH = 0.6


def _outline(name: str) -> CrossSection:
    centre = layout.BUTTON_CENTRES[name]
    if name in ("back", "menu"):
        return rectangle(centre, 14.4, 9, 3.8)
    return disc(centre, 15 if name == "ok" else 12)


def _mark(name: str) -> CrossSection:
    if name in ("left", "right"):
        return marks.arrow(6.5).rotate(180 if name == "left" else 0)
    return marks.word("OK", 4.8, 1.1) if name == "ok" else marks.word(name.upper(), 2.6, 0.6)


def _key(name: str) -> CrossSection:
    return rectangle((layout.BUTTON_CENTRES[name][0], _outline(name).bounds()[1]), _KEY_WIDTH, 2 * RIB - 0.4)


def cap(design: Design, name: str) -> Manifold:
    """At rest on its button."""
    outline, foot, top = _outline(name), design.stem_top, design.face + _PROUD
    body = loft(
        (outline, foot), (outline, top - 1), (widened(outline, -0.25), top - 0.4), (widened(outline, -0.8), top)
    )
    body += prism(widened(outline, RIB), foot, foot + _FLANGE) + prism(_key(name), foot, design.ceiling - 1)
    return body - prism(_mark(name).translate(layout.BUTTON_CENTRES[name]), top - _MARK_DEPTH, top + 1)


def sleeve(design: Design, name: str) -> Manifold:
    """What the front gains to guide a cap."""
    outline = widened(_outline(name), design.clearance + RIB)
    return prism(outline, design.stem_top + _FLANGE + _SLACK, design.ceiling + 0.1)


def bore(design: Design, name: str) -> Manifold:
    """What the front loses to let a cap through."""
    keyway = widened(_key(name).translate((0, -0.5)), design.clearance)
    shaft = prism(widened(_outline(name), design.clearance), design.stem_top, design.face + 1)
    return shaft + prism(keyway, design.stem_top, design.ceiling)
