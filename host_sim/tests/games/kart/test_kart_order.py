"""The question of order goes unasked only when trying every way through the turn shows no difference."""

import random

import pytest

from banker import games
from banker.games.gamer_base.rules.preview import preview
from banker.games.kart.rules.powers import FACES
from banker.rules.board import Board
from host_sim.tests.games.gamer import test_gamer_order as order

BOARD = Board(games.edition("gamer-kart"))


def turns(layout, count):
    """A banana always follows the move, and Mario's Coins are asked about first, so neither has an order."""
    chance = random.Random(layout)
    for _ in range(count):
        state, number, _ = order.position(chance, layout, BOARD)
        state.bananas = sorted(chance.sample(range(32), 3))
        state.spent = ["boost"]
        yield state, number, chance.choice(FACES[:-1])


@pytest.mark.parametrize("layout", order.LAYOUTS)
def test_no_choice_is_lost_when_nobody_is_asked(layout, count=500):
    unasked = [turn for turn in turns(layout, count) if not order.is_asked(*turn)]
    assert len(unasked) > count // 4
    assert [(state.data(), *dice) for state, *dice in unasked if order.differs(state, *dice)][:1] == []


@pytest.mark.parametrize("layout", order.LAYOUTS)
def test_a_preview_draws_no_die(layout):
    for turn in turns(layout, 100):
        state = order.at_the_question(*turn)
        state.options = dict(state.options, dice="unit")
        assert {preview(state, first).draws for first in ("move", "power")} == {state.draws}
