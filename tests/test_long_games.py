"""Whole games on the simulated unit, under the referee. `pytest host_sim` has time only for short ones."""

from collections import Counter

import pytest

from banker import games
from banker.games.gamer.rules.notes import Fought
from banker.games.gamer_base.rules.events import PowerUsed, StarUsed
from host_sim import tray
from host_sim.driver import moves
from host_sim.driver.referee import Referee
from host_sim.driver.table import Table
from host_sim.games.classic.bot import ClassicBot
from host_sim.games.gamer import GamerKit
from host_sim.games.gamer.bot import GamerBot
from host_sim.games.gamer.seating import gamer_table
from host_sim.tests.boards import test_own_boards as own_boards
from host_sim.tests.device import test_bad_hardware as bad_hardware
from host_sim.tests.games.classic import test_speed_die as speed_die
from host_sim.tests.games.gamer.test_gamer_at_the_table import state
from host_sim.tests.table import test_fixes_at_random as fixes
from host_sim.tests.table import test_whole_games as short
from host_sim.tests.verbs import test_report as report
from host_sim.unit import Unit

banker, shelf = own_boards.banker, report.shelf  # fixtures


@pytest.mark.parametrize("players", range(2, 9))
def test_whole_games_with_mixed_options(players):
    short.test_whole_games_with_mixed_options(players, rolls=250)


@pytest.mark.parametrize("seed", [1, 2])
def test_nothing_is_clipped_with_the_longest_names_and_five_digit_sums(seed):
    short.test_nothing_is_clipped_with_the_longest_names_and_five_digit_sums(seed, rolls=200)


@pytest.mark.parametrize("seed", range(2, 8))
def test_bots_play_whole_games_with_the_speed_die(seed):
    speed_die.test_bots_play_a_whole_game_with_it(seed, rolls=200)


def test_every_command_of_a_game_can_be_undone_and_redone():
    short.test_every_command_of_a_game_can_be_undone_and_redone(rolls=150)


@pytest.mark.parametrize("seed", range(4))
def test_mashing_and_stray_taps_never_crash_it_or_leave_it_stuck(seed):
    short.test_mashing_and_stray_taps_never_crash_it_or_leave_it_stuck(seed, inputs=1200)


@pytest.mark.parametrize("game", ["classic", "gamer", "party", "pairs"])
def test_bots_fix_things_by_the_screen_with_the_longest_names_and_sums(game):
    fixes.test_bots_fix_things_by_the_screen_with_the_longest_names_and_sums(game, rolls=30)


@pytest.mark.parametrize(("seed", "players"), [(1, 3), (2, 8)])
def test_whole_games_on_the_worst_board_clip_nothing(tmp_path, banker, seed, players):
    own_boards.test_whole_games_on_the_worst_board_clip_nothing(tmp_path, banker, seed, players, rolls=120)


@pytest.mark.parametrize("seed", [1, 2])
def test_failing_chips_and_a_wrapping_clock_change_nothing_in_a_game(seed):
    bad_hardware.test_failing_chips_and_a_wrapping_clock_change_nothing_in_a_game(seed)


@pytest.mark.parametrize("game", ["classic", "gamer"])
def test_the_ledger_of_a_restless_game_adds_up_without_what_was_undone(shelf, game):
    report.test_the_ledger_of_a_restless_game_adds_up_without_what_was_undone(shelf, game, rolls=60)


def test_a_game_from_the_first_screen_to_the_last_player_standing():
    unit = Unit(seed=5)
    tray.learn_cards(unit)
    unit.power_on()
    table = Table(unit, Referee(unit))
    moves.start_game(table, "Classic US", ["Hat", "Car", "Dog"])
    bot = ClassicBot(table, 5)
    bot.play(most_rolls=900)
    assert "wins!" in table.screen and table.watch.seen["last-standing"] == 1
    assert table.inputs / bot.rolls <= 2.5


GAMES = [(2, {}), (3, {"auctions": "in-turn"}), (4, {}), (8, {"rent": "auto"}), (4, {"party": "yes"})]
GAMES += [(2, {"party": "yes", "dice": "real"}), (8, {"short": "forgive", "rent": "claim"}), (8, {}), (4, {})]


def test_whole_games_use_every_star_boost_and_bonus():
    stars, boosts, bonuses = Counter(), Counter(), Counter()
    plain = []
    parts = games.edition("gamer-mario")["parts"]
    cast, bosses = {*parts["boosts"], "bowser"}, {boss[0] for boss in parts["bosses"]}
    # What comes up depends on the bot's path, so it plays on until everything has.
    for seed, (players, options) in enumerate(GAMES * 3):
        if seed >= len(GAMES) and set(stars) == set(boosts) == cast and set(bonuses) == bosses:
            break
        table = gamer_table(seed, players, options)
        referee = table.watch

        def watch(table=table, referee=referee):
            referee()
            for event in table.unit.app.session.events:
                if isinstance(event, StarUsed):
                    stars[event.character] += 1
                elif isinstance(event, Fought) and event.won:
                    bonuses[event.boss] += 1
                elif isinstance(event, PowerUsed) and event.boosted:
                    boosts[state(table).characters[event.token]] += 1

        table.watch = watch
        bot = GamerBot(table, seed, restless=0.05 if options else 0)
        bot.play(most_rolls=400)
        assert referee.seen["last-boss"]
        plain += [inputs for inputs, chose in bot.turns if not chose and not options]
    assert max(plain) <= 2
    assert set(+stars) == set(+boosts) == cast
    assert set(+bonuses) == bosses


def test_gamers_turns_keep_within_their_counts_of_inputs():
    assert [
        (figure.name, figure.value) for figure in GamerKit().measure_inputs(False) if figure.value > figure.most
    ] == []
