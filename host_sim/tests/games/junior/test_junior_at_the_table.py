"""Junior as a child meets it: pictures, coins and one press. The referee checks after every input."""

import pytest
from pypdf import PdfReader

from banker_tools.cli import main
from host_sim.driver import fix_moves, moves
from host_sim.driver.referee import Referee
from host_sim.driver.seating import sit_down
from host_sim.driver.table import NotOffered, Table
from host_sim.games.junior.bot import JuniorBot
from host_sim.games.junior.gestures import roll
from host_sim.unit import Unit
from host_sim.web import demo

CAR, BOAT, CAT, DOG = range(4)
TOKENS = ["Car", "Boat", "Cat", "Dog"]


def seat(deeds=(), cash=(), at=(), top=(), players=3, computer=(), names=(), seed=1, **options):
    """With their own die. `deeds` go by space, and `top` are the first cards of the deck."""

    def arrange(game):
        for field, values in ((game.owner, deeds), (game.cash, cash), (game.at, at)):
            for index, value in dict(values).items():
                field[index] = value
        first = [game.board.parts["chance"].index(card) for card in top]
        game.chance = first + [card for card in game.chance if card not in first]

    choices = {"computer": computer, "pieces": dict(zip(names, TOKENS, strict=False))}
    options = {"dice": "real", **options}
    return sit_down("junior", names or TOKENS[:players], options, seed, choices=choices, arrange=arrange)


def state(table):
    return table.unit.app.session.state


def pictures(table):
    """Row by row, with each heap of coins as its count."""
    rows, last_x = [], 999
    for cell in table.unit.pictures():
        if cell.x < last_x:
            rows.append([])
        last_x = cell.x
        if cell.text != "penny":
            rows[-1].append(cell.text)
        elif rows[-1] and isinstance(rows[-1][-1], int):
            rows[-1][-1] += 1
        else:
            rows[-1].append(1)
    return rows


def test_a_purchase_is_told_in_pictures_above_the_next_players_coins():
    table = seat(at={CAR: 10})
    roll(table, 4)
    assert pictures(table) == [["car", "die-4", "movie"], [3, "arrow", "bank", "flag"], ["boat", 18]]
    assert "Car pays 3, marks it" in table.prose and table.offered == "roll"


@pytest.mark.parametrize("names", [(), ("Grandma", "Grandpa", "Zoë")])
def test_a_double_rent_after_go_still_leaves_the_next_roll_on_show(names):
    table = seat(deeds={4: CAT, 5: CAT, 22: CAT, 23: CAT}, at={CAR: 23, BOAT: 20}, names=names)
    roll(table, 5)
    assert pictures(table)[:2] == [["car", "die-5", "go", 2, "candy"], ["car", 2, "arrow", "cat"]]
    roll(table, 3)
    assert pictures(table)[1] == ["boat", 10, "arrow", "cat"] and table.offered == "roll"


@pytest.mark.parametrize(("coins", "shown"), [(0, []), (24, [24]), (37, ["ten", "ten", "ten", 7]), (999, [])])
def test_a_purse_too_full_to_count_is_shown_in_tens_and_then_as_a_number(coins, shown):
    table = seat(cash={CAR: coins})
    assert pictures(table)[-1] == ["car", *shown] and table.banner_cash == coins


def test_only_the_card_of_whoever_is_to_play_rolls():
    table = seat(dice="unit")
    table.tap("Boat")
    assert table.screen_id == "players" and "trade" not in table.ids and not state(table).dice
    table.go_home()
    table.tap("Car")
    assert state(table).at[CAR] == state(table).dice[0]


def test_a_gift_offers_the_best_place_first_and_a_places_card_picks_another():
    table = seat(top=["gift-orange-green"], deeds={20: CAR})
    roll(table, 3)
    assert table.offered == "deed:19" and pictures(table)[1] == ["gift", "bowling", "flag"]
    table.tap("Swimming Pool")
    assert state(table).deeds(CAR) == [11, 20]


def test_ok_alone_never_flies_to_a_place_that_would_end_the_game():
    table = seat(top=["token-boat", "get-2"], cash={BOAT: 2})
    roll(table, 3)
    table.choose("read", "read")
    table.read_on()
    table.select("deed:23")
    assert "sad" in pictures(table)[-2]
    table.choose(table.ids[0])
    assert not state(table).winners and len(state(table).deeds(BOAT)) == 1


