"""An emulated Pico with the circuit on its pins. The emulator charges nothing for buses or flash, so that is added."""

import operator
from pathlib import Path
from typing import Any

from rp2040py.device.bootrom import BOOTROM_B1
from rp2040py.device.load_flash import load_uf2
from rp2040py.execute_batch import execute_batch
from rp2040py.gpio_pin import GPIOPinState
from rp2040py.simulator import Simulator
from rp2040py.utils.logging import ConsoleLogger, LogLevel

from banker import board
from host_sim.circuit import Circuit
from host_sim.flash_image import FLASH_OFFSET, IMAGE_BYTES

# Typical times of the Pico's W25Q16JV flash, from its data sheet.
ERASE_US = 45_000
_PROGRAM_US = 400
_FLASH_COSTS = {0x20: ERASE_US, 0x02: _PROGRAM_US}
_I2C_BYTE_US = 9e6 / board.OLED_HERTZ
_SPI_BYTE_US = 8e6 / board.READER_HERTZ
_VSYS_CHANNEL = 3
_FRESH_BATTERY = round(4.2 / 3 / 3.3 * 4095)


class Pico:
    """`micropython` is a UF2 for the Pico, and `file_system` an image of its littlefs. It starts as at power-on."""

    def __init__(self, micropython: Path, file_system: bytes | None = None) -> None:
        self._simulator: Any = Simulator()
        self.chip: Any = self._simulator.rp2040
        chip: Any = self.chip
        self._clock = chip.clock
        self._deadline = self._clock.create_alarm(self._simulator.stop)
        self.circuit = Circuit(self)  # type: ignore[arg-type]  # The chip models need only `now_us`.
        self.erases = 0
        self.picture_changed_us = 0  # when the glass last changed
        self.field_off_us = 0  # when the reader last finished a look
        self.field_us = 0  # how long its field has been on
        self._field_on_us: int | None = None
        chip.logger = ConsoleLogger(LogLevel.ERROR)
        chip.core.bl_taken = operator.is_  # Its own do-nothing hook is Python, and runs at every call.
        chip.load_bootrom(BOOTROM_B1)
        load_uf2(micropython, chip)
        if file_system:
            chip.flash[FLASH_OFFSET : FLASH_OFFSET + IMAGE_BYTES] = file_system
        chip.adc.channel_values[_VSYS_CHANNEL] = _FRESH_BATTERY
        self._wire_display()
        self._wire_reader()
        self._time_flash()
        for button in board.BUTTONS:
            self.set_button(button, down=False)
        chip.leave_reset()

    @property
    def now_us(self) -> int:
        return int(self._clock.micros)

    @property
    def asleep(self) -> bool:
        return bool(self.chip.core.waiting)

    def file_system(self) -> bytes:
        return bytes(self.chip.flash[FLASH_OFFSET : FLASH_OFFSET + IMAGE_BYTES])

    def set_button(self, button: str, down: bool) -> None:
        self.chip.gpio[board.BUTTONS[button]].set_input_value(not down)

    def run(self, us: float) -> None:
        self._simulator.stopped = False
        until_us = self.now_us + int(us)
        self._deadline.schedule(us * 1000)
        while not self._simulator.stopped:
            execute_batch(self._simulator, 1)
        if self.now_us < until_us:
            raise RuntimeError(f"MicroPython stopped at {self.chip.core.pc:#x}")

    def spend(self, us: float) -> None:
        """Time passes without an instruction being run."""
        self._clock.tick(us * 1000)

    def _wire_display(self) -> None:
        bus, display = self.chip.i2c[board.OLED_I2C], self.circuit.display
        message = bytearray()
        to = 0

        def connect(address: int, mode: object) -> None:
            nonlocal to
            to = address
            self.spend(_I2C_BYTE_US)
            bus.complete_connect(display.receive(address, b""))

        def write(byte: int) -> None:
            message.append(byte)
            self.spend(_I2C_BYTE_US)
            bus.complete_write(True)

        def stop() -> None:
            before = display.pixels()
            display.receive(to, bytes(message))
            message.clear()
            if display.pixels() != before:
                self.picture_changed_us = self.now_us
            bus.complete_stop()

        bus.on_connect, bus.on_write_byte, bus.on_stop = connect, write, stop

    def _wire_reader(self) -> None:
        bus, reader = self.chip.spi[board.READER_SPI], self.circuit.reader

        def transmit(byte: int) -> None:
            self.spend(_SPI_BYTE_US)
            answer = reader.transfer(bytes([byte]))[0]
            if reader.field and self._field_on_us is None:
                self._field_on_us = self.now_us
            elif not reader.field and self._field_on_us is not None:
                self.field_off_us = self.now_us
                self.field_us += self.now_us - self._field_on_us
                self._field_on_us = None
            bus.complete_transmit(answer)

        bus.on_transmit = transmit
        for gpio in (board.READER_CS, board.READER_RESET):
            self.chip.gpio[gpio].add_listener(
                lambda state, _, gpio=gpio: self.circuit.drive(gpio, state != GPIOPinState.LOW)
            )

    def _time_flash(self) -> None:
        # The emulator has no hook for this, which is why its version is pinned.
        flash = self.chip.ssi
        apply_command = flash._apply_command

        def timed() -> None:
            cost = _FLASH_COSTS.get(flash._tx_buffer[0], 0) if flash._tx_buffer else 0
            self.erases += cost == ERASE_US
            apply_command()
            self.spend(cost)

        flash._apply_command = timed
