"""How the classic computer player plays, on the rules alone."""

from itertools import pairwise
from random import Random

import pytest

from banker import games
from banker.computer import deals
from banker.computer.decisions import EASY, FAIR, SHARP, Proposal
from banker.games.classic.computer.player import PLAYER
from banker.games.classic.rules.commands import AuctionBuildings, BuildTo, ChooseTax, Mortgage, PickSpace, Roll
from banker.games.classic.rules.game import GAME
from banker.games.classic.rules.tasks import InJail, Tax, ToPick
from banker.rules import engine
from banker.rules.board import Board
from banker.rules.commands import Buy, Decline, PayFine, Trade
from banker.rules.events import Decided
from banker.rules.notes import BANK
from banker.rules.tasks import Auction, Bill, Offer, Shortfall
from banker.rules.trades import Side
from host_sim.games.classic import matches

US = Board(games.edition("classic-us"))
ORANGES, REDS = [16, 18, 19], [21, 23, 24]
LEVELS = (EASY, FAIR, SHARP)


def position(level=SHARP, own=(), rival=(), cash=1500, task=None, players=2, **options):
    """The computer has the first seat."""
    names = ["Dog", "Hat", "Car", "Ship", "Cat", "Boot"][:players]
    state, _ = games.new_game(US, names, options, 1, 0, {"computer": [level] + [0] * (players - 1)})
    for seat, deeds in enumerate((own, rival)):
        for deed in deeds:
            state.owner[deed] = seat
    state.cash[0] = cash
    state.tasks[-1] = task or state.tasks[-1]
    return state


def move(state):
    return PLAYER.decide(state).command


def test_it_mortgages_to_buy_the_last_deed_of_a_set_but_easy_does_not():
    state = position(own=[16, 18, 37], cash=100, task=Offer(0, 19, 200))
    after, _ = engine.apply(state, PLAYER.decide(state))
    assert after.owns_set(19) and after.mortgaged == [37]
    assert move(position(EASY, own=[16, 18, 37], cash=100, task=Offer(0, 19, 200))) == Decline()


def test_it_keeps_enough_for_the_worst_rent_ahead():
    state = position(rival=ORANGES, cash=700, task=Offer(0, 11, 140))
    state.at[0] = 11
    assert move(state) == Buy()
    state.houses[16:20] = [3, 0, 3, 3]
    assert (move(state), PLAYER.decide(state).why) == (Decline(), "cash")


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(("cash", "most"), [(300, 200), (40, 40)])
def test_while_it_is_saving_it_still_bids_up_to_a_deeds_mortgage(level, cash, most):
    state = position(level, rival=[*ORANGES, 37], cash=cash, task=Auction(1, 39, 400))
    state.at[0], state.houses[16:20] = 11, [5, 0, 5, 5]
    assert PLAYER.outbid(state, most - 1).amount == most and not PLAYER.outbid(state, most)


def test_it_calls_an_auction_of_the_last_house_though_it_has_to_borrow_for_it():
    built = dict.fromkeys((1, 3, 6, 8, 9, 37, 39), 4) | {11: 1, 13: 1, 14: 1}
    state = position(own=[*ORANGES, 31], rival=built, cash=60)
    state.at[0] = 19
    for street, level in built.items():
        state.houses[street] = level
    state, _ = engine.apply(state, PLAYER.decide(state))
    assert state.mortgaged == [31] and move(state) == AuctionBuildings(False)


def test_it_reaches_three_houses_on_each_set_before_a_fourth():
    state = position(own=ORANGES + REDS, cash=2000)
    assert move(state) == BuildTo(19, [3, 3, 3])
    state, _ = engine.apply(state, PLAYER.decide(state))
    assert move(state) == BuildTo(24, [2, 2, 3])


