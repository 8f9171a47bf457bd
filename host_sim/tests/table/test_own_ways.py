"""The family's own names, rules, decks and dice; bedtime; and the help that the unit gives."""

import pytest

from banker.rules.events import TimeUp
from host_sim import tray
from host_sim.driver import moves
from host_sim.driver.referee import Referee
from host_sim.driver.seating import sit_down
from host_sim.driver.table import Table
from host_sim.games.classic.bot import ClassicBot
from host_sim.games.gamer.bot import GamerBot
from host_sim.games.gamer.seating import gamer_table
from host_sim.games.gamer_base import moves as gamer_moves
from host_sim.unit import Unit


@pytest.fixture
def new():
    unit = Unit(seed=1)
    tray.learn_cards(unit)
    unit.power_on()
    return Table(unit, Referee(unit))


def state(table):
    return table.unit.app.session.state


def to_ready(table, *tokens):
    table.choose("New game", "Classic US")
    table.enter(len(tokens))
    table.choose(*tokens, "Our own dice")


def test_a_typed_name_keeps_its_token_and_card_and_is_offered_again(new):
    to_ready(new, "Hat", "Car")
    new.choose("Names", "Hat", "Type a name")
    new.spell("zox")
    new.press("back")
    new.type("ë")
    new.choose("Car", "Type a name")
    new.type("mary jo")
    new.press("back")
    new.choose("Start", "Zoë")
    assert state(new).names == ["Zoë", "Mary Jo"]
    new.tap("Car")
    assert new.banner == "Mary Jo" and "Car on GO" in new.screen
    new.restart()
    new.menu("menu:games")
    to_ready(new, "Dog", "Ship")
    new.choose("Names", "Ship", "Zoë")
    assert "Ship Zoë" in new.screen


@pytest.mark.parametrize("name", ["car", "bank"])
def test_a_name_in_use_is_refused(new, name):
    to_ready(new, "Hat", "Car")
    new.choose("Names", "Hat", "Type a name")
    new.type(name)
    assert "Name taken" in new.screen


def test_gamer_takes_own_names_too(new):
    gamer_moves.start_game(new, "gamer-mario", [["Mario"], ["Peach"], ["Yoshi"]])
    new.menu("New game", "Same as last time", "Names", "Peach", "Type a name")
    new.spell("a" * 12)
    for _ in range(3):
        new.press("left")
    new.confirm()
    new.press("back")
    new.choose("Start")
    assert state(new).names[1] == "A" + "a" * 11 and state(new).characters[1] == "peach"
    GamerBot(new, 1).play(most_rolls=30)


def test_house_rules_saved_in_one_game_are_a_preset_in_the_next(seat):
    table = seat(parking="fines", start_cash=1000)
    table.menu("House rules", "Save these rules", "Type a name")
    table.type("gran")
    table.restart()
    table.menu("menu:games")
    to_ready(table, "Hat", "Car")
    table.choose("House rules", "Preset", "Gran")
    assert "Gran" in table.screen
    table.choose("Start", "Hat")
    assert (state(table).options["parking"], state(table).cash) == ("fines", [1000, 1000])


def test_real_dice_take_about_four_presses_and_every_roll_can_be_entered(seat):
    table = seat(names=("Hat", "Car"), rent="auto")
    for first in range(1, 7):
        for second in range(1, 7):
            moves.roll(table, first, second)
            dice = state(table).dice
            assert (sum(dice), dice[0] == dice[1], min(dice) > 0, max(dice) < 7) == (
                first + second,
                first == second,
                1,
                1,
            )
            with table.uncounted():
                moves.undo(table)
    assert table.inputs / 36 < 4.1