@pytest.mark.parametrize(("coins", "card", "fine"), [(0, "sad", "sad"), (1, "sad", "bank"), (2, "bank", "bank")])
def test_a_fee_that_cannot_be_paid_shows_a_sad_face_first(coins, card, fine):
    table = seat(top=["pay-2"], cash={CAR: coins})
    roll(table, 3)
    assert pictures(table)[-2] == ["car", 2, "arrow", card]
    table = seat(cash={CAR: coins})
    fix_moves.fix(table, "fix-jail", "Car")
    table.read_on()
    assert pictures(table)[-2] == ["jail", 1, "arrow", fine]


def test_every_card_has_pictures_of_its_own_and_fits_beside_the_longest_names():
    names, seen = [letter * 12 for letter in "WMAB"], set()
    for card in state(seat()).board.parts["chance"]:
        table = seat(top=[card], names=names)
        roll(table, 3)
        table.read_on()
        seen.add((card.startswith("gift") and card, str(pictures(table)[-2])))
        table.confirm()
        table.read_on()
    assert len(seen) == 20


def test_set_up_seats_at_most_four_and_asks_for_the_youngest():
    unit = Unit(seed=1)
    unit.power_on()
    table = Table(unit, Referee(unit))
    table.choose("new-game", "edition:junior")
    assert (table.widget.high, table.widget.why(1)) == (4, "2 to 4 can play.")
    table.enter(2)
    table.choose("Dog", "Boat", "unit", "start")
    assert "The youngest" in table.prose
    table.choose("Boat")
    assert table.player == "Boat" and state(table).cash == [20, 20]


def test_an_undo_and_the_board_list_speak_of_markers():
    table = seat()
    roll(table, 1)
    table.menu("board-list")
    assert "Car marks Burger Joint" in fix_moves.read_out(table)
    table.go_home()
    table.press("back")
    table.choose("undo")
    assert "No marker on Burger Joint" in fix_moves.read_out(table)


@pytest.mark.parametrize("dice", ["real", "unit"])
def test_a_price_corrected_as_it_is_paid_keeps_the_roll_and_the_next_game_has_it(dice):
    table = seat(dice=dice)
    if dice == "unit":
        roll(table)
        number = state(table).dice[0]
        moves.undo(table)
        fix_moves.fix(table, "fix-token", "Car", f"deed:{10 - number}")
    roll(table, 4 if dice == "real" else None)
    bought = state(table).at[CAR]
    table.restart()
    moves.answer(table, "correct:price")
    table.enter(6)
    table.choose("yes")
    assert (state(table).cash[CAR], state(table).deeds(CAR), table.ids) == (12, [bought], ["roll"])
    table.menu("new-game", "edition:junior", "next", *TOKENS, "unit", "start", "Car")
    assert [state(table).board.spaces[deed].price for deed in (bought, bought + 1)] == [6, 6]


def test_an_undone_price_stays_undone():
    table = seat()
    table.menu("numbers", "number:price:23")
    table.enter(7)
    table.choose("no")
    table.go_home()
    moves.undo(table)
    assert state(table).board.spaces[23].price == 5 and not table.unit.app.panel.settings.get("numbers-junior")


def owing_seven_of_ten():
    table = seat(deeds={1: CAR, 13: CAR, 22: BOAT, 23: BOAT}, cash={CAR: 4}, at={CAR: 20}, advanced="on")
    roll(table, 2)
    moves.answer(table, "deed:13")
    table.read_on()
    assert pictures(table)[-3] == ["sad", 7, "arrow", "boat"]
    return table


def test_a_place_given_towards_a_rent_still_counts_after_a_fix_or_a_correction():
    table = owing_seven_of_ten()
    fix_moves.hand_out(table, "Cat", ["Boardwalk"])
    assert state(table).cash[:2] == [2, 20]
    table = owing_seven_of_ten()
    table.menu("numbers", "number:price:22")
    table.enter(3)
    table.choose("no")
    assert state(table).cash[:2] == [1, 21]


def test_kept_cards_and_a_late_player_can_be_fixed():
    table = seat()
    fix_moves.fix(table, "fix-cards", "jail-free", "Boat")
    fix_moves.fix(table, "fix-cards", "token-car")
    fix_moves.fix(table, "join", "Dog")
    assert state(table).kept == {"jail-free": BOAT, "token-car": CAR} and state(table).cash[DOG] == 16
    table.read_on()
    assert table.screen_id == "prompt:pick"
    with pytest.raises(NotOffered, match="No room"):
        fix_moves.fix(table, "join")


