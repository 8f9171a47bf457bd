"""Single decisions of the computer, in both Gamer boxes."""

import pytest

from banker import games
from banker.computer import deals
from banker.computer.decisions import EASY, FAIR, SHARP, ByHand
from banker.games.gamer.rules.notes import Fight
from banker.games.gamer_base.rules.commands import Choose, RollBoth, SellDeed
from banker.games.kart.rules.notes import Enter
from banker.rules import engine
from banker.rules.board import Board
from banker.rules.commands import Buy, Decline, Pass
from banker.rules.tasks import Bill
from banker.rules.trades import Side
from host_sim.driver.seating import sit_down

EDITIONS = ["gamer-mario", "gamer-kart"]
NAMES = ["Toad", "Yoshi", "Donkey Kong", "Peach"]


def position(edition, level, at=0, cash=10, deeds=(), **choices):
    board = Board(games.edition(edition))
    options = {"dice": "real", "order": "move-first"}
    state = games.new_game(board, NAMES, options, 1, 0, {"computer": [level, 0, 0, 0], **choices})[0]
    state.at[0], state.cash[0] = at, cash
    for deed, owner in dict(deeds).items():
        state.owner[deed] = owner
    return state, games.box_of(board).load_player()


def decision_after(state, player, number, face="coins"):
    decision = player.decide(engine.apply(state, RollBoth(number, face))[0])
    assert player.reason(decision.why)
    return decision.command


@pytest.mark.parametrize("edition", EDITIONS)
def test_an_easy_player_hoards_where_a_sharp_one_buys(edition):
    assert decision_after(*position(edition, SHARP, cash=1), 3) == Buy()
    assert decision_after(*position(edition, EASY, cash=5), 3) == Decline()


@pytest.mark.parametrize("edition", EDITIONS)
def test_it_sells_its_cheapest_deed_that_is_in_no_set(edition):
    state, player = position(edition, FAIR, 28, 0, {1: 0, 3: 0, 7: 0, 9: 0, 29: 1})
    assert decision_after(state, player, 1) == SellDeed(7)


@pytest.mark.parametrize(("edition", "shell"), [("gamer-mario", "red-shell"), ("gamer-kart", "spiny-shell")])
def test_a_sharp_player_aims_at_the_leader(edition, shell):
    assert decision_after(*position(edition, SHARP, 13, deeds={31: 2}), 3, shell) == Choose(2)
    assert decision_after(*position(edition, EASY, 13, deeds={31: 2}), 3, shell) == Choose(1)


def test_it_races_with_coins_to_spare_and_for_the_last_card_with_any():
    assert decision_after(*position("gamer-kart", SHARP, 31), 1) == Enter()
    assert decision_after(*position("gamer-kart", EASY, 31, 0), 1) == Pass()
    assert decision_after(*position("gamer-kart", EASY, 31, 0, bosses=["race-8"]), 1) == Enter()


def test_it_fights_and_leaves_a_real_die_to_the_family():
    state, player = position("gamer-mario", SHARP, 31)
    state = engine.apply(state, RollBoth(1, "coins"))[0]
    assert isinstance(player.decide(state).command, ByHand)
    state.options = dict(state.options, dice="unit")
    assert player.decide(state).command == Fight()


@pytest.mark.parametrize("level", [EASY, FAIR, SHARP])
def test_nobody_gets_a_set_from_it_for_a_coin_or_for_its_price(level):
    state, player = position("gamer-kart", level, deeds={29: 0, 31: 1})
    assert deals.lacking(player, state, Side(0, 0, [29]), Side(1, 10))[0] > 0
    assert deals.lacking(player, state, Side(0, 0, [29]), Side(1, 60))[0] <= 0


def test_it_says_why_it_raced():
    def arrange(state):
        state.at[0] = 31
        state.options = dict(state.options, dice="real")
        engine.perform(state, RollBoth(1, "coins", "move"))

    table = sit_down("gamer-kart", NAMES, {"order": "move-first"}, choices={"computer": [3, 0, 0, 0]}, arrange=arrange)
    table.read_on()
    assert "Moo Moo Meadows" in table.prose and table.ids == ["go-on"]
    table.confirm()
    table.read_on()
    for _ in table.ids:
        table.press("right")
    assert "1 coin is little for a chance at that card." in table.prose


@pytest.mark.parametrize("edition", EDITIONS)
def test_it_gives_no_deed_to_be_let_off_a_rent_that_it_would_not_have_to_pay(edition):
    state, player = position(edition, SHARP, cash=1, deeds={1: 0, 29: 1, 31: 1})
    state.tasks.append(Bill(0, 1, 10, "rent", 29))
    swap = Side(0, deeds=[1]), Side(1, rent=True)
    assert deals.lacking(player, state, *swap)[0] <= 0
    state.options = dict(state.options, short="forgive")
    assert deals.lacking(player, state, *swap)[0] > 0
