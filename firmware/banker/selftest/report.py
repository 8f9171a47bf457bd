"""The self-test over USB: a line of JSON for each part."""

import json
from time import ticks_diff, ticks_ms

from banker.devices import Devices, open_devices, set_up_display, set_up_reader
from banker.drivers.arrivals import COLLISION, GARBLED, is_random
from banker.selftest import checks, wires
from banker.selftest.findings import Finding
from banker.store.settings import Settings
from banker.ui.display.canvas import BODY, BOLD, Canvas, fitting
from banker.ui.text.language import ENGLISH, say, speak

_FIND_READER_MS = 900  # two tries
_LISTEN_MS = 5000


def print_report() -> None:
    devices = open_devices()
    settings = Settings()
    set_up_display(devices.display, settings)
    set_up_reader(devices.reader, settings)
    speak(settings.get("language", ENGLISH))
    title, done = say("Self-test"), say("Done.")
    _show(devices, title, say("Press each button,\nand hold a card\non the reader."))
    speak(ENGLISH)  # What is printed is for the command line.
    _print(checks.check_display(devices))
    _print(checks.check_battery(devices))
    _print(checks.check_flash())
    _print(checks.check_stuck_buttons(devices))
    devices.piezo.play(((1047, 120), (1319, 120), (1568, 200)))
    pressed: set[str] = set()
    tag = _listen(devices, _FIND_READER_MS, pressed)
    _print(checks.check_reader(devices))
    _print(Finding("sound", None, "Played three notes, if the piezo works", wires.of_piezo()))
    tag = _listen(devices, _LISTEN_MS, pressed) or tag
    names = checks.button_names()
    missed = [name for name in names if name not in pressed]
    summary = "Pressed: " + (", ".join(name.upper() for name in names if name in pressed) or "none")
    _print(Finding("presses", None if missed else True, summary, wires.of_buttons(missed) if missed else ()))
    _print(Finding("tag", True, "UID " + tag) if tag else Finding("tag", None, "No usable tag was seen"))
    _show(devices, title, done)


def _listen(devices: Devices, ms: int, pressed: set[str]) -> str:
    """Adds the presses to `pressed`, and gives the last UID seen."""
    began, tag = ticks_ms(), ""
    while ticks_diff(ticks_ms(), began) < ms:
        press = devices.buttons.next()
        if press:
            pressed.add(press.button)
        devices.reader.poll()
        sighting = devices.reader.sighting
        if sighting and sighting not in (COLLISION, GARBLED) and not is_random(sighting):
            tag = sighting
        devices.piezo.step()
        devices.buttons.wait(devices.pause_ms(), 1)
    return tag


def _show(devices: Devices, title: str, text: str) -> None:
    canvas = Canvas()
    canvas.text(title, 0, 0, BOLD)
    for index, line in enumerate(text.split("\n")):
        canvas.text(line, 0, 18 + index * BODY.height, fitting(line, BODY))
    devices.display.show(canvas.frame)


def _print(finding: Finding) -> None:
    print(json.dumps({"part": finding.part, "ok": finding.ok, "detail": finding.detail()}))
