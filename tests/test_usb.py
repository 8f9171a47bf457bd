"""flash, backup, restore and doctor, through the real mpremote, on MicroPython's unix port and its littlefs."""

import functools
import gzip
import json
import random
import shutil
from pathlib import Path

import pytest

pytest.importorskip("littlefs")
pytest.importorskip("mpy_cross")

from littlefs import LittleFSError
from serial_boards import UnixBoard

from banker_family import family_file
from banker_tools import cli, compiling
from banker_tools.compiling import NAMES_FILE, firmware_files
from banker_tools.usb import documents, loose_files, notice
from banker_tools.usb.layout import is_data, is_firmware, is_of_a_game, is_segment
from host_sim import tray
from host_sim.device import game_folder
from host_sim.device.firmware_files import main_file, package_folder
from host_sim.emulated.flash_image import pack, unpack
from host_sim.flash import FolderFlash, MemoryFlash
from host_sim.unit import Unit

SAMPLES = Path(__file__).parent / "samples" / "format-1"
MAIN = main_file().read_bytes()
SAVED = FolderFlash(SAMPLES / "classic-debt").files()
CARDS = "cards-classic-us"
SMALL_FLASH = 96 * 4096


def build(seed, *names):
    """A firmware that is small enough to cut at every write."""
    noise = random.Random(seed)
    return {"main.py": MAIN} | {f"banker/{name}": noise.randbytes(noise.choice((90, 900, 5000))) for name in names}


OLD = build(1, "app.mpy", "app.py", "gone/old.mpy", "ui/menu.mpy")
NEW = build(2, "app.mpy", "added/new.mpy", "ui/menu.mpy")


def only(kind, files):
    return {path: content for path, content in files.items() if kind(path)}


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setattr(game_folder, "default_folder", lambda: tmp_path / "home")
    monkeypatch.setattr(loose_files, "firmware_files", lambda processor: NEW)
    return tmp_path / "home"


@pytest.fixture
def board(micropython, tmp_path):
    return functools.partial(UnixBoard, micropython, tmp_path)


@pytest.fixture
def banker(board):
    """Runs a verb on a board with this flash, and returns the board."""

    def run(image, *words, status=0, **options):
        with board(image, **options) as unit:
            assert cli.main([*map(str, words), "--port", unit.port]) == status
        return unit

    return run


def test_a_first_install_keeps_a_foreign_main_and_a_second_copies_nothing(banker, monkeypatch, home, capsys):
    firmware = firmware_files()
    monkeypatch.setattr(loose_files, "firmware_files", lambda processor: firmware)
    (home / "flash").mkdir(parents=True)
    (home / "flash" / "board-Zoë's").write_bytes(b"\0ours")
    (home / "flash" / "settings").write_bytes(b"not a board")
    image = banker(pack({"main.py": b"blink()", "main-before-banker.py": b"older"}), "flash").image()
    kept = {"main-before-banker.py": b"older", "main-before-banker2.py": b"blink()"}
    assert unpack(image) == firmware | kept | {"untested": b"", "board-Zoë's": b"\0ours"}
    assert banker(image, "flash").image() == image
    assert "up to date" in capsys.readouterr().out


