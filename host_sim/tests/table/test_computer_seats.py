"""A seat that the unit plays, as the table meets it."""

import io

import pytest

from banker.computer.decisions import EASY, FAIR, SHARP
from banker.games.classic.rules import tasks as classic_tasks
from banker.games.gamer.rules.notes import BossFight
from banker.games.junior.rules import tasks as junior_tasks
from banker.rules.events import Decided
from host_sim import text_mode
from host_sim.driver import moves
from host_sim.driver.moves import Goods
from host_sim.driver.seating import sit_down
from host_sim.driver.table import NotOffered, Table
from host_sim.games.classic.bot import ClassicBot
from host_sim.unit import Unit
from host_sim.web import board_view

ORIENTAL, ST_JAMES, TENNESSEE, NEW_YORK = 6, 16, 18, 19


def against(levels=(0, SHARP), deeds=(), cash=(), houses=(), first=0, seed=3, **options):
    """Hat, Dog and Car. With the unit's dice and this seed, the first roll is 3 and the second a double six."""

    def arrange(state):
        for player, spaces in dict(deeds).items():
            for space in spaces:
                state.owner[space] = player
        state.cash = list(cash or state.cash)
        for street, level in dict(houses).items():
            state.houses[street] = level

    names, choices = ["Hat", "Dog", "Car"][: len(levels)], {"computer": levels}
    table = sit_down("classic-us", names, options, seed, first=first, choices=choices, arrange=arrange)
    table.read_on()
    return table


def facing(edition, arrange):
    """In any game, it has the first of three seats."""
    names = ["Toad", "Yoshi", "Peach"] if edition.startswith("gamer") else ["Dog", "Car", "Cat"]
    table = sit_down(edition, names, choices={"computer": [SHARP, 0, 0]}, arrange=arrange)
    table.read_on()
    return table


def state_of(table):
    return table.unit.app.session.state


def go_on(table, times=1):
    for _ in range(times):
        table.choose("go-on")
        table.read_on()


def why(table):
    table.select(table.ids[-1])
    table.press("right")
    return table.prose


def test_it_is_seated_from_ready_and_again_next_time():
    unit = Unit(seed=1)
    unit.power_on()
    table = Table(unit)
    table.choose("new-game", "edition:classic-us")
    table.enter(2)
    while table.screen_id != "ready":
        table.press("ok")
    table.choose("computer", "party:1", "level:2")
    assert "I play: Car" in table.prose and table.offered == "start"
    with pytest.raises(NotOffered, match="One of you has to play"):
        table.choose("computer", "party:0", "level:1")
    while table.screen_id != "ready":
        table.press("back")
    table.choose("start")
    assert state_of(table).computer == [0, FAIR]
    table.menu("new-game", "again", "start")
    assert state_of(table).computer == [0, FAIR]
    table.menu("new-game", "edition:classic-us")
    while table.screen_id != "ready":
        table.press("ok")
    assert "I play" not in table.prose


def test_a_game_of_people_loads_and_saves_none_of_it():
    table = against((0, 0))
    ClassicBot(table, 1).play(most_rolls=4)
    assert not {"computer", "offers"} & table.unit.app.session.journal.state.keys()
    assert [name for name in table.unit.module("banker.unloading").sys.modules if "computer" in name] == []


def test_each_move_waits_for_a_press_and_it_says_what_it_did_and_why():
    table = against()
    moves.roll(table)
    table.choose("buy")
    before = table.screen
    table.unit.wait(30)
    assert table.screen == before and "computer" in table.band
    go_on(table)
    assert "Move to Electric Co." in table.prose
    go_on(table)
    assert "Dog paid Bank $150 Dog gets Electric Co." in table.prose
    table.restart()
    assert "Electric Co. is worth that to me." in why(table)
    table.menu("log")
    table.confirm()
    assert "Electric Co. is worth that to me." in " ".join(row.text for row in table.widget.lead).replace("\t", " ")


