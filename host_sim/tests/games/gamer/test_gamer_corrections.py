"""Correcting Gamer's unverified numbers, beside undo, restarts and other games."""

import pytest

from host_sim.driver import moves
from host_sim.games.gamer_base import moves as gamer_moves
from host_sim.tests.games.gamer.test_gamer_at_the_table import FOUR, read, seat, state


def change(table, label, number, partner=None):
    """From the menu, and back to the prompt."""
    table.read_on()
    table.menu("numbers", label)
    table.enter(number)
    if partner:
        table.choose(partner)
    table.go_home()


def star_first(table):
    table.press("right")
    table.confirm()


def new_game(table):
    table.read_on()
    table.menu("new-game", "again" if table.unit.app.panel.settings.get("edition") else "edition:gamer-mario")
    if table.screen_id != "ready":
        table.choose("box:0", "next", *FOUR, "unit")
    table.choose("start")
    table.read_on()
    return state(table).board


def listed(table, label):
    table.read_on()
    table.menu("numbers")
    table.select(label)
    screen = table.prose
    table.go_home()
    return screen


@pytest.mark.parametrize(("deeds", "due"), [({3: 1}, 3), ({1: 1, 3: 1}, 6)])
def test_a_rent_corrected_from_the_menu_at_its_own_prompt_is_charged_at_the_new_figure(deeds, due):
    table = seat(deeds=deeds)
    gamer_moves.roll(table, 3, "coins")
    change(table, "Yoshi's Hill rent", 3, "Yes")
    moves.answer(table, "pay")
    assert state(table).cash[:2] == [14 - due, 10 + due]


def test_a_rent_still_to_be_claimed_is_corrected_too():
    table = seat(deeds={3: 1}, rent="claim")
    gamer_moves.roll(table, 3, "coins")
    change(table, "Yoshi's Hill rent", 3, "Yes")
    assert [claim.amount for claim in state(table).claims] == [3]


def test_one_deed_is_corrected_apart_from_its_colour():
    table = seat()
    change(table, "Yoshi's Hill price", 2, "No")
    for board in (state(table).board, new_game(table)):
        assert (board.spaces[1].price, board.spaces[3].price) == (1, 2)


def test_a_colour_corrected_by_an_earlier_release_still_counts():
    table = seat()
    table.unit.app.panel.settings.set("numbers-gamer-mario", {"rent:brown": 2})
    new_game(table)
    assert "Checked" in listed(table, "Acorn Plains rent")
    change(table, "Yoshi's Hill rent", 3)
    assert [space.rents for space in new_game(table).spaces[1:4:2]] == [[2], [3]]


@pytest.mark.parametrize(("redone", "rent"), [(False, 1), (True, 3)])
def test_an_undone_correction_stays_undone_in_the_next_game(redone, rent):
    table = seat()
    change(table, "Yoshi's Hill rent", 3, "Yes")
    table.restart()
    moves.undo(table)
    if redone:
        moves.redo(table)
    assert [space.rents for space in new_game(table).spaces[1:4:2]] == [[rent], [rent]]


def undo_a_later_step(table):
    moves.finish(table)
    moves.undo(table)


@pytest.mark.parametrize("meanwhile", [lambda table: None, lambda table: table.restart(), undo_a_later_step])
def test_fix_rent_and_fix_board_keep_the_roll(meanwhile):
    table = seat(deeds={3: 1}, rent="auto")
    gamer_moves.roll(table, 3, "coins")
    meanwhile(table)
    moves.answer(table, "correct:rent")
    table.enter(3)
    table.choose("yes")
    assert (state(table).at[0], state(table).cash[:2], state(table).turn) == (3, [11, 13], 1)
    gamer_moves.roll(table, 2, "coins")
    meanwhile(table)
    moves.answer(table, "correct:side")
    star_first(table)
    assert "Star after Acorn Plains" in read(table)
    assert (state(table).at[1], state(table).cash[1], state(table).turn) == (2, 19, 2)


def test_tokens_and_coins_stay_on_their_pipe_or_star():
    table = seat(at={1: 10, 2: 14}, dropped={10: 2, 14: 5})
    table.read_on()
    table.menu("numbers", "number:side:1")
    star_first(table)
    told = read(table)
    assert "Put Peach on Pipe after Frosted" in told and "Put Yoshi on Star after Sparkling" in told
    assert state(table).at[1:3] == [14, 10] and state(table).dropped[10:15:4] == [5, 2]


def test_the_far_end_of_a_pipe_is_offered_for_checking_too():
    table = seat()
    gamer_moves.roll(table, 6, "coins")
    for _ in range(2):
        moves.answer(table, "correct:side")
        star_first(table)
    assert state(table).at[0] == 14 and state(table).board.spaces[14].kind == "pipe"


def test_an_older_game_does_not_call_its_own_number_checked():
    table = seat()
    new_game(table)
    change(table, "Jail fine", 3)
    table.menu("saved-games", "Game 1", "Play", "Play on")
    assert "Jail fine 5" in listed(table, "Jail fine") and "your board has 3" in listed(table, "Jail fine")
    change(table, "Jail fine", 3)
    moves.undo(table)
    assert new_game(table).fine == 3


def test_a_finished_game_lists_the_number_for_the_next():
    table = seat()
    moves.finish(table)
    change(table, "Jail fine", 3)
    assert "Jail fine 3" in listed(table, "Jail fine") and state(table).board.fine == 5