def test_for_a_debt_it_mortgages_first_and_then_sells_the_houses_above_three():
    state = position(own=[*ORANGES, *REDS, 5], cash=0, task=Shortfall(0, 1, 300, "rent"))
    state.houses[16:25] = [3, 0, 3, 3, 0, 4, 0, 4, 4]
    while state.cash[1] == 1500:
        state, _ = engine.apply(state, PLAYER.decide(state))
    assert (state.mortgaged, state.levels(16), state.levels(21), state.cash) == ([5], [3] * 3, [3] * 3, [25, 1800])


def test_it_leaves_jail_early_and_stays_late():
    state = position(rival=ORANGES, task=InJail(0))
    state.at[0], state.jailed[0] = 10, 0
    assert move(state) == PayFine()
    state.houses[16:20] = [3, 0, 3, 3]
    assert move(state) == Roll()


@pytest.mark.parametrize(("cash", "way"), [(500, "percent"), (3000, "flat")])
def test_it_pays_the_cheaper_tax(cash, way):
    assert move(position(cash=cash, task=Tax(0, 4, 200), income_tax="choice")) == ChooseTax(way)


def test_the_bus_takes_it_to_the_deed_that_it_needs_and_past_a_rent():
    state = position(own=[16, 18], rival=[13], task=ToPick(0), speed_die="on")
    state.at[0], state.dice = 10, [3, 6, 0]
    assert move(state) == PickSpace(19)


@pytest.mark.parametrize("players", [2, 6])
@pytest.mark.parametrize("level", LEVELS)
def test_the_last_deed_of_any_set_costs_at_least_twice_its_price(level, players):
    for deed in US.deeds:
        state = position(level, [deed], [other for other in US.set_of(deed) if other != deed], 0, players=players)
        price, _ = deals.lacking(PLAYER, state, Side(0, deeds=[deed]), Side(1))
        assert price > 2 * US.spaces[deed].price
        assert deals.lacking(PLAYER, state, Side(0, deeds=[deed]), Side(1, price))[0] == 0


@pytest.mark.parametrize("level", LEVELS)
def test_no_run_of_trades_wears_it_down(level):
    """A child buys, sells, swaps and mortgages, always at the best price that it will take."""
    random = Random(level)
    deeds = random.sample(US.deeds, 24)
    state = position(level, deeds[:12], deeds[12:])
    state.cash[1] = 20_000

    def worth():
        sets = {tuple(US.set_of(deed)) for deed in US.deeds}
        return state.cash[0] + sum(PLAYER.worth(state, 0, own, [state.owner[d] for d in own], level) for own in sets)

    made = 0
    for _ in range(300):
        own, other = (
            Side(seat, 0, random.sample(held := state.deeds(seat), min(len(held), random.randrange(3))))
            for seat in (0, 1)
        )
        for deed in other.deeds:
            if random.random() < 0.2 and deed not in state.mortgaged:
                engine.perform(state, Mortgage(deed))
        price, _ = deals.lacking(PLAYER, state, own, other)
        own.cash, other.cash = max(0, -price), max(0, price)
        if deals.lacking(PLAYER, state, own, other)[0] <= 0 and not engine.refusal(state, Trade(own, other)):
            before, tasks = worth(), state.tasks[:]
            state, _ = engine.apply(state, Trade(own, other))
            state.cash[0] -= GAME.trade_fee(state, other)
            state.tasks, made = tasks, made + 1
            assert worth() > before
    assert made > 30


def test_it_does_not_nag():
    class Refuser(matches.Fixed):
        def takes(self, state, own, other):
            asked.append((state.round, other.who, own.deeds[0]))
            return False

    asked = []
    matches.play([0, SHARP, FAIR], Refuser, 100_001, {"deal": 3, "start_cash": 5000})
    rounds = [when for when, _, _ in asked]
    assert len(asked) > 2 and all(later >= earlier + 3 for earlier, later in pairwise(rounds))
    for deed in {deed for _, _, deed in asked}:
        rounds = [when for when, _, each in asked if each == deed]
        assert len(rounds) <= 3 and all(later >= earlier + 6 for earlier, later in pairwise(rounds))


