"""Finds every sentence that the source hands to `say`, `say_count` or `phrase`."""

import ast
import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

import banker_family
import banker_tools
import host_sim
from banker_tools.languages.box_names import box_names
from host_sim.device.firmware_files import package_folder, port_folder

UNIT = "banker/"  # opens the path of each file that the Pico runs
PHONE_PYTHON = (UNIT, "banker_family/", "phone/python/")

_FORM_COUNTS = {"say": 1, "phrase": 1, "say_count": 2}
_TEXT = r"""("(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*')"""
# In scripts and templates.
_CALL = re.compile(rf"\b(?:(?:say|phrase)\(\s*{_TEXT}|(?:say_count|sayCount)\(\s*{_TEXT},\s*{_TEXT})")
_NOTE = re.compile(r"(?:#|//) Translators: (.*?)(?: #})?$")


class Sentence(NamedTuple):
    key: str  # with its meaning and a bar before it, if it has one
    plural: str
    path: str
    note: str  # from a comment on its line or the one before, which opens with "Translators:"


def sentences() -> Iterator[Sentence]:
    """Each use, file by file."""
    roots = {
        "banker": package_folder(),
        "banker_family": Path(banker_family.__file__).parent,
        "phone": port_folder().with_name("phone"),
        "host_sim": Path(host_sim.__file__).parent,
        "banker_tools": Path(banker_tools.__file__).parent,
    }
    for name, root in roots.items():
        for file in sorted(root.rglob("*")):
            inner = file.relative_to(root)
            if file.suffix in (".py", ".js", ".html") and inner.parts[0] not in ("tests", "data", "node_modules"):
                yield from sentences_in(file.read_text(encoding="utf-8"), f"{name}/{inner.as_posix()}")
    for key, path, note in box_names():
        yield Sentence(key, "", path, note)


def keys_under(*openings: str) -> list[str]:
    """Of the files whose paths open so, in the order in which they are first used."""
    return list(dict.fromkeys(each.key for each in sentences() if each.path.startswith(openings)))


@cache
def sentences_in(source: str, path: str) -> list[Sentence]:
    if not re.search(r"\b(say|say_count|sayCount|phrase)\(", source):
        return []
    lines = ["", *source.split("\n")]
    found = sorted(_in_python(source)) if path.endswith(".py") else _in_text(source)
    return [Sentence(forms[0], "".join(forms[1:]), path, _note(lines, line)) for line, forms in found if forms[0]]


def _note(lines: list[str], line: int) -> str:
    before = lines[line - 1].strip()
    note = _NOTE.search(lines[line]) or (_NOTE.search(before) if before.startswith(("#", "//", "{#")) else None)
    return note[1] if note else ""


def _in_python(source: str) -> Iterator[tuple[int, list[str]]]:
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Call):
            count = _FORM_COUNTS.get(getattr(node.func, "id", None) or getattr(node.func, "attr", ""), 0)
            forms = [each.value for each in node.args[:count] if isinstance(each, ast.Constant)]
            if count and len(forms) == count:
                yield node.lineno, list(map(str, forms))


def _in_text(source: str) -> Iterator[tuple[int, list[str]]]:
    for call in _CALL.finditer(source):
        yield source.count("\n", 0, call.start()) + 1, [ast.literal_eval(text) for text in call.groups() if text]
