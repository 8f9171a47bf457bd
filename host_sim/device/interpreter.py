"""One boot of MicroPython: a module table of its own, with its own `__import__`, `open` and `print`."""

import __future__

import builtins
import re
from collections.abc import Mapping, Sequence
from functools import cache
from importlib import import_module
from importlib.util import resolve_name
from random import Random
from types import CodeType, ModuleType, SimpleNamespace
from typing import Any

from host_sim.device.circuit import Circuit
from host_sim.device.fakes.files import FileSystem
from host_sim.device.fakes.library import library_module, sys_module
from host_sim.device.fakes.machine import machine_module
from host_sim.device.fakes.time import time_module
from host_sim.device.firmware_files import package_folder
from host_sim.device.shortcuts import SHORTCUTS
from host_sim.device.speech import Speech
from host_sim.flash import MemoryFlash
from host_sim.languages import catalogues_module

_HOST_ONLY = (
    "vars ascii format breakpoint FileNotFoundError FileExistsError PermissionError IsADirectoryError "
    "NotADirectoryError TimeoutError ModuleNotFoundError RecursionError UnicodeDecodeError UnicodeEncodeError IOError"
)
# Commands, events and tasks are told apart by class, and pass between the host and a unit. Their modules hold no
# state, so every unit uses the host's own.
_SHARED_WITH_HOST = re.compile(r"banker(\.games\.\w+)?\.rules\.(notes|commands|events|tasks)")
_BUILTINS = {name: value for name, value in vars(builtins).items() if name not in _HOST_ONLY.split()}


@cache
def _compile(source: str, filename: str) -> CodeType:
    # MicroPython never evaluates annotations.
    code: CodeType = compile(source, filename, "exec", flags=__future__.annotations.compiler_flag, dont_inherit=True)
    return code


@cache
def _firmware_code(name: str) -> CodeType | None:
    top, *inner = name.split(".")
    if top == "banker":
        place = package_folder().joinpath(*inner)
        for file in (place / "__init__.py", place.with_suffix(".py")):
            if file.is_file():
                return _compile(file.read_text(encoding="utf-8"), str(file))
        if place.is_dir():
            return _compile("", str(place / "__init__.py"))
    return None


class Interpreter:
    def __init__(
        self,
        circuit: Circuit,
        flash: MemoryFlash,
        random: Random,
        crashes: list[BaseException],
        first_tick_ms: int,
        sources: Mapping[str, str] | None = None,
        shortcuts: bool = True,
        speech: Speech | None = None,
    ) -> None:
        self._speech = speech
        self._circuit = circuit
        self._shortcuts = SHORTCUTS if shortcuts else {}
        self._sources = sources or {}
        self.main = ModuleType("__main__")
        self.files = FileSystem(flash, circuit.clock)
        self._console = circuit.console
        self._modules: dict[str, Any] = {}
        self._built_in: dict[str, Any] = {
            "catalogues": catalogues_module(),
            "machine": machine_module(circuit, self.files),
            "os": self.files.os_module(random),
            "sys": sys_module(self._modules, crashes, self._print),
            "time": time_module(circuit.clock, first_tick_ms),
        }
        self._built_in["os"].uname = lambda: SimpleNamespace(machine=circuit.model)
        own = {"__import__": self._import, "open": self.files.open, "print": self._print}
        self._built_in["builtins"] = SimpleNamespace(**_BUILTINS | own)
        self._builtins = vars(self._built_in["builtins"])

    def run_main(self, source: str, filename: str) -> None:
        self._execute(_compile(source, filename), self.main)

    def module(self, name: str) -> Any:
        if name in self._modules:
            return self._modules[name]
        if name in self._built_in:
            return self._built_in[name]
        if library := library_module(name):
            return self._built_in.setdefault(name, library)
        code = _compile(self._sources[name], name) if name in self._sources else _firmware_code(name)
        if code is None:
            raise ImportError(f"no module named '{name}'")
        parent_name, _, child = name.rpartition(".")
        parent = vars(self.module(parent_name)) if parent_name else {}
        if name in self._modules:  # Its package imported it.
            return self._modules[name]
        if _SHARED_WITH_HOST.fullmatch(name):
            parent[child] = self._modules[name] = import_module(name)
            return parent[child]
        # Bound before it runs, or CPython would settle a circular import from the host's own sys.modules.
        module = parent[child] = self._modules[name] = ModuleType(name)
        module.__package__ = name if code.co_filename.endswith("__init__.py") else parent_name
        try:
            self._execute(code, module)
        except BaseException:
            del self._modules[name], parent[child]
            raise
        if name in self._shortcuts and name not in self._sources:
            self._shortcuts[name](module, self._circuit)
        if self._speech and name not in self._sources:
            self._speech.adapt(name, module)
        return module

    def _execute(self, code: CodeType, module: ModuleType) -> None:
        vars(module).update(__builtins__=self._builtins, __file__=code.co_filename)
        exec(code, vars(module))

    def _import(
        self,
        name: str,
        scope: dict[str, Any] | None = None,
        local_scope: object = None,
        wanted: Sequence[str] | None = (),
        level: int = 0,
    ) -> Any:
        if level:
            name = resolve_name("." * level + name, (scope or {}).get("__package__"))
        module = self.module(name)
        if not wanted:
            return self.module(name.partition(".")[0])
        for child in wanted:
            if not hasattr(module, child) and _firmware_code(f"{name}.{child}"):
                setattr(module, child, self.module(f"{name}.{child}"))
        return module

    def _print(self, *values: object, sep: str = " ", end: str = "\n", file: Any = None) -> None:
        print(*values, sep=sep, end=end, file=self._console if file is None else file)
