"""Draws cards of poker size, nine to a page, with marks to cut by."""

import io
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from anyascii import anyascii
from reportlab.lib import pagesizes
from reportlab.lib.colors import HexColor, black, gray, white
from reportlab.lib.units import mm
from reportlab.lib.utils import simpleSplit
from reportlab.pdfbase.pdfmetrics import registerFont, stringWidth
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from banker.ui.text.language import say, spoken

PAPERS = {"a4": pagesizes.A4, "letter": pagesizes.LETTER}
_WIDTH, _HEIGHT = 63 * mm, 88 * mm
_ACROSS = _DOWN = 3
_MARGIN = 3 * mm
_BAND = 15 * mm
_SPOT_RADIUS = 13 * mm  # for the usual sticker of 25 mm
_FACT_STEP = 4.1 * mm
_PLAIN, _BOLD = "DejaVuSans", "DejaVuSans-Bold"  # ReportLab's own fonts lack half of Polish.
_SPOT_WORDS_WIDTH = 21 * mm


class Face(NamedTuple):
    name: str
    colour: str
    facts: Sequence[tuple[str, str]]  # none on a player's card
    picture: Sequence[str] = ()  # rows of text art


def printable(text: str) -> str:
    """With plain letters in place of those that the font lacks."""
    return "".join(letter if ord(letter) in _letters() else anyascii(letter) for letter in text.replace("\t", " "))


@cache
def _font(name: str) -> TTFont:
    return TTFont(name, str(Path(__file__).with_name("card_fonts") / f"{name}.ttf"))


@cache
def _letters() -> frozenset[int]:
    return frozenset(code for code, glyph in _font(_BOLD).face.charToGlyph.items() if glyph)


def pdf(faces: Sequence[Face], paper: str, title: str) -> bytes:
    for font in (_PLAIN, _BOLD):
        registerFont(_font(font))
    output = io.BytesIO()
    page_width, page_height = PAPERS[paper]
    canvas = Canvas(output, PAPERS[paper], invariant=True, lang=spoken())
    canvas.setTitle(say("Pico Banker cards: {title}", title=title))
    canvas.setViewerPreference("PrintScaling", "None")
    for first in range(0, len(faces), _ACROSS * _DOWN):
        canvas.translate((page_width - _ACROSS * _WIDTH) / 2, (page_height - _DOWN * _HEIGHT) / 2)
        _cut_marks(canvas)
        for place, face in enumerate(faces[first : first + _ACROSS * _DOWN]):
            canvas.saveState()
            canvas.translate(place % _ACROSS * _WIDTH, (_DOWN - 1 - place // _ACROSS) * _HEIGHT)
            _card(canvas, face)
            canvas.restoreState()
        canvas.showPage()
    canvas.save()
    return output.getvalue()


def _cut_marks(canvas: Canvas) -> None:
    """A cross at every corner, since few printers reach far enough into the margin of Letter."""
    canvas.setLineWidth(0.3)
    arm = 2 * mm
    for x in (column * _WIDTH for column in range(_ACROSS + 1)):
        for y in (row * _HEIGHT for row in range(_DOWN + 1)):
            canvas.lines([(x - arm, y, x + arm, y), (x, y - arm, x, y + arm)])


def _card(canvas: Canvas, face: Face) -> None:
    colour = HexColor(face.colour)
    spot_y = _MARGIN + _SPOT_RADIUS
    band = _BAND if face.facts or face.picture else _HEIGHT - 3 * _MARGIN - 2 * _SPOT_RADIUS
    bottom = _HEIGHT - _MARGIN - band
    canvas.setFillColor(colour)
    canvas.roundRect(_MARGIN, bottom, _WIDTH - 2 * _MARGIN, band, 3 * mm, stroke=0, fill=1)
    is_light = 0.3 * colour.red + 0.6 * colour.green + 0.1 * colour.blue > 0.55
    canvas.setFillColor(black if is_light else white)
    _centred(canvas, face.name, _BOLD, 14 if face.facts else 28, bottom + band / 2, _WIDTH - 4 * _MARGIN, band - 2 * mm)

    canvas.setFillColor(black)
    room = bottom - spot_y - _SPOT_RADIUS - 2 * mm
    left = 2 * _MARGIN
    if face.picture:
        side = 22 * mm if face.facts else room - 4 * mm
        _picture(canvas, face.picture, _MARGIN if face.facts else (_WIDTH - side) / 2, bottom - (room - side) / 2, side)
        left += side
    step = min(2 * _FACT_STEP, room / max(1, len(face.facts)))
    size: float = 9 if step < 1.3 * _FACT_STEP or face.picture else 12
    facts = [(printable(fact), printable(value)) for fact, value in face.facts]
    for fact, value in facts:
        width = stringWidth(fact + "  ", _PLAIN, 1) + stringWidth(value, _BOLD, 1)
        size = min(size, (_WIDTH - 2 * _MARGIN - left) / width)
    for line, (fact, value) in enumerate(facts, 1):
        canvas.setFont(_PLAIN, size)
        canvas.drawString(left, bottom - line * step, fact)
        canvas.setFont(_BOLD, size)
        canvas.drawRightString(_WIDTH - 2 * _MARGIN, bottom - line * step, value)

    canvas.setStrokeColor(gray)
    canvas.setFillColor(gray)
    canvas.setDash(2, 2)
    canvas.circle(_WIDTH / 2, spot_y, _SPOT_RADIUS)
    _centred(canvas, say("sticker here"), _PLAIN, 8, spot_y, _SPOT_WORDS_WIDTH, _SPOT_RADIUS)


def _picture(canvas: Canvas, rows: Sequence[str], left: float, top: float, side: float) -> None:
    """One path, so that no seam shows between the dots."""
    dot, path = side / len(rows), canvas.beginPath()
    for y, row in enumerate(rows, 1):
        for x in (x for x, mark in enumerate(row) if mark == "#"):
            path.rect(left + x * dot, top - y * dot, dot, dot)
    canvas.drawPath(path, stroke=0, fill=1)


def _centred(canvas: Canvas, text: str, font: str, size: float, middle: float, width: float, height: float) -> None:
    """As large as fits, up to `size`."""
    while True:
        lines = simpleSplit(printable(text), font, size, width)
        if len(lines) * size * 1.15 <= height and all(stringWidth(line, font, size) <= width for line in lines):
            break
        size *= 0.93
    canvas.setFont(font, size)
    for place, line in enumerate(lines):
        canvas.drawCentredString(_WIDTH / 2, middle + ((len(lines) - 1) / 2 - place) * size * 1.15 - size * 0.35, line)
