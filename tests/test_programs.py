"""Finding the system programs."""

import sys
from pathlib import Path

import pytest

from banker_tools.programs import MissingProgram, need


def test_a_missing_program_comes_with_how_to_get_it(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.delenv("BANKER_CHROMIUM", raising=False)
    with pytest.raises(MissingProgram, match=r"apt-get install chromium.*BANKER_CHROMIUM"):
        need("chromium")


def test_the_variable_wins_over_the_path_and_a_wrong_one_is_not_ignored(monkeypatch, tmp_path):
    monkeypatch.setenv("BANKER_MICROPYTHON", sys.executable)
    assert need("micropython") == Path(sys.executable)
    monkeypatch.setenv("BANKER_MICROPYTHON", str(tmp_path / "gone"))
    with pytest.raises(MissingProgram, match=r"BANKER_MICROPYTHON is .*gone"):
        need("micropython")
