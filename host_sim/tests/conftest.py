import gc
from pathlib import Path

import pytest

from host_sim.driver.seating import sit_down

# Each boot makes thousands of functions that live on, and at its usual pace the collector keeps going over them.
gc.set_threshold(50_000)
_MOST_WORKERS = 8


@pytest.hookimpl(wrapper=True)
def pytest_cmdline_main(config):
    """All of `pytest host_sim` is shared among the cores, if xdist is there. `-n 0` keeps it in one process."""
    option = config.option
    is_all = [Path(place).resolve() for place in config.args] == [Path(__file__).resolve().parents[1]]
    is_plain = not (option.keyword or option.usepdb or option.capture == "no" or hasattr(config, "workerinput"))
    if is_all and is_plain and getattr(option, "numprocesses", 0) is None:
        option.numprocesses, option.maxprocesses, option.dist = "logical", _MOST_WORKERS, "worksteal"
    return (yield)


@pytest.fixture
def seat():
    """Hat, Car and Dog with their own dice. `deeds` and `cash` go by seat, `houses` by space."""

    def sit(deeds=(), houses=(), cash=(), at=(), chance=None, names=("Hat", "Car", "Dog"), **options):
        def arrange(state):
            for player, spaces in dict(deeds).items():
                for space in spaces:
                    state.owner[space] = player
            for field, values in ((state.houses, houses), (state.cash, cash), (state.at, at)):
                for index, value in dict(values).items():
                    field[index] = value
            if chance:
                card = state.board.parts["chance"].index(chance)
                state.chance.insert(0, state.chance.pop(state.chance.index(card)))

        return sit_down("classic-us", names, {"dice": "real", **options}, arrange=arrange)

    return sit
