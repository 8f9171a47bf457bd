"""Building the image, and what only the image does as it starts."""

import ast
import functools
import shutil
import traceback
from pathlib import Path

import pytest

pytest.importorskip("littlefs")

from serial_boards import EmulatedBoard, UnixBoard

from banker_tools import cli
from banker_tools.errors import CannotRun
from banker_tools.image import building, freezing, slimming
from banker_tools.image.chips import PICO, PICO_2
from banker_tools.usb import link, notice
from banker_tools.usb.layout import folders_of, is_of_a_game
from host_sim.device.firmware_files import package_folder, port_folder
from host_sim.driver.recording import RecordingUnit
from host_sim.emulated import uf2
from host_sim.emulated.flash_image import FLASH_OFFSET, pack, unpack
from host_sim.emulated.pico import Pico
from host_sim.flash import FolderFlash, MemoryFlash

SAMPLES = Path(__file__).parent / "samples"
BOARD = "board-koln-am-rhein"
SAVED = FolderFlash(SAMPLES / "format-1/classic-debt").files() | {BOARD: (SAMPLES / "format-1" / BOARD).read_bytes()}
RELEASED_MAIN = (SAMPLES / "first-release/main.txt").read_bytes()
INSTALLED = {"installed": b""}
RADIO_PINS = (23, 24, 25, 29)


def released_program(every=1):
    """The first release's files, by their names and sizes."""
    rows = [line.split() for line in (SAMPLES / "first-release/files.txt").read_text().splitlines()]
    return {path: b"M" * int(size) for path, size in rows[::every]} | {"main.py": RELEASED_MAIN}


@functools.cache
def resumed(sample="classic-debt"):
    unit = RecordingUnit(MemoryFlash(FolderFlash(SAMPLES / "format-1" / sample).files()))
    unit.power_on()
    return unit.inputs[0]


def run_until(pico, happened, step_us=50_000):
    deadline = pico.now_us + 20e6
    while not happened():
        assert pico.now_us < deadline, unpack(pico.file_system()).get("crashes.log")
        pico.run(step_us)


def run_to_the_game(pico):
    run_until(pico, lambda: resumed().matches(pico.circuit.display.pixels()))


def test_freezing_drops_the_type_checkers_blocks_and_moves_no_line():
    source = 'sign = "€"; TYPE_CHECKING = False\nif TYPE_CHECKING:\n    import typing\nelse:\n    1 // 0\n'
    frozen = freezing.without_type_checking(source, "sample.py")
    assert "TYPE_CHECKING" not in frozen
    with pytest.raises(ZeroDivisionError) as raised:
        exec(frozen, {})
    assert traceback.extract_tb(raised.tb)[-1].lineno == 5


def test_slimming_puts_numbers_in_place_shares_common_names_and_moves_no_line():
    user = "from banker.base import (\n    LIMIT,\n    say,\n)\n_TWICE = 2 * LIMIT\n"
    user += "def f(LIMIT): return say(LIMIT, _TWICE)\ndef g(): return -LIMIT\n"
    files = {f"banker/{name}.py": user for name in ("app", "one", "two")}
    files |= {"banker/__init__.py": "", "banker/base.py": "LIMIT = -7\ndef say(*words): return words\n"}
    slim = slimming.slimmed(files).files
    names = {"_use": lambda number: names.update(say=lambda *words: words)}
    exec(slim["banker/one.py"], names)
    assert (names["f"](1), names["g"](), names["g"].__code__.co_firstlineno) == ((1, -14), 7, 7)
    assert not {"LIMIT", "_TWICE"} & set(names) and "LIMIT = -7" in slim["banker/base.py"]
    assert "(('banker.base', ('say',)),)" in slim["common_table.py"]


def test_an_image_that_reaches_or_moves_the_file_system_is_refused(image):
    program = bytes(uf2.flash_of(image.emulator.uf2.read_bytes()))
    building.check_fit(program[:FLASH_OFFSET], PICO)
    with pytest.raises(CannotRun, match="would reach the file system"):
        building.check_fit(program[: FLASH_OFFSET + 1], PICO)
    with pytest.raises(CannotRun, match="would lose them"):
        building.check_fit(program[:FLASH_OFFSET], PICO_2)


def test_firmware_that_is_too_large_fails_the_build(image):
    room = FLASH_OFFSET - building.build().size
    with pytest.raises(CannotRun, match="would reach the file system"):
        building.build(additions={"banker.pins": f"\nBALLAST = {b'x' * (room + 256)!r}\n"})


