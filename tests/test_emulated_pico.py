"""The image on the emulated Pico shows the simulator's pixels."""

import dataclasses
from pathlib import Path

import pytest

pytest.importorskip("littlefs")
pytest.importorskip("mpy_cross")

from banker_tools import builds
from host_sim import tray
from host_sim.device.chips.tag import Tag
from host_sim.driver import moves
from host_sim.driver.recording import RecordingUnit
from host_sim.driver.seating import sit_down
from host_sim.driver.table import Table
from host_sim.emulated.hurried import HurriedReplay
from host_sim.emulated.pico import Pico
from host_sim.emulated.replay import WrongPicture
from host_sim.flash import MemoryFlash
from host_sim.games.bank.moves import pay
from host_sim.games.classic.bot import ClassicBot
from host_sim.games.gamer.bot import GamerBot
from host_sim.games.gamer.seating import gamer_table
from host_sim.unit import Unit

MOST_HEAP = 120 * 1024


def near_the_end(state):
    state.at[0] = len(state.board.spaces) - 1
    for deed in state.board.deeds[:4]:
        state.owner[deed] = 1
    if state.board.game == "gamer":
        state.bosses = ["larry"]


@pytest.mark.parametrize(
    ("edition", "names", "bot"),
    [("classic-uk", ["Hat", "Zoë"], ClassicBot), ("gamer-mario", ["Mario", "Peach", "Yoshi"], GamerBot)],
)
def test_a_short_game_survives_a_power_cut_and_shows_the_same_pixels(image, edition, names, bot):
    unit = RecordingUnit(seed=3)
    table = sit_down(edition, names, seed=3, arrange=near_the_end, unit=unit)
    table.tap(tray.cards_for(unit.app.board)[0].name)
    table.press("back")
    moves.roll(table)
    table.restart()
    moves.undo(table)
    bot(table, 3).play(most_rolls=6)
    assert unit.app.session.state.winners

    replay = image.replay(unit.saved)
    for step in unit.inputs:
        replay.play(step)
    assert "crashes.log" not in replay.files()
    assert 30_000 < replay.most_heap < MOST_HEAP
    with pytest.raises(WrongPicture):
        replay.play(dataclasses.replace(unit.inputs[0], kind="press", button="left"))


def test_fixes_a_late_player_and_going_back_show_the_same_pixels(image):
    unit, names = RecordingUnit(seed=3), ["Mario", "Peach", "Yoshi"]
    table = sit_down("gamer-mario", names[:2], seed=3, unit=unit)
    table.confirm()
    table.read_on()
    table.menu("Fix", "Move a token", names[0])
    table.tap(moves.deed_name(table, 9))
    table.choose("Just put it there", "Done", names[0])
    table.press("back")
    table.press("back")
    table.choose("Boss cards", "Wendy", names[1], "Done")
    table.press("back")
    table.choose("Add a player", names[2])
    table.read_on()
    table.menu("Log", "A player joined", "Go back", "Yes")
    assert unit.app.session.state.names == names[:2]

    replay = image.replay(unit.saved)
    for step in unit.inputs:
        replay.play(step)
    assert "crashes.log" not in replay.files()
    assert replay.most_heap < MOST_HEAP


def test_a_familys_board_is_listed_and_played_with_the_same_pixels(image):
    sample = Path(__file__).parent / "samples/format-1/board-koln-am-rhein"
    unit = RecordingUnit(seed=3)
    unit.flash.write(sample.name, sample.read_bytes())
    unit.flash.write("board-torn", sample.read_bytes()[:900])
    tray.learn_cards(unit)
    unit.power_on()
    table = Table(unit)
    table.choose("English", "New game")
    table.select("torn (!)")
    table.press("ok")
    table.choose("Got it", "Köln am Rhein")
    table.enter(2)
    table.choose("Hat", "Car", "Our own dice", "Start", "Hat")
    moves.roll(table, 1, 2)
    table.tap("Rue de l'Église, Nord")
    assert unit.app.session.state.cash == [14940, 15000]

    replay = image.replay(unit.saved)
    for step in unit.inputs:
        replay.play(step)
    assert "crashes.log" not in replay.files()
    assert 30_000 < replay.most_heap < MOST_HEAP


