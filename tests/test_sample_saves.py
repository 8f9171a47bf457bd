"""Every later release must open these. Never make them again: a new format gets a new folder."""

import shutil
from pathlib import Path

import pytest

from host_sim.driver import moves
from host_sim.driver.referee import Referee
from host_sim.driver.table import Table
from host_sim.flash import FolderFlash
from host_sim.games.bank.moves import pay
from host_sim.unit import Unit

FORMAT_1 = Path(__file__).parent / "samples/format-1"

# The folder; the cash; the question; what to choose; the answer; the cash then; a deed to tap.
SAMPLES = [
    (
        "classic-auction",
        [1500, 1406, 1500, 1300, 1314, 1500, 1500, 1500],
        "Auction: St. Charles Ship bids $44 Cat to bid",
        ["Bid $50", "Pass", "Pass"],
        "Cat paid Bank $50",
        [1500, 1406, 1500, 1300, 1314, 1450, 1500, 1500],
        "Boardwalk",
    ),
    (
        "classic-debt",
        [600, 325, 210, 846, 571, 335, 459, 432],
        "Iron owes $600 Has $459 can get $300",
        ["See a plan", "Do it, pay"],
        "Iron paid Boot $600",
        [600, 325, 210, 846, 1171, 335, 9, 432],
        "Boardwalk",
    ),
    (
        "classic-speed-die",
        [2120, 2300],
        "Pay Hat for rent",
        ["Pay"],
        "Follow the banker!",
        [2124, 2296],
        "Boardwalk",
    ),
    (
        "classic-computer",
        [167, 647, 951],
        "Dog computer",
        ["See its offer", "Yes"],
        "Dog paid Hat",
        [687, 127, 951],
        "Boardwalk",
    ),
    (
        "gamer-auction",
        [5, 8, 8, 5, 8, 21, 8, 6],
        "Auction: Layer-Cake Diddy Kong bids 1 coin Toad to bid",
        ["Bid 2"] + ["Pass"] * 7,
        "Layer-Cake",
        [5, 8, 8, 5, 8, 21, 8, 4],
        "Swampland",
    ),
    (
        "gamer-debt",
        [1, 11, 8, 8, 5, 27, 11, 8],
        "Mario owes 3 Has 1 can get 3",
        ["Sell", "Sparkling"],
        "Bank paid Mario 2",
        [3, 11, 8, 8, 5, 27, 11, 8],
        "Swampland",
    ),
]


@pytest.mark.parametrize("name, cash, question, choices, answer, cash_then, deed", SAMPLES, ids=[s[0] for s in SAMPLES])
def test_a_format_1_save_plays_on_and_undoes(tmp_path, name, cash, question, choices, answer, cash_then, deed):
    unit = Unit(FolderFlash(shutil.copytree(FORMAT_1 / name, tmp_path / name)))
    unit.power_on()
    table = Table(unit, Referee(unit))
    table.watch()
    game = unit.app.session
    saved = game.journal.state
    assert question in table.prose
    assert game.state.cash == cash

    table.choose(*choices)
    while answer not in table.prose and table.selection == "Next":
        table.press("ok")
    assert answer in table.prose
    assert game.state.cash == cash_then
    while game.journal.state != saved:
        moves.undo(table)
    assert question in table.prose

    table.tap(deed)
    assert deed in table.prose, "the learnt cards were not read"
    assert not unit.sounds, "the settings were not read"
    while game.journal.undoable():
        game.undo()
    assert (game.state.round, len(set(game.state.cash)), game.journal.trouble) == (0, 1, None)


def test_a_format_1_bank_only_save_pays_on_and_undoes(tmp_path):
    unit = Unit(FolderFlash(shutil.copytree(FORMAT_1 / "bank-only", tmp_path / "bank-only")))
    unit.power_on()
    table = Table(unit, Referee(unit))
    table.watch()
    game = unit.app.session
    assert "Red paid Green £1200" in table.prose
    assert (game.state.cash, game.state.pot) == ([33300, 9500, 10700, 9500], 2000)

    pay(table, "Pot", "Yellow", 2000, by_card=True)
    assert (game.state.cash[3], game.state.pot) == (11500, 0)
    while game.journal.undoable():
        moves.undo(table)
    assert (game.state.cash, game.journal.trouble) == ([10000] * 4, None)


def test_a_format_1_board_and_its_game_keep_the_place_of_their_sign(tmp_path):
    unit = Unit(FolderFlash(shutil.copytree(FORMAT_1 / "own-board-sign-apart", tmp_path / "flash")))
    unit.power_on()
    table = Table(unit, Referee(unit))
    table.watch()
    table.tap("Brink")
    assert "Hat paid Bank € 60" in table.prose
    assert unit.module("banker.cupboard").load("onze-stad").figure(60) == "€\xa060"
