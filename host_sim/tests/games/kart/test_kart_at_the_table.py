"""Kart by buttons, taps and the screen: single moments, then whole games."""

import pytest

from banker.games.kart.rules.notes import BananaMoved, RaceFinished
from banker.rules.state import FREE
from host_sim.driver import moves
from host_sim.driver.seating import sit_down
from host_sim.driver.table import NotOffered
from host_sim.games.gamer_base import moves as gamer_moves
from host_sim.games.gamer_base.seating import random_table
from host_sim.games.kart.bot import KartBot
from host_sim.tests.games.gamer.test_gamer_at_the_table import first_boot, games_loaded, read, state

THREE = ["Peach", "Luigi", "Toad"]


def seat(names=THREE, at=(), deeds=(), options=(), **fields):
    def arrange(game):
        for field, values in ((game.at, at), (game.owner, deeds)):
            for index, value in dict(values).items():
                field[index] = value
        for field, value in fields.items():
            setattr(game, field, value)

    return sit_down("gamer-kart", names, {"dice": "real", **dict(options)}, arrange=arrange)


def at_a_race(**fields):
    table = seat(at={0: 31}, **fields)
    gamer_moves.roll(table, 1, "coins")
    table.read_on()
    return table


def test_a_game_starts_within_thirteen_inputs_and_loads_nothing_of_the_2017_box():
    table = first_boot()
    gamer_moves.start_game(table, "gamer-kart", [["Mario"], ["Luigi"], ["Peach"], ["Toad"]])
    assert table.inputs <= 13 and state(table).cash == [10] * 4 and len(state(table).bosses) == 8
    assert games_loaded(table) == {"kart", "gamer_base"}


def test_set_up_ticks_races_and_the_list_shows_their_prizes():
    table = first_boot()
    table.choose("new-game", "edition:gamer-kart", "box:0")
    table.enter(2)
    table.tap("Shy Guy")
    table.choose("Bowser", "Peach", "Metal Mario", "unit", "house-rules", "Races", "boss:race-1")
    table.press("back")
    table.press("back")
    assert "7 races" in table.prose
    table.choose("start")
    assert state(table).characters == ["shy-guy", "bowser", "peach", "metal-mario"]
    assert "Put the Moo Moo Meadows card away" in read(table)
    table.menu("bosses")
    assert "Pay 1 20 pts 1st: 2 from each player 2nd: a roll of coins" in read(table)


def test_a_banana_is_put_by_a_tap_seen_on_the_left_and_ordered_back_by_undo():
    table = seat(at={0: 13})
    gamer_moves.roll(table, 3, "banana")
    table.read_on()
    table.tap("Shy Guy Falls")
    assert "Put a banana on Shy Guy Falls" in read(table)
    table.press("left")
    assert "Shy Guy Falls banana" in table.prose
    table.press("ok")
    table.press("back")
    table.choose("undo")
    assert "Take the banana off Shy Guy Falls" in read(table)


def test_ok_puts_a_banana_on_the_players_own_deed():
    table = seat(at={0: 13}, deeds={13: 1, 15: 0})
    gamer_moves.roll(table, 3, "banana")
    table.read_on()
    assert table.offered == "deed:15"


def test_a_slip_says_where_the_token_stops_and_which_banana_goes():
    table = seat(bananas=[2], at={0: 1}, options={"order": "power-first"})
    gamer_moves.roll(table, "coins", 5)
    told = read(table)
    assert "Move to Pad after Stadium Slip! Pick up the banana" in told and "One die, to move" in told


def test_a_slip_names_its_space_when_the_token_does_not_stay_there():
    table = seat(bananas=[24], at={0: 22}, options={"order": "power-first"})
    gamer_moves.roll(table, "coins", 5)
    assert "Slip! Take the banana off Go To Jail" in read(table)


def test_a_slip_onto_a_rent_leaves_room_for_the_question():
    table = seat(bananas=[7], at={0: 4}, deeds={7: 1}, options={"order": "move-first"})
    gamer_moves.roll(table, 5, "coins")
    assert "Move to Thwomp Ruins Slip! Pick up the banana" in table.prose and table.offered == "pay"


def test_marios_coins_are_offered_by_name_with_where_he_would_land():
    table = seat(["Mario", "Luigi", "Toad"], at={0: 26})
    gamer_moves.roll(table, 5, "coins")
    table.read_on()
    assert table.selection == "3 coins" and "Take the coins and go to Rainbow Road" in table.prose


@pytest.mark.parametrize(("lying", "then"), [([20, 21], "prompt:pick"), ([20, 21, 22], "prompt:roll")])
def test_donkey_kong_is_offered_a_second_banana_only_if_the_board_has_room(lying, then):
    table = seat(["Donkey Kong", "Luigi", "Toad"], deeds={11: 0, 29: 0}, bananas=lying, options={"order": "move-first"})
    gamer_moves.roll(table, 6, "coins")
    table.read_on()
    table.tap("Toad Harbor")
    assert "Put a banana on Toad Harbor" in read(table) and table.screen_id == then


@pytest.mark.parametrize(
    ("hero", "face", "line"),
    [
        ("Rosalina", "coins", "Coins: all pay Rosalina 1"),
        ("Toad", "lightning", "Lightning: all pay Toad 1"),
        ("Bowser", "spiny-shell", "Shell: others drop 1"),
    ],
)
def test_a_boost_that_hits_everyone_shares_a_page_with_the_rent_and_the_next_roll(hero, face, line):
    names = [hero, "Donkey Kong", "Luigi", "Peach"]
    table = seat(names, deeds={3: 2}, cash=[10, 10, 10, 20], options={"order": "move-first"})
    gamer_moves.roll(table, 3, face)
    moves.answer(table, "pay")
    assert line in table.unit.lines() and table.offered == "roll"


