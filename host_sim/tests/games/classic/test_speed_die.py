"""The Speed Die at the table, and the rulings that a case cannot show. The referee checks after every input."""

from collections import Counter
from random import Random

import pytest

from banker import games
from banker.games.classic.own_board import HIGHEST_SUM
from banker.games.classic.rules.commands import EnterCard, PickSpace, Roll
from banker.games.classic.rules.events import BankerLed, ThrewSpeedDie
from banker.rules import engine
from banker.rules.answers import answers
from banker.rules.board import Board
from banker.rules.commands import Join, MoveToken, PutInJail, SetOption
from banker.rules.notes import BANK
from banker_tools.report import dice, ledger, saves, timeline
from host_sim.driver import fix_moves, moves
from host_sim.driver.referee import Referee
from host_sim.driver.seating import sit_down
from host_sim.driver.table import NotOffered, Table
from host_sim.games.classic.bot import ClassicBot
from host_sim.games.classic.speed_die import pick, roll
from host_sim.unit import Unit
from host_sim.web.board_view import board_of

HAT, CAR = range(2)
BOARD = Board(games.edition("classic-us"))


def new_game(**options):
    game = games.new_game(BOARD, ["Hat", "Car"], {"speed_die": "on", "dice": "real", **options}, 1, HAT)[0]
    game.lapped = [HAT]
    return game


def play(game, *commands):
    for command in commands:
        game = engine.apply(game, command)[0]
    return game


def seat(at=0, cars=(), lapped=(HAT,), seed=1, **options):
    def arrange(game):
        game.lapped, game.at[HAT] = list(lapped), at
        for deed in cars:
            game.owner[deed] = CAR

    table = sit_down(
        "classic-us", ["Hat", "Car"], {"speed_die": "on", "dice": "real", **options}, seed, arrange=arrange
    )
    table.read_on()
    return table


def state(table):
    return table.unit.app.session.state


def told(table):
    return " ".join(row.text + " " + row.right for row in table.widget.lead).replace("\t", " ").replace("  ", " ")


def test_the_units_die_has_the_banker_on_two_of_its_six_faces():
    game = new_game(dice="unit")
    seen = Counter(engine.apply(game.imagined(seed), Roll())[1][1].face for seed in range(3000))
    assert all(420 < seen[face] < 580 for face in ("1", "2", "3", "bus")) and 900 < seen["banker"] < 1100


def test_a_face_cannot_be_chosen_for_the_units_die():
    assert engine.refusal(new_game(dice="unit"), Roll((), "bus")).reason == "dice"


def test_answers_list_every_face_and_every_space_that_can_be_picked():
    game = new_game()
    assert answers(game)[0].blanks["third"] == ("1", "2", "3", "bus", "banker", "banker")
    assert [each.command for each in answers(play(game, Roll((4, 2), "bus")))] == [PickSpace(n) for n in (2, 4, 6)]
    assert [each.command.space for each in answers(play(game, Roll((2, 2), "2")))] == list(range(1, 40))


def test_switching_it_in_mid_game_moves_no_money_and_finishes_the_move():
    game = play(new_game(), Roll((4, 6), "bus"), SetOption("speed_die", "off"), PickSpace(10))
    assert (game.at, game.cash) == ([10, 0], [2500, 2500])
    assert play(game, Join("Dog", "Dog")).cash[2] == 1500
    assert play(game, SetOption("speed_die", "on"), Join("Dog", "Dog")).cash == [2500] * 3


def test_the_banker_leads_on_from_where_a_paper_card_ends():
    game = play(new_game(cards="paper"), Roll((3, 4), "banker"), EnterCard("to", 20))
    assert engine.prompt(game).data() == ["buy", HAT, 21, 220]


@pytest.mark.parametrize(
    ("fix", "ends"), [(MoveToken(HAT, 7, land=True), 8), (MoveToken(HAT, 7), 7), (PutInJail(HAT), 10)]
)
def test_the_banker_leads_on_after_a_fix_only_if_the_token_lands(fix, ends):
    game = play(new_game(cards="paper"), Roll((1, 2), "banker"), fix)
    assert (play(game, EnterCard("nothing")) if game.turn == HAT else game).at[HAT] == ends


