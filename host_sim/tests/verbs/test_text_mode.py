"""`banker play --text`, and the folder that it plays in."""

import io
import subprocess
import sys

import pytest

from banker_tools.cli import main
from host_sim import languages, text_mode, tray
from host_sim.device import game_folder
from host_sim.driver.seating import sit_down
from host_sim.unit import Unit
from host_sim.web import demo


@pytest.fixture
def unit():
    unit = Unit(seed=1)
    tray.learn_cards(unit)
    demo.start(unit)
    return unit


def type_in(unit, text):
    """The screens printed, and the complaints."""
    screens, complaints = io.StringIO(), io.StringIO()
    text_mode.play(unit, io.StringIO(text), screens, complaints)
    *blocks, after_the_last = screens.getvalue().split("\n\n")
    assert after_the_last == ""
    return blocks, complaints.getvalue()


def play_command(folder, *flags):
    return [sys.executable, "-m", "banker_tools", "play", "--text", "--folder", str(folder), *flags]


def test_each_input_prints_the_screen_a_second_later(unit):
    began = unit.now
    screens, complaints = type_in(unit, "\ufeffmenu\r\n\n  RIGHT ")
    assert (len(screens), complaints) == (2, "")
    assert screens[1] == "\n".join(unit.lines())
    assert "[" in screens[0] and screens[0] != screens[1]
    assert unit.now - began == pytest.approx(2, abs=0.1)


@pytest.mark.parametrize("spell", [lambda deed: deed.name, lambda deed: deed.short.upper()], ids=["full", "short"])
def test_tapping_the_deed_by_name_pays_its_rent(unit, spell):
    type_in(unit, "ok")
    before = unit.app.session.state
    rent = before.tasks[-1]
    type_in(unit, f"tap {spell(before.board.spaces[rent.space])}")
    assert unit.app.session.state.cash[rent.player] == before.cash[rent.player] - rent.amount


def test_power_comes_back_at_the_same_prompt(unit):
    type_in(unit, "ok")
    app, before = unit.app, unit.app.session.state.data()
    type_in(unit, "power")
    assert unit.app is not app
    assert unit.app.session.state.tasks[-1].data() == before["tasks"][-1]
    assert unit.app.session.state.cash == before["cash"]


def test_a_crash_of_the_firmware_is_reported_once():
    unit = Unit(main="raise KeyError('lost the dice')")
    unit.power_on()
    assert type_in(unit, "ok\nok\n")[1].count("KeyError: 'lost the dice'") == 1


def test_a_long_wait_leaves_the_screen_dark(unit):
    assert type_in(unit, "wait 700")[0] == ["(the screen is dark)"]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("roll", "'roll' is not an input"),
        ("ok ok", "one input a line"),
        ("tap", "tap needs a deed's name"),
        ("tap Bordwalk", "Did you mean Boardwalk?"),
        ("tap Mayfair", "Classic US has no card called 'Mayfair'"),
        *((f"wait {seconds}", "from 0 to 3600") for seconds in ("", "soon", "-1", "nan", "inf", "3601")),
        pytest.param("ok" + " " * 5000 + "ok", "200 characters at most", id="long"),
    ],
)
def test_a_bad_line_is_named_and_does_nothing_and_play_goes_on(unit, line, cause):
    before = "\n".join(unit.lines())
    screens, complaints = type_in(unit, f"{line}\nmenu\n")
    assert complaints.startswith("line 1: ") and cause in complaints and complaints.count("\n") == 1
    assert len(screens) == 2 and screens[0] == before != screens[1]


def test_the_same_seed_plays_the_same_game_and_bytes_that_are_not_text_do_no_harm(tmp_path):
    inputs = b"\xff\xfe\n" + b"ok\n" * 24
    first, again, other = (
        subprocess.run(play_command(tmp_path / name, "--seed", seed), input=inputs, capture_output=True, check=True)
        for name, seed in (("first", "7"), ("again", "7"), ("other", "8"))
    )
    assert first.stdout == again.stdout != other.stdout
    assert b"line 1" in first.stderr


def test_a_second_process_is_refused_until_the_first_has_gone(tmp_path, capsys):
    with subprocess.Popen(play_command(tmp_path), stdin=subprocess.PIPE, stdout=subprocess.PIPE) as first:
        first.stdin.write(b"wait 1\n")
        first.stdin.flush()
        first.stdout.readline()
        assert main(["play", "--text", "--folder", str(tmp_path)]) == 2
        assert f"another `banker play` is using {tmp_path}" in capsys.readouterr().err
        first.kill()
    with game_folder.claim(tmp_path) as flash:
        assert Unit(flash).module("banker.store.cards").Cards("classic-us").learnt()


@pytest.mark.parametrize("folder", ["notes.txt", "notes.txt/games"])
def test_a_file_in_place_of_the_folder_is_named_and_kept(tmp_path, capsys, folder):
    (tmp_path / "notes.txt").write_text("mine")
    assert main(["play", "--text", "--folder", str(tmp_path / folder)]) == 2
    assert "a file is where a folder should be" in capsys.readouterr().err
    assert (tmp_path / "notes.txt").read_text() == "mine"


def test_the_boss_fights_die_has_stopped_when_the_screen_is_printed(unit, monkeypatch):
    demo.start(unit, demo.scenes()["gamer"])
    # The die must tumble for longer than the usual second.
    monkeypatch.setattr(unit.module("banker.ui.display.show_views"), "_FRAME_MS", 170)
    for _ in range(6):
        [screen], _ = type_in(unit, "ok\n")
        if "[Fight]" in screen:
            break
    [screen], _ = type_in(unit, "ok\n")
    assert "Hit!" in screen or "Miss" in screen


def test_a_reader_that_stops_listening_gets_no_traceback(tmp_path):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(play_command(tmp_path), **pipes) as process:
        process.stdout.close()
        _, said = process.communicate(b"ok\n")
    assert (process.returncode, said) == (141, b"")


def test_it_is_english_unless_told_otherwise_and_the_folder_keeps_its_language(tmp_path, monkeypatch, capsys):
    def screens(inputs, *flags):
        monkeypatch.setattr(sys, "stdin", io.StringIO(inputs))
        assert main(["play", "--text", "--folder", str(tmp_path), *flags]) == 0
        return capsys.readouterr().out

    def saved():
        with game_folder.claim(tmp_path) as flash:
            return Unit(flash, asks_language=True).module("banker.store.settings").Settings().get("language")

    german = languages.translations("de")["New game"]
    assert "[New game]" in screens("power\n") and saved() is None
    assert german in screens("power\n", "--language", "DE")
    assert "[New game]" in screens("power\n") and saved() == "de"
    # Settings, Language, Deutsch
    assert german in screens("menu\nright\nright\nok\nright\nright\nok\nright\nok\npower\n").split("\n\n")[-2]


def test_an_unknown_language_is_refused_with_the_list(tmp_path, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["play", "--text", "--folder", str(tmp_path), "--language", "xx"])
    complaint = capsys.readouterr().err
    assert all(code in complaint for code in ("xx", *languages.codes())) and not list(tmp_path.iterdir())


def test_a_card_is_tapped_by_its_english_name_or_the_one_on_the_screen():
    table = sit_down("classic-us", ["Hat", "Car"], unit=Unit(language="de"))
    for name in ("Car", languages.translations("de")["token|Car"].lower()):
        assert type_in(table.unit, "tap " + name)[1] == "" and table.player == "Car"
        table.go_home()
