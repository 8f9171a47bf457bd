"""The one pin table (GPIO numbers), and the devices wired to it. The host may import it to read the table."""

OLED_I2C = 0
OLED_HERTZ = 400_000
OLED_SDA = 4
OLED_SCL = 5

READER_SPI = 0
READER_HERTZ = 1_000_000
READER_MISO = 16
READER_CS = 17
READER_SCK = 18
READER_MOSI = 19
READER_RESET = 20

BUTTONS = {"left": 10, "right": 11, "ok": 12, "back": 13, "menu": 14}
PIEZO = 15

_OLED_TIMEOUT_US = 20_000  # A page takes 3 ms.
_LONGEST_PAUSE_MS = 10  # A press does not cut a sleep short, so this is the longest that one waits.


class Devices:
    def __init__(self) -> None:
        # Imported here because the host has no `machine`.
        from machine import I2C, PWM, SPI, Pin

        from banker.drivers.buttons import Buttons
        from banker.drivers.oled import Oled
        from banker.drivers.piezo import Piezo
        from banker.drivers.rc522 import Rc522
        from banker.drivers.reader import Reader

        i2c = I2C(OLED_I2C, sda=Pin(OLED_SDA), scl=Pin(OLED_SCL), freq=OLED_HERTZ, timeout=_OLED_TIMEOUT_US)
        spi = SPI(READER_SPI, baudrate=READER_HERTZ, sck=Pin(READER_SCK), mosi=Pin(READER_MOSI), miso=Pin(READER_MISO))
        self.display = Oled(i2c)
        self.reader = Reader(Rc522(spi, Pin(READER_CS, Pin.OUT, value=1)), Pin(READER_RESET, Pin.OUT, value=0))
        self.buttons = Buttons({name: Pin(gpio, Pin.IN, Pin.PULL_UP) for name, gpio in BUTTONS.items()})
        self.piezo = Piezo(PWM(Pin(PIEZO)))

    def pause_ms(self) -> int:
        """How long the loop may sleep before a driver needs another pass."""
        if self.buttons.waiting():
            return 0
        return max(0, self.piezo.pause_ms(min(_LONGEST_PAUSE_MS, self.reader.pause_ms())))


def open_devices() -> Devices:
    return Devices()
