"""The printable case. The solids under test are the committed STL files, put back where they lie in the unit."""

import math
from itertools import product
from pathlib import Path

import numpy as np
import pytest
import trimesh
from manifold3d import Manifold, Mesh
from PIL import Image

from hardware import layout
from hardware.case import assembly, checks, door, printing
from hardware.case.__main__ import main
from hardware.case.checks import collide
from hardware.case.design import BUTTON_TRAVEL, MARK_DEPTH, Design
from hardware.case.shapes import block, disc, grown, loft, plan, prism, union, widened
from hardware.layout import Box

CASE = Path(__file__).parent.parent / "hardware" / "case"
CAPS = [f"cap-{name}" for name in layout.BUTTON_CENTRES]
NAMES = ["front", "back", "door", *CAPS]
DESIGN = Design()


def read(name, folder=CASE):
    mesh = trimesh.load_mesh(folder / "stl" / f"{name}.stl")
    return Manifold(Mesh(np.array(mesh.vertices, np.float32), np.array(mesh.faces, np.uint32)))


def swung(solid, x, z, degrees):
    return solid.translate((-x, 0, -z)).rotate((0, degrees, 0)).translate((x, 0, z))


@pytest.fixture(scope="module")
def scripted():
    return assembly.printed(DESIGN)


@pytest.fixture(scope="module")
def parts(scripted):
    placed = {}
    for name in NAMES:
        solid = read(name).rotate((0, 180 if name == "front" else 0, 0))
        assert not solid.is_empty()
        placed[name] = solid.translate(np.subtract(scripted[name].bounding_box()[:3], solid.bounding_box()[:3]))
    return placed


def test_the_committed_files_are_what_the_script_makes(parts, scripted):
    assert {path.stem for path in (CASE / "stl").iterdir()} == set(scripted)
    for name, part in parts.items():
        difference = (part - scripted[name]).volume() + (scripted[name] - part).volume()
        assert difference < 1, f"{name} is stale: run python -m hardware.case"


@pytest.mark.parametrize("name", NAMES)
def test_each_file_is_watertight_and_prints_in_one_piece_as_it_lies(name):
    mesh = trimesh.load_mesh(CASE / "stl" / f"{name}.stl")
    assert mesh.is_watertight and mesh.is_volume
    assert mesh.bounds[0][2] == pytest.approx(0, abs=1e-4)
    solid = read(name)
    assert list(checks.printing_faults(name, solid)) == []
    assert printing.bed_area(solid) > 0.4 * solid.project().area()


def test_the_printing_check_measures_bridges_and_refuses_what_hangs():
    leg, beam = block(Box(0, 0, 2, 5, 0, 5)), block(Box(0, 0, 24, 5, 5, 6))
    assert printing.worst_span(leg + beam + leg.translate((22, 0, 0))).length == pytest.approx(20, abs=0.1)
    assert printing.worst_span(leg + beam).length == math.inf
    foot = disc((0, 0), 10)
    assert printing.worst_span(loft((foot, 0), (widened(foot, 5), 5))).length == 0
    assert printing.worst_span(loft((foot, 0), (widened(foot, 7), 5))).length == math.inf
    assert "2 pieces" in next(checks.printing_faults("legs", leg + leg.translate((9, 0, 0))))
    assert "needs support" in next(
        checks.printing_faults("front", assembly.on_bed("", read("front").rotate((180, 0, 0))))
    )


def test_nothing_collides_with_any_module_or_with_a_button_pressed(parts):
    assert list(checks.collisions(DESIGN, parts)) == []


def test_the_collision_check_notices_taller_modules(parts):
    found = list(checks.collisions(Design(socket_height=13), parts))
    assert {"front runs into OLED", "front runs into RC522", "front runs into PN532"} <= set(found)


def test_the_posts_clamp_the_board(parts):
    board = assembly.electronics(DESIGN)["board"]
    for hole in layout.MOUNTING_HOLES:
        corner = board ^ prism(disc(hole, 8), -5, 5)
        assert collide(corner.translate((0, 0, 0.1)), parts["front"])
        assert collide(corner.translate((0, 0, -0.1)), parts["back"])


