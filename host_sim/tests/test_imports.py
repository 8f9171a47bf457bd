"""The shape of the source, read from its syntax: imports point down the tree, and shared code names no game."""

import ast
import re
from functools import cache
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

import pytest

from banker import games, unloading
from host_sim.games import KITS

ROOT = Path(__file__).parents[2]
GAMES = [box.id for box in games.BOXES]
GAME_FOLDERS = {type(box).__module__.split(".")[2] for box in games.BOXES}
LISTS = ("banker.games", "host_sim.games")
# A board spreadsheet describes a classic board, and no other.
CLASSIC_ONLY = "banker_tools.boards"

# From the bottom up. A part may import itself and the rows above it here. "GAME" is any folder of banker/games.
LAYERS = [
    "pins flash_writes unloading",
    "rules store drivers",
    "ui.text ui.sounds ui.cards ui.pictures",
    "ui.widgets ui.moments computer",
    "ui.display",
    "ui.screens games.box",
    "GAME",
    "games",
    "backlog",
    "session cupboard",
    "rehearsal",
    "panel",
    "keypad",
    "app",
]
LEVELS = {part: level for level, row in enumerate(LAYERS) for part in row.split()}
# These keep the unit running, beside the tree. Nothing in it but the app may import them.
BESIDE = {"devices", "selftest", "crash_log", "safe_menu", "watchdog"}
ONLY = {"drivers": {"pins", "flash_writes"}, "rules": set(), "store": {"flash_writes"}}
NEVER = {
    "ui.display": {"drivers"},
    "ui.screens": {"ui.display", "drivers"},
    "GAME": {"ui.display", "drivers"},
    "panel": {"ui.display", "drivers"},
}


@cache
def sources():
    """Each module's syntax, by its name. Tests are left out."""
    found = {}
    for base, package in (("firmware", "banker"), (".", "host_sim"), ("tools", "banker_tools")):
        for file in sorted((ROOT / base / package).rglob("*.py")):
            name = ".".join(file.relative_to(ROOT / base).with_suffix("").parts)
            if not inside(name, "host_sim.tests"):
                tree = ast.parse(file.read_text(encoding="utf-8"))
                tree.package = name.rpartition(".")[0]
                found[name.removesuffix(".__init__")] = tree
    return found


def inside(module, *packages):
    return any(module == package or module.startswith(package + ".") for package in packages)


def modules(*packages):
    return [name for name in sources() if inside(name, *packages)]


@cache
def nodes(module, at_run_time=False):
    found, waiting = [], [sources()[module]]
    while waiting:
        node = waiting.pop()
        found.append(node)
        for_mypy = isinstance(node, ast.If) and getattr(node.test, "id", "") == "TYPE_CHECKING"
        waiting += node.orelse if for_mypy and at_run_time else ast.iter_child_nodes(node)
    return found


def imports(module, at_run_time=True):
    """Those of our own modules that it imports, inside functions too."""
    return named_by(module, nodes(module, at_run_time))


