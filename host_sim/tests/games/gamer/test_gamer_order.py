"""The question of order goes unasked only when trying every way through the turn shows no difference."""

import random

import pytest

from banker import games
from banker.games.gamer.rules import powers
from banker.games.gamer_base.rules.commands import ChooseOrder, RollBoth, RollDie
from banker.games.gamer_base.rules.events import DieRolled
from banker.games.gamer_base.rules.preview import preview
from banker.games.gamer_base.rules.tasks import ExtraDie, WhichOrder
from banker.rules import engine
from banker.rules.answers import answers
from banker.rules.board import Board
from banker.rules.commands import LeaveUnsold, Trade, Waive
from banker.rules.tasks import Auction, Bill, GameOver, Offer
from banker.rules.trades import Side

BOARD = Board(games.edition("gamer-mario"))
LAYOUTS = {"usual": (4, 1), "pairs": (2, 2), "party": (3, 2)}  # players, and characters each


def new_game(teams, board=BOARD, **options):
    names = [team[0][:12] for team in teams]
    return games.new_game(board, names, {"dice": "real", **options}, 1, 0, {"teams": teams})[0]


def position(chance, layout, board=BOARD):
    """Crowded and often poor, since that is when the order counts."""
    players, each = LAYOUTS[layout]
    cast = chance.sample(list(board.parts["boosts"]), players * each)
    teams = [cast[seat * each : (seat + 1) * each] for seat in range(players)]
    state = new_game(teams, board, party="yes" if layout == "party" else "no", short=chance.choice(["sell", "forgive"]))
    near = chance.randrange(32)
    state.at = [(near + chance.randrange(chance.choice([8, 32]))) % 32 for _ in state.at]
    state.cash = [chance.randrange(chance.choice([5, 20])) for _ in state.cash]
    for deed in chance.sample(BOARD.deeds, chance.randrange(9)):
        state.owner[deed] = chance.randrange(players)
    for space in chance.sample(range(32), 4):
        state.dropped[space] = chance.randrange(1, 4)
    return state, chance.randint(1, 6), chance.choice(powers.FACES)


def rolled(state, number, face):
    return engine.apply(state, RollBoth(number, face))[0]


def at_the_question(state, number, face):
    """Whether or not the rules would ask it, and with nothing after the two dice."""
    state = state.copy()
    state.dice = [number]
    state.tasks = [GameOver("done"), WhichOrder(0, number, face)]
    return state


def ways_on(state):
    """A deed that can be afforded is bought, a rent is paid, and nobody bids."""
    task, commands = engine.prompt(state), [answer.command for answer in answers(state)]
    if isinstance(task, ExtraDie):
        return [RollDie(number) for number in range(1, 7)]
    if isinstance(task, Auction):
        return [LeaveUnsold()]
    if isinstance(task, (Offer, Bill)):
        return commands[:1]
    return [command for command in commands if not isinstance(command, Waive)]


def outcomes(state, command):
    state = engine.apply(state, command)[0]
    if not isinstance(engine.prompt(state), GameOver):
        return set().union(*(outcomes(state, way) for way in ways_on(state)))
    facts = state.cash, state.at, state.jailed, state.owner, state.dropped, state.characters
    return {repr((facts, sorted(state.skips), sorted(state.spent)))}


def differs(state, number, face):
    asked = at_the_question(state, number, face)
    return outcomes(asked, ChooseOrder("move")) != outcomes(asked, ChooseOrder("power"))


def is_asked(state, number, face):
    state = at_the_question(state, number, face)
    engine.settle(state)
    return isinstance(engine.prompt(state), WhichOrder)


@pytest.mark.parametrize("layout", LAYOUTS)
def test_no_choice_is_lost_when_nobody_is_asked(layout):
    chance = random.Random(layout)
    unasked = [turn for turn in (position(chance, layout) for _ in range(900)) if not is_asked(*turn)]
    assert len(unasked) > 300
    assert [(state.data(), *dice) for state, *dice in unasked if differs(state, *dice)][:1] == []


def test_few_questions_are_needless():
    chance = random.Random(2)
    asked = [turn for turn in (position(chance, "usual") for _ in range(300)) if is_asked(*turn)]
    assert sum(differs(*turn) for turn in asked) > 0.8 * len(asked) > 50


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_preview_draws_no_die_and_changes_nothing(layout):
    chance = random.Random(layout)
    for _ in range(200):
        state = at_the_question(*position(chance, layout))
        state.options = dict(state.options, dice="unit")
        before = repr(state.data())
        for first in ("move", "power"):
            after = preview(state, first)
            assert after.draws == state.draws
            assert not any(isinstance(event, DieRolled) for event in after.events)
        assert repr(state.data()) == before


def test_a_team_mates_boost_can_be_used_on_the_way_to_a_property_for_sale():
    state = rolled(new_game([["peach", "mario"], ["yoshi", "toad"]], party="yes"), 3, "coins")
    assert isinstance(engine.prompt(state), WhichOrder)


def test_a_debtor_who_would_be_forgiven_cannot_give_the_coins_away_first():
    state = new_game([["peach"], ["mario"], ["yoshi"]], short="forgive", order="move-first")
    state.owner[3], state.owner[31] = 1, 0
    gift = Trade(Side(0, 10), Side(2))
    assert engine.refusal(rolled(state, 3, "coins"), gift).reason == "could-not-pay"