def test_each_screw_bites_and_a_screwdriver_reaches_it(parts):
    screw = DESIGN.fastener
    tip = DESIGN.screw_seat + screw.length
    assert tip >= 1.5 * screw.thread
    for hole in layout.MOUNTING_HOLES:
        assert collide(prism(disc(hole, screw.thread), tip - 1, tip), parts["front"])
        assert not collide(prism(disc(hole, screw.head), -99, DESIGN.screw_seat - 0.2), parts["back"])
    assert collide(assembly.fasteners(DESIGN)["case screws"].translate((0, 0, 0.5)), parts["back"])


def test_the_board_the_caps_and_the_holder_drop_straight_in(parts):
    bought = assembly.electronics(DESIGN)
    holder = bought.pop("battery holder")
    del bought["USB plug"]
    for solid, drop in product([union(bought.values()), *(parts[name] for name in CAPS)], (1, 3, 6, 10, 15)):
        assert not collide(solid.translate((0, 0, -drop)), parts["front"])
    assert not collide(holder.translate((0, 0, -10)), parts["back"])
    assert collide(holder.translate((0, 0, 0.1)), parts["back"]), "nothing keeps it off the solder joints"


def test_the_window_shows_the_whole_picture_from_thirty_degrees_off_any_side(parts):
    lit, play = layout.OLED_PICTURE, layout.OLED_PICTURE_PLAY
    anywhere = plan(lit._replace(bottom=lit.bottom - play, top=lit.top + play))
    spread = 10 * math.tan(math.radians(30))
    for x, y in ((0, 0), (spread, 0), (-spread, 0), (0, spread), (0, -spread)):
        sight = loft((anywhere, lit.high), (anywhere.translate((x, y)), lit.high + 10))
        assert not collide(sight, union(parts.values()))


@pytest.mark.parametrize("name", CAPS)
def test_a_cap_cannot_fall_out_or_turn_and_stands_proud_when_pressed(parts, name):
    cap, front = parts[name], parts["front"]
    x, y = layout.BUTTON_CENTRES[name.removeprefix("cap-")]
    assert collide(cap.translate((0, 0, 0.6)), front)
    for degrees in (10, 90, 180):
        assert collide(cap.translate((-x, -y, 0)).rotate((0, 0, degrees)).translate((x, y, 0)), front)
    assert collide(cap.translate((0, 0, -0.1)), assembly.stems(DESIGN))
    assert cap.bounding_box()[5] - BUTTON_TRAVEL > DESIGN.face + 1.5


def test_ok_is_the_largest_cap_and_each_has_its_own_mark(parts):
    assert max(CAPS, key=lambda name: parts[name].slice(DESIGN.face).area()) == "cap-ok"
    tops = [read(name).slice(read(name).bounding_box()[5] - 0.2) for name in CAPS]
    engraved = [top.hull() - top for top in tops]
    for mark in engraved:
        assert sum((mark - other).area() < 1 for other in engraved) == 1


def test_the_tap_area_is_thin_closed_marked_and_far_from_metal(parts):
    antenna, face = plan(layout.ANTENNA), DESIGN.face
    over = parts["front"] ^ prism(antenna, 0, 99)
    assert over.bounding_box()[5] - over.bounding_box()[2] < 1.25
    assert (antenna - over.slice(face - MARK_DEPTH - 0.1)).area() < 0.01
    assert (antenna - over.slice(face - 0.1)).area() > 100
    assert face - layout.ANTENNA.high < 5
    for metal in (*assembly.fasteners(DESIGN).values(), block(DESIGN.holder)):
        assert not collide(metal, block(layout.NO_METAL))


def test_the_largest_micro_usb_plug_seats(parts):
    socket = layout.USB_SOCKET
    x, z = socket.centre[0], (socket.low + socket.high) / 2
    plug = block(Box(x - 5.5, socket.top, x + 5.5, 150, z - 4.25, z + 4.25))
    assert not collide(plug, union(parts.values()))


def test_a_finger_reaches_the_switch_and_sound_gets_out(parts):
    assert parts["front"].bounding_box()[0] - layout.SWITCH_KNOB.left >= 0.8
    holes = (plan(grown(layout.PIEZO, 2)) - parts["front"].project()).decompose()
    assert sum(hole.area() for hole in holes) > 30
    assert max(hole.area() for hole in holes) < 4


