"""What the self-test shows. Each page's last argument is the seconds until it moves on by itself."""

from banker.drivers.arrivals import COLLISION, is_random
from banker.drivers.oled import KINDS
from banker.selftest.checks import button_names
from banker.selftest.wires import BUTTON_LABELS
from banker.ui.display.canvas import BODY, BOLD, HEIGHT, SMALL, WIDTH, fitting
from banker.ui.text.language import phrase, say
from banker.ui.widgets.rows import two_notes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from banker.selftest.findings import Finding
    from banker.ui.display.canvas import Canvas, Font


_USUAL_INCHES = ('0.96"', '1.3"', '2.42"')  # of each of KINDS
_PARTS = {
    "display": phrase("part|display"),
    "buttons": phrase("part|buttons"),
    "reader": phrase("part|reader"),
    "sound": phrase("part|sound"),
    "battery": phrase("part|battery"),
    "flash": phrase("part|flash"),
}
_LINES = 6  # between the title and the bottom line


def test_picture(canvas: "Canvas", kind: str, seconds: int) -> None:
    """A wrong kind loses one side of the frame, and shows specks or a second line at the other."""
    canvas.box(0, 0, WIDTH, HEIGHT)
    canvas.box(1, 1, WIDTH - 2, HEIGHT - 2, 0)
    title = say("Self-test")
    canvas.text(title, 4, 3, fitting(title, BOLD, WIDTH - 24))
    _right(canvas, f"{seconds}s", 5, 4)
    _centre(canvas, say("A clean frame all round?"), 18, SMALL)
    _centre(canvas, f"< {kind} {_USUAL_INCHES[KINDS.index(kind)]} >", 29, BODY)
    _centre(canvas, say("MENU Turn it over"), 43, SMALL)
    _centre(canvas, say("OK Yes   BACK Skip test"), 53, SMALL)


def buttons(canvas: "Canvas", waiting: "Sequence[str]", seconds: int) -> None:
    _frame(canvas, say("Buttons"), seconds, say("Nothing? Just wait."))
    _centre(canvas, say("Press each one"), 12, BODY)
    for index, name in enumerate(button_names()):
        x, y = (22 + index * 44, 26) if index < 2 else ((index - 2) * 44, 40)
        done = name not in waiting
        canvas.box(x, y, 40, 12)
        canvas.box(x + 1, y + 1, 38, 10, int(done))
        label = say(BUTTON_LABELS[name])
        font = fitting(label, BODY, 38)
        canvas.text(label, x + (41 - len(label) * font.width) // 2, y + (12 - font.height) // 2, font, done)


def reader(canvas: "Canvas", kind: str, sighting: str | None, gain_db: int, seconds: int) -> None:
    """`gain_db` is 0 for a chip whose gain cannot be set."""
    advice = say("Or raise gain") if gain_db and not sighting else ""
    _frame(canvas, say("Reader: {chip}", chip=kind), seconds, say("OK Next"), advice)
    if not sighting:
        lines = two_notes(say("Hold a card\nflat on the reader"))
    elif sighting == COLLISION:
        lines = (say("Two cards"), say("One at a time, please"))
    elif is_random(sighting):
        lines = (say("Will not do"), say("Its number changes"))
    else:
        lines = (say("This card works"), sighting)
    _centre(canvas, lines[0], 13, BOLD)
    _centre(canvas, lines[1], 28, SMALL)
    if gain_db:
        _centre(canvas, say("< Gain {decibels} dB >", decibels=gain_db), 41, BODY)


def sound(canvas: "Canvas", seconds: int) -> None:
    _frame(canvas, say("Sound"), seconds, say("OK Yes  BACK No  <> Again"))
    _centre(canvas, say("Hear the tune?"), 24, BOLD)


def failure(canvas: "Canvas", what: str, advice: "Sequence[str]", seconds: int) -> None:
    # Translators: 21 letters with the fault, such as "No reader". The wires to check follow.
    _frame(canvas, say("{fault}. Check:", fault=what), seconds, say("OK Next"), "".join(advice[_LINES:]))
    for index, line in enumerate(advice[:_LINES]):
        canvas.text(line, 0, (index + 1) * SMALL.height, SMALL)


def summary(canvas: "Canvas", findings: "Sequence[Finding]", seconds: int) -> None:
    failed = any(finding.ok is False for finding in findings)
    _frame(canvas, say("Needs mending") if failed else say("No fault found"), seconds, say("OK Done"))
    for index, finding in enumerate(findings):
        y = (index + 1) * SMALL.height
        canvas.text(
            say("two letters|ok") if finding.ok else "?" if finding.ok is None else say("two letters|NO"), 0, y, SMALL
        )
        canvas.text(say(_PARTS[finding.part]), 13, y, SMALL)
        _right(canvas, finding.summary, y)


def _frame(canvas: "Canvas", title: str, seconds: int, hint: str, advice: str = "") -> None:
    canvas.box(0, 0, WIDTH, SMALL.height)
    canvas.text(title, 1, 0, SMALL, True)
    left = f"{seconds}s"
    canvas.text(left, WIDTH - len(left) * SMALL.width, 0, SMALL, True)
    if advice and len(hint + advice) >= WIDTH // SMALL.width:
        hint = say("button|OK")
    canvas.text(hint, 0, HEIGHT - SMALL.height, SMALL)
    _right(canvas, advice, HEIGHT - SMALL.height)


def _centre(canvas: "Canvas", text: str, y: int, font: "Font") -> None:
    font = fitting(text, font)
    canvas.text(text, (WIDTH - len(text) * font.width) // 2, y, font)


def _right(canvas: "Canvas", text: str, y: int, margin: int = 0) -> None:
    canvas.text(text, WIDTH - margin - len(text) * SMALL.width, y, SMALL)
