"""The bank-only mode, by buttons, taps and the screen, under the referee."""

from contextlib import suppress
from random import Random

import pytest

from banker.games.bank.rules.events import Transferred
from banker.games.bank.rules.transfers import MOST
from banker.rules.events import TimeShort
from host_sim import tray
from host_sim.driver import moves
from host_sim.driver.referee import Referee
from host_sim.driver.seating import sit_down
from host_sim.driver.table import NotOffered, Table
from host_sim.flash import PowerCut
from host_sim.games.bank.bot import BankBot
from host_sim.games.bank.moves import pay
from host_sim.unit import Unit
from host_sim.web import board_view

THREE = ["Red", "Blue", "Green"]
LONG = [letter + "ilhelminaaa" for letter in "ABCDEFGH"]


def bank(names=THREE, cash=1500, **choices):
    return sit_down("bank-only", names, choices={"cash": cash, **choices})


def state_of(table):
    return table.unit.app.session.state


def test_set_up_asks_for_players_and_cash_but_not_dice_and_is_remembered():
    unit = Unit()
    tray.learn_cards(unit)
    unit.power_on()
    table = Table(unit, Referee(unit))
    table.choose("New game", "Bank only")
    table.enter(2)
    table.tap("Bank")
    assert "Player 1" in table.prose
    table.tap("Pink")
    table.choose("Blue")
    table.enter(40_000)
    assert "Ready" in table.large and "dice" not in table.prose
    table.choose("House rules", "Money", "Euros", "Start")
    assert "Who pays? Pink 40000 € Blue 40000 €" in " ".join(table.prose.split())
    table.menu("New game", "Same as last time", "Start")
    table.restart()
    assert table.prose.count("40000 €") == 2


@pytest.mark.parametrize("by_card", [True, False])
def test_a_payment_shows_who_to_whom_how_much_and_the_new_balances(by_card):
    table = bank()
    pay(table, "Blue", "Red", 230, by_card)
    assert "Blue paid Red $230 Blue $1270 Red $1730" in " ".join(table.prose.split())
    assert state_of(table).cash == [1730, 1270, 1500]


def test_the_same_amount_again_takes_two_taps_and_ok():
    table = bank()
    pay(table, "Bank", "Red", 200)
    table.tap("Bank")
    table.tap("Green")
    table.unit.wait(1)
    table.confirm()
    assert state_of(table).cash == [1700, 1500, 1700]


def test_everyone_and_the_pot():
    table = bank()
    with pytest.raises(NotOffered, match="Empty pot"):
        pay(table, "Pot", "Red", 1, by_card=True)
    table.go_home()
    pay(table, "Everyone", "Pot", 50)
    pay(table, "Red", "Everyone", 10)
    pay(table, "Everyone", "Blue", 1)
    assert (state_of(table).cash, state_of(table).pot) == ([1429, 1462, 1459], 150)
    table.tap("Pot")
    table.tap("Green")
    assert table.large == ["$150"]


@pytest.mark.parametrize(
    "payer, payee, amount, refusal",
    [
        ("Red", "Bank", 1501, "Red cannot pay more"),
        ("Red", "Everyone", 800, "Red cannot pay more"),
        ("Everyone", "Bank", 1450, "Green cannot pay more"),
        ("Pot", "Red", 130, "Pot cannot pay more"),
        ("Red", "Red", 1, "Someone else"),
        ("Red", "Pink", 1, "Not playing"),
    ],
)
def test_a_refusal_names_its_cause_and_moves_nothing(payer, payee, amount, refusal):
    table = bank()
    pay(table, "Green", "Pot", 100, by_card=True)
    with pytest.raises(NotOffered, match=refusal):
        pay(table, payer, payee, amount, by_card=True)
    assert (state_of(table).cash, state_of(table).pot) == ([1500, 1500, 1400], 100)


