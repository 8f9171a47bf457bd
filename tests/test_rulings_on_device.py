"""Every ruling holds on the simulated unit too. The shorter file of cases runs with the simulator's own tests."""

from pathlib import Path

from banker_tools.cli import main

RULINGS = Path(__file__).parent / "cases" / "classic-rulings.toml"


def test_the_rulings_pass_on_the_unit(capsys):
    assert main(["check", "--device", str(RULINGS)]) == 0
    assert capsys.readouterr().out == f"{RULINGS.read_text(encoding='utf-8').count('[[case]]')} passed, 0 failed\n"
