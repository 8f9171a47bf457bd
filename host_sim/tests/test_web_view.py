"""What the page is given to draw, and what its actions do to the unit."""

import base64

import pytest

from banker import editions
from banker.rules import games
from banker.rules.board import Board
from host_sim import tray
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
    state, _ = games.new_game(Board(editions.load("classic-uk")), ["Car", "Cat", "Dog"], {}, seed=1, first=0)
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
    assert parts["board"]["players"][rent.who]["cash"] == f"${before.cash[rent.who] - rent.amount}"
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
