"""The unit on an emulated RP2040: real MicroPython and littlefs, wired to the same chip models as the simulator."""
