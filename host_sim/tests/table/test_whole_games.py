"""Bots play whole classic games, and children mash the buttons in both. The referee checks after every input.

These are short. tests/test_long_games.py runs them at length.
"""

from random import Random
from types import SimpleNamespace

import pytest

from banker.games.classic.rules.game import GAME
from banker.games.gamer.rules.notes import Fought
from banker.rules.game import MAX_NAME
from host_sim import tray
from host_sim.driver import moves
from host_sim.driver.referee import check_layout
from host_sim.driver.seating import sit_down
from host_sim.games.classic.bot import ClassicBot
from host_sim.games.gamer.bot import GamerBot
from host_sim.games.gamer.seating import gamer_table

TOKENS = ["Thimble", "Penguin", "Hat", "Car", "Dog", "Ship", "Barrow", "Cannon"]
LONGEST = [letter * MAX_NAME for letter in "WMABCDEF"]


def mixed_table(seed, players, names=TOKENS, cash=None):
    random = Random(seed)
    options = {option.name: random.choice(option.values) for option in GAME.options if random.random() < 0.35}
    if "head_start" in options:
        options["head_start"] = [0, options["head_start"] or 1]

    def arrange(state):
        if cash:
            state.cash = [random.choice(cash) for _ in state.cash]

    edition = random.choice(["classic-us", "classic-uk"])
    return sit_down(edition, names[:players], options, seed, first=None, arrange=arrange)


def test_whole_games_with_mixed_options(players=3, rolls=60):
    table = mixed_table(players, players)
    ClassicBot(table, players, restless=0.04).play(most_rolls=rolls)
    assert table.unit.app.session.state.winners


def test_a_short_game_of_gamer():
    table = gamer_table(1, 3)
    GamerBot(table, 1, restless=0.05).play(most_rolls=30)
    assert table.unit.app.session.state.winners and table.watch.seen[Fought]


def test_nothing_is_clipped_with_the_longest_names_and_five_digit_sums(seed=2, rolls=50):
    table = mixed_table(seed, 4 * seed, LONGEST, cash=[300, 23456])
    ClassicBot(table, seed, restless=0.1).play(most_rolls=rolls)
    assert table.watch.seen["rent"] > rolls // 20


def test_every_command_of_a_game_can_be_undone_and_redone(rolls=15):
    table = mixed_table(11, 3, cash=[400])
    bot = ClassicBot(table, 11, restless=0.04)
    while not bot.is_over and bot.rolls < rolls:
        bot.step()
    commands = len(table.watch.states) - 1
    table.restart()
    for step in [moves.undo] * commands + [moves.redo] * commands:
        step(table)
    assert len(table.watch.states) - 1 == commands > rolls * 2 // 3


@pytest.mark.parametrize("seed", range(2))
def test_mashing_and_stray_taps_never_crash_it_or_leave_it_stuck(seed, inputs=150):
    random = Random(seed)
    gamer = seed % 2
    table = (
        gamer_table(seed, 2, {"party": ["no", "yes"][seed // 2]}) if gamer else mixed_table(seed, 3, cash=[200, 1500])
    )
    cards = tray.cards_for(tray.board_in_play(table.unit))
    for _ in range(inputs):
        if random.random() < 0.08:
            table.unit.tap(random.choice(cards).uid)
        else:
            table.unit.press(random.choice(["ok"] * 5 + ["left", "right", "right", "back", "menu"]))
            table.unit.wait(random.choice([0, 0.2, 0.5]))
        table.watch()
    table.go_home()
    before = len(table.watch.states)
    bot = (GamerBot if table.unit.app.board.game == "gamer" else ClassicBot)(table, seed)
    for _ in range(5):
        bot.step()
    assert bot.is_over or len(table.watch.states) > before


def test_the_referee_objects_to_clipping_overlap_and_unexplained_money():
    def word(x, y):
        return SimpleNamespace(text="word", x=x, y=y, width=24, height=10)

    for words in ([word(105, 0)], [word(0, 55)], [word(0, 0), word(23, 9)]):
        with pytest.raises(AssertionError):
            check_layout(words)
    table = sit_down("classic-us", ["Hat", "Car"])
    table.unit.app.session.state.cash = [1501, 1500]
    table.press("back")
    table.press("back")
    with pytest.raises(AssertionError, match="ledger"):
        table.press("ok")
