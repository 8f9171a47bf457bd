"""Takes the comments and long names out of the page's scripts and styles, to keep the download small."""

import subprocess
from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory

from banker_tools import programs
from banker_tools.errors import CannotRun
from banker_tools.phone import packages

_OPTIONS = ("--minify", "--format=esm", "--target=es2022", "--charset=utf8", "--outbase=.", "--outdir=small")


def minified(files: Mapping[str, bytes]) -> dict[str, bytes]:
    """Each stays a file of its own, under its own name."""
    with TemporaryDirectory() as scratch:
        for name, content in files.items():
            Path(scratch, name).parent.mkdir(parents=True, exist_ok=True)
            Path(scratch, name).write_bytes(content)
        command = [str(programs.need("node")), str(packages.installed() / "esbuild/bin/esbuild"), *_OPTIONS, *files]
        done = subprocess.run(
            command, cwd=scratch, stdin=subprocess.DEVNULL, capture_output=True, text=True, errors="replace"
        )
        if done.returncode:
            raise CannotRun(f"esbuild could not minify the page:\n{done.stderr.strip()}")
        return {name: Path(scratch, "small", name).read_bytes() for name in files}