def test_the_verb_writes_the_image_and_says_what_room_is_left(image, tmp_path, capsys):
    assert cli.main(["image", "-o", str(tmp_path / "made.uf2")]) == 0
    assert (tmp_path / "made.uf2").read_bytes() == image.emulator.uf2.read_bytes()
    assert f"leaves {FLASH_OFFSET - building.build().size:,}" in capsys.readouterr().out


def test_what_the_build_lacks_is_named(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("PATH", str(tmp_path))
    for words, said in (
        (["-o", tmp_path / "made.uf2"], "apt-get install cmake"),
        (["-o", tmp_path / "no" / "made.uf2"], "there is no folder"),
        (["-o", tmp_path / "made.uf2", "--micropython", tmp_path], "git clone"),
    ):
        assert cli.main(["image", *map(str, words)]) == 2
        assert said in capsys.readouterr().err
    assert not list(tmp_path.iterdir())


@pytest.fixture
def start(micropython, tmp_path):
    """Runs the image's first steps on the unix port, and returns the board."""
    source = (port_folder() / "modules/installing.py").read_text()

    def run(flash):
        with UnixBoard(micropython, tmp_path, flash) as board, link.connect(board.port) as unit:
            unit.run(f"own = {{}}; exec({source!r}, own); own['finish']('this-image')")
            board.folders = [path for path in unit.run("walk('')").split("'") if path.endswith("/")]
        return board

    return run


def test_a_cut_at_any_write_of_the_clearing_loses_nothing_and_the_next_start_finishes(start):
    flashes = list(start(pack(SAVED | released_program(every=6), size=160 * 4096)).images_after_cuts())
    assert len(flashes) > 40
    for flash in flashes:
        assert SAVED.items() <= unpack(flash).items()
    for flash in [*flashes[:: len(flashes) // 8], *flashes[-6:]]:
        board = start(flash)
        assert unpack(board.image()) == SAVED | INSTALLED and set(board.folders) == folders_of(SAVED).keys()


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ({}, {"untested": b""}),
        ({"main.py": b"blink()", "lib/mine.py": b""}, {"main.py": b"blink()", "lib/mine.py": b"", "untested": b""}),
        (INSTALLED, {}),
        ({"banker/app.mpy": b"", "main.py": notice.source("flash")}, {}),
        ({"banker/app.mpy": b"", "main.py": notice.source("restore")}, {"main.py": notice.source("restore")}),
        (INSTALLED | {".frozen/image": b"another", ".frozen/banker/app.mpy": b""}, {}),
        (INSTALLED | {".frozen/image": b"this-image"}, {".frozen/image": b"this-image"}),
    ],
)
def test_only_what_is_ours_and_out_of_date_is_cleared(start, before, after):
    assert unpack(start(pack(before, size=32 * 4096)).image()) == after | INSTALLED


def test_the_released_main_is_known_as_ours():
    assert notice.is_ours(RELEASED_MAIN)


def test_dragged_onto_the_first_release_through_power_cuts_it_keeps_everything(image):
    program = released_program()
    flash = pack(SAVED | program)
    left = []
    for cut_us in (260_000, 530_000, 810_000):
        pico = Pico(image.emulator, flash)
        pico.run(cut_us)
        flash = pico.file_system()
        pico.power_off()
        assert SAVED.items() <= unpack(flash).items()
        left.append(len(unpack(flash).keys() & program.keys()))
    assert len(program) > left[0] > left[1] > left[2] > 0
    pico = Pico(image.emulator, flash)
    run_to_the_game(pico)
    assert unpack(pico.file_system()) == SAVED | INSTALLED and not pico.resets


def test_games_where_a_ws_micropython_kept_them_are_found(image):
    shorter = pack(SAVED | {"banker/app.mpy": b""}, size=848 * 1024)
    run_to_the_game(Pico(image.emulator, shorter.rjust(len(PICO.file_system), b"\xff")))


def test_half_a_restore_shows_the_notice_and_opens_no_game(image):
    pico = Pico(image.emulator, image.file_system(SAVED | {"main.py": notice.source("restore")}), usb=True)
    blank = pico.circuit.display.pixels()
    run_until(pico, lambda: b"`banker restore`" in pico.serial and pico.circuit.display.pixels() != blank)
    assert not resumed().matches(pico.circuit.display.pixels())


@pytest.mark.parametrize("radio", [False, True])
def test_on_a_pico_w_the_radios_pins_stay_as_the_reset_left_them(image, radio):
    def set_up():
        # Each pin's function, and its pad: RP2040 data sheet, 2.19.6.1 and 2.19.6.3.
        return {pin: (pico.peek(0x40014004 + 8 * pin), pico.peek(0x4001C004 + 4 * pin)) for pin in RADIO_PINS}

    pico = Pico(image.emulator, image.file_system(SAVED), radio=radio)
    pico.circuit.display.connected = False  # so that it wants to blink its LED
    pico.run(30_000)
    before = set_up()
    pico.run(1_500_000)
    assert [pin for pin in RADIO_PINS if set_up()[pin] != before[pin]] == ([] if radio else [24, 25, 29])


def library_names():
    """Each (module, name) that the firmware takes from MicroPython."""
    names = set()
    for path, source in freezing.sources().items():
        tree = ast.parse(source)
        dead = [node for node in ast.walk(tree) if isinstance(node, ast.If) and ast.unparse(node.test) == "False"]
        unread = {inner for node in dead for statement in node.body for inner in ast.walk(statement)}
        nodes = [node for node in ast.walk(tree) if node not in unread and path.startswith("banker/")]
        modules = {alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names}
        for node in nodes:
            if isinstance(node, ast.ImportFrom) and not node.level:
                names |= {(node.module, alias.name) for alias in node.names}
            elif isinstance(node, ast.Attribute) and ast.unparse(node.value) in modules:
                names.add((node.value.id, node.attr))
    return sorted((module, name) for module, name in names if not module.startswith("banker") and name != "viper")


def wait_for_restart(board, times, sample="classic-debt"):
    pico = board.pico
    given_up_us = pico.now_us + 60e6
    while pico.resets < times or not resumed(sample).matches(pico.circuit.display.pixels()):
        assert board.is_running() and pico.now_us < given_up_us
    booted_us = pico.now_us + 1e6
    while pico.now_us < booted_us:
        assert board.is_running()


def test_over_usb_a_game_comes_off_and_another_goes_on_with_a_board(image, tmp_path, monkeypatch):
    monkeypatch.setattr(link, "_ANSWER_SECONDS", 30)  # The emulator is slow on a busy machine.
    had = FolderFlash(SAMPLES / "format-1/gamer-debt").files()
    shutil.copytree(SAMPLES / "format-1/bank-only", tmp_path / "other/flash")
    shutil.copy(SAMPLES / "format-1" / BOARD, tmp_path / "other/flash")
    pico = Pico(image.emulator, image.file_system(had), usb=True)
    with EmulatedBoard(pico) as board:
        wait_for_restart(board, 0, "gamer-debt")
        assert cli.main(["backup", str(tmp_path / "copy"), "--port", board.port]) == 0
        wait_for_restart(board, 1, "gamer-debt")
        assert cli.main(["restore", str(tmp_path / "other"), "--port", board.port]) == 0
        wait_for_restart(board, 2, "bank-only")
    games = {path: content for path, content in had.items() if is_of_a_game(path)}
    assert games and games.items() <= FolderFlash(tmp_path / "copy/flash").files().items()
    assert unpack(pico.file_system())[BOARD] == SAVED[BOARD]


def test_over_usb_it_has_all_that_the_firmware_uses_and_runs_a_module_on_trial(image, tmp_path, monkeypatch, capsys):
    pytest.importorskip("mpy_cross")
    monkeypatch.setattr(link, "_ANSWER_SECONDS", 30)  # The emulator is slow on a busy machine.
    changed = tmp_path / "banker/drivers/oled.py"  # It has viper code.
    changed.parent.mkdir(parents=True)
    changed.write_text((package_folder() / "drivers/oled.py").read_text() + "open('tried', 'w').close()\n")
    modules = [path[:-3].removesuffix("/__init__").replace("/", ".") for path in freezing.sources() if "/" in path]
    modules.remove("banker.main")

    pico = Pico(image.emulator, image.file_system(SAVED), usb=True)
    with EmulatedBoard(pico) as board:
        wait_for_restart(board, 0)
        with link.connect(board.port) as unit:
            unit.run("os.mkdir('banker'); open('banker/__init__.py', 'w').close()")
            assert unit.image == building.build().id
            assert unit.value(f"[(m, n) for m, n in {library_names()} if not hasattr(__import__(m), n)]") == []
            unit.run(f"for name in {modules}: __import__(name)")
            assert unit.run("def deep(n): return n and 1 + deep(n - 1)\nprint(deep(100))").strip() == "100"
        wait_for_restart(board, 1)
        assert cli.main(["flash", "--try", str(changed), "--port", board.port, "--folder", str(tmp_path)]) == 0
        wait_for_restart(board, 2)
        assert cli.main(["doctor", "--port", board.port]) == 0
    assert "tried" in unpack(pico.file_system())
    said = capsys.readouterr().out
    assert "banker/drivers/oled.mpy on trial" in said and "No crash" in said
