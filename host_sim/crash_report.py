"""Shows the firmware's crashes to whoever runs `banker play`. On a Pico they would go to the USB console."""

import traceback
from typing import TextIO

from host_sim.unit import Unit


def report_crashes(unit: Unit, stream: TextIO) -> None:
    """Print each crash once."""
    while unit.crashes:
        print("The firmware crashed. Every finished step is saved. For a bug report:", file=stream)
        traceback.print_exception(unit.crashes.pop(0), file=stream)