def test_an_update_cut_at_any_write_leaves_one_build_or_the_notice_and_can_be_finished(banker):
    images = list(banker(pack(OLD | SAVED, size=SMALL_FLASH), "flash").images_after_cuts())
    outcomes = set()
    for image in images:
        files = unpack(image)
        assert only(is_data, files) == SAVED
        unfinished = files["main.py"] == notice.source("flash")
        outcomes.add("notice" if unfinished else [OLD, NEW].index(only(is_firmware, files)))
    assert outcomes == {0, "notice", 1}
    for image in images[:: len(images) // 6]:
        assert unpack(banker(image, "flash").image()) == NEW | SAVED


def test_a_pulled_cable_is_reported(banker, capsys):
    unit = banker(pack(OLD | SAVED), "flash", status=2, pull_after=5000)
    assert "run the same command again" in capsys.readouterr().err
    assert unpack(unit.image())["main.py"] == notice.source("flash")


def filled(files):
    """With not one block to spare."""
    image = pack(files, size=SMALL_FLASH)
    for number in range(100):
        try:
            image = pack({f"photo{number}": bytes(4000)}, image)
        except LittleFSError:
            return image


def test_on_a_full_flash_the_oldest_history_goes_and_nothing_else(banker, capsys):
    image = filled({"main.py": MAIN, "banker/app.mpy": b"old"} | SAVED)
    before, after = unpack(image), unpack(banker(image, "flash").image())
    lost = before.keys() - after.keys()
    oldest_first = sorted(only(is_segment, SAVED), key=lambda path: int(Path(path).name))
    assert lost and lost == set(oldest_first[: len(lost)]) and oldest_first[-1] in after
    assert after == only(lambda path: path not in lost, before) | NEW
    assert "oldest undo history" in capsys.readouterr().out


def test_a_flash_full_of_other_things_is_left_alone(banker, capsys):
    image = filled({"main.py": b"blink()"})
    assert banker(image, "flash", status=2).image() == image
    assert "too small" in capsys.readouterr().err


@pytest.mark.parametrize("installed", [False, True])
def test_a_pico_ws_own_micropython_leaves_no_room_to_play_and_is_left_alone(banker, monkeypatch, capsys, installed):
    firmware = {"main.py": MAIN, "banker/app.mpy": bytes(780 * 1024)}
    monkeypatch.setattr(loose_files, "firmware_files", lambda processor: firmware)
    image = pack(firmware if installed else {}, size=848 * 1024)
    assert banker(image, "flash", status=2).image() == image
    assert "848 KiB" in (said := capsys.readouterr().err) and "plain Pico's MicroPython" in said


def test_a_first_install_needs_room_for_a_game_beside_the_other_files(banker, capsys):
    image = pack({"photos": bytes(70 * 4096)}, size=SMALL_FLASH)
    assert banker(image, "flash", status=2).image() == image
    assert "Delete some" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("options", "said"),
    [({"mpy": 0x1206}, "needs 1.23"), ({"mpy": 0x1007}, "too new"), ({"platform": "esp32"}, "not a Pico")],
)
def test_the_wrong_micropython_is_left_alone(banker, capsys, options, said):
    image = pack(OLD)
    assert banker(image, "flash", status=2, **options).image() == image
    assert said in capsys.readouterr().err


@pytest.mark.parametrize("processor", [7, 11])
def test_a_pico_2_gets_machine_code_for_its_processor(banker, monkeypatch, processor):
    driver = {"banker.stamp": (package_folder() / "ui" / "display" / "stamp.py").read_text()}
    monkeypatch.setattr(compiling, "firmware_sources", lambda additions: driver)
    monkeypatch.setattr(compiling, "main_file", lambda: package_folder() / "__init__.py")
    monkeypatch.setattr(compiling, "_FOR_THE_DOCTOR", {})
    monkeypatch.setattr(loose_files, "firmware_files", firmware_files)
    files = unpack(banker(pack({}), "flash", mpy=processor << 10 | 0x306).image())
    assert b"M\x06" + bytes([processor << 2 | 3]) in files["banker/code.pack"]  # the header of compiled code


def test_a_round_trip_through_the_simulator_keeps_real_tags_and_the_display(banker, home):
    real = {"04aabbccddeeff": "deed:1", "01020304": "deed:3"}
    settings = {"game": 1, "display": "sh1106", "reader-gain": 43}
    own = {CARDS: documents.encode(real), "settings": documents.encode(settings)}
    image = pack(NEW | SAVED | own | {"untested": b""})
    banker(image, "backup")
    laptop = FolderFlash(home / "flash")
    assert only(is_of_a_game, laptop.files()) == only(is_of_a_game, SAVED)
    assert laptop.files() == only(is_data, laptop.files())
    unit = Unit(laptop)
    tray.learn_cards(unit)
    cards = unit.module("banker.store.cards").Cards("classic-us")
    assert cards.card(tray.Card("deed:1", "deed", "", "").uid.hex()) == "deed:1"
    cards.learn(tray.BLANK.uid.hex(), "deed:3")  # which forgets its real tag
    unit.module("banker.store.journal").Journal(1).undo(0)
    laptop.write("settings", documents.encode({"game": 1, "mute": True}))

    files = unpack(banker(image, "restore").image())
    assert only(is_of_a_game, files) == only(is_of_a_game, laptop.files()) != only(is_of_a_game, SAVED)
    assert only(lambda path: path.startswith("cards-"), files) == {CARDS: own[CARDS]}
    assert documents.decode(files["settings"]) == {"game": 1, "mute": True, "display": "sh1106", "reader-gain": 43}
    (copy,) = (home / "replaced").iterdir()
    spare = unpack(banker(pack(NEW), "restore", copy).image())
    assert documents.decode(spare[CARDS]) == real and only(is_of_a_game, spare) == only(is_of_a_game, SAVED)


def test_a_backup_keeps_what_the_folder_held(banker, home):
    shutil.copytree(SAMPLES / "gamer-auction", home / "flash")
    (home / "flash" / "board-ours").write_bytes(b"ours")
    held = FolderFlash(home / "flash").files()
    for _ in range(2):
        banker(pack(NEW | SAVED), "backup", home)
    (copy,) = (home / "replaced").iterdir()
    assert FolderFlash(copy / "flash").files() == held
    assert FolderFlash(home / "flash").files().keys() == {*SAVED, "board-ours"}


