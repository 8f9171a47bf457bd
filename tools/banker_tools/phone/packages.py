"""Gets the npm packages that the lock file pins, once, into the cache."""

import hashlib
import shutil
import subprocess
import sys
from pathlib import Path

from filelock import FileLock

from banker_tools import programs
from banker_tools.errors import CannotRun
from banker_tools.image.building import cache_folder
from host_sim.device.firmware_files import port_folder

_PINS = ("package.json", "package-lock.json")


def phone_folder() -> Path:
    """The source of the page and of its Python."""
    return port_folder().with_name("phone")


def phone_cache() -> Path:
    return cache_folder().with_name("phone")


def installed(for_development: bool = False) -> Path:
    """The `node_modules` with MicroPython and esbuild, or the checkers too. npm checks each package's integrity."""
    pins = {name: (phone_folder() / name).read_bytes() for name in _PINS}
    digest = hashlib.sha256(b"".join(pins.values())).hexdigest()[:12]
    folder = phone_cache() / f"{'checkers' if for_development else 'runtime'}-{digest}"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with FileLock(folder / "lock"):
            stamp = folder / "installed.txt"  # Written last, so an install that was cut short is done again.
            if not (stamp.is_file() and (folder / "node_modules").is_dir()):
                for name, content in pins.items():
                    (folder / name).write_bytes(content)
                _install(folder, "--include=dev" if for_development else "--omit=dev")
                stamp.touch()
    except OSError as error:
        raise CannotRun(f"cannot install into {folder}: {error}. BANKER_CACHE chooses another place") from None
    return folder / "node_modules"


def _install(folder: Path, which: str) -> None:
    npm = programs.need("npm")
    print("Getting packages from npm. This happens once.", file=sys.stderr, flush=True)
    shutil.rmtree(folder / "node_modules", ignore_errors=True)
    command = [str(npm), "ci", which, "--ignore-scripts", "--no-audit", "--no-fund", "--no-update-notifier"]
    done = subprocess.run(
        command, cwd=folder, stdin=subprocess.DEVNULL, capture_output=True, text=True, errors="replace"
    )
    if done.returncode:
        raise CannotRun(f"npm could not get the packages. It needs the internet this once.\n{done.stderr.strip()}")
