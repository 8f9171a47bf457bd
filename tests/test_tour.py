"""The short tour, on both builds. `banker bench --only tour` takes the whole one."""

from dataclasses import replace
from functools import cache

import pytest

pytest.importorskip("littlefs")
pytest.importorskip("mpy_cross")

from banker_tools import builds
from banker_tools.bench.tour import itinerary
from banker_tools.bench.tour.timing import replay
from host_sim.games import KITS

MOST_KB = 120
LANGUAGES = {"two-games": "de", "four-games": "en"}


@cache
def short_tour(folder):
    return itinerary.record(folder, itinerary.SHORT, LANGUAGES[folder])


def opening(tour, last_scene):
    """CI has no time for all of every tour."""
    end = 1 + max(number for number, place in enumerate(tour.places) if place.startswith(last_scene))
    return replace(tour, inputs=tour.inputs[:end], places=tour.places[:end], games={})


@pytest.mark.parametrize(("folder", "last_scene"), [("two-games", None), ("four-games", "game 4: go back")])
def test_the_image_takes_the_tour_and_never_keeps_the_table_waiting(image, folder, last_scene):
    """Every game in German, and the heaviest trade in English."""
    outcome = replay(opening(short_tour(folder), last_scene) if last_scene else short_tour(folder), image)
    assert not outcome.restart
    assert [moment for moment in outcome.moments if moment.wait_ms > 250 or not 30 < moment.heap_kb <= MOST_KB] == []


def test_the_files_on_a_stock_micropython_take_the_tour(emulator):
    """The two heaviest games alone and with no side trips, since this build takes two seconds over each input."""
    tour = itinerary.record("four-games", itinerary.SHORTEST)
    assert not replay(opening(tour, "game 1: switch"), builds.files()).restart


def test_a_unit_that_runs_out_of_memory_is_caught_restarting(image):
    restart = replay(short_tour("four-games"), image, held_back_kb=90).restart
    assert "MemoryError" in restart and "game 4" in restart


def test_the_tour_does_what_it_says():
    tour = short_tour("four-games")
    assert {sight.game for sight in tour.sights} >= {kit.box.id for kit in KITS}
    assert {"menu", "dialog", "amount", "agreement", "chart"} <= {sight.kind for sight in tour.sights}
    assert tour.most_traded >= 4 and tour.most_steps_back > itinerary.TURNS_BACK
    assert any(state["winners"] for _, state in tour.games.values())


@pytest.mark.parametrize("folder", itinerary.FOLDERS)
def test_the_tour_plays_the_speed_die(folder):
    sights = short_tour(folder).sights
    assert {"speed-die", "white-dice", "anywhere", "fix-laps"} <= {sight.id for sight in sights}
    assert len([sight for sight in sights if (sight.game, sight.id) == ("classic", "prompt:pick")]) == 2
