"""The firmware compiles for a stock MicroPython, and there linked code means what its source does."""

import os
import platform
import subprocess
import sys

import pytest

from banker.store import lines
from banker_tools.compiling import CompileFailed, compile_firmware, compile_module, compile_program, firmware_sources
from banker_tools.linking.games import forgetting_games
from banker_tools.linking.program import CannotLink
from banker_tools.linking.retries import with_retries
from banker_tools.usb import notice
from banker_tools.usb.layout import folders_of, least_blocks
from host_sim import languages


def run(program, folder, *arguments):
    result = subprocess.run(
        [program, *arguments], cwd=folder, capture_output=True, text=True, env={**os.environ, "PYTHONPATH": ""}
    )
    assert not result.returncode, result.stdout + result.stderr
    return result.stdout


def test_the_firmware_is_a_few_files_and_every_piece_loads(tmp_path, micropython):
    if platform.machine() != "x86_64":
        pytest.skip("mpy-cross has no machine code for this computer")
    sizes = compile_firmware(tmp_path, processor="x64")
    assert sizes.keys() == {name.removesuffix(".__init__") for name in firmware_sources()}
    paths = [path for path in tmp_path.rglob("*") if path.is_file()]
    files = {path.relative_to(tmp_path).as_posix(): path.stat().st_size for path in paths}
    assert len(files) == 8 + len(languages.codes()) and len(folders_of(files)) == 2
    assert least_blocks(files) < 352 * 2 // 3
    assert notice.is_ours((tmp_path / "main.py").read_bytes())
    script = "from banker import pager\nprint(sum(len(pager._load(n).ITEMS) for n in range(pager._page_count)))"
    assert int(run(micropython, tmp_path, "-c", script)) > 1000


def test_syntax_that_micropython_lacks_is_reported_with_its_file_and_line(tmp_path):
    source = "roll = 7\nmatch roll:\n    case 7: pass\n"
    with pytest.raises(CompileFailed, match=r"(?s)banker/modern\.py.*line 2"):
        compile_module(source, tmp_path / "modern.mpy", "banker/modern.py")


LIMITS = "LIMIT = 7\nLOWEST = -LIMIT\nNAMES = ('a', 'b')\nSEEN = []\ndef twice(n): return 2 * n\n"
LONG = "sum([" + "self.start, " * 30 + "])"
MEANINGS = {
    "a parameter": "def main(LIMIT=3): return LIMIT, (lambda LIMIT: LIMIT)(4)",
    "a default": "def main(LIMIT=LIMIT, names=NAMES): return LIMIT, names",
    "a local": "def main():\n LIMIT = twice = 1\n return LIMIT, twice",
    "a closure": "def main():\n LIMIT = 1\n def inner():\n  nonlocal LIMIT\n  LIMIT += 1\n inner()\n return LIMIT",
    "a comprehension": "def main(): return [LIMIT for LIMIT in range(LIMIT)], LIMIT",
    "a loop": "def main():\n for LIMIT in (1,): pass\n return LIMIT",
    "a class": "class A:\n LIMIT = LIMIT + 1\n B = LIMIT\n def f(self): return LIMIT\ndef main(): return A.B, A().f()",
    "a variable": "N = 1\ndef main():\n global N\n N += 1\n return N",
    "a name bound twice": "N = 1\nN = 2\ndef main(): return N",
    "a negative number": "def main(): return LOWEST ** 2, 1 - LOWEST",
    "an import in a function": "def f():\n from banker.limits import LOWEST as LIMIT\n return LIMIT\n"
    "def main(): return f(), LIMIT",
    "a list that is filled": "def main():\n SEEN.append(1)\n drop()\n return SEEN",
    "a table that is changed": "T = {1: 2}\ndef main():\n T[1] = 3\n drop()\n return T",
    "a class's identity": "class A: pass\nT = {A: twice}\ndef main():\n a = A()\n drop()\n return T[type(a)](2)",
    "a class that is only called": "class A:\n start = 1\n def f(self): return 2\n"
    f"class B(A):\n def f(self): return {LONG}, super().f()\n def g(self): return {LONG}, B().start\n"
    "def main():\n b = B()\n drop()\n return b.f(), B().g(), b.g(), isinstance(B(), A)",
    "a class's table": "class A:\n names = other = NAMES\nclass B:\n names = NAMES\n own = NAMES\n"
    "def main():\n b = B()\n b.own = 1\n drop()\n return b.names, b.own, B().own, A().other",
    "a class that its module uses": "class A: pass\nclass B(A): pass\nb = B()\ndef main(): return isinstance(B(), A)",
    "a function as a key": "def f(): pass\nT = {f: 1}\ndef get(g): return T[g]\ndef main(): return get(f)",
    "records": "class R:\n def __init__(self, n): self.n = n\nA = R(1)\nB = R(2)\nC = R(n=3)\n"
    "def main():\n A.n, b = 5, B\n drop()\n return A.n, b == B, C.n",
    "a class with state": "class A:\n seen = []\ndef main():\n A().seen.append(1)\n drop()\n return A().seen",
    "a function's identity": "def main():\n f = twice\n drop()\n return f is twice, f(n=2)",
    "a running function": "def g():\n yield 1\n drop()\n yield twice(1)\ndef main(): return list(g())",
    "a module as an object": "from banker import other\ndef main(m=other): return m.thrice(2), m.MOST",
    "long methods": f"class A:\n start = 1\n def f(self, *a, b=2, **c): return {LONG}, a, b, c\n"
    f"class B(A):\n def f(self): return {LONG}, super().f(1, d=3)\ndef main(): return B().f()",
}


