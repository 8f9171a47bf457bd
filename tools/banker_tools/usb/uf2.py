"""`banker uf2`: the user's MicroPython download and our file system, as one file to drag onto a Pico."""

import argparse
import os
import re
from pathlib import Path

from banker_tools import pico_packages, saving
from banker_tools.compiling import LEFT_OUT_NOTE, OLDEST_MICROPYTHON, firmware_files
from banker_tools.errors import CannotRun
from banker_tools.usb.binary_info import program_in
from banker_tools.usb.layout import UNTESTED, leaves_room_for_games
from banker_tools.usb.loose_files import fitted
from banker_tools.usb.ports import DOWNLOADS
from host_sim.emulated import uf2
from host_sim.flash import BLOCK_BYTES

_LARGEST_MIB = 8
_LARGEST_FLASH = 16 * 1024 * 1024


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("micropython", type=Path, metavar="MICROPYTHON.uf2", help=f"from {DOWNLOADS}")
    parser.add_argument("-o", "--output", type=Path, default=Path("pico-banker.uf2"), help="default: %(default)s")


def run(args: argparse.Namespace) -> int:
    pico_packages.need("mpy_cross", "littlefs")
    source, output = args.micropython, args.output
    try:
        with source.open("rb") as file:
            download = file.read(_LARGEST_MIB * 2**20 + 1)
    except OSError as error:
        raise CannotRun(f"cannot read {source}: {error.strerror}") from None
    if os.path.exists(output) and output.samefile(source):
        raise CannotRun(f"that would overwrite {source}: choose another name with --output")
    try:
        combined = _combine(download)
    except uf2.ForPico2:
        raise CannotRun(
            f"{source} is for a Pico 2, which takes two steps: drag that file onto it, then run `banker flash`"
        ) from None
    except uf2.BadUf2 as error:
        raise CannotRun(f"{source} {error}. Download MicroPython for your board from {DOWNLOADS}") from None
    saving.save({output: combined})
    print(
        f"Wrote {output}. Hold BOOTSEL while you plug the Pico in, then drag the file onto the RPI-RP2 drive.\n"
        "This replaces all saved games, learnt cards and settings on that Pico. To keep them, use `banker flash`.\n"
        + LEFT_OUT_NOTE
    )
    return 0


def _combine(download: bytes) -> bytes:
    from host_sim.emulated import flash_image

    if len(download) > _LARGEST_MIB * 2**20:
        raise uf2.BadUf2(f"is over the limit of {_LARGEST_MIB} MiB")
    pages = uf2.pages_of(download)
    place = _file_system_of(download)
    if any(offset in place for offset in pages):
        raise uf2.BadUf2("already holds a file system")
    files = firmware_files() | {UNTESTED: b""}
    files = fitted(files, len(place) // BLOCK_BYTES)
    sizes = {path: len(content) for path, content in files.items()}
    if not leaves_room_for_games(sizes, len(place) // BLOCK_BYTES):
        raise uf2.BadUf2(
            f"leaves only {len(place) // 1024} KiB for files, which is too little (a Pico W needs the plain Pico's)"
        )
    image = flash_image.pack(files, size=len(place))
    # Blank blocks too: littlefs could take what an earlier install left there for the newer half of a folder.
    pages |= {place.start + at: image[at : at + uf2.PAGE_BYTES] for at in range(0, len(image), uf2.PAGE_BYTES)}
    return uf2.file_of(pages)


def _file_system_of(download: bytes) -> range:
    program = program_in(bytes(uf2.flash_of(download)))
    version = re.match(r"v?(\d+)\.(\d+)", program.version)
    if program.name != "MicroPython" or not version:
        raise uf2.BadUf2("is not MicroPython")
    major, oldest = OLDEST_MICROPYTHON
    if int(version[1]) != major or int(version[2]) < oldest:
        raise uf2.BadUf2(f"is MicroPython {version[0]}, and the firmware needs {major}.{oldest} or a later {major}.x")
    place = program.file_system
    if not 0 < place.start < place.stop <= _LARGEST_FLASH or place.start % BLOCK_BYTES or place.stop % BLOCK_BYTES:
        raise uf2.BadUf2("does not say where its files go: drag it onto the Pico as it is, then run `banker flash`")
    return place