@pytest.mark.parametrize(
    ("labels", "amounts", "at", "cash"),
    [
        (["Get money"], [45], 7, [1545, 1500, 1500]),
        (["Pay money"], [15], 7, [1485, 1500, 1500]),
        (["Repairs"], [40, 115], 7, [1500 - 4 * 40 - 115, 1500, 1500]),
        (["Pay each player"], [50], 7, [1400, 1550, 1550]),
        (["Get from each"], [10], 7, [1520, 1490, 1490]),
        (["Go to a space", "GO"], [], 0, [1700, 1500, 1500]),
        (["Back to a space", "Mediterranean"], [], 1, [1500] * 3),
        (["Back to a space", "Boardwalk"], [], 39, [1500] * 3),
        (["Back some spaces"], [4], 3, [1500] * 3),
        (["Ahead some spaces"], [3], 10, [1500] * 3),
        (["Nearest station"], [], 15, [1450, 1550, 1500]),
        (["Go to Jail"], [], 10, [1500] * 3),
        (["Nothing happens"], [], 7, [1500] * 3),
    ],
)
def test_a_paper_card_does_what_is_entered(seat, labels, amounts, at, cash):
    table = seat(cards="paper", rent="auto", deeds={0: [1, 3], 1: [15]}, houses={1: 4, 3: 5})
    moves.roll(table, 3, 4)
    assert "Take a Chance card" in table.screen
    table.restart()
    table.choose("It says", *labels)
    for amount in amounts:
        table.enter(amount)
    assert (state(table).at[0], state(table).cash) == (at, cash)


def test_a_deck_has_one_paper_jail_card(seat):
    table = seat(cards="paper")
    for _ in range(2):
        moves.roll(table, 3, 4)
        table.choose("It says")
        table.select("Jail card")
        table.press("ok")
    assert "Held already" in table.screen and state(table).jail_cards == [["chance"], [], []]


def pass_the_turn(table, seconds):
    table.unit.app.session.count_time(seconds * 1000)
    for _ in range(2):
        table.read_on()
        if table.selection == "Roll":
            moves.roll(table, 4, 6)
            return
        table.confirm()


def test_the_timer_warns_and_ends_with_the_round_in_which_it_runs_out(seat):
    table = seat(ending="timer", minutes=20, cash={1: 1600}, names=("Hat", "Car"), at={0: 0, 1: 0})
    table.unit.wait(1)  # The roll that follows must not be one that was rehearsed earlier.
    pass_the_turn(table, 300)
    pass_the_turn(table, 300)
    assert "10 min left: the last round is near" in table.prose
    table.restart()
    pass_the_turn(table, 610)
    assert "Time is up: last round" in table.prose and not state(table).winners
    pass_the_turn(table, 0)
    assert state(table).winners == [1] and state(table).tasks[-1].why == "timer"


def test_time_that_runs_out_while_the_last_player_thinks_ends_the_game(seat):
    table = seat(ending="timer", minutes=10, names=("Hat", "Car"))
    pass_the_turn(table, 500)
    moves.roll(table, 1, 2)
    table.unit.wait(110)
    table.choose("Buy")
    assert state(table).winners


def test_time_switched_off_or_dark_does_not_count(seat):
    table = seat(ending="timer", minutes=15, names=("Hat", "Car"))
    pass_the_turn(table, 0)
    table.unit.power_off()
    table.unit.wait(3600)
    table.unit.power_on()
    table.unit.wait(1000)
    table.press("left")
    table.press("menu")
    assert "10 of 15 min" in table.screen


@pytest.mark.parametrize("game", ["classic", "gamer"])
def test_bots_play_to_the_bell(game):
    options = {"ending": "timer", "minutes": 10}
    if game == "classic":
        table = sit_down("classic-uk", ["Hat", "Car", "Dog"], options | {"cards": "paper", "start_cash": 5000})
    else:
        table = gamer_table(1, 3, options)
    bot = (ClassicBot if game == "classic" else GamerBot)(table, 1)
    while not bot.is_over:
        session = table.unit.app.session
        if session.state.turn == session.state.first:  # so that the bell rings in mid-round
            session.count_time(60_000 if game == "gamer" else 9000)
        bot.step()
    assert table.watch.seen["timer"] == 1 and table.watch.seen[TimeUp]


