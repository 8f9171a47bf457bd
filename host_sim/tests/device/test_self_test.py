"""The self-test: at first boot, from the menu, and over USB."""

import json

import pytest

from host_sim.driver.referee import check_layout
from host_sim.driver.seating import sit_down
from host_sim.flash import MemoryFlash
from host_sim.unit import Unit

BUTTONS = ("left", "right", "ok", "back", "menu")
STICKER = bytes.fromhex("04a1b2c3d4e580")


def new_unit(**parts):
    return Unit(MemoryFlash({"untested": b""}), **parts)


def screen(unit):
    assert not unit.crashes
    check_layout(unit.words())
    return " / ".join(unit.lines())


def press(unit, *buttons):
    for button in buttons:
        unit.wait(0.5)
        unit.press(button)
        screen(unit)


def true_picture(unit):
    return unit.pixels() == unit.app.canvas.frame


def turned_over(frame):
    return bytes(int(f"{byte:08b}"[::-1], 2) for byte in reversed(frame))


def test_a_first_boot_with_an_sh1106_upside_down_and_a_pn532():
    unit = new_unit(display="SH1106", reader="PN532")
    unit.power_on()
    assert "SSD1306" in screen(unit) and unit.brightness and not true_picture(unit)
    press(unit, "right")
    assert "SH1106" in screen(unit) and true_picture(unit)
    press(unit, "menu", "ok", *BUTTONS)
    assert "PN532" in screen(unit)
    for uid, said in ((STICKER, STICKER.hex()), (b"\x08abc", "Two cards")):
        unit.place(uid)
        unit.wait(0.3)
        assert said in screen(unit)
    unit.lift(STICKER)
    unit.wait(0.3)
    assert "number changes" in screen(unit)
    press(unit, "ok")
    heard = len(unit.sounds)
    press(unit, "ok")
    assert len(unit.sounds) > heard
    assert "No fault found" in screen(unit) and "ok battery 4." in screen(unit) and "?" not in screen(unit)
    press(unit, "ok")
    assert "New game" in screen(unit) and unit.flash.names("") == ["settings"]
    unit.power_off()
    unit.power_on()
    assert "New game" in screen(unit) and unit.pixels() == turned_over(unit.app.canvas.frame)


def test_skipping_keeps_no_choice_and_is_not_asked_again():
    unit = new_unit()
    unit.power_on()
    press(unit, "right", "back")
    assert "New game" in screen(unit) and true_picture(unit) and unit.flash.names("") == []


def test_every_fault_names_its_wires_and_none_traps_the_user():
    unit = new_unit()
    unit.reader.connected = False
    unit.supply(2.7)
    unit.power_on()
    unit.wait(30)  # OK is dead.
    press(unit, "left", "right", "back", "menu")
    unit.wait(15.5)
    assert "OK GP12 pin 16" in screen(unit) and "LEFT" not in screen(unit)
    press(unit, "right")
    assert "MISO GP16 pin 21" in screen(unit) and "RST GP20 pin 26" in screen(unit)
    press(unit, "right", "back")
    assert "Piezo GP15 pin 20" in screen(unit)
    press(unit, "right")
    assert "VSYS pin 39" in screen(unit)
    press(unit, "right")
    assert screen(unit).count("NO ") == 4
    press(unit, "right")
    assert "New game" in screen(unit)


def test_with_nobody_there_it_ends_and_is_still_to_be_done():
    unit = new_unit()
    for button in BUTTONS:
        unit.hold(button)
    unit.power_on()
    unit.wait(50)
    assert "Stuck down" in screen(unit)
    unit.wait(310)
    assert "New game" in screen(unit) and unit.flash.is_file("untested")


def test_from_the_menu_it_leaves_the_game_as_it_was():
    table = sit_down("classic-us", ["Hat", "Car"])
    unit = table.unit
    before = screen(unit)
    table.menu("Self-test")
    press(unit, "ok", *BUTTONS, "ok", "ok")
    assert "No card seen" in screen(unit)
    press(unit, "ok", "back", "back")
    unit.wait(1)
    assert screen(unit) == before


def test_a_new_unit_asks_for_the_language_and_then_tests_itself_in_it():
    unit = new_unit(asks_language=True)
    unit.power_on()
    unit.wait(10)
    press(unit, "right")
    unit.wait(10)
    assert "[Deutsch]" in screen(unit)
    press(unit, "ok")
    assert "Selbsttest" in screen(unit)
    press(unit, "back")
    assert "Neues Spiel" in screen(unit) and not unit.flash.is_file("untested")


