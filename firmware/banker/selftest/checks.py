"""The checks that need no person."""

import os

from banker import pins
from banker.drivers.reader import GAINS_DB
from banker.selftest import wires
from banker.selftest.findings import Finding, no_display
from banker.ui.text.language import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from banker.devices import Devices


_SCRATCH_FILE = "~selftest"
_ENOSPC = 28


def button_names() -> list[str]:
    return sorted(pins.BUTTONS, key=lambda name: pins.BUTTONS[name])


def check_display(devices: "Devices") -> Finding:
    display = devices.display
    if display.address:
        return Finding("display", True, say("{chip} at {address}", chip=display.kind, address=f"0x{display.address:X}"))
    return no_display()


def check_reader(devices: "Devices") -> Finding:
    reader = devices.reader
    if reader.present:
        raised = reader.kind == "RC522" and reader.gain_db != GAINS_DB[0]
        return Finding("reader", True, f"RC522, {reader.gain_db} dB" if raised else reader.kind)
    # Translators: A finding stands beside its part, with 22 letters for the two. Advice has 25 to a line.
    return Finding("reader", False, say("No reader"), wires.of_reader())


def check_stuck_buttons(devices: "Devices") -> Finding:
    stuck = [name for name in button_names() if devices.is_down(name)]
    if stuck:
        return Finding("buttons", False, say("Stuck down"), wires.of_buttons(stuck) + [say("Use diagonal legs")])
    return Finding("buttons", True, say("None stuck down"))


def check_battery(devices: "Devices") -> Finding:
    battery = devices.battery
    battery.measure()
    tenths = (battery.millivolts + 50) // 100
    volts = say("{volts}.{tenths} V", volts=tenths // 10, tenths=tenths % 10)
    if battery.level == "low":
        return Finding("battery", False, say("Low: {volts}", volts=volts), wires.of_battery())
    if battery.level == "good":
        return Finding("battery", True, volts)
    return Finding("battery", None, say("On USB power") if battery.level else say("Cannot measure"))


def check_flash() -> Finding:
    pattern = bytes(range(256)) * 4  # too long to live in its folder's entry, so a block is erased and written
    try:
        try:
            with open(_SCRATCH_FILE, "wb") as file:
                file.write(pattern)
            with open(_SCRATCH_FILE, "rb") as written:
                sound = written.read() == pattern
        finally:
            if _SCRATCH_FILE in os.listdir():
                os.remove(_SCRATCH_FILE)
    except OSError as error:
        if error.args[0] == _ENOSPC:
            return Finding("flash", False, say("memory|Full"), (say("Delete a saved game"),))
        sound = False
    if not sound:
        return Finding("flash", False, say("Cannot save"), say("Back up, then try\nanother Pico").split("\n"))
    sizes = os.statvfs("/")
    return Finding("flash", True, say("{size} KB free", size=sizes[0] * sizes[3] // 1024))
