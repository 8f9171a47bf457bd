"""What the page is given to draw, and what its actions do to the unit."""

import base64

import pytest

from banker import games
from banker.games import new_game
from banker.games.gamer.rules.notes import BossFight
from banker.rules.board import Board
from host_sim import tray
from host_sim.driver import moves
from host_sim.driver.table import Table
from host_sim.unit import Unit
from host_sim.web.board_view import board_of
from host_sim.web.live_unit import BadAction, LiveUnit


@pytest.fixture
def unit():
    unit = Unit(seed=1)
    tray.learn_cards(unit)
    return unit


@pytest.fixture
def at_a_rent(unit):
    live = LiveUnit(unit)
    live.act("demo", "")
    live.act("hold", "ok")
    live.act("release", "ok")
    live.advance(2)
    return live


def test_the_board_shows_owners_buildings_mortgages_and_tokens():
    state, _ = new_game(Board(games.edition("classic-uk")), ["Car", "Cat", "Dog"], {}, seed=1, first=0)
    state.owner[1] = state.owner[3] = 1
    state.owner[5] = 0
    state.houses[1], state.houses[3] = 4, 5
    state.mortgaged, state.out = [5], [2]
    state.at[1], state.jailed[1] = 10, 0
    view = board_of(state)
    assert view.spaces[1].facts == ["Old Kent Road", "£60", "owned by Cat", "4 houses"]
    assert (view.spaces[1].buildings, view.spaces[3].buildings) == (["house"] * 4, ["hotel"])
    assert [(index, space.owner) for index, space in enumerate(view.spaces) if space.mortgaged] == [(5, 0)]
    standing = [(at, token.initials, token.jailed) for at, space in enumerate(view.spaces) for token in space.tokens]
    assert standing == [(0, "Car", False), (10, "Cat", True)]
    assert [player.status for player in view.players] == ["to play", "in jail", "out"]


def test_the_page_gets_the_displays_pixels_and_the_card_that_is_asked_for(unit, at_a_rent):
    parts = at_a_rent.parts()
    assert base64.b64decode(parts["screen"]["pixels"]) == unit.pixels() != bytes(1024)
    [wanted] = [card for card in parts["tray"] if card["uid"] == parts["reader"]["wanted"]]
    assert wanted["space"] == unit.app.session.state.tasks[-1].space


@pytest.mark.parametrize("action", ["tap", "place"])
def test_the_card_pays_once_and_is_heard(unit, at_a_rent, action):
    before, uid = unit.app.session.state, at_a_rent.parts()["reader"]["wanted"]
    rent = before.tasks[-1]
    at_a_rent.act(action, uid)
    tones = [tone for _ in range(40) for tone in at_a_rent.advance(0.25)]
    parts = at_a_rent.parts()
    assert parts["board"]["players"][rent.player]["cash"] == f"${before.cash[rent.player] - rent.amount}"
    assert parts["reader"]["lying"] == ([uid] if action == "place" else [])
    assert tones and not unit.sounds


def test_a_fourth_card_does_not_fit_until_one_is_lifted(at_a_rent):
    uids = [card["uid"] for card in at_a_rent.parts()["tray"][:4]]
    for uid in uids[:3]:
        at_a_rent.act("place", uid)
    with pytest.raises(BadAction, match="room for 3 cards"):
        at_a_rent.act("place", uids[3])
    at_a_rent.act("lift", uids[0])
    at_a_rent.act("place", uids[3])
    assert at_a_rent.parts()["reader"]["lying"] == uids[1:]


def test_switching_off_darkens_the_screen_but_leaves_the_board(at_a_rent):
    before = at_a_rent.parts()
    at_a_rent.act("power", "off")
    off = at_a_rent.parts()
    assert (off["screen"]["light"], off["screen"]["lines"], off["reader"]["wanted"]) == (0, [], None)
    assert off["board"] == before["board"]
    at_a_rent.act("power", "on")
    assert at_a_rent.parts()["reader"] == before["reader"]