def test_a_double_press_on_the_language_does_not_accept_the_display():
    unit = new_unit(asks_language=True)
    unit.power_on()
    press(unit, "ok")
    unit.press("ok")
    assert "clean frame" in screen(unit)
    press(unit, "ok")
    assert "clean frame" not in screen(unit)


@pytest.mark.parametrize("stuck", [None, "right"])
def test_with_dead_buttons_it_starts_without_a_language_and_the_question_comes_back(stuck):
    unit = new_unit(asks_language=True)
    unit.power_on()
    if stuck:
        unit.hold(stuck)
    unit.wait(30)
    assert "clean frame" in screen(unit)
    press(unit, "back")
    assert unit.lines()[0] == "Language"


@pytest.mark.parametrize("asks_language", [False, True])
def test_menu_held_at_power_on_starts_it(asks_language):
    unit = Unit(asks_language=asks_language)
    unit.hold("menu")
    unit.power_on()
    assert "clean frame" in screen(unit)


def test_the_safe_menu_uses_the_chosen_display():
    unit = Unit(display="SH1106", sources={"banker.app": "raise ValueError"})
    unit.module("banker.store.settings").Settings().set("display", "SH1106")
    unit.power_on()
    assert "I keep going wrong" in unit.lines() and true_picture(unit)


@pytest.mark.parametrize("model", [None, "Raspberry Pi Pico W with RP2040"])
def test_with_no_display_the_led_and_the_serial_port_say_so(model):
    unit = Unit(model=model)

    def led_states():
        return {unit.wait(0.2) or unit.led for _ in range(10)}

    unit.display.connected = False
    unit.power_on()
    assert led_states() == {False, True}
    assert "No display. Check: SDA GP4 pin 6; SCL GP5 pin 7" in unit.console
    unit.display.connected = True
    unit.wait(1)
    assert led_states() == {False}


def report(unit):
    unit.power_on()
    for button in BUTTONS:
        unit.press(button)
    unit.tap(STICKER)
    unit.wait(5)
    assert not unit.crashes
    return {line["part"]: (line["ok"], line["detail"]) for line in map(json.loads, unit.console.splitlines())}


def test_the_report_over_usb():
    good, bad = (Unit(main="import banker.selftest; banker.selftest.main()") for _ in range(2))
    found = report(good)
    assert [part for part, (ok, _) in found.items() if not ok] == ["sound"]
    assert found["display"][1] == "SSD1306 at 0x3C" and STICKER.hex() in found["tag"][1]
    bad.display.connected = bad.reader.connected = False
    bad.hold("back")
    found = report(bad)
    for part, wire in (("display", "GP5 pin 7"), ("reader", "GP18 pin 24"), ("buttons", "BACK GP13 pin 17")):
        assert found[part][0] is False and wire in found[part][1]


def test_an_ssd1309_that_gives_no_acknowledge_is_not_blamed_on_the_wires_alone():
    unit = Unit(main="import banker.selftest; banker.selftest.main()", display="SSD1309")
    unit.display.acknowledges = False
    ok, detail = report(unit)["display"]
    assert ok is False and "SSD1309" in detail and "diode" in detail


def test_the_gain_is_raised_until_a_faint_sticker_reads_and_is_kept():
    unit = new_unit()
    unit.reader.least_gain_db = 43
    unit.power_on()
    press(unit, "ok", *BUTTONS)
    unit.place(STICKER)
    for button, gain_db in (("left", 33), ("right", 38), ("right", 43), ("right", 48), ("right", 48), ("left", 43)):
        press(unit, button)
        unit.wait(0.3)
        assert f"Gain {gain_db} dB" in screen(unit) and ("This card works" in screen(unit)) == (gain_db >= 43)
    press(unit, "ok", "ok")
    assert "RC522, 43 dB" in screen(unit)
    unit.power_off()
    unit.power_on()
    unit.reader.hung = True
    unit.wait(1)
    assert not unit.reader.hung and unit.reader.gain_db == 43
    doctor = Unit(MemoryFlash(unit.flash.files()), main="import banker.selftest; banker.selftest.main()")
    doctor.reader.least_gain_db = 43
    assert report(doctor)["tag"][0]


@pytest.mark.parametrize("saved", [40, "48", 48.0, None])
def test_a_gain_that_the_chip_lacks_is_left_at_its_default(saved):
    unit = Unit()
    unit.module("banker.store.settings").Settings().set("reader-gain", saved)
    unit.power_on()
    assert "New game" in screen(unit) and unit.reader.gain_db == 33
