"""The three pictures in the case's page."""

from pathlib import Path

from PIL import Image

from hardware import layout
from hardware.case import assembly, marks
from hardware.case.assembly import Solids
from hardware.case.design import MARK_DEPTH, Design
from hardware.case.render import Painted, render, side_by_side
from hardware.case.shapes import block, prism

_COLOURS = {
    "front": "#f6ecd4",
    "back": "#3f9c9a",
    "door": "#f2b84b",
    "cap-ok": "#e2502a",
    "cap-left": "#4d7480",
    "cap-right": "#4d7480",
    "cap-back": "#d9c9a3",
    "cap-menu": "#d9c9a3",
    "board": "#2f8f55",
    "Pico": "#57b878",
    "OLED": "#27456e",
    "RC522": "#3f74c9",
    "USB socket": "#c9ced3",
}
_DARK, _STEEL = "#44484d", "#c9ced3"
_NOT_DRAWN = ("PN532", "USB plug", "solder joints", "battery lead")


def draw(design: Design, parts: Solids, folder: Path) -> None:
    bought = {name: solid for name, solid in assembly.electronics(design).items() if name not in _NOT_DRAWN}
    layers = {name: [(solid, _COLOURS.get(name, _DARK))] for name, solid in (parts | bought).items()}
    layers |= {name: [(solid, _STEEL)] for name, solid in assembly.fasteners(design).items()}
    layers["OLED"] += _screen(design)
    layers["board"].append((assembly.stems(design), _DARK))

    closed = [painted for layer in layers.values() for painted in layer]
    lifts = {"front": 105, "back": -62, "nut": -62, "battery holder": -112, "door": -145, "door screw": -168}
    lifts |= {"case screws": -115} | {name: 42 for name in parts if name.startswith("cap-")}
    apart = [(s.translate((0, 0, lifts.get(name, 0))), c) for name, layer in layers.items() for s, c in layer]
    front_inside = [painted for name in parts if name not in ("back", "door") for painted in layers[name]]
    on_back = [painted for name in ("back", *bought) for painted in layers[name]]

    _save(folder / "assembled.png", render(closed, 22, 38, 640), render(_flipped(closed), -25, 42, 640))
    _save(folder / "exploded.png", render(apart, 28, 66, 1150))
    inside = (_flipped(front_inside), on_back, layers["back"] + layers["door"])
    _save(folder / "inside.png", *(render(scene, -12, 28, 560) for scene in inside))


def _screen(design: Design) -> list[Painted]:
    glass = design.lifted(layout.OLED_GLASS)
    words = marks.word("TAP", 8, 1.2).translate(design.picture.centre)
    lit = prism(words, glass.high, glass.high + MARK_DEPTH / 4)
    return [(block(glass._replace(high=glass.high + 0.05)), "#0b1114"), (lit, "#c8f0fa")]


def _flipped(scene: list[Painted]) -> list[Painted]:
    return [(solid.rotate((0, 180, 0)), colour) for solid, colour in scene]


def _save(path: Path, *views: Image.Image) -> None:
    side_by_side(views).save(path, optimize=True)
