"""Whole games of Junior on the simulated unit, on the rules with random fixes, in the report, and from an old save."""

import csv
import shutil
from collections import Counter
from pathlib import Path
from random import Random

import pytest

from banker import games
from banker.games.junior.rules.commands import SetHolder
from banker.rules import engine
from banker.rules.board import Board
from banker.rules.corrections import Correct
from banker.rules.notes import Refused
from banker_tools.cli import main
from host_sim.device import game_folder
from host_sim.driver import moves
from host_sim.driver.referee import Referee, check_position
from host_sim.driver.table import Table
from host_sim.flash import FolderFlash
from host_sim.games.junior import inputs
from host_sim.tests.games.junior import test_junior_at_the_table as short
from host_sim.tests.table import test_fixes_at_random as fixes
from host_sim.unit import Unit

SAMPLE = Path(__file__).parent / "samples/format-1/junior-debt"
LONGEST = [letter * 12 for letter in "WMAB"]
TABLES = [
    {"players": 2, "advanced": "off", "cash": {}},
    {"players": 4, "dice": "real"},
    {"names": LONGEST, "cash": {2: 120}},
    {"names": LONGEST[:2], "dice": "real", "computer": [0, 2]},
    {"players": 4, "computer": [1, 0, 2, 3], "head_start": [0, 5]},
]


@pytest.mark.parametrize("seed", range(len(TABLES)))
def test_restless_bots_play_to_the_end(seed):
    short.test_a_whole_game(seed, 0.25, **TABLES[seed])


def test_a_plain_turn_takes_one_press():
    assert [(figure.name, figure.value) for figure in inputs.measure(True) if figure.value > figure.most] == []


def new_state(seed, options=None, computer=()):
    board = Board(games.edition("junior"))
    names = board.tokens[: len(computer) or 2 + seed % 3]
    return games.new_game(board, names, options or {}, seed, None, {"computer": computer})[0]


def random_fix(state, random):
    if random.random() < 0.1:
        return Correct(f"price:{random.choice([state.tasks[-1].space, 4])}", random.randrange(12))
    try:
        return fixes.random_fix(state, random)
    except KeyError:
        return SetHolder(random.choice(state.board.parts["chance"]), random.randint(-2, 4))


def test_no_fix_makes_an_impossible_position_or_stops_the_game():
    made, asked = Counter(), Counter()
    for seed in range(120):
        random = Random(seed)
        state = new_state(seed, {"advanced": "on" if seed % 4 else "off"})
        for step in range(5000):
            if state.winners:
                break
            if step < 300 and random.random() < 0.5:
                command = random_fix(state, random)
                try:
                    kind, state = engine.prompt(state).saved_kind(), engine.apply(state, command)[0]
                except Refused:
                    continue
                made[type(command)] += 1
                asked[kind] += 1
            else:
                state = fixes.play_on(state, random)
            check_position(state)
        assert state.winners, seed
    assert set(made) == {Correct, *fixes.fixes_of(state)}
    assert set(asked) == {"roll", "jail", "card", "pick", "raise"}


def test_a_format_1_save_plays_on_and_undoes(tmp_path):
    unit = Unit(FolderFlash(shutil.copytree(SAMPLE, tmp_path / "flash")))
    unit.power_on()
    table = Table(unit, Referee(unit))
    table.read_on()
    game = unit.app.session
    saved = game.journal.state
    assert table.screen_id == "prompt:raise" and game.state.board.spaces[4].price == 2 and game.state.kept
    table.confirm()
    moves.undo(table)
    assert game.journal.state == saved
    while game.journal.undoable():
        game.undo()
    assert (game.state.cash, game.state.board.spaces[4].price, game.journal.trouble) == ([18] * 3, 1, None)


def test_the_report_explains_every_coin(tmp_path):
    shutil.copytree(SAMPLE, tmp_path / "games" / game_folder.FLASH)
    assert main(["report", "--folder", str(tmp_path / "games"), "-o", str(tmp_path / "game.html")]) == 0
    ledger = (tmp_path / "game.csv").read_text(encoding="utf-8-sig")
    last = list(csv.DictReader(ledger.splitlines()))[-1]
    unit = Unit(FolderFlash(tmp_path / "games" / game_folder.FLASH))
    state = unit.module("banker.session").open_saved_game().state
    assert [int(value) for value in list(last.values())[-3:]] == state.cash
    assert "drew a card" in ledger and "without a payment" not in ledger
