"""Gamer by buttons, taps and the screen: single moments, then whole games."""

import re

from host_sim import tray
from host_sim.driver.referee import Referee
from host_sim.driver.seating import sit_down
from host_sim.driver.table import Table
from host_sim.games.gamer_base import moves as gamer_moves
from host_sim.unit import Unit

FOUR = ["Mario", "Peach", "Yoshi", "Donkey Kong"]


def state(table):
    return table.unit.app.session.state


def seat(at=(), deeds=(), dropped=(), cash=(), names=FOUR, choices=None, **options):
    def arrange(game):
        for field, values in ((game.at, at), (game.owner, deeds), (game.dropped, dropped), (game.cash, cash)):
            for index, value in dict(values).items():
                field[index] = value

    return sit_down("gamer-mario", names, {"dice": "real", **options}, arrange=arrange, choices=choices)


def read(table):
    """All that OK passes through on the way to the next question."""
    pages = [table.unit.lines()[:-1]]
    while not table.offered:
        table.press("ok")
        pages.append(table.unit.lines()[:-1])
    return " ".join(" ".join(line for page in pages for line in page).split())


def first_boot():
    unit = Unit(seed=2)
    tray.learn_cards(unit)
    unit.power_on()
    return Table(unit, Referee(unit))


def games_loaded(table):
    """Those whose rules or screens are in the heap."""
    return {name.split(".")[2] for name in table.unit.module("sys").modules if re.match(r"banker\.games\.\w+\.", name)}


def test_a_usual_game_starts_within_twelve_inputs_and_loads_no_other_game():
    table = first_boot()
    gamer_moves.start_game(table, "gamer-mario", [[name] for name in FOUR])
    assert table.inputs <= 12 and state(table).cash == [10] * 4
    assert games_loaded(table) == {"gamer", "gamer_base"}
    table.menu("new-game", "edition:classic-us", "next", "Hat", "Car", "Dog", "Ship", "unit", "start")
    table.restart()
    assert games_loaded(table) == {"classic"}
    table.menu("saved-games", "Game 1", "Play", "Play on", "roll")
    assert state(table).board.game == "gamer" and state(table).dice


def test_set_up_takes_pairs_by_card_a_boost_for_bowser_and_ticked_bosses():
    table = first_boot()
    table.choose(
        "new-game",
        "edition:gamer-mario",
        "box:3",
    )
    table.enter(2)
    table.tap("Bowser")
    table.choose("face:blooper", "Toad", "Peach", "Luigi", "unit", "house-rules", "bosses", "boss:iggy", "boss:roy")
    table.press("back")
    table.press("back")
    table.choose("start")
    game = state(table)
    assert (game.characters, game.cash) == (["bowser", "toad", "peach", "luigi"], [20, 20])
    assert game.boosts == {"bowser": "blooper"} and "iggy" in game.bosses and "roy" not in game.bosses
    table.read_on()
    table.menu("bosses")
    table.read_on()
    assert "Bowser Jr." in table.screen


def test_party_mode_swaps_by_card():
    table = first_boot()
    gamer_moves.start_game(
        table, "gamer-mario", [["Mario", "Toad"], ["Peach", "Toad", "Boo"], ["Yoshi", "Toad"]], party=True
    )
    table.read_on()
    table.tap("Toad")
    assert "for Toad" in table.prose and state(table).characters[state(table).turn] == "toad"


def test_the_order_is_asked_only_when_it_matters_and_each_is_explained():
    table = seat(at={0: 10, 1: 13})
    gamer_moves.roll(table, 6, "red-shell")
    assert table.selection == "Power first" and "You +3, Peach -3" in table.prose
    table.press("right")
    assert "You +0, Peach -3" in table.prose
    table.choose("order:power")
    table.tap("Peach")
    assert "Red Shell: Peach drops 3" in read(table) and state(table).cash[:2] == [13, 7]
    gamer_moves.roll(table, 3, "coins")
    assert table.banner == "Yoshi"


def test_a_pow_is_one_summary_and_the_coins_are_one_press_away():
    table = seat(at={0: 10, 1: 3, 2: 3, 3: 22})
    gamer_moves.roll(table, 6, "pow")
    assert "POW: others drop 1" in read(table)
    table.press("left")
    while "On the board" not in table.screen:
        table.press("left")
    assert table.prose.startswith("On the board 3 Yoshi's Hill 2 Star after Rock-Candy 1")


def test_a_corrected_rent_is_charged_at_once_and_kept_for_the_next_game():
    table = seat(deeds={3: 1})
    gamer_moves.roll(table, 3, "coins")
    assert "Fix rent" in table.screen
    table.choose("correct:rent")
    table.enter(2)
    table.choose("yes")
    table.read_on()
    assert table.large == ["2 coins"] and "Fix" not in table.screen
    table.tap("Yoshi's Hill")
    assert state(table).cash[:2] == [12, 12]
    table.menu("new-game", "edition:gamer-mario", "box:0", "next", *FOUR, "unit", "start")
    table.restart()
    assert state(table).board.spaces[1].rents == [2]


def test_a_board_with_the_star_first_replays_the_move():
    table = seat()
    gamer_moves.roll(table, 2, "coins")
    table.read_on()
    table.choose("correct:side")
    table.press("right")
    table.confirm()
    table.read_on()
    assert state(table).at[0] == 2 and "One die, for coins" in table.screen


def test_the_boss_screen_and_a_roll_that_a_press_skips():
    for seed in range(40):
        table = sit_down(
            "gamer-mario", FOUR, {"order": "move-first"}, seed, arrange=lambda game: game.at.__setitem__(0, 31)
        )
        table.press("ok")
        table.read_on()
        if table.selection == "Fight":
            break
    assert all(part in table.prose for part in ("Larry", "Pay 1", "Roll 3 or more", "cheapest", "Mario your go"))
    table.press("ok")
    frames = set()
    for _ in range(4):
        table.unit.wait(0.09)
        frames.add(table.unit.pixels())
    assert len(frames) > 2 and table.selection == "Skip"
    table.press("right")
    assert table.selection == "Go on" and {"Hit!", "Miss"} & set(table.large)


def test_bowser_follows_his_card():
    table = seat(names=["Bowser", *FOUR[:3]], choices={"boosts": {"bowser": "coins"}}, order="move-first")
    gamer_moves.roll(table, 6, "pow")
    table.choose("steal", "Peach")
    table.enter(4)
    table.choose("done")
    assert state(table).cash == [14, 9, 5, 9]