@pytest.mark.parametrize("gap", [0.1, 0.4])
def test_a_double_press_pays_once_and_leaves_the_receipt(gap):
    table = bank()
    table.choose("Red", "Bank")
    table.unit.wait(1)
    table.unit.press("ok")
    table.unit.wait(gap - 0.1)
    table.unit.press("ok")
    assert state_of(table).cash == [1400, 1500, 1500]
    assert "Red paid Bank" in table.prose


def test_the_log_undo_and_the_winner():
    table = bank()
    pay(table, "Red", "Blue", 300)
    pay(table, "Bank", "Green", 900)
    moves.undo(table)
    table.menu("Log")
    assert "Undone" in table.prose and "Red paid Blue $300" in table.prose
    table.go_home()
    table.menu("Saved games")
    assert "1 payment" in table.prose
    table.go_home()
    moves.finish(table)
    table.read_on()
    assert table.banner == "Blue"
    assert sorted(state_of(table).history)[:2] == [[0, 1500, 1500, 1500], [1, 1200, 1800, 1500]]


@pytest.mark.parametrize("entry", ["Trade", "Deeds", "Set up the board"])
def test_the_menu_offers_nothing_that_needs_a_board(entry):
    with pytest.raises(NotOffered):
        bank().menu(entry)


@pytest.mark.parametrize("players, sign", [(4, "$"), (5, "$"), (8, "$"), (8, "")])
def test_the_longest_names_and_the_largest_sums_fit_every_screen(players, sign):
    table = bank(LONG[:players], MOST, sign=sign)
    assert all(name[:5] in table.prose for name in LONG[:players])
    with pytest.raises(NotOffered, match=r"can hold .?99999999"):
        pay(table, "Bank", LONG[0], 1_000_000)
    table.go_home()
    pay(table, LONG[1], "Pot", 20_000_000)
    pay(table, LONG[0], LONG[1], 20_000_000)
    assert "79999999" in table.prose and "99999999" in table.prose
    pay(table, "Everyone", "Bank", 20_000_000)
    moves.undo(table)
    for entry in ("Log", "Who has what", "Stop for tonight"):
        table.menu(entry)
        table.press("right")
        table.press("ok")
        table.go_home()
    moves.finish(table)
    assert state_of(table).winners == list(range(1, players))
    table.read_on()
    table.choose("Chart")
    assert LONG[1] in table.prose


def test_a_player_with_their_own_name_keeps_their_colour_s_card():
    table = bank(["Ann", "Blue"], pieces={"Ann": "Pink"})
    table.tap("Pink")
    table.menu("Explain")
    assert "whoever gets the money" in table.prose
    table.go_home()
    pay(table, "Blue", "Pink", 5, by_card=True)
    assert "Blue paid Ann" in table.prose
    assert board_view.board_of(state_of(table)).card_seats == {"Pink": 0, "Blue": 1}


@pytest.mark.parametrize("cash", [1500, 0])
def test_a_late_player_joins_is_paid_and_can_be_undone(cash):
    table = bank()
    pay(table, "Red", "Blue", 100)
    table.menu("fix", "join")
    with pytest.raises(NotOffered):
        table.select("Pot")
    table.tap("Pink")
    assert table.large == ["$1500"]
    table.enter(cash)
    table.restart()
    assert f"Pink joins with ${cash}" in table.prose
    pay(table, "Everyone", "Pink", 10, by_card=True)
    assert state_of(table).cash == [1390, 1590, 1490, cash + 30]
    moves.undo(table)
    moves.undo(table)
    table.menu("Log")
    assert state_of(table).names == THREE and "Undone" in table.prose


def test_the_log_goes_back_to_before_a_payment():
    table = bank()
    pay(table, "Red", "Blue", 100)
    pay(table, "Blue", "Pot", 200)
    pay(table, "Bank", "Green", 300)
    table.menu("Log", "Blue paid Pot", "Go back", "Yes")
    assert "Gone back" in table.prose and "Went back" not in table.prose
    table.go_home()
    assert (state_of(table).cash, state_of(table).pot) == ([1400, 1600, 1500], 0)


