"""The computer player at length: by the screen under the referee, and on the emulated Pico."""

from random import Random

import pytest

from banker.games.classic.rules.game import GAME
from banker.rules.events import Decided
from banker.rules.game import MAX_NAME
from banker_tools.bench import think
from host_sim.driver.seating import sit_down
from host_sim.games.classic.bot import ClassicBot

LONGEST = [letter * MAX_NAME for letter in "WMABCD"]


@pytest.mark.parametrize("seed", range(4))
def test_bots_play_whole_games_against_it(seed):
    random = Random(seed)
    options = {option.name: random.choice(option.values) for option in GAME.options if random.random() < 0.3}
    options = {name: value for name, value in options.items() if name not in ("head_start", "ending")} | {"deal": 3}
    levels = [3, 0] + [random.randrange(4) for _ in range(seed % 4)]
    names = LONGEST if seed % 2 else ["Hat", "Car", "Dog", "Ship", "Boot"]
    table = sit_down("classic-us", names[: len(levels)], options, seed, choices={"computer": levels})
    ClassicBot(table, seed, restless=0.04).play(most_rolls=200)
    assert table.unit.app.session.state.winners and table.watch.seen[Decided] > 5


def test_its_slowest_decision_on_the_pico_is_quick(image):
    assert [figure for figure in think.measure(quick=True) if not (figure.met and figure.value)] == []