def test_a_target_in_jail_is_not_said_to_be_visiting():
    table = seat(["Toad", "Luigi", "Peach"], at={0: 13, 1: 8}, jailed=[FREE, 0, FREE])
    gamer_moves.roll(table, 3, "spiny-shell")
    table.read_on()
    table.select("Luigi")
    assert "Jail, has 10" in table.prose


def test_a_long_name_enters_a_race_without_a_page_of_its_own():
    table = at_a_race(names=["Donkey Kong", "Luigi", "Toad"])
    moves.answer(table, "enter")
    assert "Donkey Kong races for 1" in table.prose and table.offered == "enter"


def test_a_race_shows_its_prizes_who_leads_a_tie_and_the_places():
    table = at_a_race()
    assert "1st: cheapest free deed 2nd: 3 coins 3rd: a Green Shell" in table.prose
    assert table.selection == "Race for 1"
    for _ in THREE:
        moves.answer(table, "enter")
    gamer_moves.die(table, 5)
    assert "Peach leads 5" in read(table)
    gamer_moves.die(table, 5)
    gamer_moves.die(table, 2)
    assert "Tie: roll again for 1st" in read(table)
    gamer_moves.die(table, 1)
    gamer_moves.die(table, 4)
    told = read(table)
    assert "Luigi: 4" in told and "1st Luigi, 2nd Peach, 3rd Toad" in told
    assert "Luigi gets the Moo Moo Meadows card" in told and "Luigi gets Stadium" in told


def test_ok_alone_does_not_spend_the_last_coin_on_a_race():
    table = at_a_race(cash=[10, 1, 10])
    moves.answer(table, "enter")
    table.read_on()
    assert (table.player, table.offered) == ("Luigi", "pass")


def test_the_turnpikes_points_are_corrected_at_its_race_and_kept():
    table = at_a_race(bosses=["race-2", "race-8"])
    table.choose("correct:points")
    table.enter(10)
    assert "10 pts" in read(table) and "correct:points" not in table.ids
    for answer in ("enter", "pass", "pass"):
        moves.answer(table, answer)
    table.restart()
    assert state(table).game.worth(state(table), 0) == 10 + 30
    table.read_on()
    table.menu("numbers")
    assert table.ids == ["number:drop", "number:hop", "number:points:race-2"]
    table.go_home()
    table.menu("new-game", "edition:gamer-kart", "box:0", "next", *THREE, "Mario", "unit", "start")
    assert state(table).board.parts["bosses"][1][4] == 10


def test_a_corrected_shell_is_played_again_and_a_corrected_hop_is_offered_at_once():
    table = seat(["Shy Guy", "Luigi", "Toad"], at={0: 13, 1: 20, 2: 12}, options={"order": "move-first"})
    gamer_moves.roll(table, 3, "green-shell")
    table.read_on()
    table.choose("correct:drop")
    table.enter(2)
    assert state(table).cash == [10, 8, 8]
    table = seat(["Shy Guy", "Luigi", "Toad"], options={"order": "move-first"})
    gamer_moves.roll(table, 6, "coins")
    table.read_on()
    table.choose("correct:hop")
    table.enter(4)
    assert "steps:-4" in table.ids


def test_verified_numbers_are_not_offered_for_checking():
    table = seat()
    gamer_moves.roll(table, 3, "coins")
    table.read_on()
    assert table.ids == ["buy", "decline"]


def test_fix_moves_bananas_and_race_cards():
    table = seat(bananas=[1, 3, 5, 7])
    with pytest.raises(NotOffered, match="Take another banana off first"):
        table.menu("fix", "fix-bananas", "deed:9")
    table.press("ok")
    table.choose("deed:3")
    assert "Take the banana off Water Park" in table.prose
    table.choose("done", "deed:12")
    assert "Put a banana on Thwomp after Toad Harbor" in table.prose
    table.go_home()
    table.menu("fix", "Race cards", "boss:race-4", "Toad")
    assert state(table).bananas == [1, 5, 7, 12] and state(table).won[2] == ["race-4"]
    table.go_home()
    table.menu("board-list")
    assert "Put a banana on Thwomp Ruins" in read(table)


def test_a_race_card_that_is_fixed_in_mid_race_ends_that_race():
    table = at_a_race()
    moves.answer(table, "enter")
    table.read_on()
    table.menu("fix", "fix-bosses", "boss:race-1", "Toad")
    table.go_home()
    assert (table.player, table.offered) == ("Luigi", "roll")


def test_each_race_lists_as_many_prizes_as_it_gives():
    unit = seat().unit
    given, listed = (unit.module(f"banker.games.kart.{name}")._PRIZES for name in ("rules.races", "screens.racing"))
    assert {race: len(prizes) for race, prizes in given.items()} == {race: len(rows) for race, rows in listed.items()}


@pytest.mark.parametrize(("players", "dice"), [(2, "real"), (4, "unit")])
def test_a_short_game(players, dice):
    table = random_table("gamer-kart", players, players, {"dice": dice})
    KartBot(table, players, restless=0.04).play(most_rolls=45)
    assert state(table).winners and table.watch.seen[RaceFinished] and table.watch.seen[BananaMoved]
