"""`banker check --micropython` gives what the rules give on CPython."""

from pathlib import Path

from banker_tools.cli import main

CASES = sorted((Path(__file__).parent / "cases").glob("*.toml"))
WRONG = """
[[case]]
name = "wrong sums"
players = ["Zoë 🐴", 'a"b\\\\']
given.jailed = { "Zoë 🐴" = 0, 'a"b\\\\' = 1 }
expect = { cash."Zoë 🐴" = 1, jailed = {} }

[[case]]
name = "a refused step"
steps = ["roll 1 2", "reboot", "undo", "buy"]

[[case]]
name = "a step that is not refused"
steps = ["!finish"]

[[case]]
name = "right"
steps = ["finish"]
expect.winner = ["Car", "Hat"]
"""


def test_the_projects_cases_pass(micropython, capsys):
    count = sum(path.read_text(encoding="utf-8").count("[[case]]") for path in CASES)
    assert main(["check", "--micropython", *map(str, CASES)]) == 0
    assert capsys.readouterr().out == f"{count} passed, 0 failed\n"


def test_wrong_cases_fail_in_the_same_words(micropython, tmp_path, capsys):
    path = tmp_path / "wrong.toml"
    path.write_text(WRONG, encoding="utf-8")
    assert main(["check", str(path)]) == 1
    on_cpython = capsys.readouterr().out
    assert main(["check", "--micropython", str(path)]) == 1
    assert capsys.readouterr().out == on_cpython
    assert "cash.Zoë 🐴: expected 1, found 1500" in on_cpython
    assert on_cpython.endswith("1 passed, 3 failed\n")


def test_a_program_that_plays_nothing_is_no_pass(monkeypatch, capsys):
    monkeypatch.setenv("BANKER_MICROPYTHON", "true")
    assert main(["check", "--micropython", str(CASES[0])]) == 2
    assert "did not play every case" in capsys.readouterr().err
