"""Decides what each global name is: a number to put in place, a function or table for a page, or something kept."""

import ast
import re
from collections.abc import Iterator

from banker_tools.linking.program import Module, Program, Symbol
from banker_tools.linking.references import Reference
from banker_tools.linking.scopes import parameters

_CONSTANT_NAME = re.compile(r"_?[A-Z][A-Z0-9_]*")
_CHANGING = re.compile("append|clear|extend|insert|pop|popitem|remove|reverse|setdefault|sort|update")
_ARITHMETIC = (ast.Constant, ast.UnaryOp, ast.BinOp, ast.unaryop, ast.operator, ast.Load, Reference)
_DATA = (*_ARITHMETIC, ast.Tuple, ast.List, ast.Dict, ast.Subscript)


class Sorting:
    """The program's references must have been marked."""

    def __init__(self, program: Program, callers: list[Module]) -> None:
        self.numbers: dict[Symbol, int] = {}
        self.functions: dict[Symbol, ast.FunctionDef] = {}
        self.tables: dict[Symbol, ast.expr] = {}
        nodes = [node for module in program.modules.values() for node in ast.walk(module.tree)]
        references = [node for node in nodes if isinstance(node, Reference)]
        # A module that is handed around as an object may be asked for any of its names.
        self.handed_around = {node.symbol.module for node in references if not node.symbol.name}
        self.whole = self.handed_around | {name for name, module in program.modules.items() if _must_not_wait(module)}
        self._changed = {
            node.symbol
            for module in program.modules.values()
            for node in ast.walk(module.tree)
            if isinstance(node, Reference) and not isinstance(node.ctx, ast.Load) and node.symbol.module != module.name
        }
        self._with_identity = {each.symbol for node in nodes for each in _needs_identity(node)}
        uses = nodes + [node for caller in callers for node in ast.walk(caller.tree)]
        called = {node.func for node in uses if isinstance(node, ast.Call)}
        self._named = {node.symbol for node in uses if isinstance(node, Reference) and node not in called}
        self.compared = {each.symbol for node in uses for each in _compared(node)}
        self._assigned = {
            node.attr for node in uses if isinstance(node, ast.Attribute) and not isinstance(node.ctx, ast.Load)
        }
        self._records = {
            Symbol(name, defined_by(node))
            for name, module in program.modules.items()
            for node in module.tree.body
            if _is_a_record(node) and module.bound[defined_by(node)] == 1
        }
        definitions = dict(each for module in program.modules.values() for each in self._definitions(module))
        self._find_numbers(definitions)
        # Such as `phrase`, which only marks its text.
        self.markers = {symbol for symbol, node in definitions.items() if _returns_its_argument(node)}
        for symbol, node in definitions.items():
            if symbol.module in self.whole or symbol in self.numbers:
                continue
            if isinstance(node, ast.FunctionDef):
                defaults = filter(None, [*node.args.defaults, *node.args.kw_defaults])
                if not node.decorator_list and all(map(self._is_literal, defaults)):
                    self.functions[symbol] = node
            elif symbol not in self._with_identity and self._is_table(node, symbol not in self.compared):
                self.tables[symbol] = node

    def is_only_called(self, symbol: Symbol, node: ast.stmt) -> bool:
        """Whether this is a class that nothing could tell from a second one made the same way."""
        if not isinstance(node, ast.ClassDef) or node.decorator_list or symbol in self._named:
            return False
        return all(
            self._is_table(each.value) if isinstance(each, ast.Assign) else isinstance(each, ast.FunctionDef | ast.Pass)
            for each in node.body
        )

    def lent_tables(self, node: ast.ClassDef) -> list[ast.Assign]:
        """The attributes that only name a table, and that no object replaces."""
        read = {each.id for each in ast.walk(node) if type(each) is ast.Name and isinstance(each.ctx, ast.Load)}
        return [
            each
            for each in node.body
            if isinstance(each, ast.Assign) and isinstance(each.value, Reference) and each.value.symbol in self.tables
            if (name := defined_by(each)).islower() and name not in self._assigned and name not in read
        ]

    def is_marked_text(self, node: ast.AST) -> bool:
        if not (isinstance(node, ast.Call) and isinstance(node.func, Reference) and len(node.args) == 1):
            return False
        return node.func.symbol in self.markers and not isinstance(node.args[0], ast.Starred)

    def _definitions(self, module: Module) -> Iterator[tuple[Symbol, ast.FunctionDef | ast.expr]]:
        """Of the functions and constants that are bound only once."""
        for node in module.tree.body:
            name = defined_by(node)
            if module.bound[name] == 1 and (symbol := Symbol(module.name, name)) not in self._changed:
                if isinstance(node, ast.FunctionDef):
                    yield symbol, node
                elif isinstance(node, ast.Assign) and _CONSTANT_NAME.fullmatch(name):
                    yield symbol, node.value

    def _find_numbers(self, definitions: dict[Symbol, ast.FunctionDef | ast.expr]) -> None:
        sums = {
            symbol: node
            for symbol, node in definitions.items()
            if isinstance(node, ast.expr) and all(isinstance(part, _ARITHMETIC) for part in ast.walk(node))
        }
        while ready := [symbol for symbol, node in sums.items() if self._is_literal(node)]:
            for symbol in ready:
                value = eval(ast.unparse(_WithNumbers(self.numbers).visit(sums.pop(symbol))), {})
                if type(value) is int:
                    self.numbers[symbol] = value

    def _is_literal(self, node: ast.AST) -> bool:
        return all(
            part.symbol in self.numbers if isinstance(part, Reference) else isinstance(part, (*_ARITHMETIC, ast.Tuple))
            for part in ast.walk(node)
        )

    def _is_table(self, node: ast.AST, with_records: bool = False) -> bool:
        """Whether making it again gives the same. An empty list or dict is there to be filled."""
        if isinstance(node, ast.Call):
            if with_records and isinstance(node.func, Reference) and node.func.symbol in self._records:
                return all(self._is_table(each, True) for each in [*node.args, *(each.value for each in node.keywords)])
            return self.is_marked_text(node) and self._is_table(node.args[0])
        if isinstance(node, ast.Lambda):
            return True
        is_empty = (isinstance(node, ast.Dict) and not node.keys) or (isinstance(node, ast.List) and not node.elts)
        parts = ast.iter_child_nodes(node)
        return isinstance(node, _DATA) and not is_empty and all(self._is_table(each, with_records) for each in parts)


