"""Every ruling holds on the simulated unit too. The shorter files of cases run with the simulator's own tests."""

from pathlib import Path

import pytest

from banker_tools.cli import main


@pytest.mark.parametrize("game", ["classic", "gamer"])
def test_the_rulings_pass_on_the_unit(game, capsys):
    rulings = Path(__file__).parent / "cases" / f"{game}-rulings.toml"
    assert main(["check", "--device", str(rulings)]) == 0
    assert capsys.readouterr().out == f"{rulings.read_text(encoding='utf-8').count('[[case]]')} passed, 0 failed\n"
