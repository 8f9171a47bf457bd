"""`banker check`: the project's cases pass, a wrong case fails, and a file that is not understood says why."""

from pathlib import Path

import pytest

from banker.games.classic.rules.game import GAME
from banker.games.classic.rules.state import ClassicState
from banker.rules.commands import Buy, Waive
from banker_tools.check import reading
from banker_tools.cli import main

CASES = sorted((Path(__file__).parents[3] / "tests" / "cases").glob("*.toml"))
HEAD = '[[case]]\nname = "my case"\n'


@pytest.fixture
def check(tmp_path, capsys):
    def run(content, *flags):
        path = tmp_path / "mine.toml"
        path.write_bytes(content if isinstance(content, bytes) else (HEAD + content).encode())
        status = main(["check", *flags, str(path)])
        said = capsys.readouterr()
        return status, said.out + said.err

    return run


@pytest.mark.parametrize("path", CASES, ids=lambda path: path.name)
def test_the_projects_cases_pass_on_the_rules(path, capsys):
    assert main(["check", str(path)]) == 0
    assert capsys.readouterr().out == f"{path.read_text(encoding='utf-8').count('[[case]]')} passed, 0 failed\n"


@pytest.mark.parametrize(
    ("wrong", "report"),
    [
        ("cash.Hat = 1", "cash.Hat: expected 1, found 1500"),
        ("at.Car = 1", "at.Car: expected 1, found 10"),
        ("deeds.Hat = [1]", "deeds.Hat: expected [1], found [1, 3, 5]"),
        ("jailed = {}", 'jailed: expected {}, found {"Car": 1}'),
        ("houses.1 = 0", "houses.1: expected 0, found 1"),
        ("mortgaged = []", "mortgaged: expected [], found [5]"),
        ('jail_cards.Hat = ["chest"]', 'jail_cards.Hat: expected ["chest"], found []'),
        ("pot = 1", "pot: expected 1, found 0"),
        ('asks = "roll Car"', "asks: expected roll Car, found roll Hat"),
        ('out = ["Car"]', 'out: expected ["Car"], found []'),
        ('winner = ["Car"]', 'winner: expected ["Car"], found []'),
        ("houses_left = 32", "houses_left: expected 32, found 31"),
        ("hotels_left = 11", "hotels_left: expected 11, found 12"),
        ("worth.Hat = 1", "worth.Hat: expected 1, found 1770"),
    ],
)
def test_every_kind_of_expectation_can_fail(check, wrong, report):
    given = "given = { deeds.Hat = [1, 3, 5], houses.1 = 1, mortgaged = [5], jailed.Car = 1 }"
    status, said = check(f"{given}\nexpect.{wrong}")
    assert status == 1
    assert "my case" in said
    assert report in said
    assert said.endswith("\n0 passed, 1 failed\n")


@pytest.mark.parametrize(
    ("steps", "report"),
    [
        ('"buy"', 'step 1 "buy": expected it to be allowed, found refused: not-now (at "roll Hat")'),
        ('"roll 1 2", "!buy"', 'step 2 "!buy": expected a refusal, found that it was allowed'),
        ('"reboot", "!buy", "undo"', 'step 3 "undo": expected it to be allowed'),
        ('"roll 1 2", "!undo"', 'step 2 "!undo": expected a refusal'),
        ('"!reboot"', 'step 1 "!reboot": expected a refusal'),
        ('"roll 2 3", "!waive"', 'step 2 "!waive": expected a refusal'),
        ('"roll 2 3", "!trade Hat $1 Car rent"', "expected a refusal"),
        ('"roll 2 3", "reboot", "waive"', 'step 3 "waive": expected it to be allowed'),
    ],
)
def test_a_step_that_goes_the_wrong_way_fails(check, steps, report):
    status, said = check(f"given.deeds.Car = [5]\nsteps = [{steps}]")
    assert status == 1
    assert report in said


