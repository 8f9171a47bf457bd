"""Links, shrinks and compiles the firmware into the files that go on a stock MicroPython."""

import ast
import gzip
import itertools
import json
import struct
import subprocess
from collections import Counter
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from banker.ui.display import art
from banker_tools import pico_packages
from banker_tools.errors import CannotRun
from banker_tools.languages import catalogue_files
from banker_tools.linking.games import forgetting_games, forgetting_what_is_put_away
from banker_tools.linking.linker import Linker
from banker_tools.linking.retries import with_retries
from banker_tools.shrinking import OWN_NAME, Names, shrink
from host_sim.device.firmware_files import main_file, package_folder, port_folder

PACK_FILE = "banker/code.pack"
NAMES_FILE = "banker/names.json.gz"  # for reading a traceback; the firmware never opens it
MPY_FORMAT = (6, 3)  # what the pinned mpy-cross writes
OLDEST_MICROPYTHON = (1, 23)  # the first to load that format
PICO_PROCESSOR = "armv6m"  # an RP2040's
# With a computer player beside it, a large game runs an RP2040 out of heap.
_LEFT_OUT = {"banker.ui.screens.computer.seats": "\nHAS_ROOM = False\n"}
LEFT_OUT_NOTE = "On a Pico, this build leaves out the computer player. `banker image` has it."
_SCRIPT_OPENING = "# Made by Pico Banker's build.\nfrom banker import pager\n"
_FOR_THE_DOCTOR = {"banker/selftest.py": "from banker.selftest import main as run\ndef main(): run()"}


class CompileFailed(CannotRun):
    """mpy-cross refused a module. The message holds its report."""


class Linked(NamedTuple):
    """Source, ready to compile."""

    pages: list[tuple[str, str]]  # each with the name that tracebacks give it
    kept: list[tuple[str, str]]  # by module, and empty if it has nothing to keep
    first_pages: list[int]  # by module, and then the count of pages
    scripts: dict[str, str]
    names: Names


def firmware_sources(additions: Mapping[str, str] | None = None) -> dict[str, str]:
    """By module, a package's as `NAME.__init__`. `additions` go at the end of the modules that they name."""
    package = package_folder()
    sources = {
        ".".join(path.relative_to(package.parent).with_suffix("").parts): path.read_text(encoding="utf-8")
        for path in sorted(package.rglob("*.py"))
    }
    for module, addition in (additions or {}).items():
        sources[module] += addition
    sources["banker.app"] += forgetting_games(sources)
    sources["banker.panel"] += forgetting_what_is_put_away(sources)
    return with_retries(sources)


def port_source(name: str) -> str:
    """Of a module that only this build has."""
    return (port_folder().with_name("stock") / f"{name}.py").read_text(encoding="utf-8")


def link(sources: Mapping[str, str], scripts: Mapping[str, str]) -> Linked:
    linker = Linker(sources, scripts)
    modules = {str(pieces.number): pieces for pieces in linker.pieces.values()}
    trees = {
        shown: ast.Module([node for tree in [*each.pages.values(), each.kept] if tree for node in tree.body], [])
        for shown, each in modules.items()
    }
    linked_scripts = {name: _SCRIPT_OPENING + _text(tree) for name, tree in linker.scripts.items()}
    names = shrink(trees, "\n".join([*linked_scripts.values(), "ITEMS, SET_UP"]))
    for name, pieces in linker.pieces.items():
        names[str(pieces.number)] |= {OWN_NAME: name, **pieces.names}
    pages = [(shown, _text(page)) for shown, pieces in modules.items() for page in pieces.pages.values()]
    kept = [(shown, _text(pieces.kept) if pieces.kept else "") for shown, pieces in modules.items()]
    first_pages = [pieces.first_page for pieces in modules.values()] + [len(pages)]
    return Linked(pages, kept, first_pages, linked_scripts, names)