def test_a_restore_cut_at_any_write_never_runs_half_a_game(banker, home, capsys):
    shutil.copytree(SAMPLES / "gamer-auction", home / "flash")
    games = [only(is_of_a_game, files) for files in (SAVED, FolderFlash(home / "flash").files())]
    images = list(banker(pack(NEW | SAVED, size=SMALL_FLASH), "restore").images_after_cuts())
    outcomes = set()
    for image in images:
        files = unpack(image)
        unfinished = files["main.py"] == notice.source("restore")
        outcomes.add("notice" if unfinished else games.index(only(is_of_a_game, files)))
    assert outcomes == {0, "notice", 1}
    for verb in ("flash", "backup", "doctor"):
        banker(images[len(images) // 2], verb, status=2)
        assert "`banker restore`" in capsys.readouterr().err
    for image in images[:: len(images) // 4]:
        files = unpack(banker(image, "restore").image())
        assert only(is_of_a_game, files) == games[1] and only(is_firmware, files) == NEW and "main.aside" not in files


def test_history_that_does_not_fit_stays_in_the_folder(banker, home):
    shutil.copytree(SAMPLES / "classic-debt", home / "flash")
    files = unpack(banker(pack(NEW, size=38 * 4096), "restore").image())
    kept = sorted(int(Path(path).name) for path in only(is_segment, files))
    assert 0 < len(kept) < 7 and kept == [0, 74, 157, 219, 281, 344, 413][-len(kept) :]
    assert Unit(MemoryFlash(files)).module("banker.store.journal").Journal(1).trouble is None


def test_a_folder_that_is_missing_or_in_use_changes_nothing(banker, home, capsys):
    image = pack(NEW | SAVED)
    assert banker(image, "restore", status=2).image() == image and not home.exists()
    with game_folder.claim(home):
        banker(image, "backup", status=2)
    assert "is using" in capsys.readouterr().err


CRASHED = {
    "crashes.log": b'== crash\n  File "banker.app", line 1, in hex\n\x1b[2J',
    "banker/names.json": json.dumps({"banker.app": {"hex": "step"}}).encode(),
}


@pytest.mark.parametrize(
    ("ending", "status", "said"),
    [("True", 0, "ok      reader"), ("None", 0, "-       reader"), ("False", 1, "FAILED"), ("1 / 0", 1, "stopped")],
)
def test_doctor_reports_each_check_and_the_crashes(banker, capsys, ending, status, said):
    check = f"import json\ndef main(): print(json.dumps(dict(part='reader', ok={ending}, detail='GP17')))"
    banker(pack({"main.py": MAIN, "banker/selftest.py": check.encode()} | CRASHED), "doctor", status=status)
    printed = capsys.readouterr().out
    assert said in printed and "in step" in printed and "\x1b" not in printed


def test_an_update_spells_out_old_crashes_while_it_can(banker, monkeypatch):
    monkeypatch.setattr(loose_files, "firmware_files", lambda processor: NEW | {NAMES_FILE: gzip.compress(b"{}")})
    assert b"in step" in unpack(banker(pack(OLD | CRASHED), "flash").image())["crashes.log"]


def test_a_family_file_is_added_to_a_unit_once_and_comes_back_with_what_was_there(banker, tmp_path):
    sample, out = SAMPLES / "family-file.txt", tmp_path / "out.txt"
    image = banker(pack(NEW | SAVED), "restore", sample).image()
    assert unpack(image).items() >= (NEW | SAVED).items()
    assert banker(image, "restore", sample).image() == image
    banker(image, "backup", "-o", out)
    sent, back = (family_file.read(path.read_bytes()) for path in (sample, out))
    assert [back.game_files[slot] for slot in (2, 3)] == list(sent.game_files.values())
    assert back.last == 1 and "board-koln-am-rhein" in back.files


def test_a_family_file_gives_up_its_own_history_for_room_and_never_the_units(banker, tmp_path, capsys):
    (path := tmp_path / "long.txt").write_bytes(family_file.write(SAVED)[0])
    own = NEW | FolderFlash(SAMPLES / "gamer-debt").files()
    files = unpack(banker(pack(own, size=48 * 4096), "restore", path).image())
    assert "did not fit" in capsys.readouterr().out
    assert files.items() >= own.items() and "unfinished-2" not in files
    assert family_file.read(family_file.write(files)[0]).games[2].includes(family_file.read(path.read_bytes()).games[1])
