"""The saved games, each in a numbered slot."""

import os

from . import files
from .journal import PREFIX, UNFINISHED, Journal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .changes import State
    from .steps import Events


def slots() -> list[int]:
    """Oldest first, the unreadable ones too."""
    names = os.listdir(".")
    return [slot for slot in files.numbered(names, PREFIX) if UNFINISHED + str(slot) not in names]


def open_game(slot: int) -> Journal:
    return Journal(slot)


def create(header: "dict[str, Any]", state: "State", events: "Events") -> Journal:
    from .folders import build

    slot = max(slots() or [0]) + 1
    files.save(lambda: build(slot, header, state, events))
    return Journal(slot)


def delete(slot: int) -> None:
    from .folders import discard

    if slot in slots():
        files.save(lambda: discard(slot))
