"""What Gamer's screens say, and what they offer first."""

import re
from pathlib import Path

import pytest

import banker
from banker.rules.notes import BANK
from host_sim.driver import moves
from host_sim.driver.seating import sit_down
from host_sim.games.gamer import GamerKit
from host_sim.games.gamer.moves import fight
from host_sim.games.gamer_base import moves as gamer_moves
from host_sim.tests.games.gamer.test_gamer_at_the_table import FOUR, first_boot, read, seat, state

RIVALS = ["Wario", "Boo", "Diddy Kong"]
TEAMS = [["mario", "donkey-kong"], ["peach", "mario"], ["yoshi", "toad"]]


def party(**more):
    return seat(names=FOUR[:3], choices={"teams": TEAMS}, party="yes", order="move-first", **more)


@pytest.mark.parametrize(
    ("hero", "dice", "said"),
    [
        ("Fire Mario", (6, "coins"), ["Star: Wario and Boo drop 4", "Coins: Fire Mario +3", "Boo 6"]),
        ("Luigi", (6, "coins"), ["Star: others skip the next Power-up"]),
        ("Donkey Kong", (6, "pow"), ["Star: all pay Donkey Kong 3", "POW: others drop 2"]),
        ("Peach", (6, "green-shell"), ["Star: no rents to collect", "Shell: Wario drops 3"]),
        ("Yoshi", (6, "coins"), ["Yoshi: Star +2, Coins +3"]),
        ("Tanooki", (6, "coins"), ["Star: on to a free deed", "Move to Stone-Eye"]),
    ],
)
def test_a_star_and_a_power_up_are_both_told(hero, dice, said):
    table = seat(names=[hero, *RIVALS], at={1: 9, 2: 13, 3: 20}, dropped={25: 2}, order="move-first")
    gamer_moves.roll(table, *dice)
    told = read(table)
    assert [part for part in said if part not in told] == []


def test_peachs_shell_and_toads_pow_are_told_on_a_crowded_turn():
    table = seat(names=["Peach", "Toad", "Wario", "Boo"], at={0: 29, 1: 15}, dropped={31: 1}, order="power-first")
    gamer_moves.roll(table, "red-shell", 3)
    gamer_moves.pick(table, "player:Boo")
    told = read(table)
    assert all(part in told for part in ("Red Shell: Boo drops 4", "Peach: found +5, GO +2", "Boo has 6"))
    for seed in range(40):
        table = sit_down("gamer-mario", ["Toad", *RIVALS], {"order": "power-first"}, seed)
        moves.answer(table, "roll")
        if table.unit.app.session.events[0].power == "pow":
            break
    told = read(table)
    assert "POW: others drop 1" in told and "Extra move: rolled" in told


def test_a_hit_on_an_empty_purse_is_told():
    table = seat(at={0: 10, 1: 20}, cash={1: 0})
    gamer_moves.roll(table, 6, "green-shell")
    assert "Green Shell: Peach has no more coins" in read(table)


def test_boss_cards_and_pairs_get_their_orders():
    table = seat(names=FOUR[:2], choices={"teams": [["mario", "yoshi"], ["peach", "toad"]]}, at={0: 31, 1: 10, 2: 10})
    assert "Put the Iggy card away" in read(table)
    gamer_moves.roll(table, 1, "coins")
    moves.answer(table, "Mario")
    assert "Turn Mario face down" in read(table)
    fight(table, 6)
    told = read(table)
    assert "Mario gets the Larry card" in told and "to fight" in told and "Mario gets Acorn Plains" in told
    for hero in ("Peach", None):
        gamer_moves.roll(table, 6, "coins")
        if hero:
            moves.answer(table, hero)
    assert "Turn Mario face up" in read(table)


@pytest.mark.parametrize(("owner", "said"), [(1, "Peach keeps Yoshi's Hill"), (BANK, "Bank keeps Yoshi's Hill")])
def test_a_deed_that_nobody_bids_for_at_lemmys_auction_stays_where_it_is(owner, said):
    table = seat(at={0: 31}, deeds={3: owner}, choices={"bosses": ["lemmy", "bowser"]}, order="move-first")
    gamer_moves.roll(table, 1, "coins")
    fight(table, 6)
    gamer_moves.pick(table, "deed:3")
    moves.answer(table, "unsold")
    assert said in read(table) and state(table).owner[3] == owner


def test_a_swap_is_offered_at_a_buy_prompt_and_before_a_star_acts():
    table = party()
    gamer_moves.roll(table, 3, "pow")
    moves.answer(table, "swap:donkey-kong")
    assert "Swap Mario for Donkey Kong" in read(table) and table.selection == "Buy"
    moves.answer(table, "buy")
    assert state(table).cash == [9, 8, 8]
    table = party()
    gamer_moves.roll(table, 6, "coins")
    table.restart()
    assert "Mario's Star: Collect a roll + 5" in read(table)
    table.tap("Donkey Kong")
    assert state(table).cash == [19, 7, 7]


def test_the_menu_has_the_swap_during_an_auction_and_jail_loses_it():
    table = party()
    gamer_moves.roll(table, 3, "pow")
    moves.decline(table)
    table.menu("swap:donkey-kong")
    assert state(table).characters[0] == "donkey-kong" and "Who won?" in read(table)
    table = party(at={0: 23})
    gamer_moves.roll(table, 1, "pow")
    assert "Put Mario in Jail" in read(table) and table.banner == "Peach"