def test_undo_goes_back_to_the_last_decision_of_a_person_and_redo_returns():
    table = against()
    moves.roll(table)
    asked = state_of(table).data()
    table.choose("buy")
    go_on(table, 3)
    played = state_of(table).data()
    table.press("back")
    assert "4 steps" in table.prose and "Hat bought" in table.prose
    table.choose("undo")
    assert "Put Dog on GO" in table.prose
    table.choose("done")
    assert state_of(table).data() == asked
    moves.redo(table)
    assert state_of(table).data() == played


def test_there_is_nothing_to_undo_before_a_person_has_played():
    table = against(first=1)
    go_on(table)
    table.press("back")
    assert table.screen_id == "refused:no-undo"


def test_a_restart_after_a_long_undo_lists_the_whole_board():
    table = against()
    moves.roll(table)
    table.choose("buy")
    go_on(table, 3)
    table.press("back")
    table.choose("undo")
    table.restart()
    assert any("check the whole board" in row.text for row in table.widget.lead)
    table.read_on()


def test_it_takes_over_a_debt_and_hands_back():
    table = against((0, 0), deeds={0: [NEW_YORK], 1: [5, 15]}, cash=[10, 1500], dice="real")
    moves.roll(table, 2, 3)
    table.menu("computer", "party:0", "level:1")
    with pytest.raises(NotOffered, match="One of you has to play"):
        table.menu("computer", "party:1", "level:3")
    table.go_home()
    go_on(table)
    assert state_of(table).cash == [60, 1550] and state_of(table).mortgaged == [NEW_YORK]
    table.menu("computer", "party:0", "level:0")
    assert "Hat is yours again" in table.prose and "computer" not in state_of(table).data()
    moves.undo(table)
    assert state_of(table).computer == [EASY, 0]


def test_the_grown_up_code_guards_its_seat():
    table = against()
    table.unit.app.panel.settings.set("code", "LLLL")
    table.menu("computer")
    assert table.screen_id == "code-entry"


def test_a_person_throws_and_draws_for_it_and_can_undo_a_slip():
    table = against(first=1, dice="real", cards="paper")
    assert "Please roll for Dog" in table.prose and table.ids == ["roll"]
    moves.roll(table, 3, 4)
    table.read_on()
    assert table.offered == "drew"
    moves.undo(table)
    assert state_of(table).at == [0, 0]


def test_it_bids_in_an_auction_held_aloud():
    table = against((0, SHARP, 0), dice="real")
    moves.roll(table, 2, 4)
    moves.decline(table)
    table.read_on()
    assert "Dog bids" in table.prose and table.ids == ["sold", "party:0", "party:2"]
    table.choose("party:0")
    table.enter(70)
    topped = table.widget.choices[0].args[0].amount
    assert f"Dog bids ${topped}" in table.prose and 70 < topped < 150
    table.choose("party:2")
    assert table.widget.low == topped + 1
    table.enter(300)
    assert "I pass. Car bids $300" in table.prose
    table.choose("sold")
    assert (state_of(table).owner[ORIENTAL], state_of(table).cash) == (2, [1500, 1500, 1200])
    moves.undo(table)
    table.choose("sold")
    assert state_of(table).owner[ORIENTAL] == 1


def test_it_calls_an_auction_of_the_last_houses_and_bids_in_it():
    built = dict.fromkeys((1, 3, 6, 8, 9, 37, 39), 4) | {11: 1, 13: 1, 14: 1}
    table = against(deeds={0: list(built), 1: [ST_JAMES, TENNESSEE, NEW_YORK]}, houses=built, first=1)
    go_on(table)
    assert table.screen_id == "prompt:shortage" and "Dog bids" in table.prose
    table.choose("party:0", "deed:13")
    table.enter(600)
    table.choose("sold")
    assert state_of(table).houses[13] == 2


