"""A seeded sample of `banker bench --only cuts`: real games on MicroPython's own littlefs."""

import pytest

from banker_tools.bench.littlefs import evaluate

pytestmark = pytest.mark.usefixtures("micropython")

# Ways to make the save unsafe, by the action in which the harness should catch each.
UNSAFE = {
    "card": """
from banker.store import files
def in_two_writes(path, pieces):
    files.write(path, (b'half',))
    files.write(path, pieces)
files.replace = in_two_writes
""",
    "command": """
from banker.store.history import History
append = History.append
def all_but_the_third(history, number, line, head):
    if number != 3:
        append(history, number, line, head)
History.append = all_but_the_third
""",
}


@pytest.mark.parametrize("game, seed, uncut", [("classic", 1, 430), ("gamer", 2, 400)])
def test_no_cut_loses_a_game(game, seed, uncut):
    found = evaluate(f"cuts.evening({game!r}, {seed}, 44, {uncut}, 26)")
    assert (found["lost"], found["losses"]) == (0, [])
    assert set(found["cuts"]) == {
        *("command", "undo", "redo", "going back", "tidy", "card", "setting", "create", "delete", "repair"),
        "second cut",
    }
    assert found["steps_dropped"]


@pytest.mark.parametrize("during, commands", [("card", 12), ("command", 3)])
def test_an_unsafe_save_is_caught(during, commands):
    found = evaluate(f"cuts.evening('classic', 1, 44, 0, {commands})", first=UNSAFE[during])
    assert found["lost"]
    assert any(loss.startswith(during + ": AssertionError") for loss in found["losses"])


@pytest.mark.parametrize("game", ["classic", "gamer"])
def test_most_saves_erase_nothing_even_while_history_is_being_dropped(game):
    found = evaluate(f"wear.play({game!r}, 60, 500, 500)")
    assert found["erases"] <= 0.5 < found["baseline_erases"]
    assert found["saves_without_erase"] >= 0.75
    assert 100 < found["steps_kept"] < 1000