def test_a_named_players_deeds_balance_and_token_have_the_same_initials():
    choices = {"pieces": {"Ann": "Hat", "Hal": "Car"}}
    classic, _ = new_game(Board(games.edition("classic-us")), ["Ann", "Hal", "Cat"], {}, 1, choices=choices)
    gamer = gamer_game([["mario"], ["peach"], ["yoshi"]])
    for state, initials in ((classic, ["H", "Car", "Cat"]), (gamer, ["M", "P", "Y"])):
        view = board_of(state)
        assert [player.initials for player in view.players] == initials
        assert [token.initials for player in view.players for token in player.tokens] == initials
        assert [token.initials for token in view.spaces[0].tokens] == initials


def gamer_game(teams, options=None, **choices):
    names = [f"Player {seat + 1}" for seat in range(len(teams))]
    board = Board(games.edition("gamer-mario"))
    return new_game(board, names, options or {}, seed=1, first=0, choices={"teams": teams, **choices})[0]


def test_gamer_for_two_shows_four_characters_coins_points_and_the_corrected_board():
    state = gamer_game([["mario", "yoshi"], ["guest-1", "guest-2"]], numbers={"side:0": 1, "price:brown": 2})
    state.at[1], state.jailed[1], state.face_down = 8, 0, [2]
    state.dropped[12], state.owner[31], state.won[1] = 3, 1, ["larry"]
    view = board_of(state)
    assert [space.icon for space in view.spaces[:9]] == ["go", "", "star", "", "block", "", "pipe", "", "jail"]
    assert view.spaces[1].facts == ["Acorn Plains", "2 coins", "10 points"]
    assert [(at, space.coins) for at, space in enumerate(view.spaces) if space.coins] == [(12, 3)]
    assert [(token.initials, token.face_down) for token in view.spaces[0].tokens] == [
        ("M", False),
        ("GA", True),
        ("GB", False),
    ]
    assert view.spaces[8].facts[-1] == "Yoshi is in jail"
    scores = [(player.status, player.cash, player.points, player.trophies) for player in view.players]
    assert scores == [("to play", "20", 40, []), ("", "20", 40 + 50 + 20, ["Larry"])]
    assert view.card_seats == {"Mario": 0, "Yoshi": 0, "Guest A": 1, "Guest B": 1}


def test_in_party_mode_a_shared_card_belongs_to_whoever_has_it_on_the_board():
    state = gamer_game([["mario", "toad", "boo"], ["peach", "toad"]], {"party": "yes"})
    state.characters[1] = "toad"
    view = board_of(state)
    assert [token.name for token in view.spaces[0].tokens] == ["Mario", "Toad"]
    assert view.card_seats == {"Mario": 0, "Boo": 0, "Toad": 1, "Peach": 1}


def test_the_boss_being_fought_is_marked_with_his_stakes_under_the_name_in_the_box():
    state = gamer_game([["mario"], ["peach"], ["yoshi"]], box=2, bosses=["bowser"])
    assert not board_of(state).extras["bosses"][0].fighting
    state.pot = 4
    state.tasks.append(BossFight(0, "bowser", [0, 1, 2]))
    [boss] = board_of(state).extras["bosses"]
    assert (boss.name, boss.terms, boss.fighting, boss.stakes) == ("Bowser Jr.", "Pay 1, roll 6", True, 4)


def test_the_board_and_the_tray_follow_the_edition_being_set_up(unit):
    unit.power_on()
    live, table = LiveUnit(unit), Table(unit)
    table.choose("New game", "Gamer")
    parts = live.parts()
    assert (len(parts["board"]["spaces"]), parts["board"]["players"]) == (32, [])
    assert "Donkey Kong" in [card["name"] for card in parts["tray"]]
    assert tray.card_named(tray.board_in_play(unit), "Tanooki Mario").id == "player:Tanooki"
    unit.press("back")
    assert len(live.parts()["board"]["spaces"]) == 40


def test_a_balance_is_hidden_until_its_sum_is_done(seat):
    table = seat()
    table.menu("sums", "party:0", "level:2")
    table.go_home()
    live = LiveUnit(table.unit)

    def purses():
        live.advance(0.1)
        return [player["cash"] for player in live.parts()["board"]["players"]]

    moves.roll(table, 1, 2)
    assert purses() == ["$1500"] * 3
    table.choose("buy")
    assert purses() == ["?", "$1500", "$1500"]
    table.restart()
    assert purses() == ["?", "$1500", "$1500"]
    table.choose("1440", "done")
    assert purses() == ["$1440", "$1500", "$1500"]
