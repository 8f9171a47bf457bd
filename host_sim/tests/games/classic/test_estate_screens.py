"""Building, selling, mortgaging and the auction of buildings, on the unit."""

import pytest

from banker.rules import engine
from banker.rules.commands import SetOption
from host_sim.driver import moves
from host_sim.driver.table import NotOffered
from host_sim.games.classic.bot import ClassicBot
from host_sim.games.classic.jobs import estate

LIGHT_BLUE, ORANGE, RED = [6, 8, 9], [16, 18, 19], [21, 23, 24]
# With these built, the bank has three houses.
CROWDED = {1: 4, 3: 4, 11: 3, 13: 3, 14: 3, 31: 4, 32: 4, 34: 4}
LONGEST = [letter * 12 for letter in "ABCDEFGH"]


def state(table):
    return table.unit.app.session.state


def short_of_houses(seat, **more):
    return seat(deeds={0: ORANGE, 1: RED, 2: CROWDED}, houses=CROWDED, cash={2: 0}, **more)


def test_the_jobs_meet_their_targets():
    figures = estate.measure()
    assert {figure.name: figure.most for figure in figures} == {
        "inputs_build": 7,
        "inputs_mortgage": 14,
        "inputs_pay_off": 8,
    }
    assert all(figure.met for figure in figures), figures


def test_a_level_shows_its_cost_and_rent_and_is_one_undo(seat):
    table = seat(deeds={0: ORANGE}, houses={19: 1})
    table.menu("build")
    table.select("build:3")
    assert all(words in table.prose for words in ("Pay $800", "then $700", "$550 to $600"))
    table.confirm()
    assert "Make it 3 houses on each orange street" in table.prose
    moves.undo(table)
    assert state(table).levels(16) == [0, 0, 1] and state(table).cash[0] == 1500


def test_a_level_that_costs_too_much_says_what_is_lacking(seat):
    table = seat(deeds={0: LIGHT_BLUE}, cash={0: 149})
    table.menu("build")
    table.select("build:1")
    assert "needs $1" in table.prose
    with pytest.raises(NotOffered, match=r"needs \$1 more"):
        table.confirm()


@pytest.mark.parametrize(("cash", "lacking"), [(149, "falta $1"), (147, "faltan $3")])
def test_the_verb_agrees_with_what_is_lacking(seat, cash, lacking):
    table = seat(deeds={0: LIGHT_BLUE}, cash={0: cash})
    table.unit.module("banker.ui.text.language").speak("es")
    table.menu("build")
    table.select("build:1")
    assert lacking in table.prose


@pytest.mark.parametrize("job", ["build", "mortgage"])
def test_ok_alone_spends_and_borrows_nothing(seat, job):
    table = seat(deeds={0: LIGHT_BLUE})
    table.menu(job)
    for _ in range(9):
        table.confirm()
    assert len(table.watch.states) == 1


def test_taps_add_houses_one_by_one(seat):
    table = seat(deeds={0: LIGHT_BLUE}, even_build="no")
    table.menu("build", "streets")
    for street in ["Connecticut"] * 3 + ["Vermont Ave"]:
        table.tap(street)
    assert "pays $200" in table.prose and "then $1300" in table.prose
    table.choose("done")
    assert state(table).levels(6) == [0, 1, 3]


def test_a_sale_that_breaks_up_hotels_asks_first(seat):
    others = [11, 13, 14, 21, 23, 24, 37, 39]
    table = seat(deeds={0: LIGHT_BLUE, 1: others}, houses=dict.fromkeys(LIGHT_BLUE, 5) | dict.fromkeys(others, 4))
    table.menu("players", "party:0", "build", "sell:4")
    table.read_on()
    assert (table.screen_id, table.offered) == ("break-up", "no") and "$375" in table.prose
    table.confirm()
    assert state(table).levels(6) == [5, 5, 5]
    table.choose("sell:4", "yes")
    assert state(table).levels(6) == [0, 0, 0] and table.at_prompt


def test_taps_tick_and_the_first_picks_the_owner(seat):
    table = seat(deeds={0: [1], 7: [5, 39]}, names=LONGEST)
    table.menu("mortgage")
    table.tap("Boardwalk")
    table.tap("Reading RR")
    assert table.player == LONGEST[7] and "gets $300" in table.prose and "then $1800" in table.prose
    table.tap("Mediterranean")
    assert table.screen_id == "refused:one-owner"
    table.choose("got-it", "done")
    assert state(table).mortgaged == [5, 39]
    moves.undo(table)
    assert not state(table).mortgaged


def test_a_debtor_ticks_and_sells_until_the_debt_is_covered(seat):
    table = seat(deeds={0: [5, 1, 3]}, houses={1: 2, 3: 2}, cash={0: 60})
    moves.roll(table, 1, 3)
    table.choose("raise")
    assert "needs $140" in table.prose and table.ids == ["deed:5", "build"]
    table.choose("deed:5")
    assert "needs $40" in table.prose
    table.choose("done", "raise", "build", "streets", "deed:1", "deed:3")
    assert "then $210" in table.prose
    table.choose("done", "pay")
    assert state(table).cash[0] == 10 and state(table).levels(1) == [1, 1]


def test_only_taking_the_last_houses_asks_the_rivals(seat):
    table = short_of_houses(seat, names=LONGEST)
    moves.work(table, "build", "New York Ave")
    table.menu("build", "set:orange", "build:1")
    assert "Last 2 houses" in table.prose
    table.choose("auction-houses")
    table.restart()
    table.read_on()
    assert table.ids == ["unsold", "party:0", "party:1"]
    table.confirm()
    assert table.screen_id == "prompt:roll" and state(table).levels(16) == [0, 0, 1]


def test_the_last_houses_go_unasked_when_no_rival_can_build(seat):
    table = seat(deeds={0: ORANGE, 2: CROWDED}, houses=CROWDED, cash={2: 0})
    table.menu("build", "set:orange", "build:1")
    assert table.at_prompt and state(table).levels(16) == [1, 1, 1]


@pytest.mark.parametrize("even_build", ["yes", "no"])
def test_the_referee_passes_restless_bots_in_a_shortage(seat, even_build):
    table = short_of_houses(seat, even_build=even_build)
    table.menu("build", "auction-houses")
    ClassicBot(table, 3, restless=0.3).play(25)
    assert table.watch.seen["build"]


def test_even_building_comes_back_only_once_every_set_is_even(seat):
    table = seat(deeds={0: LIGHT_BLUE}, even_build="no")
    table.menu("fix", "fix-buildings", "deed:9", "one-street")
    table.enter(3)
    table.go_home()
    assert state(table).levels(6) == [0, 0, 3]
    assert engine.refusal(state(table), SetOption("even_build", "yes")).reason == "position"
    table.menu("build", "build:2")
    assert state(table).levels(6) == [2, 2, 3]
    assert not engine.refusal(state(table), SetOption("even_build", "yes"))