def test_the_bank_only_mode_shows_the_same_pixels(image):
    unit = RecordingUnit(seed=3)
    names = ["Red", "Blue", "Green", "Yellow", "Pink", "Black"]
    table = sit_down("bank-only", names, choices={"cash": 15_000_000, "sign": "€"}, unit=unit)
    pay(table, "Red", "Everyone", 2_000_000, by_card=True)
    table.restart()
    moves.undo(table)
    moves.finish(table)

    replay = image.replay(unit.saved)
    for step in unit.inputs:
        replay.play(step)
    assert "crashes.log" not in replay.files()
    assert 30_000 < replay.most_heap < MOST_HEAP


@pytest.mark.parametrize(("fault", "logged"), [("1 // 0", "in play"), ("while True: pass", "hang while answering")])
def test_after_a_crash_or_a_hang_the_chip_restarts_at_the_same_prompt(image, fault, logged):
    unit = RecordingUnit(seed=3)
    sit_down("classic-us", ["Hat", "Car"], {"rent": "claim"}, unit=unit)
    bug = f"\ndef play(session, command):\n    {fault}\nSession.play = play\n"
    replay = builds.image({"banker.session": bug}).replay(unit.saved)
    replay.play(unit.inputs[0])
    pico = replay.pico
    pico.set_button("ok", down=True)
    pico.run(50_000)
    pico.set_button("ok", down=False)
    while not pico.resets and pico.now_us < 15e6:
        pico.run(500_000)
    replay.pause(7_000_000)
    assert pico.resets == 1 and unit.inputs[0].matches(pico.circuit.display.pixels())
    assert logged in replay.files()["crashes.log"].decode()


def test_a_blank_pico_with_an_sh1106_and_a_pn532_shows_the_same_self_test(image):
    sticker = bytes.fromhex("04a1b2c3d4e580")
    unit = Unit(MemoryFlash({"untested": b""}), display="SH1106", reader="PN532", asks_language=True)
    pico = Pico(image.emulator)
    pico.circuit.fit("SH1106", "PN532")
    unit.power_on()
    pico.run(1_900_000)
    for buttons in (["ok"], ["right", "ok", "left", "right", "ok", "back", "menu"]):  # The language comes first.
        for button in buttons:
            unit.press(button)
            for down in (True, False):
                pico.set_button(button, down)
                pico.run(100_000)
        unit.wait(0.6)
        pico.run(600_000)
    unit.place(sticker)
    unit.wait(0.4)
    pico.circuit.reader.place(sticker, Tag(sticker))
    pico.run(400_000)
    assert sticker.hex() in unit.lines()
    assert pico.circuit.display.pixels()[128:] == unit.pixels()[128:]  # below the line with the countdown


def test_the_heap_holds_a_change_from_one_game_to_another(image):
    unit = RecordingUnit(seed=3)
    table = gamer_table(3, 8, unit=unit)
    table.menu("New game", "Classic UK", "Next", "Hat", "Car", "Dog", "Ship", "Our own dice", "Start", "Hat")
    table.menu("Saved games", "Game 1", "Play", "Play on")
    assert unit.app.board.game == "gamer"
    replay = image.replay(unit.saved)
    for step in unit.inputs:
        replay.play(step)
    assert "crashes.log" not in replay.files() and replay.most_heap < MOST_HEAP


def test_the_files_on_a_stock_micropython_show_the_same_pixels(emulator):
    unit = RecordingUnit(seed=3)
    table = sit_down("classic-uk", ["Hat", "Zoë"], seed=3, arrange=near_the_end, unit=unit)
    ClassicBot(table, 3).play(most_rolls=2)
    table.restart()
    moves.undo(table)
    # A plain replay holds a button until the answer comes, and here that can be long enough to ask for help.
    replay = HurriedReplay(emulator, builds.files().file_system(unit.saved), held_back_kb=11)
    for step in unit.inputs:
        replay.play(step)
    assert "crashes.log" not in replay.files()


def test_the_emulators_shortcuts_change_nothing_to_the_cycle(image):
    unit = RecordingUnit(seed=3)
    sit_down("classic-us", ["Hat", "Car"], unit=unit)
    file_system, ends = image.file_system(unit.saved), []
    for shortcuts in (True, False):
        pico = Pico(image.emulator, file_system, shortcuts=shortcuts)
        pico.run(700_000)
        pico.set_button("ok", down=True)
        pico.run(300_000)
        ends.append((pico.cycles, pico.picture_changed_us, pico.circuit.display.pixels(), pico.file_system()))
    assert ends[0] == ends[1] and ends[0][3] != file_system