def test_it_decides_the_same_whatever_dice_and_cards_are_to_come():
    def look(state):
        one, other = PLAYER.decide(state), PLAYER.decide(state.imagined(state.seed + 1))
        if one and not isinstance(one.command, Trade | Proposal):
            assert (one.command, one.first, one.why) == (other.command, other.first, other.why)

    matches.play([SHARP, 0], matches.Fixed, 100_002, {"speed_die": "on"}, watch=look)


def odd_board(random):
    """A family's own, whose sums need not make sense."""
    edition, scale = games.edition("classic-us"), random.choice([1, 40, 4000])
    edition["salary"], edition["fine"] = random.randint(1, 20 * scale), random.randint(1, 5 * scale)
    costs = {}
    for space in edition["spaces"]:
        space[4], space[7] = (old and random.randint(1, 20 * scale) for old in (space[4], space[7]))
        space[5] = [random.randint(1, 20 * scale) for _ in space[5]]
        space[6] = space[6] and costs.setdefault(space[3], random.randint(1, 10 * scale))
    return Board(edition)


@pytest.mark.parametrize("seed", range(100_000, 100_006))
def test_it_ends_any_game_with_legal_moves_and_a_reason_for_each(seed):
    random = Random(seed)
    options = {option.name: random.choice(option.values) for option in GAME.options if random.random() < 0.4}
    options.pop("head_start", None)
    levels = [SHARP] + [random.randrange(4) for _ in range(random.randint(1, 5))]

    def look(state):
        assert all(PLAYER.reason(note.why) for note in state.events if isinstance(note, Decided) and note.why)

    board = odd_board(random) if seed % 2 else US
    assert matches.play(levels, random.choice([matches.Opponent, matches.Fixed]), seed, options, board, look).winners


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("holders", [(1, 1), (1, 2)])
def test_a_deed_that_would_let_people_make_up_a_set_costs_the_same_whichever_of_them_buys_it(level, holders):
    state = position(level, [19], [16, 18], players=3)
    price, _ = deals.lacking(PLAYER, state, Side(0, deeds=[19]), Side(1))
    state.owner[16], state.owner[18] = holders
    assert deals.lacking(PLAYER, state, Side(0, deeds=[19]), Side(2)) == (price, "loss")
    state.owner[16] = BANK
    assert deals.lacking(PLAYER, state, Side(0, deeds=[19]), Side(2))[0] < 400


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("waiting", ["tasks", "claims"])
def test_it_does_not_trade_away_the_cash_for_a_rent_that_it_owes(level, waiting):
    state = position(level, [16, 18], [19, 39], cash=2000)
    sale = Side(0, 250), Side(1, deeds=[19])
    assert deals.lacking(PLAYER, state, *sale)[0] <= 0
    getattr(state, waiting).append(Bill(0, 1, 2000, "rent", 39))
    assert deals.lacking(PLAYER, state, *sale) == (250, "cash")


def test_a_rent_that_is_let_off_frees_its_cash():
    state = position(rival=[39], cash=2000, task=Bill(0, 1, 2000, "rent", 39))
    assert deals.lacking(PLAYER, state, Side(0, 1500), Side(1, rent=True))[0] <= 0


@pytest.mark.parametrize("level", [FAIR, SHARP])
def test_only_a_set_tempts_it_to_trade_away_the_cash_for_the_rent_ahead(level):
    state = position(level, [21, 23], [*ORANGES, 24, 39], cash=600)
    state.at[0], state.houses[16:20] = 11, [4, 0, 4, 4]
    state.mortgaged = [21, 23]
    assert deals.lacking(PLAYER, state, Side(0, 200), Side(1, deeds=[39])) == (200, "cash")
    assert deals.lacking(PLAYER, state, Side(0, 200), Side(1, deeds=[24]))[0] <= 0