def test_a_power_cut_at_any_write_keeps_every_payment_that_was_shown():
    outcomes = set()
    for write in range(1, 5):
        table = bank()
        pay(table, "Red", "Blue", 100)
        table.unit.flash.cut_power_at(write)
        with suppress(PowerCut, NotOffered):
            pay(Table(table.unit), "Red", "Green", 100, by_card=True)
        shown = table.unit.powered and "Red paid Green" in table.prose
        table.restart()
        paid = state_of(table).cash == [1300, 1600, 1600]
        assert paid or (not shown and state_of(table).cash == [1400, 1600, 1500])
        assert ("Red paid Green" if paid else "Red paid Blue") in table.prose
        outcomes.add(paid)
    assert outcomes == {True, False}


@pytest.mark.parametrize("names, unit_of_money", [(THREE, 1), (LONG, 10_000)])
def test_a_bot_plays_to_the_winner(names, unit_of_money):
    table = bank(names, 20 * unit_of_money)
    BankBot(table, 1, unit_of_money).play(25)
    state = state_of(table)
    assert state.round > 5
    assert {state.cash[winner] for winner in state.winners} == {max(state.cash)}


def test_mashing_breaks_nothing():
    table, random = bank(LONG[:6] + THREE[:2]), Random(2)
    for _ in range(500):
        if random.random() < 0.03:
            table.restart()
        if random.random() < 0.15 and table.unit.app.board and table.unit.app.board.game == "bank":
            table.tap(random.choice(["Red", "Blue", "Bank", "Pot", "Pink", "Blank"]))
        else:
            table.press(random.choice(["ok"] * 6 + ["left", "right", "right", "back", "back", "menu"]))
    assert table.watch.seen[Transferred] > 3


def test_the_page_shows_balances_and_nobody_s_turn():
    table = bank()
    pay(table, "Red", "Pot", 100)
    view = board_view.board_of(state_of(table))
    assert (view.spaces, view.note) == ([], "1 payment · $100 in the pot")
    assert [(player.cash, player.status) for player in view.players] == [("$1400", ""), ("$1500", ""), ("$1500", "")]


def play_for(table, minutes):
    for _ in range(minutes):
        table.unit.wait(60)
        table.press("menu")
        table.go_home()


def test_the_timer_warns_once_and_then_asks_whether_to_finish():
    table = bank()
    table.menu("house-rules", "option:ending", "value:timer")
    table.menu("house-rules", "option:minutes")
    table.enter(10)
    play_for(table, 6)
    for _ in range(2):
        pay(table, "Red", "Blue", 100)
    assert table.watch.seen[TimeShort] == 1
    play_for(table, 4)
    pay(table, "Red", "Blue", 100)
    assert "Red paid Blue" in table.prose
    table.restart()
    table.read_on()
    assert "Time is up" in table.prose
    table.choose("more-time")
    pay(table, "Red", "Blue", 100)
    assert table.screen_id == "prompt:transfer"
    for _ in range(2):
        moves.undo(table)
    moves.answer(table, "finish")
    assert state_of(table).winners == [1]


def test_fix_sets_cash_and_goes_back_by_payments():
    table = bank()
    pay(table, "Red", "Blue", 100)
    pay(table, "Red", "Pot", 200)
    table.read_on()
    table.menu("fix")
    assert table.ids == ["fix-money", "fix-cash", "join", "go-back"]
    table.choose("fix-cash", "Green")
    table.enter(700)
    table.go_home()
    assert state_of(table).cash == [1200, 1600, 700]
    for payments, cash in ((1, [1400, 1600, 1500]), (9, [1500] * 3)):
        table.menu("fix", "go-back")
        table.enter(payments)
        table.choose("yes")
        table.go_home()
        table.restart()
        assert (state_of(table).cash, state_of(table).pot) == (cash, 0)