def program_of(meanings):
    opening = "from banker.limits import LIMIT, LOWEST, NAMES, SEEN, twice\nfrom dropping import drop\n"
    cases = {f"banker.case{number}": opening + source for number, source in enumerate(meanings)}
    calls = [f"from {name} import main as m{n}\nprint(m{n}())\n" for n, name in enumerate(cases)]
    shared = {"banker.limits": LIMITS, "banker.other": "MOST = 9\ndef thrice(n): return 3 * n"}
    return shared | cases, "".join(calls)


def test_linking_respects_scope_identity_and_state(tmp_path, micropython):
    sources, script = program_of(MEANINGS.values())
    plain, linked = tmp_path / "plain", tmp_path / "linked"
    (plain / "banker").mkdir(parents=True)
    for name, source in {**sources, "banker.__init__": "", "main": script, "dropping": "def drop(): pass"}.items():
        (plain / (name.replace(".", "/") + ".py")).write_text(source)
    compile_program(linked, sources, {"main.py": script})
    (linked / "dropping.py").write_text("from banker.pager import drop_pages as drop")
    expected, found = run(sys.executable, plain, "main.py"), run(micropython, linked, "-c", "import main")
    assert dict(zip(MEANINGS, found.splitlines(), strict=True)) == dict(
        zip(MEANINGS, expected.splitlines(), strict=True)
    )


def test_a_program_larger_than_the_heap_runs(tmp_path, micropython):
    sources = {f"banker.part{n}": f"def size(): return len('{'x' * 3000}{n}')" for n in range(100)}
    script = "".join(f"from {name} import size as s{n}\nprint(s{n}())\n" for n, name in enumerate(sources))
    compile_program(tmp_path, sources, {"main.py": script})
    assert (
        run(micropython, tmp_path, "-X", "heapsize=160K", "-c", "import main").split() == ["3001"] * 10 + ["3002"] * 90
    )


@pytest.mark.parametrize(("repeatable", "outcome"), [((), "MemoryError"), (("line",), "9000")])
def test_repeatable_work_gets_the_spare_when_the_heap_has_no_gap(tmp_path, micropython, repeatable, outcome):
    script = """
from banker.work import line
line(1)
held = None
try:
    while True:
        held = (held, bytearray(2000), bytearray(2000))
except MemoryError:
    held = held[0]
try:
    print(len(line(9000)))
except MemoryError:
    print("MemoryError")
"""
    sources = with_retries({"banker.work": "def line(size): return bytes(size)"}, {"banker.work": repeatable})
    compile_program(tmp_path, sources, {"main.py": script})
    assert run(micropython, tmp_path, "-X", "heapsize=160K", "-c", "import main").strip() == outcome