def test_moving_the_token_by_a_fix_calls_off_the_pick():
    assert play(new_game(), Roll((1, 2), "bus"), MoveToken(HAT, 20)).turn == CAR


def test_the_bus_shows_each_stop_and_ok_takes_the_best():
    table = seat(at=1, cars=[6])
    roll(table, 3, 5, "bus")
    assert table.unit.lines()[1:4] == ["8 Connecticut buy $120", "3 Income Tax pay $200", "5 Oriental Ave pay $6"]
    table.press("ok")
    assert "Move Hat to Connecticut" in told(table)


def test_the_rent_that_the_bus_shows_is_the_rent_that_is_asked():
    table = seat(at=10, cars=[12])
    roll(table, 2, 6, "bus")
    assert "2 Electric Co. pay $32" in table.prose
    table.tap("Electric Company")
    assert engine.prompt(state(table)).amount == 32


def test_the_bus_gives_no_rent_away_that_has_to_be_claimed():
    table = seat(at=1, cars=[6], rent="claim")
    roll(table, 3, 5, "bus")
    assert "5 Oriental Ave" in table.unit.lines()


@pytest.mark.parametrize("late", [0.003, 0.011])
def test_the_driver_waits_out_a_hold_that_has_only_just_begun(late):
    table = seat(rent="claim")
    table.unit.wait(1 + late)
    table.unit.app.panel.hold()
    table.unit.app.panel.refresh()
    roll(table, 2, 3, "1")
    assert state(table).at[HAT] == 6


def test_only_the_bus_asks_for_each_white_die_and_only_if_it_must():
    for throw, presses in {(3, 4, "banker"): 3, (3, 4, "3"): 4, (5, 5, "bus"): 8, (2, 5, "bus"): 6}.items():
        table = seat()
        table.inputs = 0
        roll(table, *throw)
        assert (table.inputs, sorted(state(table).dice[:2])) == (presses, list(throw[:2]))


def test_after_three_alike_a_deed_is_tapped_and_other_cards_open_their_pages():
    table = seat(at=5)
    roll(table, 3, 3, "3")
    for card in ("Car", "Reading Railroad"):
        table.tap(card)
        assert not table.at_prompt and state(table).at[HAT] == 5
        table.go_home()
    table.tap("Baltic Avenue")
    assert (state(table).at[HAT], state(table).cash[HAT], table.screen_id) == (3, 2700, "prompt:buy")


def test_a_pick_outlasts_a_restart_and_can_be_undone():
    table = seat()
    roll(table, 1, 1, "1")
    table.restart()
    pick(table, 30)
    assert "Put Hat in Jail" in told(table)
    table.read_on()
    table.press("back")
    assert "Hat picked a space" in table.prose
    table.choose("undo", "done")
    assert table.screen_id == "prompt:pick"


def test_each_of_the_bankers_rents_is_told_with_its_own_deed():
    table = seat(cars=BOARD.deeds, rent="auto")
    roll(table, 1, 2, "banker")
    assert told(table).startswith(
        "Hat: 3 Speed Die: Banker Move to Baltic Ave Hat paid Car $8 for Baltic Ave Follow the banker!"
        " Move to Reading RR Hat paid Car $200 for Reading RR"
    )
    table.read_on()


def test_passing_go_with_both_moves_shows_both_salaries():
    table = seat(at=38, cars=BOARD.deeds[1:], rent="auto")
    roll(table, 2, 3, "banker")
    assert "GO +$400" in told(table)
    table.read_on()


def test_a_number_counts_in_the_spaces_to_move():
    table = seat()
    roll(table, 2, 4, "3")
    assert (table.widget.lead[0].count, table.widget.lead[0].text) == (9, "Hat: 9")


def test_who_has_passed_go_can_be_fixed():
    table = seat(lapped=())
    assert table.selection == "Roll"
    fix_moves.fix(table, "fix-laps", "Hat")
    assert table.selection == "Roll 3 dice"
    fix_moves.fix(table, "fix-laps", "Hat")
    assert state(table).lapped == []
    with pytest.raises(NotOffered, match="No house rule asks"):
        fix_moves.fix(seat(speed_die="off"), "fix-laps")


