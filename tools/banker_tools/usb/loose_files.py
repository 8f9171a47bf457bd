"""`banker flash` on a stock MicroPython: the firmware goes onto the file system, as compiled files."""

import itertools

from banker_tools import pico_packages
from banker_tools.compiling import (
    LEFT_OUT_NOTE,
    MPY_FORMAT,
    NAMES_FILE,
    OLDEST_MICROPYTHON,
    PACK_FILE,
    PICO_PROCESSOR,
    firmware_files,
)
from banker_tools.errors import CannotRun
from banker_tools.languages import catalogue_files
from banker_tools.usb import crashes, notice, ports
from banker_tools.usb.copying import Writer, differing
from banker_tools.usb.layout import (
    MAIN,
    MAIN_ASIDE,
    PACKAGE,
    UNTESTED,
    Files,
    folders_of,
    is_firmware,
    leaves_room_for_games,
)
from banker_tools.usb.link import Link

# By their number in sys.implementation._mpy. A Pico 2 runs as ARM or as RISC-V.
_PROCESSORS = {4: "armv6m", 5: "armv7m", 6: "armv7em", 7: "armv7emsp", 8: "armv7emdp", 11: "rv32imc"}


def install(link: Link, boards: Files) -> str:
    """Returns what to tell the user."""
    pico_packages.need("mpy_cross")
    processor = _processor(link)
    files = fitted(firmware_files(processor=processor), link.value("os.statvfs('.')[2]"))
    report = _install(link, files | boards)
    return f"{LEFT_OUT_NOTE}\n{report}" if processor == PICO_PROCESSOR else report


def fitted(files: Files, blocks: int) -> Files:
    """Without the languages, if only that leaves room for games."""
    for each in (files, catalogue_files.english_only(files)):
        if leaves_room_for_games({path: len(content) for path, content in each.items()}, blocks):
            if each is not files:
                print(catalogue_files.NO_ROOM_NOTE)
            return each
    return files


def _processor(link: Link) -> str:
    platform, version, mpy = link.value(
        "(sys.platform, sys.implementation.version[:3], getattr(sys.implementation, '_mpy', 0))"
    )
    if platform != "rp2":
        raise CannotRun(f"that board is not a Pico (its platform is {platform!r}): choose the Pico with --port")
    mpy_format, processor = (mpy & 0xFF, mpy >> 8 & 3), _PROCESSORS.get(mpy >> 10 & 15)
    if mpy_format == MPY_FORMAT and processor:
        return processor
    found = f"the Pico's MicroPython {'.'.join(map(str, version))} cannot load the compiled firmware"
    if mpy_format > MPY_FORMAT:
        raise CannotRun(f"{found}, being too new: update Pico Banker, or install MicroPython 1.29")
    raise CannotRun(
        f"{found}, which needs {'.'.join(map(str, OLDEST_MICROPYTHON))} or later. {ports.INSTALL_MICROPYTHON}"
    )


def _install(link: Link, files: Files) -> str:
    _check_room_to_play(link, files)
    wanted = files | folders_of(files)
    changed = differing(link, wanted)
    stale = [path for path in link.sizes if (is_firmware(path) or path == MAIN_ASIDE) and path not in wanted]
    if not changed and not stale:
        return "The unit is up to date."
    writer = Writer(link)
    writer.check_room(changed, stale)
    report = []
    main = link.read(MAIN)
    if main and not notice.is_ours(main):
        report.append(f"The main.py that was there is kept on the Pico as {_keep(link, writer, main)}.")
    if PACKAGE not in link.sizes:
        writer.write(UNTESTED, b"")
    if NAMES_FILE in changed:
        crashes.spell_out_log(link, writer)

    # Modules of two builds do not fit each other, so none may run between these two writes of main.py.
    writer.write(MAIN, notice.source("flash"))
    # The pack is too large to stand beside the one that it replaces.
    writer.remove([*stale, *changed.keys() & {PACK_FILE}])
    writer.write_all({path: content for path, content in changed.items() if path != MAIN})
    writer.write(MAIN, files[MAIN])

    if writer.dropped:
        report.append("The flash was full, so the oldest undo history was dropped. Every game is kept.")
    if stale:
        report.append("What an older install left behind was removed.")
    count = len(changed.keys() & files.keys())
    return "\n".join([*report, f"Copied and verified {count} of {len(files)} files. The unit is restarting."])


def _check_room_to_play(link: Link, files: Files) -> None:
    """Other files count against a first install only, so that they never keep an update from a unit."""
    sizes = {path: len(content) for path, content in files.items() if is_firmware(path)}
    block_bytes, _, blocks = link.value("os.statvfs('.')[:3]")
    if not leaves_room_for_games(sizes, blocks):
        raise CannotRun(
            f"this MicroPython leaves only {blocks * block_bytes // 1024} KiB for files, which is too small for the "
            "firmware and a game, so nothing was changed. A Pico W needs the plain Pico's MicroPython, from "
            f"{ports.DOWNLOADS}. Installing that erases its files, so run `banker backup` first if it has games"
        )
    if PACKAGE not in link.sizes and not leaves_room_for_games(link.sizes | sizes, blocks):
        raise CannotRun(
            "with the files that are on it, the Pico's flash is too small for the firmware and a game, so nothing was "
            "changed. Delete some of them (`mpremote ls` lists them)"
        )


def _keep(link: Link, writer: Writer, main: bytes) -> str:
    names = (f"main-before-banker{number if number > 1 else ''}.py" for number in itertools.count(1))
    name = next(name for name in names if name not in link.sizes or link.read(name) == main)
    writer.write(name, main)
    return name
