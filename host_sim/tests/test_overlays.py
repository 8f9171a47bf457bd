"""Code that is loaded on demand is there when it is asked for, and leaves again; rehearsing changes nothing."""

import re

from host_sim import moves
from host_sim.firmware_files import package_folder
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


def test_a_deed_that_nobody_asked_for_loads_only_its_page():
    table = gamer_table(1, 3)
    table.unit.wait(2)
    before = set(visitors(table.unit))
    table.tap("Acorn Plains")
    assert "For sale: no owner" in table.screen
    assert set(visitors(table.unit)) - before == {"banker.ui.deed_page"}
    table.press("left")
    assert "Points" in table.screen