@pytest.mark.parametrize(
    ("options", "is_asked"),
    [({}, True), ({"speed_die": "off"}, False), ({"speed_die": "off", "first_lap": "wait"}, True)],
)
def test_a_paper_game_asks_who_has_passed_go_if_that_matters(options, is_asked):
    table = seat(lapped=(), **options)
    table.menu("take-over")
    while table.screen_id != "paper:check":
        if table.screen_id == "paper:fix-laps":
            table.tap("Car")
            table.select("next")
        table.confirm()
    assert state(table).lapped == [CAR] * is_asked
    assert ("Passed GO: Car" in told(table)) == is_asked


def test_help_knows_the_bus():
    table = seat()
    roll(table, 1, 2, "bus")
    table.menu("help")
    assert "one white die, the other, or both" in told(table)


def test_help_that_is_too_long_for_a_page_begins_under_its_heading():
    table = seat()
    table.menu("help")
    assert table.prose.startswith("The rule Only white doubles roll again.")
    table.press("ok")
    assert "or else the next rent." in table.prose


def test_the_page_marks_the_stops_of_the_bus():
    view = board_of(play(new_game(), Roll((1, 2), "bus")))
    assert [space.note for space in view.spaces[1:5]] == ["Bus: 1", "Bus: 2", "Bus: 3", "$200"]
    assert view.note.endswith("Speed Die: Hat")


def test_the_report_charts_it_apart_from_the_white_dice():
    table = seat()
    roll(table, 4, 4, "2")
    roll(table, 4, 6, "banker")
    game = saves.SavedGame(table.unit, table.unit.app.session)
    story = timeline.read(game)
    totals, third = dice.luck(game, story).tallies
    assert [bar.label for bar in totals.bars if bar.seen] == ["8", "10"]
    assert [(bar.label, bar.seen, round(3 * bar.expected)) for bar in third.bars] == [
        ("1", 0, 1),
        ("2", 1, 1),
        ("3", 0, 1),
        ("Bus", 0, 1),
        ("Banker", 1, 2),
    ]
    assert {entry.cause for entry in ledger.draw_up(game, story).entries} == {"start"}


def test_a_game_without_it_loads_none_of_it():
    table = seat(speed_die="off")
    moves.roll(table, 1, 2)
    assert [name for name in table.unit.module("sys").modules if name.endswith(("speed_die", "destinations"))] == []


@pytest.mark.parametrize("owner", [BANK, CAR])
def test_nothing_is_clipped_on_a_board_with_the_longest_names_and_sums(owner):
    spaces = [[f"{index:W>13}"] * 2 + [HIGHEST_SUM, [HIGHEST_SUM] * 6, 1, 1] for index in range(40)]
    saved = {"title": "Ours", "currency": "WWW", "salary": HIGHEST_SUM, "fine": 1, "start_cash": 9000, "spaces": spaces}
    options = {"speed_die": "on", "dice": "real"}
    game, events = games.new_game(Board(games.own_edition("ours", saved)), ["M" * 12, "Car"], options, 1, HAT)
    game.lapped, game.at[HAT] = [HAT], 9
    for deed in game.board.deeds:
        game.owner[deed] = owner
    unit = Unit()
    unit.module("banker.session").save_new_game(game, events)
    unit.power_on()
    table = Table(unit, Referee(unit))
    table.watch()
    roll(table, 3, 6, "bus")
    moves.undo(table)
    roll(table, 3, 3, "3")
    table.choose("anywhere")
    for _ in table.ids:
        table.press("right")
    assert state(table).cash == [10000, 10000] and len(table.ids) == 39


@pytest.mark.parametrize("seed", range(2))
def test_bots_play_a_whole_game_with_it(seed, rolls=40):
    random = Random(seed)
    mixed = {option.name: random.choice(option.values) for option in new_game().game.options if random.random() < 0.3}
    mixed.update(speed_die="on", dice=("unit", "real")[seed % 2], head_start=[], ending="last-standing")
    table = seat(lapped=(HAT, CAR), seed=seed, **mixed)
    ClassicBot(table, seed, restless=0.05).play(most_rolls=rolls)
    assert state(table).winners and table.watch.seen[ThrewSpeedDie] > table.watch.seen[BankerLed] > 0
