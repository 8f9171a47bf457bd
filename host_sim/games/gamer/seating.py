"""Sits players down at the 2017 box, for tests and benchmarks."""

from functools import partial

from host_sim.games.gamer_base.seating import random_table

gamer_table = partial(random_table, "gamer-mario")
