"""The cards that come with the simulated unit, and the game in progress."""

import pytest

from banker import games
from banker.games.gamer.rules.notes import BossFight
from banker.rules.board import Board
from banker.rules.tasks import Bill, ToRoll
from host_sim import tray
from host_sim.unit import Unit
from host_sim.web import demo

US = Board(games.edition("classic-us"))


def known_cards(unit, edition="classic-us"):
    return unit.module("banker.store.cards").Cards(edition)


@pytest.mark.parametrize("edition", [edition for edition, _ in games.TITLES])
def test_every_card_but_the_blank_comes_learnt_and_answers_to_both_its_names(edition):
    unit, board = Unit(), Board(games.edition(edition))
    assert tray.learn_cards(unit) == []
    cards = tray.cards_for(board)
    assert len(cards) == len(board.deeds) + len(board.tokens) + 1
    for card in cards:
        assert known_cards(unit, edition).card(card.uid.hex()) == (None if card is tray.BLANK else card.id)
        assert tray.card_named(board, card.name.upper()) == tray.card_named(board, card.short.lower()) == card


def test_a_card_keeps_the_uid_that_saved_folders_know():
    assert tray.card_named(US, "Baltic Avenue").uid.hex() == "0468faa8d1b4b2"


def test_what_the_user_has_taught_survives_the_next_start():
    unit = Unit()
    tray.learn_cards(unit)
    baltic, boardwalk, hat = (tray.card_named(US, name) for name in ("Baltic Ave", "Boardwalk", "Hat"))
    known_cards(unit).learn(tray.BLANK.uid.hex(), baltic.id)
    known_cards(unit).learn(hat.uid.hex(), boardwalk.id)
    tray.learn_cards(unit)
    assert tray.card_known_as(unit, US, baltic.id) == tray.BLANK
    assert tray.card_known_as(unit, US, boardwalk.id) == hat
    assert known_cards(unit).card(baltic.uid.hex()) is None


def test_the_game_in_progress_reaches_a_rent_in_one_roll_and_replaces_no_game():
    unit = Unit()
    demo.start(unit)
    unit.press("ok")
    unit.wait(2)
    rent = unit.app.session.state.tasks[-1]
    assert (type(rent), rent.why, unit.app.wanted_card()) == (Bill, "rent", f"deed:{rent.space}")

    demo.start(unit)
    assert type(unit.app.session.state.tasks[-1]) is ToRoll
    unit.power_off()
    shelf = unit.module("banker.store.shelf")
    assert sorted(shelf.open_game(slot).state["tasks"][-1][0] for slot in shelf.slots()) == ["pay", "roll"]


@pytest.mark.parametrize(("scene", "asked"), [(demo.scenes()["classic"], Bill), (demo.scenes()["gamer"], BossFight)])
def test_one_ok_rolls_in_a_game_to_try(scene, asked):
    unit = Unit()
    demo.start(unit, scene)
    assert "OK [Roll]" in unit.lines()[-1]
    unit.press("ok")
    assert type(unit.app.session.state.tasks[-1]) is asked