def test_a_trade_points_out_the_set_that_it_completes(seat):
    table = seat(deeds={0: [6, 8, 1], 1: [9, 11]})
    table.menu("Trade", "Hat", "Car", "Mediterranean", "Next", "Connecticut", "Done")
    said = table.prose
    while table.selection == "Next":
        table.press("ok")
        said += " " + table.prose
    assert "Full light blue set for Hat!" in said and "set for Car" not in said


@pytest.mark.parametrize("others", [2, *range(13, 19)])
def test_the_sentence_about_a_completed_set_stays_on_one_page(seat, others):
    """The other deeds push it down the page, line by line, and over its end."""
    names = ("Wilhelminaaa", "Maximilianus")
    given = [1, 5, 11, 12, 13, 15, 16, 18, 21, 23, 25, 26, 27, 28, 31, 32, 35, 37][:others]
    table = seat(deeds={0: [6, 8, *given], 1: [9]}, names=names)
    gives = moves.Goods(names[0], 10, [moves.deed_name(table, deed) for deed in given])
    moves.propose(table, gives, moves.Goods(names[1], deeds=["Connecticut"]))
    for _ in names:
        pages = [table.prose]
        while not table.offered:
            table.press("ok")
            pages.append(table.prose)
        assert any(f"Full light blue set for {names[0]}!" in page for page in pages), pages
        table.choose("yes")


def test_any_screen_explains_itself(seat):
    table = seat(deeds={0: [1, 3]})
    table.menu("Explain")
    assert "Doubles roll again" in table.prose
    table.go_home()
    table.menu("Build")
    table.menu("Explain")
    assert "whole set" in table.prose
    table.go_home()
    table.menu("Trade", "Hat", "Car")
    table.press("menu")
    assert "Swap cash" in table.prose
    table.press("back")
    table.choose("Cash")
    table.unit.hold("menu")
    table.unit.wait(3)
    table.unit.release("menu")
    assert "Swap cash" in table.prose


@pytest.mark.parametrize("game", ["classic", "gamer"])
def test_every_prompt_and_option_has_its_sentence(game):
    table = sit_down("classic-us", ["Hat", "Car"]) if game == "classic" else gamer_table(1, 3)
    module = table.unit.module
    panel = table.unit.app.panel
    tasks = [*module("banker.ui.screens.play.prompts")._SCREENS, *panel.prompts.screens]
    ids = ["prompt:" + task.ROW[0].split("/")[0] for task in tasks]
    ids += ["option:" + option.name for option in state(table).game.options if option.name != "party"]
    shared = module("banker.ui.screens.help")._SENTENCES
    assert [id for id in ids if id not in shared and not panel.menus.help(state(table), id)] == []


def test_the_chart_draws_a_rise_for_the_one_and_a_fall_for_the_other(seat):
    table = seat(names=("Hat", "Car"))
    moves.trade(table, moves.Goods("Car", 1500), moves.Goods("Hat"))
    moves.finish(table)
    table.choose("Chart")
    for name, worth, y in (("Hat", "$3000", 12), ("Car", "$0", 50)):
        image = table.unit.image()
        assert table.unit.lines()[0] == f"{name} {worth}"
        assert image.getpixel((0, 32)) and all(image.getpixel((x, y)) for x in (125, 126))
        table.press("right")


def test_a_late_player_is_named_as_the_others_were(new):
    to_ready(new, "Hat", "Car")
    new.choose("Names", "Hat", "Type a name")
    new.type("al")
    new.press("back")
    new.choose("Start", "Al")
    new.menu("Fix", "Move a token")
    assert "Hat Al" in new.screen
    new.press("back")
    new.choose("Add a player", "Dog", "Type a name")
    new.type("al")
    assert "Name taken" in new.screen
    new.press("back")
    new.type("f")
    assert state(new).names == ["Al", "Car", "Alf"]
    new.menu("menu:games")
    to_ready(new, "Dog", "Ship")
    new.choose("Names", "Ship", "Alf")
    assert "Ship Alf" in new.screen