def test_a_name_means_one_player_and_a_team_mates_card_opens_their_page():
    table = party(at={0: 10, 1: 10})
    moves.answer(table, "swap:donkey-kong")
    gamer_moves.roll(table, 6, "coins")
    moves.answer(table, "swap:mario")
    assert state(table).names == ["Donkey Kong", "Mario", "Yoshi"]
    table.read_on()
    table.tap("Toad")
    assert table.banner == "Yoshi"


@pytest.mark.parametrize(("deeds", "gain"), [({1: 0}, 3), ({1: 0, 31: 0}, 5)])
def test_rosalinas_default_gives_the_most(deeds, gain):
    table = seat(names=["Rosalina", *RIVALS], at={0: 10}, deeds=deeds)
    gamer_moves.roll(table, 6, "coins")
    table.read_on()
    table.confirm()
    assert state(table).cash[0] == 10 + gain


def test_the_default_order_avoids_a_sale():
    table = seat(deeds={1: 0, 3: 1}, cash={0: 0})
    gamer_moves.roll(table, 3, "coins")
    table.read_on()
    assert table.selection == "Power first"


@pytest.mark.parametrize(
    ("hero", "position", "first"),
    [
        ("Rosalina", {"cash": {0: 5}, "deeds": {1: 1}}, "No thanks"),
        ("Rosalina", {"deeds": {1: 1, 31: 2}}, "Boo"),
        ("Tanooki", {"deeds": dict.fromkeys(range(1, 32, 2), 1), "cash": {1: 0}}, "Wario"),
        ("Luigi", {"cash": {1: 0}}, "Boo"),
    ],
)
def test_the_best_looking_pick_comes_first(hero, position, first):
    table = seat(names=[hero, *RIVALS], order="move-first", **position)
    gamer_moves.roll(table, 6, "blooper")
    table.read_on()
    assert table.selection == first


def test_ready_owns_up_to_fewer_bosses_and_a_new_game_has_them_all():
    table = first_boot()
    table.choose("new-game", "edition:gamer-mario", "box:0", "next", *FOUR, "unit", "house-rules", "bosses", "boss:roy")
    table.press("back")
    table.press("back")
    assert "our rules" in table.prose and "7 bosses" in table.prose
    table.choose("start")
    table.menu("new-game", "again")
    assert "7 bosses" in table.prose
    table.choose("house-rules", "preset", "preset:official")
    assert "official" in table.prose and "bosses" not in table.prose
    table.press("back")
    table.choose("edition:gamer-mario", "box:0", "next", *FOUR, "unit")
    assert "official" in table.prose
    table.choose("start")
    assert len(state(table).bosses) == 8


def test_the_result_explains_the_scores_and_the_tie_break():
    table = seat(deeds={1: 1}, cash={0: 15})
    moves.finish(table)
    assert "Peach wins! 30 Tie: most cards, 1 to 0" in read(table).replace("wins! Peach", "Peach wins!")
    table.choose("scores")
    told = read(table)
    assert "Peach 30 1 deed 10 0 bosses 0 10 coins 20" in told and "most cards: Peach 1 Mario 0" in told


def test_the_classic_result_adds_up():
    def arrange(game):
        game.owner[1] = game.owner[3] = game.owner[39] = 0
        game.houses[1], game.mortgaged = 1, [39]

    table = sit_down("classic-us", ["Hat", "Car"], arrange=arrange)
    moves.finish(table)
    moves.answer(table, "scores")
    assert "Hat $1870 Cash $1500 3 deeds $320 Buildings $50" in read(table)


def test_every_refusal_of_gamers_has_words():
    unit = seat().unit
    known = {
        *unit.module("banker.games.gamer.screens.game_menus").MENUS.reasons(),
        *unit.module("banker.ui.screens.refusals")._REASONS,
    }
    sources = "".join(path.read_text() for path in Path(banker.__file__).parent.glob("games/gamer*/**/*.py"))
    assert set(re.findall(r'Refused\("([a-z-]+)"', sources)) - known == set()


def test_a_rent_and_a_pow_among_eight_take_two_presses_and_show_every_purse():
    names = ["Donkey Kong", "Mario", "Diddy Kong", "Fire Mario", "Rosalina", "Tanooki", "Luigi", "Wario"]
    table = seat(names=names, deeds={3: 2}, cash={7: 0}, order="move-first")
    gamer_moves.roll(table, 3, "pow")
    assert table.offered == "pay"
    table.confirm()
    assert table.offered == "roll" and table.player == "Mario"
    assert "Rent 1. POW: -2 or 0" in table.prose
    assert all(f"{name} {cash}" in table.prose for name, cash in zip(names[2:7], state(table).cash[2:7], strict=True))


def test_a_turn_without_a_choice_takes_two_inputs_at_most():
    """The mean needs many games, so the long tests hold it to its target."""
    figures = {figure.name: figure.value for figure in GamerKit().measure_inputs(quick=True)}
    assert figures["inputs_without_choice"] <= 2
