"""Restarts the unit after a crash or a hang, and counts the faults in a row to decide what the next boot runs.

The count and the stage in hand are kept in a scratch register, which outlives a reset but not the power.
"""

import builtins
import os
from time import ticks_diff, ticks_ms

from machine import WDT, mem32, reset
from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from _mpy_shed.time_mp import _TicksMs

# The stages, which crash_log names in this order.
_ACCOUNTED_FOR = const(0)
_CRASHED = const(1)
_STARTING = const(2)
POLLING = const(3)
ANSWERING = const(4)
DRAWING = const(5)
TIDYING = const(6)
SAFE_MENU = const(7)

_TIMEOUT_MS = const(8000)  # The RP2040 allows 8,388.
_LONGEST_WORK_MS = const(120_000)
_SAFE_MENU_AT = const(3)
_GIVE_UP_AT = const(5)
_OURS = const(0xBA2C00)  # The low byte holds the count and the stage, four bits each.

_CONTROL = 0x400D8000 if "RP2350" in os.uname().machine else 0x40058000
_SCRATCH = _CONTROL + 0x0C

faults = 0
_timer: WDT
_working_since: "_TicksMs | None" = None
_open = open


def start() -> bool:
    """False if the Pico should stay at its REPL, because even the safe menu fails."""
    global faults, _timer
    left = mem32[_SCRATCH]
    faults = (left >> 4 & 15) + 1 if left & ~255 == _OURS else 0
    if faults >= _GIVE_UP_AT:
        stop()
        return False
    _timer = WDT(timeout=_TIMEOUT_MS)
    enter(_STARTING)
    builtins.open = _open_and_feed
    if faults and left & 15 != _ACCOUNTED_FOR:
        from banker import crash_log

        crash_log.add_stage(left & 15)
    return True


def needs_safe_menu() -> bool:
    return faults >= _SAFE_MENU_AT


def is_first_safe_menu() -> bool:
    return faults == _SAFE_MENU_AT


def enter(stage: int) -> None:
    global _working_since
    _working_since = None
    mem32[_SCRATCH] = _OURS | faults << 4 | stage
    _timer.feed()


def stop() -> None:
    """machine.WDT has no way to, but clearing ENABLE is all that the SDK's watchdog_disable does."""
    mem32[_CONTROL] = 0
    mem32[_SCRATCH] = 0


def crashed(error: Exception) -> None:
    try:
        enter(_CRASHED)
        from banker import crash_log

        crash_log.add_exception(error)
        enter(_ACCOUNTED_FOR)
    finally:
        reset()  # Only this gives back a whole heap.


def try_again() -> None:
    """Restart, one fault short of the safe menu."""
    mem32[_SCRATCH] = _OURS | (_SAFE_MENU_AT - 2) << 4
    reset()


def _open_and_feed(*args: "Any", **options: "Any") -> "Any":
    """All long work goes from file to file, so opening one shows progress, unless it goes on without end."""
    global _working_since
    if _working_since is None:
        _working_since = ticks_ms()
    if ticks_diff(ticks_ms(), _working_since) < _LONGEST_WORK_MS:
        _timer.feed()
    return _open(*args, **options)
