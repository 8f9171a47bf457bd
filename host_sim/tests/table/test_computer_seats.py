"""A seat that the unit plays, as the table meets it."""

import pytest

from banker.computer.decisions import EASY, FAIR, SHARP
from banker.rules.events import Decided
from host_sim.driver.seating import sit_down
from host_sim.games.classic.bot import ClassicBot


@pytest.mark.parametrize(
    ("levels", "options"),
    [
        ([0, SHARP, EASY], {"deal": 3, "speed_die": "on"}),
        ([FAIR, 0], {"dice": "real", "cards": "paper", "auctions": "in-turn", "rent": "claim", "deal": 3}),
    ],
)
def test_bots_play_against_it_under_the_referee(levels, options, seed=1, rolls=40):
    table = sit_down("classic-us", ["Hat", "Car", "Dog"][: len(levels)], options, seed, choices={"computer": levels})
    ClassicBot(table, seed, restless=0.08).play(most_rolls=rolls)
    assert table.unit.app.session.state.winners and table.watch.seen[Decided] > rolls // 8
