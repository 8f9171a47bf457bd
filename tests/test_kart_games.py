"""Whole games of Kart on the simulated unit, both Gamer boxes against the computer, the report, and an old save."""

import csv
import shutil
from collections import Counter
from pathlib import Path

import pytest

from banker.computer.decisions import EASY, FAIR, SHARP
from banker.games.gamer_base.rules.events import PowerUsed, StarUsed
from banker.games.kart.rules.notes import RaceFinished
from banker.rules.events import Decided
from banker_tools.cli import main
from host_sim.device import game_folder
from host_sim.driver import moves
from host_sim.driver.referee import Referee
from host_sim.driver.seating import sit_down
from host_sim.driver.table import Table
from host_sim.flash import FolderFlash
from host_sim.games import kit_named
from host_sim.games.gamer_base import moves as gamer_moves
from host_sim.games.gamer_base import wins
from host_sim.games.gamer_base.seating import random_table
from host_sim.games.kart.bot import KartBot
from host_sim.unit import Unit

SAMPLE = Path(__file__).parent / "samples/format-1/kart-race"
GAMES = [(8, {}), (2, {"dice": "real"}), (3, {"auctions": "in-turn", "order": "power-first"}), (4, {"party": "yes"})]
GAMES += [(8, {"short": "forgive", "rent": "claim"})]


def test_whole_games_use_every_star_boost_and_race():
    stars, boosts, races = Counter(), Counter(), Counter()
    # What comes up depends on the bot's path, so it plays on until everything has.
    for seed, (players, options) in enumerate(GAMES * 3):
        if seed >= len(GAMES) and (len(stars), len(boosts), len(races)) == (10, 10, 8):
            break
        table = random_table("gamer-kart", seed, players, options)
        referee = table.watch

        def watch(table=table, referee=referee):
            referee()
            session = table.unit.app.session
            for event in session.events:
                if isinstance(event, StarUsed):
                    stars[event.character] += 1
                elif isinstance(event, RaceFinished):
                    races[event.boss] += 1
                elif isinstance(event, PowerUsed) and event.boosted:
                    boosts[session.state.characters[event.token]] += 1

        table.watch = watch
        KartBot(table, seed, restless=0.05 if options else 0).play(most_rolls=500)
        assert referee.seen["last-boss"]
    assert (len(stars), len(boosts), len(races)) == (10, 10, 8)


@pytest.mark.parametrize("game", ["gamer", "kart"])
@pytest.mark.parametrize(
    ("levels", "options"),
    [((0, SHARP), {"dice": "real"}), ((EASY, 0, FAIR, SHARP), {"party": "yes"})],
    ids=["pairs", "party"],
)
def test_a_bot_plays_against_the_computer(game, levels, options):
    kit = kit_named(game)
    table = random_table(kit.edition, len(levels), len(levels), options, levels=levels)
    bot = kit.bot(table, 1)
    bot.restless = 0.03
    bot.play(most_rolls=70)
    assert table.unit.app.session.state.winners and table.watch.seen[Decided] > 20


@pytest.mark.parametrize("game", ["gamer", "kart"])
def test_the_sharp_player_beats_an_easy_and_a_random_one(game):
    kit = kit_named(game)
    assert wins.share_of(kit, [EASY], range(60)) > 0.6
    assert wins.share_of(kit, [wins.RANDOM], range(20)) > 0.9


def test_the_tours_side_trip_runs_a_race():
    kit = kit_named("kart")
    table = sit_down(kit.edition, kit.players)
    kit.take_side_trip(table)
    assert table.watch.seen[RaceFinished] == 1 and table.watch.seen["race"] == len(kit.players)


def test_a_format_1_save_plays_on_and_undoes(tmp_path):
    unit = Unit(FolderFlash(shutil.copytree(SAMPLE, tmp_path / "flash")))
    unit.power_on()
    table = Table(unit, Referee(unit))
    table.read_on()
    game = unit.app.session
    saved = game.journal.state
    assert "Peach leads 3" in table.prose and table.player == "Luigi" and game.state.bananas == [31]
    gamer_moves.die(table, 6)
    assert game.state.won[1] == ["race-2"] and game.state.game.worth(game.state, 1) == 10 + 20
    table.read_on()
    moves.undo(table)
    assert game.journal.state == saved
    while game.journal.undoable():
        game.undo()
    assert (game.state.cash, game.state.bananas, game.journal.trouble) == ([10] * 3, [], None)


def test_the_report_explains_every_coin(tmp_path):
    unit = Unit(FolderFlash(shutil.copytree(SAMPLE, tmp_path / "games" / game_folder.FLASH)))
    unit.power_on()
    KartBot(Table(unit), 1).play(most_rolls=40)
    assert main(["report", "--folder", str(tmp_path / "games"), "-o", str(tmp_path / "game.html")]) == 0
    ledger = (tmp_path / "game.csv").read_text(encoding="utf-8-sig")
    state = unit.app.session.state
    last = list(csv.DictReader(ledger.splitlines()))[-1]
    assert [int(value) for value in list(last.values())[-4:]] == [*state.cash, sum(state.dropped)]
    assert "races for" in ledger and "Put a banana on" in ledger and "without a payment" not in ledger
    assert "Spiny Shell" in (tmp_path / "game.html").read_text(encoding="utf-8")