@pytest.mark.parametrize(("cash", "ids"), [(1500, ["auction-houses"]), (0, [])])
def test_it_asks_for_an_auction_when_a_person_would_take_the_last_house_that_it_could_use(cash, ids):
    built = dict.fromkeys((1, 3, 6, 8, 9, 37, 39), 4) | {11: 1, 13: 1, 14: 1}
    table = against(deeds={0: list(built), 1: [ST_JAMES, TENNESSEE, NEW_YORK]}, houses=built, cash=[1500, cash])
    table.menu("build", "set:pink", "streets", "deed:13", "done")
    assert state_of(table).houses[13] == (1 if ids else 2)
    if ids:
        assert "Dog wants one too." in table.prose and table.ids == ids
        table.confirm()
        table.read_on()
        assert "Dog bids" in table.prose


@pytest.mark.parametrize("dice", ["unit", "real"])
def test_once_no_person_is_left_the_game_can_be_finished_at_its_prompt(dice):
    table = against((0, SHARP, EASY), cash=[10, 900, 800], first=1, dice=dice)
    assert "finish" not in table.ids
    panel = table.unit.app.panel
    retire = table.unit.module("banker.games.classic.rules.commands").Retire(0)
    panel.choose(table.unit.module("banker.ui.screens.play.asking").answer("", retire))
    table.unit.wait(0.1)
    table.read_on()
    assert table.offered != "finish"
    table.choose("finish")
    assert state_of(table).winners == [1]


def test_it_names_its_price_for_a_set():
    table = against(deeds={0: [ST_JAMES, TENNESSEE], 1: [NEW_YORK]})
    table.menu("trade", "party:0", "cash")
    table.enter(1)
    table.choose("next", f"deed:{NEW_YORK}", "next")
    assert "That would give you a full set." in table.prose
    table.choose("meet", "yes")
    assert state_of(table).owner[NEW_YORK] == 0 and state_of(table).cash[1] > 1500 + 600
    moves.undo(table)
    assert state_of(table).owner[NEW_YORK] == 1


def test_it_gives_no_money_away():
    table = against()
    table.menu("trade", "party:1", "cash")
    table.enter(100)
    table.choose("next", "next")
    assert "I would give more than I get." in table.prose and table.ids == ["change"]


def test_an_offer_that_is_refused_is_not_made_again_at_once_even_after_a_restart():
    table = against(deeds={1: [ST_JAMES, TENNESSEE], 0: [NEW_YORK]}, first=1)
    table.choose("go-on")
    assert "Give New York Ave" in table.prose and "Full orange set for Dog!" in table.prose and table.offered == "no"
    table.confirm()
    table.restart()
    go_on(table)
    assert state_of(table).at[1] == 3
    moves.undo(table)
    table.choose("go-on", "yes")
    go_on(table)
    assert state_of(table).levels(NEW_YORK) == [3, 3, 3]


def test_nobody_else_can_spend_or_give_away_what_it_has():
    table = against((0, SHARP, EASY), deeds={1: [ORIENTAL, 8, 9], 2: [NEW_YORK]}, dice="real")
    with pytest.raises(NotOffered, match="I play"):
        moves.propose(table, Goods("Dog", 5), Goods("Car"))
    table.go_home()
    for way in ("build", "mortgage"):
        with pytest.raises(NotOffered):
            table.menu(way)
        table.go_home()
    table.tap("Dog")
    assert table.ids == ["deeds", "scores", "trade"]
    table.go_home()
    commands = table.unit.module("banker.games.classic.rules.commands")
    for command in (commands.Build(8), commands.Mortgage(8), commands.TurnOver([8]), commands.Retire(1)):
        with pytest.raises(Exception, match="computer"):
            table.unit.app.panel.play(command)
    moves.roll(table, 2, 4)
    assert table.ids == ["pay"]


def test_a_person_may_let_it_off_a_rent():
    table = against(deeds={0: [3]}, first=1)
    go_on(table)
    assert table.ids == ["go-on", "waive"]