def test_a_field_that_a_restart_loses_is_caught(check, monkeypatch):
    read = ClassicState.read
    monkeypatch.setattr(ClassicState, "read", lambda state, data: read(state, data | {"doubles": 0}))
    assert "found a change in doubles" in check('steps = ["roll 5 5", "reboot"]')[1]


def test_a_refusal_that_changes_the_game_is_caught(check, monkeypatch):
    waive = GAME.handlers[Waive]

    def leaky(state, command):
        state.jail_cards[0].append("chest")
        waive(state, command)

    monkeypatch.setitem(GAME.handlers, Waive, leaky)
    assert "found a change in jail_cards" in check('steps = ["!waive"]')[1]


def test_a_crash_in_the_rules_fails_only_its_case(check, monkeypatch):
    monkeypatch.setitem(GAME.handlers, Buy, lambda state, command: 1 // 0)
    status, said = check('steps = ["!buy"]\n[[case]]\nsteps = ["roll 1 2"]')
    assert status == 1
    assert "ZeroDivisionError" in said
    assert said.endswith("1 passed, 1 failed\n")


def test_a_name_cannot_forge_the_last_line(check):
    _, said = check(b'[[case]]\nname = "a\\n9 passed, 0 failed\\u001b[2J"\nsteps = ["buy"]')
    assert "a\\n9 passed, 0 failed\\x1b[2J" in said


def test_players_may_be_named_like_items(check):
    case = 'players = ["5", "card", "-"]\ngiven.deeds.card = [5]\nsteps = ["trade card 5 5 -", "trade - $1 5 -"]\n'
    assert check(case + "expect = { deeds.5 = [5], cash.5 = 1501 }")[0] == 0


def test_given_deeds_replace_dealt_ones(check):
    assert check("options.deal = 3\ngiven.deeds.Hat = [5]\nexpect.deeds.Hat = [5]")[0] == 0


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_saved_on_windows_is_read(check, encoding):
    text = HEAD + 'players = ["Zoë", "Car"]\nexpect.asks = "roll Zoë"\n'
    assert check(text.replace("\n", "\r\n").encode(encoding)) == (0, "1 passed, 0 failed\n")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("expected = {}", 'unknown key "expected"'),
        ("given.asks = 'roll Hat'", 'given: unknown key "asks"'),
        ("expect.chance = []", 'expect: unknown key "chance"'),
        ("expect.points = {}", 'unknown key "points"'),
        ("edition = 'chess'", 'unknown edition "chess"'),
        ("preset = ['rapid']", "unknown preset"),
        ("options.speed = 1", 'unknown option "speed"'),
        ("options.rent = 'never'", 'rent: unknown value "never"'),
        ("options.interest = false", "unknown value false"),
        ("options.start_cash = '99'", "from 100 to 5,000"),
        ("players = ['Hat']", "2 to 8 players"),
        ("players = ['Hat', 'Hat']", "twice"),
        ("players = ['Hat', 'Thirteen long']", "1 to 12"),
        ("steps = 'buy'", "should be a list"),
        ("steps = [1]", "should be text"),
        ("steps = ['']", "unknown step"),
        ("steps = ['!jump']", 'step 1 "!jump": unknown step "jump"'),
        ("steps = ['!!buy']", "unknown step"),
        ("steps = ['pay']", "unknown step"),
        ("steps = ['buy 3']", 'should read "buy"'),
        ("steps = ['roll 1']", 'should read "roll A B"'),
        ("steps = ['roll 1 7']", "from 1 to 6"),
        ("steps = ['!build 40']", "a space from 0 to 39"),
        ("steps = ['bid ten']", "whole number"),
        ("steps = ['tax half']", 'unknown tax "half"'),
        ("steps = ['!sold Dog 5']", 'unknown player "Dog"'),
        ("steps = ['trade Hat 5 Dog -']", 'unknown player "Dog"'),
        ("steps = ['trade Hat hotel Car -']", 'unknown item "hotel"'),
        ("steps = ['trade Hat $1,$2 Car -']", "cash twice"),
        ("steps = ['trade Hat 5 Car']", "P1 ITEMS P2 ITEMS"),
        ("steps = [" + "'reboot'," * 5001 + "]", "5,000"),
        ("given = 1", "should be a table"),
        ("given.cash.Dog = 1", 'cash: unknown player "Dog"'),
        ("given.cash.Hat = -1", "whole number"),
        ("given.cash.Hat = 1.5", "whole number"),
        ("given.cash.Hat = true", "whole number"),
        ("given.cash.Hat = 2024-01-01", "whole number"),
        ("given.cash.Hat = 0x" + "f" * 5000, "whole number"),
        ("given.at.Hat = 40", "a space from 0 to 39"),
        ("given.chance = ['get-200']", 'unknown card "get-200"'),
        ("given.jail_cards.Hat = ['box']", 'unknown deck "box"'),
        ("given.jailed.Hat = 3", "from 0 to 2"),
        ("given.houses.park = 1", "a space"),
        ("given.houses.1 = 6", "from 0 to 5"),
        ("given = { jailed.Hat = 0, at.Hat = 5 }", "Hat is in jail"),
        ("given.deeds.Hat = [2]", "space 2 has no deed"),
        ("given.deeds = { Hat = [1], Car = [1] }", "two owners"),
        ("given.mortgaged = [1]", "nobody owns it"),
        ("given.houses = { 1 = 1, 3 = 1 }", "whole set"),
        ("given = { deeds.Hat = [12, 28], houses.12 = 1 }", "not a street"),
        ("given = { deeds.Hat = [1, 3], houses.1 = 2 }", "unevenly"),
        ("given = { deeds.Hat = [1, 3], houses.1 = 1, mortgaged = [3] }", "has a mortgage"),
        (
            "given.deeds.Hat = [6, 8, 9, 11, 13, 14, 16, 18, 19]\n"
            "given.houses = { 6 = 3, 8 = 3, 9 = 3, 11 = 4, 13 = 4, 14 = 4, 16 = 4, 18 = 4, 19 = 4 }",
            "33 houses are up, of 32",
        ),
        ("given = { jail_cards.Hat = ['chest'], chest = ['jail-free'] }", "2 of the chest card jail-free"),
        ("expect.asks = 'dance Hat'", 'unknown prompt "dance"'),
        ("expect.asks = 'roll'", "roll PLAYER"),
        ("expect.asks = 'over Hat'", "names nobody"),
        ("expect.winner = 'Hat'", "should be a list"),
    ],
    ids=lambda text: text[:40],
)
def test_a_case_that_is_not_understood_names_its_cause(check, content, cause):
    status, said = check(content)
    assert status == 2
    assert 'mine.toml: case 1 "my case": ' in said
    assert cause in said


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "no [[case]]"),
        (b"[case]\nname = 'a'", "no [[case]]"),
        (b"[[cases]]", 'unknown key "cases"'),
        (b"case = [1]", "case 1: 1 should be a table"),
        (b"[[case]]\nname = 1", "name: 1 should be text"),
        (b"roll 1 2", "not TOML"),
        ("[[case]]\nname =\u00a0'a'".encode(), "no-break space"),
        (b"\n# \xa3", "line 2 is not UTF-8"),
        (b"case = " + b"[" * 9000, "nested too deeply"),
        (b"a." * 9000 + b"a = 1", "200 dots"),
        (b"#" * (reading.MAX_BYTES + 1), "1,000,000 bytes"),
    ],
    ids=lambda text: repr(text[:20]),
)
def test_a_file_that_is_not_understood_names_its_cause(check, content, cause):
    status, said = check(content)
    assert status == 2
    assert "mine.toml: " in said
    assert cause in said


def test_nothing_is_played_when_one_file_is_missing(tmp_path, capsys):
    assert main(["check", str(CASES[0]), str(tmp_path / "gone.toml")]) == 2
    said = capsys.readouterr()
    assert said.out == ""
    assert "gone.toml: it cannot be read" in said.err
