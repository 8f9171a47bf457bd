"""Packs the firmware as a read-only file system, which MicroPython runs in place, with no file to unpack or parse."""

import importlib.util
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from mpremote.romfs import VfsRomWriter

import banker_family
from banker_tools.compiling import CompileFailed
from banker_tools.languages import catalogue_files
from banker_tools.phone.packages import phone_folder
from host_sim.device.firmware_files import package_folder

# These drive the handheld's own parts. Some are machine code, which WebAssembly cannot run.
_HANDHELD_ONLY = (
    "banker/app.py",
    "banker/devices.py",
    "banker/drivers/",
    "banker/keypad.py",
    "banker/safe_menu.py",
    "banker/selftest/",
    "banker/ui/display/",
    "banker/watchdog.py",
)
_ABOUT_ANY_TAG = ("banker/drivers/__init__.py", "banker/drivers/arrivals.py")


def sources() -> dict[str, Path]:
    """By their path from the root of imports."""
    package, own = package_folder(), phone_folder() / "python"
    found = {path.relative_to(package.parent).as_posix(): path for path in package.rglob("*.py")}
    shared = Path(banker_family.__file__).parent
    found |= {path.relative_to(shared.parent).as_posix(): path for path in shared.glob("*.py")}
    found |= {path.relative_to(own).as_posix(): path for path in own.rglob("*.py")}
    return {
        name: found[name] for name in sorted(found) if name in _ABOUT_ANY_TAG or not name.startswith(_HANDHELD_ONLY)
    }


def packed(modules: dict[str, Path]) -> bytes:
    """Without mpy-cross it holds source, which does the same, and starts more slowly."""
    if importlib.util.find_spec("mpy_cross"):
        with ThreadPoolExecutor(4) as pool:
            compiled = pool.map(_compiled, modules, modules.values())
            files = {name.removesuffix(".py") + ".mpy": code for name, code in zip(modules, compiled, strict=True)}
    else:
        files = {name: path.read_bytes() for name, path in modules.items()}
    writer = VfsRomWriter()
    _add_folder(writer, files | catalogue_files.for_phone())
    return bytes(writer.finalise())


def _compiled(name: str, source: Path) -> bytes:
    import mpy_cross

    with TemporaryDirectory() as folder:
        compiled = Path(folder, "module.mpy")
        arguments = ["-s", name, "-o", str(compiled), str(source)]
        compiler = mpy_cross.run(*arguments, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
        report, _ = compiler.communicate()
        if compiler.returncode:
            raise CompileFailed(f"mpy-cross cannot compile {name}:\n{report.strip()}")
        return compiled.read_bytes()


def _add_folder(writer: Any, files: dict[str, bytes]) -> None:
    folders: dict[str, dict[str, bytes]] = {}
    for path, content in files.items():
        first, _, rest = path.partition("/")
        if rest:
            folders.setdefault(first, {})[rest] = content
        else:
            writer.mkfile(first, content)
    for name, inside in folders.items():
        writer.opendir(name)
        _add_folder(writer, inside)
        writer.closedir()