def test_a_game_begun_on_paper_is_copied_in():
    table = seat(players=2)
    table.menu("take-over")
    table.tap("Museum")
    table.enter(7)
    while table.screen_id != "paper:fix-cards":
        table.confirm()
    table.choose("token-boat", "done")
    table.select("next")
    while not table.at_prompt:
        table.press("ok")
    assert (state(table).cash, state(table).deeds(CAR), state(table).kept) == ([7, 20], [7], {"token-boat": BOAT})


def test_a_child_who_does_the_sum_is_asked_before_the_coins_are_shown():
    table = seat(at={CAR: 10})
    table.menu("sums", "party:0", "level:2")
    table.go_home()
    roll(table, 4)
    assert "18 - 3" in table.prose
    table.choose("15", "done")
    assert pictures(table)[0] == ["car", "die-4", "movie"]


def test_time_ends_the_game_with_the_round():
    table = seat(players=2, ending="timer", minutes=10)
    table.unit.app.session.count_time(600_000)
    roll(table, 6)
    assert not state(table).winners
    roll(table, 1)
    assert state(table).winners == [CAR]


@pytest.mark.parametrize(("level", "place", "why"), [(1, 10, "nearest"), (2, 19, "full set"), (3, 19, "full set")])
def test_the_computer_shows_where_it_will_go_and_says_why(level, place, why):
    table = seat(top=["gift-orange-green"], deeds={20: CAR}, computer=[level, 0, 0])
    roll(table, 3)
    assert pictures(table)[1] == ["gift", "skate" if place == 10 else "bowling", "flag"]
    table.choose("go-on")
    while "Why?" not in table.unit.lines()[0]:
        table.press("right")
    assert state(table).at[CAR] == place and why in table.prose


@pytest.mark.parametrize(
    ("level", "coins", "free", "place", "why"),
    [(1, 2, (1, 7), 7, "near"), (1, 0, (1, 7), 1, "buy"), (3, 0, (7, 8), 7, "best")],
)
def test_the_computers_reason_is_true_when_a_place_is_too_dear(level, coins, free, place, why):
    taken = {deed: BOAT for deed in range(24) if deed % 3 and deed not in free}
    table = seat(deeds=taken, cash={CAR: coins}, at={CAR: 6}, computer=[level, 0, 0])
    fix_moves.fix(table, "fix-cards", "token-car")
    table.read_on()
    table.choose("go-on")
    assert (state(table).at[CAR], table.unit.app.session.events[-1].why) == (place, why)


def test_a_step_of_the_computers_is_still_its_own_after_a_price_is_corrected():
    table = seat(dice="unit", computer=[0, 2, 0])
    roll(table)
    while state(table).turn != BOAT:
        table.confirm()
    moves.answer(table, "go-on")
    bought = state(table).deeds(BOAT)[0]
    table.menu("numbers", f"number:price:{bought}")
    table.enter(6)
    table.choose("no")
    assert state(table).cash[BOAT] == 12
    table.press("back")
    assert "2 steps" in table.prose and "A number changed" in table.prose


def test_a_whole_game(seed=1, restless=0.1, **more):
    table = seat(seed=seed, **{"cash": dict.fromkeys(range(2), 9), "advanced": "on", "dice": "unit", **more})
    bot = JuniorBot(table, seed, restless)
    bot.play(most_rolls=200)
    assert state(table).winners and table.watch.seen["buy"]
    game = table.unit.app.session
    while game.journal.undoable():
        game.undo()
    assert state(table).round == 0


def test_the_pages_demo_opens_on_the_roll_before_a_double_rent():
    unit = Unit()
    demo.start(unit, demo.scenes()["junior"])
    unit.press("ok")
    assert any("set" in getattr(event, "basis", ()) for event in unit.app.session.events)


def test_the_printed_cards_are_four_players_and_sixteen_places(tmp_path):
    assert main(["cards", "--edition", "junior", "-o", str(tmp_path / "cards.pdf")]) == 0
    text = " ".join(" ".join(page.extract_text().split()) for page in PdfReader(tmp_path / "cards.pdf").pages)
    assert text.count("sticker here") == 20 and "Boardwalk Price 5 Rent 5 With both 10" in text