def compile_program(
    folder: Path, sources: Mapping[str, str], scripts: Mapping[str, str], processor: str = PICO_PROCESSOR
) -> dict[str, int]:
    """`scripts` go by path. Returns the bytes that each module compiled to, by its import name."""
    linked = link(sources, scripts)
    pieces = linked.pages + linked.kept
    with ThreadPoolExecutor() as pool:
        compiled = list(pool.map(lambda piece: _compiled(piece[1], piece[0], processor) if piece[1] else b"", pieces))
    # The pack: two counts, where each piece starts and the last one ends, each module's first page, and the pieces.
    layout = struct.Struct(f"<HH{len(compiled) + 1}I{len(linked.first_pages)}H")
    starts = itertools.accumulate(map(len, compiled), initial=layout.size)
    head = layout.pack(len(linked.pages), len(linked.kept), *starts, *linked.first_pages)
    for name in ("pager", "stack"):
        compile_module(port_source(name), folder / f"banker/{name}.mpy", name, processor)
    (folder / PACK_FILE).write_bytes(head + b"".join(compiled))
    (folder / NAMES_FILE).write_bytes(gzip.compress(json.dumps(linked.names).encode(), mtime=0))
    for path, script in linked.scripts.items():
        (folder / path).write_text(script + "\n", encoding="utf-8")
    sizes: Counter[str] = Counter()
    for (shown, _), content in zip(pieces, compiled, strict=True):
        sizes[linked.names[shown][OWN_NAME]] += len(content)
    return dict(sizes)


def compile_firmware(
    folder: Path, additions: Mapping[str, str] | None = None, processor: str = PICO_PROCESSOR
) -> dict[str, int]:
    """Fill `folder` with main.py and banker/. Returns the bytes that each module compiled to, by its import name."""
    main = main_file().read_text(encoding="utf-8")
    compile_module(port_source("catalogues"), folder / "banker/words/catalogues.mpy", "catalogues", processor)
    for path, content in catalogue_files.for_stock().items():
        (folder / path).write_bytes(content)
    left_out = _LEFT_OUT if processor == PICO_PROCESSOR else {}
    sources = firmware_sources({**left_out, **(additions or {})})
    sources[art.__name__] = f"IDS = {art.IDS!r}\nSTRIDE = {art.STRIDE}\nTABLE = _far({len(art.TABLE)})\n"
    sizes = compile_program(folder, sources, {"main.py": main, **_FOR_THE_DOCTOR}, processor)
    with (folder / PACK_FILE).open("ab") as pack:
        pack.write(art.TABLE)
    return sizes


def firmware_files(additions: Mapping[str, str] | None = None, processor: str = PICO_PROCESSOR) -> dict[str, bytes]:
    """All that goes on the Pico, by path."""
    with TemporaryDirectory() as name:
        folder = Path(name)
        compile_firmware(folder, additions, processor)
        paths = sorted(path for path in folder.rglob("*") if path.is_file())
        return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def compile_module(source: str, compiled: Path, shown_as: str, processor: str = PICO_PROCESSOR) -> None:
    """Tracebacks call it `shown_as`."""
    compiled.parent.mkdir(parents=True, exist_ok=True)
    compiled.write_bytes(_compiled(source, shown_as, processor))


def _compiled(source: str, shown_as: str, processor: str) -> bytes:
    pico_packages.need("mpy_cross")
    import mpy_cross

    with TemporaryDirectory() as folder:
        lean, compiled = Path(folder, "module.py"), Path(folder, "module.mpy")
        lean.write_text(source, encoding="utf-8")
        # -O3 leaves out line numbers, which mean nothing after linking. A traceback still names each function.
        arguments = ["-O3", f"-march={processor}", "-s", shown_as, "-o", str(compiled), str(lean)]
        compiler = mpy_cross.run(*arguments, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
        report, _ = compiler.communicate()
        if compiler.returncode:
            raise CompileFailed(f"mpy-cross cannot compile {shown_as}:\n{report.strip()}")
        return compiled.read_bytes()


def _text(tree: ast.Module) -> str:
    return ast.unparse(ast.fix_missing_locations(tree))
