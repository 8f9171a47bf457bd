"""Builds the image. MicroPython is compiled once and kept, so a change to the firmware takes seconds.

Builds may share a cache: they take turns in a work folder, and each finished image is named after its sources.
"""

import contextlib
import hashlib
import os
import shutil
import sys
import time
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

import platformdirs
from filelock import FileLock

from banker_tools.checkout import checkout_root
from banker_tools.errors import CannotRun
from banker_tools.image import commands, freezing, packing, slimming, sources
from banker_tools.image.chips import PICO, Board
from banker_tools.image.packing import opcodes
from banker_tools.languages import catalogue_files
from banker_tools.usb.binary_info import program_in
from host_sim import languages
from host_sim.device.firmware_files import port_folder
from host_sim.emulated import uf2

MARK = b"this_image.py\0"  # in every image of ours
_KEPT_SECONDS = 24 * 3600


class Image(NamedTuple):
    uf2: Path  # in the cache, beside an .elf whose symbols are for profiling
    id: str  # the same for the same sources and compiler
    size: int  # in the flash


def cache_folder() -> Path:
    """BANKER_CACHE, or else the clone's .cache, or else the user's."""
    if chosen := os.environ.get("BANKER_CACHE"):
        return Path(chosen).resolve() / "image"
    try:
        return (checkout_root() / ".cache" / "image").resolve()
    except CannotRun:
        return platformdirs.user_cache_path("pico-banker") / "image"


class TooLarge(CannotRun):
    pass


class _Firmware(NamedTuple):
    files: dict[str, str]
    lasting: list[str]
    languages: packing.Languages


def build(
    board: Board = PICO,
    checkout: Path | None = None,
    additions: Mapping[str, str] | None = None,
    codes: Sequence[str] | None = None,
) -> Image:
    """`additions` go at the end of the modules that they name. It speaks English and `codes`, or else all."""
    cache = cache_folder()
    try:
        translations = catalogue_files.for_image(languages.codes() if codes is None else codes)
        frozen = _Firmware(*slimming.slimmed(freezing.sources(additions)), translations)
        return _build(cache, board, checkout and sources.checked(checkout), frozen)
    except OSError as error:
        raise CannotRun(f"cannot build in {cache}: {error}. Name another folder in BANKER_CACHE") from None


def check_fit(program: bytes, board: Board) -> None:
    place = program_in(program).file_system
    if place != board.file_system:
        raise CannotRun(
            f"this image has its file system at {place.start:#x} to {place.stop:#x}, and a {board.title}'s games are "
            f"at {board.file_system.start:#x} to {board.file_system.stop:#x}. It would lose them"
        )
    if len(program) > place.start:
        raise TooLarge(
            f"the image would reach the file system, and erase the games: it is {len(program) - place.start:,} bytes "
            f"over the limit of {place.start:,}"
        )


def _build(cache: Path, board: Board, checkout: Path | None, frozen: _Firmware) -> Image:
    compiler = commands.compiler_version()
    (cache / "made").mkdir(parents=True, exist_ok=True)
    source = checkout or sources.from_debian(cache)
    version = sources.version_of(source)
    settings = {path.name: path.read_text("utf-8") for path in (port_folder() / "board").iterdir() if path.is_file()}
    settings |= opcodes.interpreter_files()
    interpreter = _digest([board.name, compiler, version, sorted(settings.items())])
    packer = [path.read_bytes() for path in sorted(Path(packing.__file__).parent.glob("*.py"))]
    image_id = _digest([interpreter, packer, MARK, frozen])
    # Bytes are not packed, so the USB verbs can find these in the file.
    frozen.files["this_image.py"] = f"BOARD = {board.name!r}\nID = {image_id!r}\nMARK = {MARK + image_id.encode()!r}\n"
    made = cache / "made" / f"{image_id}{'-of-checkout' if checkout else ''}.uf2"
    # A checkout may have been edited since the last build, which only make can tell.
    if checkout or not made.is_file():
        work = cache / f"{board.name}-{_digest([interpreter, str(source)])}"
        with FileLock(work.with_suffix(".lock")):
            if checkout or not made.is_file():
                _fill(work / "board", settings)
                _fill(work / "frozen", frozen.files)
                try:
                    program = _compile(work, source, board, frozen)
                except CannotRun as error:
                    if version == sources.RELEASE:
                        raise
                    raise CannotRun(f"{error}\nThat is MicroPython {version}: try {sources.RELEASE}") from None
                check_fit(program, board)
                _keep(made, work, uf2.file_of(uf2.pages_in(program), board.family))
    for path in (made, made.with_suffix(".bin"), made.with_suffix(".elf")):
        os.utime(path)
    return Image(made, image_id, made.with_suffix(".bin").stat().st_size)