@pytest.mark.parametrize(
    ("module", "reading", "saved", "found"),
    [
        ("cards", "Cards('x').card('04')", ("cards-x", {"04": "deed"}), "deed"),
        ("settings", "Settings().get('mute')", ("settings", {"mute": True}), "True"),
        ("bookmark", "Bookmark('.').played", ("bookmark", [90, 0]), "90"),
        ("sums", "Sums('sums').settled", ("sums", [7] + [0] * 32), "7"),
        ("boards", "read('x')['title']", ("board-x", {"title": "Ours"}), "Ours"),
        ("files", "read_pieces('x')[0][14:15]", ("x", 5), "b'5'"),
    ],
)
def test_a_file_is_read_when_the_heap_has_no_gap_for_a_piece(tmp_path, micropython, module, reading, saved, found):
    script = f"""
from banker.store.{module} import {reading.partition("(")[0]}
def use(): return {reading}
use()
held = [None] * 600
try:
    for at in range(len(held)):
        held[at] = bytearray(300)
except MemoryError:
    pass
for at in range(0, at, 4):
    held[at] = None
print(use())
"""
    store = {name: text for name, text in firmware_sources().items() if name.startswith("banker.store.")}
    others = {"banker.flash_writes": "writes = None"}
    compile_program(tmp_path, store | others, {"main.py": script})
    (tmp_path / saved[0]).write_bytes(lines.encode(0, saved[1]))
    assert run(micropython, tmp_path, "-X", "heapsize=160K", "-c", "import main").strip() == found


def test_short_words_are_not_kept_for_good(tmp_path, micropython):
    sources = {"banker.words": "def words(n): return [" + "".join(f"'Word {n}', " for n in range(200)) + "][n]"}
    script = "from banker.words import words\nimport micropython\nprint(words(7))\nmicropython.qstr_info(1)"
    compile_program(tmp_path, sources, {"main.py": script})
    said = run(micropython, tmp_path, "-c", "import main")
    assert said.count("Word ") == 1 and "Q(drop_pages)" in said


def test_a_game_is_forgotten_unless_it_or_one_of_its_family_is_in_use(tmp_path, micropython):
    app = "class App:\n board = session = None\n def sleep(self): pass\n"
    sources = {"banker.app": app, "banker.games.__init__": "def box_of(board): return board.box"}
    for game, imports in (("base", ""), ("kin", "from banker.games.base.rules import Note as Base\n"), ("lone", "")):
        sources[f"banker.games.{game}.__init__"] = f"class Board:\n game = '{game}'\nBoard.box = Board()"
        sources[f"banker.games.{game}.rules"] = imports + "class Note: pass"
    sources["banker.app"] += forgetting_games(sources)
    script = """
from banker.app import App
from banker.games import base, kin, lone
def notes(): return base.rules.Note, kin.rules.Note, lone.rules.Note
app = App()
for app.board in (kin.Board, base.Board, lone.Board, None):
    before = notes()
    app.sleep()
    print("".join("k" if old is new else "-" for old, new in zip(before, notes())))
"""
    compile_program(tmp_path, sources, {"main.py": script})
    assert run(micropython, tmp_path, "-c", "import main").split() == ["kk-", "k--", "--k", "---"]


@pytest.mark.parametrize(
    ("source", "said"),
    [
        ("from banker.limits import NONE\nx = NONE", "banker.limits.NONE, which does not exist"),
        ("import banker.limits", "from ... import"),
        ("from banker.limits import LIMIT\nLIMIT = 2", "binds it again"),
        ("def f(_k): pass", "rename it"),
    ],
)
def test_what_cannot_be_linked_is_named(tmp_path, source, said):
    with pytest.raises(CannotLink, match=said):
        compile_program(tmp_path, {"banker.limits": LIMITS, "banker.user": source}, {})
