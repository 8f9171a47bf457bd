"""Takes entries out of the modules' tables of names, which are most of what frozen code leaves in the heap.

A whole-number constant is written where it is used. A name that many modules import is kept once, among the built-ins,
by `ports/pico/modules/common_names.py`. Nothing is renamed, and every line keeps its number.
"""

import ast
import builtins
from collections import Counter
from collections.abc import Mapping
from functools import cache
from typing import Any, NamedTuple

from banker_tools.linking.program import Module, Program, Symbol
from banker_tools.linking.scopes import ScopedTransformer

_ALWAYS_LOADED = "banker.app"  # with all that it imports
_FEWEST_IMPORTERS = 3
_ARITHMETIC = (ast.Constant, ast.Name, ast.UnaryOp, ast.BinOp, ast.unaryop, ast.operator, ast.Load)

Edit = tuple[ast.stmt | ast.expr, str]


class Slimmed(NamedTuple):
    files: dict[str, str]  # by path, with `common_table.py` added
    lasting: list[str]  # the paths of the modules that are never unloaded


def slimmed(files: Mapping[str, str]) -> Slimmed:
    keys = {path: path.removesuffix(".py").replace("/", ".") for path in files if path.startswith("banker/")}
    names = _Names(Program({key: files[path] for path, key in keys.items()}))
    slim = dict(files)
    for path, key in keys.items():
        slim[path] = _edited(files[path], names.edits(names.modules[key.removesuffix(".__init__")]))
    slim["banker/__init__.py"] += "import common_names\n"
    slim["common_table.py"] = f"COMMON = {names.table()!r}\nBUILT_IN = {names.built_in()!r}\n"
    return Slimmed(slim, [path for path, key in keys.items() if key.removesuffix(".__init__") in names.lasting()])