def _digest(value: object) -> str:
    return hashlib.sha256(repr(value).encode()).hexdigest()[:12]


def _fill(folder: Path, files: Mapping[str, str]) -> None:
    """Files that are right already keep their times, so that they are not compiled again."""
    for path in [path for path in folder.rglob("*") if path.is_file()]:
        if path.relative_to(folder).as_posix() not in files:
            path.unlink()
    for name, text in files.items():
        path = folder / name
        if not path.is_file() or path.read_bytes() != text.encode():
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(text.encode())


def _compile(work: Path, source: Path, board: Board, frozen: _Firmware) -> bytes:
    """Nothing is written in `source`."""
    out, jobs = work / "out", f"-j{os.cpu_count() or 1}"
    cross = work.parent / f"mpy-cross-{_digest([str(source), sources.version_of(source)])}"
    variables = {
        "MICROPY_MPYCROSS": str(cross / "mpy-cross"),
        # Left to itself, MicroPython names the build after any repository around it, and after the day.
        "MICROPY_GIT_TAG": sources.version_of(source),
        "MICROPY_GIT_HASH": "pico-banker",
        "SOURCE_DATE_EPOCH": str(int((source / "py/mpconfig.h").stat().st_mtime)),
        "PYTHONPYCACHEPREFIX": str(work.parent / "pycache"),
    }
    if not (out / "firmware.bin").is_file():
        print("Compiling MicroPython. This takes a few minutes, the first time only.", file=sys.stderr, flush=True)
    with FileLock(cross.with_suffix(".lock")):
        if not (cross / "mpy-cross").is_file():
            python = f"PYTHON={sys.executable}"
            commands.run("make", "-C", source / "mpy-cross", f"BUILD={cross}", python, jobs, variables=variables)
    if not (out / "Makefile").is_file():
        options = {
            "MICROPY_BOARD": "PICO_BANKER",
            "MICROPY_BOARD_DIR": work / "board",
            "PICO_BOARD": board.name,
            "PICO_NO_PICOTOOL": 1,
            "Python3_EXECUTABLE": os.path.realpath(sys.executable),
            "CMAKE_OBJDUMP": shutil.which("true"),  # The SDK would disassemble every build.
        }
        defines = (f"-D{name}={value}" for name, value in options.items())
        port = source / "ports/rp2"
        commands.run("cmake", "-G", "Unix Makefiles", "-S", port, "-B", out, *defines, variables=variables)
    commands.run("make", "-s", "-C", out, jobs, "BUILD_FROZEN_CONTENT", variables=variables)  # for the list of names
    built_in = packing.built_in_names((out / "genhdr/qstrdefs.generated.h").read_text())
    compiled = {path: _bytecode(cross / "mpy-cross", work / "frozen", path) for path in frozen.files}
    (work / "packed.c").write_text(packing.packed(compiled, built_in, frozen.lasting, frozen.languages))
    commands.run("make", "-s", "-C", out, jobs, variables=variables)
    return (out / "firmware.bin").read_bytes()


def _bytecode(compiler: Path, folder: Path, path: str) -> bytes:
    output = folder.parent / "module.mpy"
    commands.run(compiler, "-march=armv6m", "-s", path, "-o", output, folder / path)
    return output.read_bytes()


def _keep(made: Path, work: Path, content: bytes) -> None:
    for old in made.parent.iterdir():
        with contextlib.suppress(FileNotFoundError):  # A build for another board may be clearing up too.
            if time.time() - old.stat().st_mtime > _KEPT_SECONDS:
                old.unlink()
    for suffix in (".bin", ".elf"):
        shutil.copyfile(work / "out" / f"firmware{suffix}", made.with_suffix(suffix))
    (work / "made.uf2").write_bytes(content)
    (work / "made.uf2").replace(made)
