"""Code that is loaded on demand is there when it is asked for, and leaves again; rehearsing changes nothing."""

import ast
import re

from banker_tools.compiling import shrunk_sources
from banker_tools.shrinking import restore_names, shrink
from host_sim import moves
from host_sim.bots.classic import ClassicBot
from host_sim.bots.gamer import GamerBot
from host_sim.firmware_files import package_folder
from host_sim.flash import MemoryFlash
from host_sim.recording import SETTLE_SECONDS, RecordingUnit
from host_sim.seating import gamer_table, sit_down
from host_sim.unit import Unit

SOURCES = {path: path.read_text(encoding="utf-8") for path in package_folder().rglob("*.py")}


def visitors(unit):
    return [name for name, module in unit.module("sys").modules.items() if hasattr(module, "ON_DEMAND")]


def test_every_function_named_for_later_exists():
    unit = Unit()
    named = {
        pair for source in SOURCES.values() for pair in re.findall(r'(?:on_demand|load)\("([\w.]+)", "(\w+)"', source)
    }
    assert len(named) > 30
    assert [pair for pair in named if not hasattr(unit.module("banker." + pair[0]), pair[1])] == []


def test_no_module_that_stays_holds_one_that_should_go():
    unit = Unit()
    for name in ("app", "rules.classic.game", "rules.gamer.game", "ui.classic.skin", "ui.gamer.skin"):
        unit.module("banker." + name)
    assert visitors(unit) == []


def test_the_menus_leave_the_heap_when_they_close():
    table = sit_down("classic-us", ["Hat", "Car"], {"rent": "claim"})
    table.menu("Trade", "Hat")
    table.unit.wait(1)
    assert "banker.ui.trading" in visitors(table.unit)
    table.go_home()
    table.unit.wait(1)
    assert visitors(table.unit) == []


def test_setting_up_drops_the_open_game_and_going_back_returns_to_it():
    table = gamer_table(1, 3)
    prompt = table.screen
    table.menu("New game", "Classic US")
    assert not [name for name in table.unit.module("sys").modules if "gamer" in name]
    table.press("back")
    assert table.selection == "Classic US"
    table.press("back")
    assert table.screen == prompt
    assert not [name for name in table.unit.module("sys").modules if ".classic." in name]


def test_a_rehearsed_step_is_saved_only_when_it_is_pressed_and_is_not_worked_out_again():
    table = sit_down("classic-us", ["Hat", "Car"])
    unit = table.unit
    writes = unit.flash.writes
    unit.wait(5)
    assert unit.flash.writes == writes and unit.app.session.state.at == [0, 0]
    unit.module("banker.rules.engine").apply = None
    table.press("ok")
    assert unit.flash.writes > writes and unit.app.session.state.at[0] > 0


def test_a_rehearsal_does_not_outlast_an_undo():
    table = sit_down("classic-us", ["Hat", "Car"], {"dice": "real"})
    moves.roll(table, 1, 2)
    table.unit.wait(1)
    moves.undo(table)
    moves.roll(table, 2, 3)
    table.choose("Buy")
    assert table.unit.app.session.state.deeds(0) == [5]


def test_the_shrunk_firmware_shows_the_same_pixels():
    sources, _ = shrunk_sources()
    classic = sit_down("classic-uk", ["Hat", "Zoë", "Dog"], {"start_cash": 600}, unit=RecordingUnit(seed=1))
    for table, bot in ((classic, ClassicBot), (gamer_table(1, 4, unit=RecordingUnit(seed=1)), GamerBot)):
        bot(table, 1, restless=0.2).play(most_rolls=50)
        twin = Unit(MemoryFlash(table.unit.saved), sources=sources)
        for step in table.unit.inputs:
            if step.kind == "power":
                twin.power_off()
                twin.power_on()
            elif step.kind == "press":
                twin.press(step.button)
            else:
                twin.tap(step.uid)
            twin.wait(SETTLE_SECONDS)
            assert step.matches(twin.pixels()) and not twin.crashes, step.lines


def test_shrinking_keeps_names_that_are_also_text_and_a_traceback_gets_the_others_back():
    source = """
LIMIT = 7
class Purse:
    def __init__(self, opening_sum: int) -> None:
        self.saved_field, self.passing_field = opening_sum, LIMIT
def spend_it():
    return getattr(Purse(1), "saved_field") / 0
"""
    shrunk, names = shrink({"banker.purse": source}, "")
    text = shrunk["banker.purse"]
    assert "saved_field" in text and not re.search("passing_field|opening_sum|spend_it|LIMIT|int|= \\(", text)
    frame = f'  File "banker.purse", line 1, in {ast.parse(text).body[-1].name}'
    assert restore_names(frame, names) == '  File "banker.purse", line 1, in spend_it'
