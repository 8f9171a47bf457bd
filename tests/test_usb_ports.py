"""Each way of having no Pico to talk to gets its own advice."""

import errno
import os
import pty
import threading

import pytest
import serial
from serial.tools.list_ports_common import ListPortInfo

from banker_tools import cli
from banker_tools.errors import CannotRun
from banker_tools.usb import link, ports

PICO, OTHER_FIRMWARE, MODEM = (0x2E8A, 5), (0x2E8A, 10), (0x1234, 5)


@pytest.fixture
def plug_in(monkeypatch, tmp_path):
    def plug(*identities):
        found = [ListPortInfo(f"port{number}", skip_link_detection=True) for number in range(len(identities))]
        for port, identity in zip(found, identities, strict=True):
            port.vid, port.pid = identity
        monkeypatch.setattr(ports.list_ports, "comports", lambda: found)
        monkeypatch.setattr(ports, "_USB_DEVICES", tmp_path)

    return plug


@pytest.fixture
def silent_port():
    ends = pty.openpty()
    yield os.ttyname(ends[1])
    for end in ends:
        os.close(end)


@pytest.fixture
def advice(capsys):
    def run(port):
        assert cli.main(["doctor", "--port", str(port)]) == 2
        return capsys.readouterr().err

    return run


def test_the_pico_is_found_among_other_ports(plug_in):
    plug_in(MODEM, PICO)
    assert ports.find() == "port1"


@pytest.mark.parametrize(
    ("boards", "said"),
    [([MODEM], "carries data"), ([PICO, PICO], "port0, port1"), ([OTHER_FIRMWARE], "other than MicroPython")],
)
def test_no_single_pico(plug_in, boards, said):
    plug_in(*boards)
    with pytest.raises(CannotRun, match=said):
        ports.find()


def test_a_pico_in_bootsel(plug_in, tmp_path):
    plug_in()
    (tmp_path / "1-1").mkdir()
    (tmp_path / "1-1" / "idVendor").write_text("2e8a\n")
    (tmp_path / "1-1" / "idProduct").write_text("0003\n")
    with pytest.raises(CannotRun, match="BOOTSEL drive"):
        ports.find()


def test_a_busy_port(silent_port, advice):
    with serial.Serial(silent_port, exclusive=True):
        assert "is busy" in advice(silent_port)


def test_no_permission(silent_port, advice, monkeypatch):
    def refuse(*_):  # File modes would not stop root.
        raise PermissionError(errno.EACCES, "Permission denied")

    with monkeypatch.context() as patch:
        patch.setattr(os, "open", refuse)
        assert "dialout" in advice(silent_port)


def test_a_port_that_is_missing_or_silent(silent_port, advice, tmp_path, monkeypatch):
    monkeypatch.setattr(link, "_ANSWER_SECONDS", 0.05)
    assert "there is no port" in advice(tmp_path / "ttyACM9")
    assert "does not answer" in advice(silent_port)


def test_other_firmware_that_keeps_talking(advice, monkeypatch):
    monkeypatch.setattr(link, "_ANSWER_SECONDS", 0.1)
    far, near = pty.openpty()
    done = threading.Event()

    def chatter():
        while not done.wait(0.05):
            os.write(far, b"21.5 C\r\n")

    talker = threading.Thread(target=chatter)
    talker.start()
    try:
        assert "other firmware" in advice(os.ttyname(near))
    finally:
        done.set()
        talker.join()
        os.close(far)
        os.close(near)