@pytest.mark.parametrize(("level", "whose"), [(0, "You have"), (SHARP, "I have")])
def test_a_bill_with_no_room_for_the_name_never_calls_its_cash_yours(level, whose):
    def arrange(state):
        state.owner[3] = 0

    seats = {"computer": (0, level)}
    table = sit_down("classic-us", ["Hat", "Grandmother"], {}, 3, first=1, choices=seats, arrange=arrange)
    table.read_on()
    table.press("ok")
    table.read_on()
    assert whose in table.prose


@pytest.mark.parametrize(
    ("edition", "task", "own"),
    [
        ("classic-us", classic_tasks.CardShown(0, 2, "get-200"), "I have $1500"),
        ("classic-us", classic_tasks.CardShown(0, 7, "go-to-jail"), "A card for Dog"),
        ("classic-us", classic_tasks.CardShown(0, 7, "to-24"), "A card sends Dog to"),
        ("junior", junior_tasks.Prisoner(0), "My key"),
        ("junior", junior_tasks.CardShown(0, 3, "gift-10"), "Mine, free!"),
        ("gamer-mario", BossFight(0, "larry", [0, 1]), "computer"),
    ],
)
def test_its_prompts_do_not_speak_to_the_child(edition, task, own):
    def arrange(state):
        state.tasks.append(task)
        if isinstance(task, junior_tasks.Prisoner):
            state.at[0], state.jailed[0], state.kept = state.board.jail, 0, {"jail-free": 0}

    table = facing(edition, arrange)
    assert own in table.prose and "you" not in table.prose.lower()


@pytest.mark.parametrize("edition", ["classic-us", "junior", "gamer-mario", "gamer-kart"])
def test_its_own_deed_is_not_called_yours(edition):
    table = facing(edition, lambda state: None)
    state, news = state_of(table), table.unit.module("banker.ui.screens.play.news")
    for player, told in enumerate(["Mine: no rent", "Your"]):
        event = table.unit.module("banker.rules.events").NoRent(player, 1)
        assert told in news.News(state, [event], table.unit.app.panel.prompts).with_balances(-1)[0].text


def test_it_claims_its_rent():
    table = against(deeds={1: [3]}, rent="claim")
    moves.roll(table)
    go_on(table)
    assert state_of(table).cash == [1496, 1504] and table.ids == ["wait"]


def test_only_people_do_sums():
    table = against((0, 0), deeds={0: [3]}, first=1)
    table.menu("sums", "party:0", "level:2", "party:1", "level:2")
    table.go_home()
    table.menu("computer", "party:1", "level:2")
    go_on(table, 2)
    assert (table.screen_id, table.player) == ("do-sum", "Hat")
    table.press("ok")
    assert table.at_prompt


def test_the_page_marks_its_seat():
    table = against(first=1)
    go_on(table, 2)
    assert [player.status for player in board_view.board_of(state_of(table)).players] == ["to play", "computer"]


def test_text_mode_plays_it():
    table, screens = against(first=1), io.StringIO()
    text_mode.play(table.unit, io.StringIO("ok\nok\n"), screens, screens)
    assert "Dog gets Baltic Ave" in screens.getvalue()


@pytest.mark.parametrize(
    ("levels", "options"),
    [
        ([0, SHARP, EASY], {"deal": 3, "speed_die": "on"}),
        ([FAIR, 0], {"dice": "real", "cards": "paper", "auctions": "in-turn", "rent": "claim", "deal": 3}),
    ],
)
def test_bots_play_against_it_under_the_referee(levels, options, seed=1, rolls=25):
    """tests/test_computer_games.py plays these at length."""
    table = against(levels, seed=seed, **options)
    ClassicBot(table, seed, restless=0.08).play(most_rolls=rolls)
    assert state_of(table).winners and table.watch.seen[Decided] > rolls // 8