def named_by(module, statements):
    named = set()
    for node in statements:
        if isinstance(node, ast.Import):
            named.update(alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            package = sources()[module].package.rsplit(".", node.level - 1)[0] if node.level else ""
            source = ".".join(filter(None, [package, node.module]))
            named.update(full if (full := f"{source}.{alias.name}") in sources() else source for alias in node.names)
    return sorted(named & sources().keys() - {module})


def strings(module):
    """All but the docstrings."""
    prose = {id(node.value) for node in nodes(module) if isinstance(node, ast.Expr)}
    constants = [node for node in nodes(module) if isinstance(node, ast.Constant) and id(node) not in prose]
    return [node.value for node in constants if isinstance(node.value, str)]


def folder_of(module):
    """The game, or the base of a family of games, that a module belongs to."""
    words = module.split(".")
    if inside(module, *LISTS) and len(words) > 2 and sources()[".".join(words[:3])].package.count(".") == 2:
        return words[2]
    return None


def part_of(module):
    if folder_of(module):
        return "GAME"
    words = module.split(".")[1:]
    return ".".join(words[: 2 if words[0] in ("ui", "games") else 1])


def may_import(part, other):
    if other == part:
        return True
    if part in ONLY:
        return other in ONLY[part]
    if other in BESIDE:
        return part == "app"
    return other in LEVELS and LEVELS[other] < LEVELS[part] and other not in NEVER.get(part, ())


def firmware():
    return [name for name in modules("banker") if name not in ("banker", "banker.ui")]


def test_every_part_of_the_firmware_has_its_place():
    assert {part_of(name) for name in firmware()} - LEVELS.keys() - BESIDE == set()


@pytest.mark.parametrize("part", LEVELS)
def test_imports_point_down_the_tree(part):
    edges = [(name, other) for name in firmware() if part_of(name) == part for other in imports(name)]
    assert [edge for edge in edges if not may_import(part, part_of(edge[1]))] == []


def test_a_games_rules_import_only_rules():
    def is_rules(name):
        return inside(name, "banker.rules") or (folder_of(name) and name.split(".")[3:4] == ["rules"])

    edges = [(name, other) for name in firmware() if is_rules(name) for other in imports(name)]
    assert [edge for edge in edges if not is_rules(edge[1])] == []


def test_there_is_no_circle_at_run_time():
    try:
        TopologicalSorter({name: imports(name) for name in modules("banker")}).prepare()
    except CycleError as circle:
        pytest.fail(" imports ".join(reversed(circle.args[1])))


def test_what_stays_loaded_does_not_hold_what_is_unloaded():
    """Or the heap would not be given back, and the next import would make a second copy."""

    def is_passing(name):
        return unloading.is_passing(name.split("."))

    def at_the_top(name):
        return named_by(name, sources()[name].body)

    held = [(name, other) for name in firmware() if not is_passing(name) for other in at_the_top(name)]
    assert [edge for edge in held if is_passing(edge[1])] == []


def test_no_game_imports_another_but_a_shared_base():
    edges = [(name, other) for name in modules(*LISTS) if folder_of(name) for other in imports(name, False)]
    assert [edge for edge in edges if folder_of(edge[1]) in GAME_FOLDERS - {folder_of(edge[0])}] == []


@pytest.mark.parametrize("package", ["banker", "host_sim", "banker_tools"])
def test_shared_code_names_no_game(package):
    # "bank" is also everyone's word for the bank, so it counts only as a folder, an edition or what a game is called.
    names = {*GAMES, *GAME_FOLDERS, *dict(games.TITLES)} - {"bank"}
    in_text = re.compile(rf"\b({'|'.join(names)}|games[./]bank)\b", re.IGNORECASE)
    found = []
    for name in modules(package):
        if not folder_of(name) and name not in LISTS and not inside(name, CLASSIC_ONLY):
            found += [(name, other) for other in imports(name, False) if folder_of(other)]
            found += [(name, text) for text in strings(name) if in_text.search(text)]
            compared = [ast.unparse(node) for node in nodes(name) if isinstance(node, ast.Compare)]
            found += [(name, text) for text in compared if re.search(r"\.game (==|!=|(not )?in) \W?'", text)]
    assert found == []


def test_the_pages_shared_files_name_no_game():
    own = re.compile(r'data-game="|games/|\bboss', re.IGNORECASE)
    files = [file for folder in ("static", "templates") for file in (ROOT / "host_sim/web" / folder).iterdir()]
    assert [file.name for file in files if own.search(file.read_text(encoding="utf-8"))] == []


def test_each_game_has_a_kit_in_a_folder_of_the_same_name():
    assert [type(kit).__module__.split(".")[2] for kit in KITS] == [
        type(box).__module__.split(".")[2] for box in games.BOXES
    ]
    assert [kit.box.id for kit in KITS] == GAMES


def test_the_simulator_does_without_the_tools():
    assert [name for name in modules("host_sim") if any(inside(other, "banker_tools") for other in imports(name))] == []


def test_the_firmware_names_no_module_or_function_in_a_string():
    found = []
    for name in firmware():
        used = {node.id for node in nodes(name) if isinstance(node, ast.Name)}
        found += [(name, word) for word in used & {"__import__", "exec", "eval", "globals"}]
        found += [(name, text) for text in strings(name) if "." in text and {text, "banker." + text} & sources().keys()]
    assert found == []
