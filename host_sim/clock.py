"""Virtual time. The firmware runs in a greenlet, and hands control back when it sleeps past the host's deadline."""

from greenlet import getcurrent, greenlet

_HUNG_AFTER_US = 60_000_000
# Collecting one of these would raise in it once more, and it would catch that too and run on without end.
_never_woken: list[greenlet] = []


class Hung(BaseException):
    """The firmware has gone a virtual minute without sleeping. Not an Exception, so that it cannot be swallowed."""


class Clock:
    def __init__(self) -> None:
        self.now_us = 0
        self._deadline_us = 0
        self._hung_at_us: float = float("inf")
        self._host: greenlet | None = None

    def spend(self, us: int) -> None:
        """Time passes in work, such as a bus transfer."""
        self.now_us += us
        if self.now_us > self._hung_at_us:
            raise Hung

    def sleep(self, us: int) -> None:
        wake_us = self.now_us + us
        # There is no host to go back to when a test calls firmware code itself.
        if self._host is not None:
            while wake_us > self._deadline_us:
                self.now_us = max(self.now_us, self._deadline_us)
                self._host.switch()
            self._hung_at_us = max(wake_us, self.now_us) + _HUNG_AFTER_US
        if wake_us > self.now_us:
            self.now_us = wake_us

    def run(self, firmware: greenlet, until_us: int) -> None:
        """Let the firmware run until it is asleep at or after that time, or has ended."""
        self._deadline_us = until_us
        self._hung_at_us = self.now_us + _HUNG_AFTER_US
        self._host = firmware.parent = getcurrent()
        try:
            firmware.switch()
        finally:
            self._host = None
            self._hung_at_us = float("inf")

    def interrupt(self, firmware: greenlet, cause: BaseException) -> None:
        """Raise in the sleeping firmware. If it catches that and sleeps again, it is never woken."""
        self._deadline_us = -1
        self._host = firmware.parent = getcurrent()
        try:
            firmware.throw(cause)
        finally:
            self._host = None
        if firmware:
            _never_woken.append(firmware)
