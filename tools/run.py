#!/usr/bin/env python3
"""Runs `banker` from a checkout: makes .venv, installs the project there once, and passes its arguments on.

Standard library only, since it runs before anything is installed.
"""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
# Written last, so an install that was cut short leaves none, and is done again.
STAMP = ENVIRONMENT / "installed.txt"
OLDEST_PYTHON = (3, 11)
# A player should not wait for the checkers and the browser driver to download.
DEVELOPER_VERBS = ("test", "pictures", "bench")


def stamp_for(requirement: str) -> str:
    """What an install depends on. The path is part of it, since an environment does not survive a move."""
    digest = hashlib.sha256((ROOT / "pyproject.toml").read_bytes()).hexdigest()
    return f"{requirement}\n{digest}\n{ROOT}\n"


def is_installed(requirement: str) -> bool:
    if not (STAMP.is_file() and PYTHON.exists()):
        return False
    return STAMP.read_text(encoding="utf-8") in (stamp_for(requirement), stamp_for(".[dev]"))


def install(requirement: str) -> None:
    print(f"Installing Pico Banker into {ENVIRONMENT}. This happens once.", file=sys.stderr, flush=True)
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    try:
        venv.create(ENVIRONMENT, clear=True, with_pip=True, symlinks=os.name != "nt")
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"Cannot make {ENVIRONMENT}: {error}\n(On Debian and Ubuntu this needs the package python3-venv.)")
    # Standard input and output belong to the verb: `play --text` is driven through them.
    if subprocess.run([*pip, "-e", requirement], cwd=ROOT, stdin=subprocess.DEVNULL, stdout=sys.stderr).returncode:
        sys.exit("The install failed: see pip's message above. Run the same command to try again.")
    STAMP.write_text(stamp_for(requirement), encoding="utf-8")


def main() -> int:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit("Pico Banker needs Python {}.{} or newer.".format(*OLDEST_PYTHON))
    arguments = sys.argv[1:]
    requirement = ".[dev]" if arguments and arguments[0] in DEVELOPER_VERBS else "."
    if not is_installed(requirement):
        install(requirement)
    command = [str(PYTHON), "-P", "-m", "banker_tools", *arguments]
    if os.name == "nt":  # its exec would give the prompt back while the command still runs
        return subprocess.run(command).returncode
    os.execv(PYTHON, command)


if __name__ == "__main__":
    try:
        sys.exit(main())
    except KeyboardInterrupt:
        sys.exit(130)
