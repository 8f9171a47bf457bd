"""What the table sees when a file is damaged, a save fails or the flash fills."""

import pytest

from banker.rules.commands import SetOption
from host_sim.driver import moves
from host_sim.driver.seating import sit_down
from host_sim.flash import BLOCK_BYTES, EIO


@pytest.fixture
def table(seat):
    """Hat has bought Baltic Avenue."""
    table = seat()
    moves.roll(table, 1, 2)
    table.choose("Buy")
    return table


def cash(table):
    return table.unit.app.session.state.cash


def restart_with_damage(table, *paths, mark=b" 1 ", count=-1):
    table.unit.power_off()
    flash = table.unit.flash
    for path in paths:
        assert mark in flash.read(path)
        flash.write(path, flash.read(path).replace(mark, b"???", count))
    table.unit.power_on()
    assert not table.unit.crashes


def fill(flash, but=0):
    flash.write("photos", bytes((flash.free_blocks - but) * BLOCK_BYTES))


@pytest.mark.parametrize("name", ["header", "header-copy", "checkpoint"])
def test_a_damaged_header_or_checkpoint_costs_nothing_and_is_told_once(table, name):
    restart_with_damage(table, "game-1/" + name)
    assert "nothing was lost" in table.prose
    table.press("ok")
    assert (table.banner, cash(table)[0]) == ("Car", 1440)
    moves.roll(table, 4, 6)
    table.restart()
    assert table.banner == "Dog"


def test_a_damaged_last_step_is_told_and_asked_again(table):
    [tail] = [path for path, text in table.unit.flash.files().items() if "tail" in path and b" 1 2 [" in text]
    restart_with_damage(table, tail, mark=b" 1 2 [")
    assert "The last steps were lost" in table.prose
    table.press("ok")
    assert cash(table)[0] == 1500
    table.choose("Buy")
    table.restart()
    assert (table.banner, cash(table)[0]) == ("Car", 1440)


def test_a_game_past_saving_is_told_and_kept(table):
    restart_with_damage(table, "game-1/header", "game-1/header-copy")
    assert "Its save is damaged. It has been kept." in table.prose
    table.press("ok")
    moves.start_game(table, "Classic US", ["Hat", "Car"])
    assert table.unit.flash.is_folder("game-1") and table.unit.app.session.journal.slot == 2


def test_ruined_settings_are_told_and_cost_no_game(table):
    restart_with_damage(table, "settings")
    assert "read settings" in table.prose and "damaged" in table.prose
    table.press("ok")
    assert (table.banner, cash(table)[0]) == ("Car", 1440)


@pytest.mark.parametrize("lines, says", [(1, "Baltic"), (2, "My list of cards was damaged")])
def test_cards_are_lost_only_with_both_their_lines(table, lines, says):
    restart_with_damage(table, "cards-classic-us", count=lines)
    table.tap("Baltic Avenue")
    assert says in table.prose


def test_a_save_that_fails_is_told_and_has_not_happened(table, monkeypatch):
    def fail(path, content):
        raise OSError(EIO)

    moves.roll(table, 2, 4)
    with monkeypatch.context() as patch:
        patch.setattr(table.unit.flash, "write", fail)
        table.press("ok")
    assert "Memory failed, so that did not happen" in table.prose
    assert cash(table)[1] == 1500
    table.press("ok")
    table.choose("Buy")
    table.restart()
    assert cash(table)[1] == 1400


def test_a_full_flash_drops_history_and_only_then_refuses(table):
    flash, game = table.unit.flash, table.unit.app.session
    fill(flash, but=20)
    for parking in ["fines", "nothing"] * 40:
        game.play(SetOption("parking", parking))
    assert "0" not in flash.names("game-1/history")
    table.restart()
    table.read_on()
    assert (table.banner, cash(table)[0]) == ("Car", 1440)

    table.unit.power_off()
    for name in flash.names("game-1/history"):
        flash.remove("game-1/history/" + name)
    flash.remove("photos")
    fill(flash)
    table.unit.power_on()
    game = table.unit.app.session
    for _ in range(200):
        before = game.journal.state
        table.read_on()
        table.press("ok")
        if table.refused:
            break
    assert "Memory is full, so that did not happen" in table.prose
    table.restart()
    assert game.journal.state == table.unit.app.session.journal.state == before


def test_a_damaged_old_step_is_told_when_the_log_reaches_it(table):
    restart_with_damage(table, "game-1/history/0", mark=b' 1 0 [0,[["start"')
    table.menu("menu:look")
    table.select("Log")
    table.press("ok")
    assert "An old step is missing" in table.prose
    table.press("ok")
    assert "Hat bought" in table.prose


def test_settings_that_lost_nothing_raise_no_alarm(table):
    restart_with_damage(table, "settings", count=1)
    assert table.banner == "Car"


def test_a_game_opens_whole_when_the_heap_has_no_gap_for_a_line():
    unit = sit_down("classic-us", ["Hat", "Dog"]).unit
    session, files, shelf = unit.app.session, unit.module("banker.store.files"), unit.module("banker.store.shelf")
    session.journal.commit(dict(session.journal.state, note="é" * 900), [], 7)
    whole = files._joined

    def joined(pieces):
        if sum(map(len, pieces)) > 512:
            raise MemoryError
        return whole(pieces)

    expected, files._joined = shelf.open_game(session.journal.slot), joined
    found = shelf.open_game(session.journal.slot)
    assert (found.state, found.newest.number, found.trouble) == (expected.state, expected.newest.number, None)
    assert found.state["note"] == "é" * 900
    assert [tail.size for tail in found._history.tails] == [tail.size for tail in expected._history.tails]