class _WithNumbers(ast.NodeTransformer):
    def __init__(self, numbers: dict[Symbol, int]) -> None:
        self._numbers = numbers

    def visit_Reference(self, node: Reference) -> ast.expr:
        return expression(str(self._numbers[node.symbol]))


def expression(text: str) -> ast.expr:
    return ast.parse(text, mode="eval").body


def defined_by(node: ast.stmt) -> str:
    """The one name that a plain definition binds."""
    if isinstance(node, ast.Assign) and len(node.targets) == 1 and isinstance(node.targets[0], ast.Name):
        return node.targets[0].id
    return node.name if isinstance(node, ast.FunctionDef | ast.ClassDef) else ""


def _must_not_wait(module: Module) -> bool:
    """It has a hard interrupt, which cannot load a page, or variables of its own."""
    return any(
        isinstance(node, ast.Global) or (isinstance(node, ast.keyword) and node.arg == "hard")
        for node in ast.walk(module.tree)
    )


def _needs_identity(node: ast.AST) -> list[Reference]:
    """The names that this node compares with `is`, or changes in place."""
    found: list[ast.expr] = []
    if isinstance(node, ast.Compare) and any(isinstance(each, ast.Is | ast.IsNot) for each in node.ops):
        found = [node.left, *node.comparators]
    elif (isinstance(node, ast.Subscript | ast.Attribute) and not isinstance(node.ctx, ast.Load)) or (
        isinstance(node, ast.Attribute) and _CHANGING.fullmatch(node.attr)
    ):
        found = [node.value]
        while isinstance(found[0], ast.Subscript | ast.Attribute):
            found = [found[0].value]
    return [each for each in found if isinstance(each, Reference)]


def _compared(node: ast.AST) -> list[Reference]:
    """The names that this node compares in any way, or uses as keys."""
    found: list[ast.expr | None] = []
    if isinstance(node, ast.Compare):
        found = [node.left, *node.comparators]
    elif isinstance(node, ast.Dict | ast.Set):
        found = [*node.keys] if isinstance(node, ast.Dict) else [*node.elts]
    elif isinstance(node, ast.Subscript):
        found = [node.slice]
    found += [part for each in found if isinstance(each, ast.Tuple | ast.List) for part in each.elts]
    return [each for each in found if isinstance(each, Reference)]


def _is_a_record(node: ast.stmt) -> bool:
    """A class that does nothing but hold what it is given."""
    if not isinstance(node, ast.ClassDef) or node.bases or node.decorator_list:
        return False
    body = [each for each in node.body if not isinstance(each, ast.Pass)]
    if len(body) != 1 or not isinstance(body[0], ast.FunctionDef) or body[0].name != "__init__":
        return False
    return all(
        isinstance(each, ast.Pass) or (isinstance(each, ast.Assign) and isinstance(each.value, ast.Name))
        for each in body[0].body
    )


def _returns_its_argument(node: ast.AST) -> bool:
    if not isinstance(node, ast.FunctionDef) or node.decorator_list or len(node.args.args) != 1:
        return False
    body = [each for each in node.body if not isinstance(each, ast.Pass)]
    result = body[0].value if len(body) == 1 and isinstance(body[0], ast.Return) else None
    return type(result) is ast.Name and parameters(node) == [result.id]
