"""The compiled firmware on MicroPython's RP2040 build shows the simulator's pixels. It is some 20 times slower here."""

import dataclasses

import pytest

from banker_tools.compiling import firmware_files
from host_sim import flash_image, moves, tray
from host_sim.bots.classic import ClassicBot
from host_sim.bots.gamer import GamerBot
from host_sim.emulated.replay import Replay, WrongPicture
from host_sim.recording import RecordingUnit
from host_sim.seating import sit_down

HEAP_BYTES = 226 * 1024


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
def test_a_short_game_survives_a_power_cut_and_shows_the_same_pixels(pico_image, edition, names, bot):
    unit = RecordingUnit(seed=3)
    table = sit_down(edition, names, seed=3, arrange=near_the_end, unit=unit)
    table.tap(tray.cards_for(unit.app.board)[0].name)
    table.press("back")
    table.press("ok")
    table.restart()
    moves.undo(table)
    bot(table, 3).play(most_rolls=2)
    assert unit.app.session.state.winners

    replay = Replay(pico_image, flash_image.pack(firmware_files() | unit.saved))
    for step in unit.inputs:
        replay.play(step)
    assert "crashes.log" not in replay.files()
    assert 50_000 < replay.most_heap < 0.75 * HEAP_BYTES
    with pytest.raises(WrongPicture):
        replay.play(dataclasses.replace(unit.inputs[0], kind="press", button="left"))
