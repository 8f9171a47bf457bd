"""An SVG picture, drawn one shape at a time."""

from html import escape

from hardware.circuit import GROUND, SUPPLY, VSYS
from hardware.layout import Point

INK = "#222"
PICO_GREEN = "#17693c"
_SIGNAL_COLOURS = ("#1565c0", "#c77700", "#7b1fa2", "#00838f", "#558b2f")


def wire_colour(net: str) -> str:
    if net.startswith("GP"):
        return _SIGNAL_COLOURS[int(net[2:]) % len(_SIGNAL_COLOURS)]
    return {GROUND: INK, SUPPLY: "#d32f2f", VSYS: "#d32f2f"}[net]


class Drawing:
    def __init__(self, width: int, height: int) -> None:
        self._lines = [
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}" '
            f'height="{height}" font-family="DejaVu Sans, Verdana, sans-serif" stroke-linecap="round">'
        ]
        self.box((0, 0), (width, height), "#fff")

    def box(self, corner: Point, size: Point, fill: str) -> None:
        (x, y), (width, height) = corner, size
        self._lines.append(f'<rect x="{x:g}" y="{y:g}" width="{width:g}" height="{height:g}" rx="4" fill="{fill}"/>')

    def dot(self, at: Point, radius: float, fill: str = INK) -> None:
        self._lines.append(f'<circle cx="{at[0]:g}" cy="{at[1]:g}" r="{radius:g}" fill="{fill}"/>')

    def path(self, steps: str, colour: str = INK, width: float = 2.5, title: str = "") -> None:
        tip = f"<title>{escape(title)}</title>" if title else ""
        self._lines.append(f'<path d="{steps}" fill="none" stroke="{colour}" stroke-width="{width:g}">{tip}</path>')

    def text(
        self, at: Point, words: str, anchor: str = "middle", size: int = 13, fill: str = INK, upright: bool = False
    ) -> None:
        """`at` is half-way up the letters. Upright text reads from the bottom up."""
        place = f"translate({at[0]:g} {at[1]:g}){' rotate(-90)' if upright else ''}"
        self._lines.append(
            f'<text transform="{place}" y="{size * 0.35:g}" text-anchor="{anchor}" font-size="{size}" '
            f'fill="{fill}">{escape(words)}</text>'
        )

    def svg(self) -> str:
        return "\n".join((*self._lines, "</svg>\n"))
