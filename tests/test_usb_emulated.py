"""What only a whole Pico shows: the UF2 boots, mpremote gets past the watchdog, and the notice is seen."""

import functools
import struct

import pytest

pytest.importorskip("littlefs")
pytest.importorskip("mpy_cross")

from serial_boards import EmulatedBoard

from banker_tools import cli
from banker_tools.compiling import firmware_files
from banker_tools.usb import link, notice
from host_sim.emulated import flash_image, uf2
from host_sim.emulated.pico import Pico
from host_sim.flash import MemoryFlash
from host_sim.unit import Unit

GPIO_OUT = 0xD0000010
LED = 1 << 25
WATCHDOG_CONTROL = 0x40058000
ENABLE = 1 << 30

compiled = functools.cache(firmware_files)


def run_until(pico, happened):
    deadline = pico.now_us + 15e6
    while not happened():
        assert pico.now_us < deadline
        pico.run(50_000)


def test_the_uf2_boots_and_mpremote_stops_the_watchdog_and_updates_it(emulator, tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(link, "_ANSWER_SECONDS", 30)  # The emulator is slow on a busy machine.
    made = tmp_path / "made.uf2"
    assert cli.main(["uf2", str(emulator.uf2), "-o", str(made)]) == 0
    assert "replaces all saved games" in capsys.readouterr().out
    addresses = [block[0] for block in struct.iter_unpack("<12xI496x", made.read_bytes())]
    assert all(address % 4096 == number % 16 * 256 for number, address in enumerate(addresses))

    simulated = Unit(MemoryFlash({"untested": b""}), asks_language=True)
    simulated.power_on()
    first_screen = simulated.pixels()
    pico = Pico(emulator._replace(uf2=made), usb=True)
    run_until(pico, lambda: pico.circuit.display.pixels() == first_screen)
    assert pico.peek(WATCHDOG_CONTROL) & ENABLE

    with EmulatedBoard(pico) as board:
        with link.connect(board.port) as unit:
            unit.run("import time\nfor _ in range(100): time.sleep_ms(100); print()")
            assert pico.resets == 0
            pager = unit.read("banker/pager.mpy")
            unit.write("banker/pager.mpy", b"of another build")
            unit.write("main.py", notice.source("flash"))
        while not pico.resets:
            assert board.is_running()
        booted_us = pico.now_us + 1e6
        while pico.now_us < booted_us:
            assert board.is_running()
        assert cli.main(["flash", "--port", board.port, "--folder", str(tmp_path)]) == 0
    assert "verified 2 of" in capsys.readouterr().out
    assert flash_image.unpack(pico.file_system())["banker/pager.mpy"] == pager
    run_until(pico, lambda: pico.resets == 2)


@pytest.mark.parametrize("display", ["SSD1306", "SH1106", "SSD1309"])
def test_the_notice_uses_the_display_the_led_and_the_serial_port(emulator, display):
    pico = Pico(emulator, flash_image.pack({"main.py": notice.source("restore")}), usb=True)
    pico.circuit.fit(display, "RC522")
    blank = pico.circuit.display.pixels()
    run_until(pico, lambda: b"`banker restore`" in pico.serial and pico.circuit.display.pixels() != blank)
    run_until(pico, lambda: pico.peek(GPIO_OUT) & LED)
    run_until(pico, lambda: not pico.peek(GPIO_OUT) & LED)


@pytest.fixture(autouse=True)
def compile_once(monkeypatch):
    for module in ("loose_files", "uf2"):
        monkeypatch.setattr(f"banker_tools.usb.{module}.firmware_files", lambda processor=None: compiled())


def edited(download, old, new):
    flash = bytes(uf2.flash_of(download))
    assert old in flash
    flash = flash.replace(old, new)
    return uf2.file_of({offset: flash[offset : offset + 256] for offset in uf2.pages_of(download)})


def test_the_files_go_where_micropython_says_if_there_is_room(emulator, tmp_path, capsys):
    for start, size, status in ((0x10180000, 512, 2), (0x1012C000, 848, 0)):  # The second is the Pico W's.
        places = struct.pack("<2I", 0x100A0000, 1408 * 1024), struct.pack("<2I", start, size * 1024)
        (tmp_path / "other.uf2").write_bytes(edited(emulator.uf2.read_bytes(), *places))
        assert cli.main(["uf2", str(tmp_path / "other.uf2"), "-o", str(tmp_path / "made.uf2")]) == status
    said = capsys.readouterr()
    assert "a Pico W needs the plain Pico's" in said.err and "English only" in said.out
    flash = uf2.flash_of((tmp_path / "made.uf2").read_bytes())
    assert {"main.py", "untested", "banker/code.pack"} <= flash_image.unpack(flash[0x12C000:]).keys()


@pytest.mark.parametrize(
    ("spoil", "said"),
    [
        (lambda file: b"<html>", "not a UF2"),
        (lambda file: file[:-1], "cut short"),
        (lambda file: file[:-512], "cut short"),
        (lambda file: file[:-512] + bytes(512), "damaged"),
        (lambda file: file + bytes(2**23), "8 MiB"),
        (lambda file: file[:28] + struct.pack("<I", 0xE48BFF57) + file[32:], "Pico 2"),
        (lambda file: file[:28] + struct.pack("<I", 0x68ED2B88) + file[32:], "another kind of chip"),
        (lambda file: edited(file, b"v1.2", b"v1.1"), "needs 1.23"),
        (lambda file: edited(file, b"MicroPython\0", b"SomeOtherOS\0"), "not MicroPython"),
        (lambda file: uf2.file_of(uf2.pages_of(file) | {0xA0000: bytes(256)}), "already holds"),
    ],
)
def test_a_bad_download_is_refused(emulator, tmp_path, capsys, spoil, said):
    (tmp_path / "in.uf2").write_bytes(spoil(emulator.uf2.read_bytes()))
    assert cli.main(["uf2", str(tmp_path / "in.uf2"), "-o", str(tmp_path / "out.uf2")]) == 2
    assert said in capsys.readouterr().err and not (tmp_path / "out.uf2").exists()


def test_the_download_is_never_overwritten(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "pico-banker.uf2").write_bytes(b"mine")
    assert cli.main(["uf2", str(tmp_path / "pico-banker.uf2")]) == 2
    assert "would overwrite" in capsys.readouterr().err
