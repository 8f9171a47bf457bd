"""The phone's pictures, moments, tunes and wake lock, each on its own."""

import re
from pathlib import Path

import pytest
from PIL import Image

from banker.ui import moments, sounds
from banker_tools import art
from banker_tools.phone import icons
from host_sim.games import junior

STAGE = """async () => {
    const { picture } = await import("./show/pictures.js");
    const stage = document.body.appendChild(document.createElement("div"));
    stage.id = "stage";
    stage.append(picture("die-3"), picture("hat"), "Hat pays $50");
    window.celebrate = (await import("./show/moments.js")).celebrate;
}"""
WAKE_LOCK = """() => {
    window.locks = [];
    navigator.wakeLock.request = async () => {
        if (window.refuses || document.hidden) throw new DOMException("", "NotAllowedError");
        locks.push({ released: false, async release() { this.released = true; } });
        return locks.at(-1);
    };
    window.hide = (hidden) => {
        Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
        if (hidden) for (const lock of locks) lock.release();
        document.dispatchEvent(new Event("visibilitychange"));
    };
}"""


@pytest.fixture
def bare(phone, serve, site_files):
    """A page beside the site's modules, with no unit to start."""
    page = phone.new_page()
    page.goto(serve(site_files | {"index.html": b'<!doctype html><link rel="icon" href="data:,"><body>'}))
    return page


def test_each_of_the_handhelds_pictures_has_a_drawing_that_fills_its_square(bare):
    ids = list(art.read(art.SOURCE.read_text(encoding="utf-8")))
    boxes = bare.evaluate(
        """async (ids) => {
            const { picture } = await import("./show/pictures.js");
            return ids.map((id) => {
                const box = picture(id) && document.body.appendChild(picture(id)).getBBox();
                return box && [box.x, box.y, box.x + box.width, box.y + box.height];
            });
        }""",
        [*ids, "unknown", "constructor", ""],
    )
    assert boxes[len(ids) :] == [None] * 3
    for id, box in zip(ids, boxes, strict=False):
        assert box, f"{id} has no drawing"
        assert max(box[2] - box[0], box[3] - box[1]) >= 34, id
        assert min(box) >= -1, id
        assert max(box) <= 48, id


def test_the_simulators_junior_board_has_the_same_drawings(bare):
    sheet = (Path(junior.__file__).parent / "static" / "icons.svg").read_text(encoding="utf-8")
    copies = dict(re.findall(r'<symbol id="([^"]+)"[^>]*>(.*)</symbol>', sheet))
    drawings = bare.evaluate('async () => Object.fromEntries((await import("./show/drawings.js")).DRAWINGS)')
    assert copies["go"]
    assert copies == {id: drawings[id] for id in copies}, "run host_sim/games/junior/make_icons.mjs with node"


def test_each_moment_is_short_takes_no_touch_and_leaves_no_trace(bare):
    bare.evaluate(STAGE)
    for moment in moments.MOMENTS[1:]:
        found = bare.evaluate(
            """async (moment) => {
                const [before, box] = [stage.innerHTML, stage.getBoundingClientRect()];
                celebrate(moment, stage);
                const animations = document.getAnimations();
                const ms = Math.max(...animations.map((each) => each.effect.getComputedTiming().endTime));
                const isInTheWay = Boolean(document.elementFromPoint(box.right - 9, box.top + 9).closest(".specks"));
                for (const each of animations) each.finish();
                await new Promise((resolve) => setTimeout(resolve));
                return [animations.length, ms, isInTheWay, stage.innerHTML === before];
            }""",
            moment,
        )
        count, ms, is_in_the_way, is_as_before = found
        assert count == 1 if moment == "roll" else count > 2, moment
        assert ms < 2000
        assert not is_in_the_way
        assert is_as_before


@pytest.mark.parametrize(("moment", "motion"), [("", "no-preference"), ("win", "reduce")])
def test_nothing_moves_without_a_moment_or_against_a_wish(bare, moment, motion):
    bare.emulate_media(reduced_motion=motion)
    bare.evaluate(STAGE)
    assert bare.evaluate("(moment) => (celebrate(moment, stage), document.getAnimations().length)", moment) == 0


def test_a_tune_keeps_its_notes_and_rests_and_waits_for_a_touch(bare):
    bare.evaluate(
        """async () => {
            window.playTune = (await import("./show/tunes.js")).playTune;
            window.notes = [];
            const start = OscillatorNode.prototype.start;
            OscillatorNode.prototype.start = function (at) {
                notes.push([this.frequency.value, at]);
                start.call(this, at);
            };
        }"""
    )
    play = "(tune) => (playTune(tune), notes.map(([hertz, at]) => [hertz, Math.round((at - notes[0][1]) * 1000)]))"
    tune = [list(note) for note in sounds.REFUSED]
    assert bare.evaluate(play, tune) == []
    bare.touchscreen.tap(50, 50)
    assert bare.evaluate(play, tune) == [[330, 0], [262, 130]]


def test_the_screen_stays_awake_in_a_game_and_again_after_the_tab_returns(bare):
    bare.evaluate(WAKE_LOCK)
    bare.evaluate("async () => void (window.keepAwake = (await import('./device/awake.js')).keepAwake)")

    def held_after(script):
        bare.evaluate(script)
        return bare.evaluate("locks.filter((lock) => !lock.released).length")

    assert held_after("window.refuses = true; keepAwake(true)") == 0
    assert held_after("window.refuses = false; keepAwake(true); keepAwake(true)") == 1
    assert held_after("hide(true)") == 0
    assert held_after("hide(false)") == 1
    assert held_after("keepAwake(false)") == 0
    assert held_after("hide(true); hide(false)") == 0
    assert held_after("keepAwake(true); keepAwake(false)") == 0


@pytest.mark.parametrize(("name", "side", "scale"), icons.ICONS)
def test_an_icon_has_its_size_and_no_clear_corner_where_the_phone_cuts_its_own(site_folder, name, side, scale):
    with Image.open(site_folder / "icons" / name) as icon:
        assert icon.size == (side, side)
        assert icon.convert("RGBA").getpixel((0, 0))[3] == (255 if scale else 0)
