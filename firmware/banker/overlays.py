"""Code lives in the heap once it is imported, so what a plain turn does not need is loaded for a while only.

Such a module says `ON_DEMAND = True`, keeps no state, and is never imported at the top of one that stays.
"""

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

_depths: dict[str, int] = {}  # how many screens were open when each was first seen
used: set[str] = set()  # since the panel last cleared it


def load(module: str, name: str) -> "Any":
    module = "banker." + module
    used.add(module)
    return getattr(__import__(module, None, None, (name,)), name)


def on_demand(module: str, name: str) -> "Callable[..., Any]":
    """Stands for a function whose module is loaded only when it is called."""
    return lambda *args: load(module, name)(*args)


def release(depth: int, needed: tuple[str, ...]) -> None:
    """Drop what was loaded for screens that have closed, and for prompts but the one that `needed` is of."""
    for name in list(sys.modules):
        if hasattr(sys.modules[name], "ON_DEMAND"):
            loaded_at = _depths.setdefault(name, depth)
            if loaded_at > depth or (loaded_at == 1 and name not in needed):
                forget(name)


def forget(name: str) -> None:
    parent, child = name.rsplit(".", 1)
    del sys.modules[name]
    _depths.pop(name, None)
    if parent in sys.modules:
        delattr(sys.modules[parent], child)
