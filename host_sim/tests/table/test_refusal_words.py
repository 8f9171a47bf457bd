"""Every refusal that the firmware can make has words of its own."""

import ast
from pathlib import Path

import banker
from host_sim.games.gamer.seating import gamer_table
from host_sim.unit import Unit

FIRMWARE = Path(banker.__file__).parent
GAMES = [path.parent.name for path in FIRMWARE.glob("games/*/__init__.py")]


def texts(node):
    """The strings that an argument can be, as far as the source says."""
    if isinstance(node, ast.IfExp):
        return texts(node.body) + texts(node.orelse)
    if isinstance(node, ast.BoolOp):
        return [text for value in node.values for text in texts(value)]
    return [node.value] if isinstance(node, ast.Constant) else []


def codes_given_to(*names):
    """Each with the game whose folder it is in, or None."""
    for path in FIRMWARE.rglob("*.py"):
        game = next((part for part in path.relative_to(FIRMWARE).parts if part in GAMES), None)
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Call) and node.args and ast.unparse(node.func).split(".")[-1] in names:
                yield from ((game, code) for code in texts(node.args[0]))


def test_every_refusal_by_the_rules_has_words():
    unit = Unit()
    shared = unit.module("banker.ui.screens.refusals")._REASONS
    own = {box.id: box.load_menus().reasons() for box in unit.module("banker.games").BOXES}
    own["gamer_base"] = own["gamer"].keys() & own["kart"].keys()
    # Shared rules refuse some things, such as interest, that only the classic game has.
    own[None] = own["classic"]
    found = set(codes_given_to("Refused"))
    assert len(found) > 50
    assert {(game, code) for game, code in found if code not in shared and code not in own[game]} == set()


def test_every_trouble_has_words():
    found = {code for _, code in codes_given_to("SaveFailed")} | {"no-game", "settings", "game-damaged", "game-newer"}
    assert len(found) > 5
    assert found - set(Unit().module("banker.ui.screens.refusals")._TROUBLES) == set()


def reasons_at_the_limits(table):
    told = []
    for button in ("right", "left"):
        for _ in range(table.widget.high - table.widget.low + 1):
            table.press(button)
        told.append(table.prose)
    return told


def test_dice_and_the_count_of_players_say_why_they_stop(seat):
    table = seat()
    table.choose("roll")
    assert all("Two dice make 2 to 12." in told for told in reasons_at_the_limits(table))
    table.go_home()
    table.menu("new-game", "edition:classic-us")
    assert all("2 to 8 can play." in told for told in reasons_at_the_limits(table))


def test_gamers_numbers_say_why_they_stop():
    table = gamer_table(1, 2)
    table.read_on()
    table.menu("Board numbers")
    reasons = set()
    for number in (table.ids[0], table.ids[-1], next(id for id in table.ids if "side" in id)):
        table.choose(number)
        reason = table.widget.why(1)
        assert all(reason in told for told in reasons_at_the_limits(table))
        reasons.add(reason)
        table.press("back")
    assert "It is a Pipe or a Star." in reasons and "It goes no higher." not in reasons
