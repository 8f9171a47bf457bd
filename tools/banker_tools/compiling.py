"""Compiles the firmware with mpy-cross into a folder laid out as the Pico's flash."""

import re
import shutil
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

import mpy_cross

from banker_tools.errors import CannotRun
from host_sim.firmware_files import main_file, package_folder

_PICO_PROCESSOR = "armv6m"  # matters only to viper and native code


class CompileFailed(CannotRun):
    """mpy-cross refused a module. The message holds its report."""


def compile_firmware(folder: Path) -> dict[str, int]:
    """Fill `folder` with main.py and banker/**/*.mpy. Returns the bytes of each compiled module, by its import name."""
    sizes = {}
    for source in sorted(package_folder().rglob("*.py")):
        relative = source.relative_to(package_folder().parent)
        compiled = folder / relative.with_suffix(".mpy")
        compile_module(source, compiled, relative.as_posix())
        name = ".".join(relative.with_suffix("").parts).removesuffix(".__init__")
        sizes[name] = compiled.stat().st_size
    # MicroPython boots only from source.
    shutil.copyfile(main_file(), folder / "main.py")
    return sizes


def compile_module(source: Path, compiled: Path, shown_as: str) -> None:
    """Compile one file. Tracebacks call it `shown_as`, so its size does not depend on where the source lies."""
    compiled.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory() as folder:
        lean = Path(folder, source.name)
        lean.write_text(_without_type_checking(source.read_text(encoding="utf-8")), encoding="utf-8")
        # -O3 leaves out line numbers, which would take 5 KB of the heap. A traceback still names each function.
        arguments = ["-O3", f"-march={_PICO_PROCESSOR}", "-s", shown_as, "-o", str(compiled), str(lean)]
        compiler = mpy_cross.run(*arguments, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
        report, _ = compiler.communicate()
    if compiler.returncode:
        raise CompileFailed(f"mpy-cross cannot compile {shown_as}:\n{report.strip()}")


def _without_type_checking(source: str) -> str:
    """mpy-cross would compile the imports that only the type checker reads, though they never run."""
    block = r"^TYPE_CHECKING = False\nif TYPE_CHECKING:\n(?:    .*\n|\n)*"
    return re.sub(block, lambda match: "\n" * match[0].count("\n"), source, flags=re.MULTILINE)
