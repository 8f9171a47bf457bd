"""The reader's SPI port, and just enough of each chip's language to tell which is there without loading its driver."""

from time import sleep_us

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from machine import SPI, Pin

_RC522_SPARE_REGISTER = const(0x2D)  # the timer's reload value, which the driver sets afterwards
_PN532_WAKE_US = const(2000)  # for its oscillator, from the fall of the select line
# These are for the PN532, so each byte has its bits reversed.
_GREETING = (
    b"\x80\x00\x00\xff\xc0\xbf\x2b\x28\x80\xe8\x00"  # SAMConfiguration, normal mode: the first that it must hear
)
_STATUS_READ = b"\x40\x00"
_READY = const(0x80)
_DATA_READ = b"\xc0"
_ACKNOWLEDGEMENT = b"\x00\x00\xff\x00\xff\x00"


class ReaderPort:
    def __init__(self, spi: "SPI", select: "Pin") -> None:
        self.spi = spi
        self.select = select

    def send(self, content: bytes) -> bytearray:
        """Gives what came back meanwhile."""
        buffer = bytearray(content)
        self.select(0)
        self.spi.write_readinto(buffer, buffer)
        self.select(1)
        return buffer

    def has_rc522(self) -> bool:
        """Clones report all sorts of versions, so it is known by what it remembers."""
        for value in (0x5A, 0xA5):
            self.send(bytes((_RC522_SPARE_REGISTER << 1, value)))
            if self.send(bytes((0x80 | _RC522_SPARE_REGISTER << 1, 0)))[1] != value:
                return False
        return True

    def greet_pn532(self) -> None:
        self.select(0)
        sleep_us(_PN532_WAKE_US)
        self.send(_GREETING)

    def ready(self) -> bool:
        return bool(self.send(_STATUS_READ)[1] & _READY)

    def acknowledged(self) -> bool:
        return self.receive(len(_ACKNOWLEDGEMENT)) == _ACKNOWLEDGEMENT

    def receive(self, size: int) -> bytearray:
        return self.send(_DATA_READ + bytes(size))[1:]