def test_the_door_cannot_come_off_with_its_screw_in(parts):
    lid, back, screw = parts["door"], parts["back"], assembly.fasteners(DESIGN)["door screw"]
    for way in product((-1, 0, 1), repeat=3):
        if any(way):
            assert collide(lid.translate(way), back + screw), way
    assert collide(swung(lid, *door.hinge(DESIGN), 1), screw)
    prised_at_the_hooks = swung(lid, DESIGN.door_screw[0], DESIGN.base, -1)
    assert collide(prised_at_the_hooks ^ block(DESIGN.bounds._replace(right=DESIGN.bay.left)), back)


def test_the_door_screw_passes_through_a_nut_that_slides_in_and_cannot_turn(parts):
    fasteners, back = assembly.fasteners(DESIGN), parts["back"]
    nut, (x, y) = fasteners["nut"], DESIGN.door_screw
    assert fasteners["door screw"].bounding_box()[5] > nut.bounding_box()[5]
    assert not collide((nut + nut.translate((-12, 0, 0))).hull(), back)
    assert collide(nut.translate((0, 0, -0.1)), back)
    assert collide(nut.translate((-x, -y, 0)).rotate((0, 0, 30)).translate((x, y, 0)), back)


def test_the_door_swings_open_and_slides_out_once_its_screw_is_out(parts):
    x, z = door.hinge(DESIGN)
    path = [swung(parts["door"], x, z, degrees) for degrees in range(0, 17, 2)]
    path += [path[-1].translate((0.2 * step, 0, -0.5 * step)) for step in range(1, 16)]
    for lid in path:
        assert not collide(lid, parts["back"] + block(DESIGN.holder))
    assert path[-1].bounding_box()[5] < DESIGN.base


def test_no_button_tips_the_unit_over(parts):
    foot = parts["back"].slice(DESIGN.base + 0.1).hull()
    for centre in layout.BUTTON_CENTRES.values():
        assert (disc(centre, 10) - foot).is_empty()


@pytest.mark.parametrize(
    "sizes",
    [
        "--wall 2 --tap-wall 1 --clearance 0.15 --screw M2.5 --button 6 --socket-height 10 --picture-shift -3"
        " --holder-width 54 --holder-length 44 --holder-height 15",
        "--wall 3.2 --tap-wall 2 --clearance 0.5 --socket-height 14 --picture-shift 3"
        " --holder-width 61 --holder-length 51 --holder-height 21",
    ],
    ids=["smallest", "largest"],
)
def test_the_ends_of_every_range_fit_and_print(sizes, tmp_path):
    assert main([*sizes.split(), "--out", str(tmp_path), "--no-pictures"]) == 0
    for name in NAMES:
        assert trimesh.load_mesh(tmp_path / "stl" / f"{name}.stl").is_volume, name
    assert read("back", tmp_path).volume() != pytest.approx(read("back").volume(), rel=0.01)


def test_the_committed_pictures_are_what_the_script_draws(tmp_path):
    assert main(["--out", str(tmp_path)]) == 0
    for name in ("assembled.png", "exploded.png", "inside.png"):
        old, new = (np.asarray(Image.open(folder / "pictures" / name), float) for folder in (CASE, tmp_path))
        assert old.shape == new.shape and np.abs(old - new).mean() < 0.1, name


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("--wall 0.4", "wall must be from 2 to 3.2 mm, not 0.4"),
        ("--clearance nan", "clearance must be from"),
        ("--screw M8", "screw must be one of M3, M2.5, not M8"),
        ("--wall 3", "give --out"),
    ],
)
def test_a_bad_size_is_refused_with_the_reason(arguments, message, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(arguments.split())
    assert message in capsys.readouterr().err


def test_nothing_is_written_when_a_part_of_the_layout_does_not_fit(monkeypatch, tmp_path, capsys):
    monkeypatch.setitem(layout.PARTS, "motor", Box(0, 0, 10, 10, 0, 5))
    assert main(["--out", str(tmp_path)]) == 1
    assert "front runs into motor" in capsys.readouterr().err
    assert list(tmp_path.iterdir()) == []
