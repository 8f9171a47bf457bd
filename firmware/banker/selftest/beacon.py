"""With no display, the Pico's own LED and the serial port say so."""

from machine import Pin

from banker.selftest.checks import no_display

ON_DEMAND = True

_LOOKS_A_LINE = 10  # Said again and again, since a terminal is opened long after the boot.


def signal(misses: int) -> None:
    """The display has been looked for in vain so many times running. 0: it is back."""
    try:
        Pin("LED", Pin.OUT, value=misses & 1)  # By name, since a Pico W's hangs on its radio and not on GP25.
    except ValueError:
        pass  # a board without one
    if misses % _LOOKS_A_LINE == 1:
        print(no_display().detail())