class _Names:
    def __init__(self, program: Program) -> None:
        self.modules = program.modules
        self._program = program
        self._number_of = cache(self._find_number)
        self._loaded_by = cache(self._find_loaded)
        self._borrowed = {symbol for module in self.modules.values() for symbol in self._taken_by(module)}
        self._uses = {name: _GlobalUses(module) for name, module in self.modules.items()}
        self._common = self._find_common()

    def table(self) -> tuple[tuple[str, tuple[str, ...]], ...]:
        """Each module's common names. An empty one stands for the module itself."""
        symbols = sorted(self._common)
        return tuple((home, tuple(each.name for each in symbols if each.module == home)) for home in self._homes())

    def built_in(self) -> tuple[str, ...]:
        used = {name.id for uses in self._uses.values() for name in uses.names}
        return tuple(sorted(name for name in used if hasattr(builtins, name) and not name.startswith("_")))

    def lasting(self) -> frozenset[str]:
        return self._loaded_by(_ALWAYS_LOADED)

    def edits(self, module: Module) -> list[Edit]:
        edits: list[Edit] = []
        for use in self._uses[module.name].names:
            if (number := self._number_of(Symbol(module.name, use.id))) is not None:
                edits.append((use, f"({number})"))
        loaded: set[str] = set()
        for statement in module.tree.body:
            if isinstance(statement, ast.ImportFrom) and module.source_of(statement):
                edits.append((statement, self._import(module, statement, loaded)))
            elif (name := _assigned(statement)).startswith("_") and self._can_go(module, name):
                edits = [edit for edit in edits if not statement.lineno <= edit[0].lineno <= _end(statement)[0]]
                edits.append((statement, "pass"))
        return edits

    def _import(self, module: Module, statement: ast.ImportFrom, loaded: set[str]) -> str:
        """`loaded` has the modules that earlier statements have brought in."""
        kept, calls = [], []
        for alias in statement.names:
            name = alias.asname or alias.name
            symbol = self._origin(module, name)
            if symbol in self._common and name == _name_of(symbol) and self._is_private_copy(module, name):
                if symbol.module not in loaded:
                    calls.append(f"_use({self._homes().index(symbol.module)})")
                    loaded.add(symbol.module)
            elif not self._can_go(module, name):
                kept.append(alias)
        plain = [ast.unparse(ast.ImportFrom(statement.module, kept, statement.level))] if kept else []
        return "; ".join(calls + plain) or "pass"

    def _homes(self) -> list[str]:
        return sorted({symbol.module for symbol in self._common})

    def _can_go(self, module: Module, name: str) -> bool:
        is_number = self._number_of(Symbol(module.name, name)) is not None
        return is_number and self._is_private_copy(module, name) and name not in self._uses[module.name].in_text

    def _is_private_copy(self, module: Module, name: str) -> bool:
        return module.bound[name] == 1 and Symbol(module.name, name) not in self._borrowed

    def _origin(self, module: Module, name: str) -> Symbol:
        return self._program.resolve(module.imports[name], module.name)

    def _taken_by(self, module: Module) -> set[Symbol]:
        """What it imports from other modules or reads as their attributes, in any scope."""
        imports = [
            (alias.asname or alias.name, Symbol(source, alias.name))
            for node in ast.walk(module.tree)
            if isinstance(node, ast.ImportFrom) and (source := module.source_of(node))
            for alias in node.names
        ]
        read = {(ast.unparse(node.value), node.attr) for node in ast.walk(module.tree) if type(node) is ast.Attribute}
        taken = {symbol for _, symbol in imports}
        return taken | {
            Symbol(".".join(symbol), attr) for name, symbol in imports for owner, attr in read if owner == name
        }

    def _find_number(self, symbol: Symbol) -> int | None:
        module, name = self.modules[symbol.module], symbol.name
        if module.bound[name] != 1 or not name.isupper():
            return None
        if name in module.imports:
            return self._number_of(self._origin(module, name))
        value = next(
            (each.value for each in module.tree.body if type(each) is ast.Assign and _assigned(each) == name), None
        )
        if value is None or not all(isinstance(part, _ARITHMETIC) for part in ast.walk(value)):
            return None
        used = {part.id for part in ast.walk(value) if isinstance(part, ast.Name)}
        numbers = {each: self._number_of(Symbol(module.name, each)) for each in used}
        number = None if None in numbers.values() else eval(ast.unparse(value), numbers)
        return number if type(number) is int else None

    def _find_loaded(self, name: str) -> frozenset[str]:
        module = self.modules[name]
        homes = {self._origin(module, each).module for each in module.imports}
        return frozenset({name}).union(*(self._loaded_by(home) for home in homes if home != name))

    def _find_common(self) -> set[Symbol]:
        """Only of modules that are never unloaded, and only one meaning of each name."""
        imported = Counter(self._origin(module, name) for module in self.modules.values() for name in module.imports)
        common: dict[str, Symbol] = {}
        for symbol, importers in imported.most_common():
            if (
                importers >= _FEWEST_IMPORTERS
                and symbol.module in self._loaded_by(_ALWAYS_LOADED)
                and (not symbol.name or self.modules[symbol.module].bound[symbol.name] == 1)
                and self._number_of(symbol) is None
                and not hasattr(builtins, _name_of(symbol))
            ):
                common.setdefault(_name_of(symbol), symbol)
        return set(common.values())


class _GlobalUses(ScopedTransformer):
    def __init__(self, module: Module) -> None:
        super().__init__()
        self.names: list[ast.Name] = []
        self.in_text: set[str] = set()
        self.visit(module.tree)

    def visit_Name(self, node: ast.Name) -> Any:
        if isinstance(node.ctx, ast.Load) and not self.owner(node.id):
            self.names.append(node)
        return node

    def visit_JoinedStr(self, node: ast.JoinedStr) -> Any:
        """Python 3.11 does not give true places inside an f-string."""
        before = len(self.names)
        self.generic_visit(node)
        self.in_text |= {name.id for name in self.names[before:]}
        del self.names[before:]
        return node


def _name_of(symbol: Symbol) -> str:
    return symbol.name or symbol.module.rpartition(".")[2]


def _assigned(statement: ast.stmt) -> str:
    targets = statement.targets if isinstance(statement, ast.Assign) else []
    return getattr(targets[0], "id", "") if len(targets) == 1 else ""


def _end(node: ast.stmt | ast.expr) -> tuple[int, int]:
    return node.end_lineno or 0, node.end_col_offset or 0


def _edited(source: str, edits: list[Edit]) -> str:
    lines = source.encode().split(b"\n")  # Columns count bytes.
    for node, text in sorted(edits, key=lambda edit: _end(edit[0]), reverse=True):
        last, end = _end(node)
        joined = lines[node.lineno - 1][: node.col_offset] + text.encode() + lines[last - 1][end:]
        lines[node.lineno - 1 : last] = [joined] + [b""] * (last - node.lineno)
    return b"\n".join(lines).decode()
