"""Making room on a full flash by dropping undo history. Imported only when room is short."""

import os

from . import files
from .errors import Unreadable
from .folders import sweep
from .history import History
from .journal import PREFIX, Journal


def drop_oldest(playing: str, desperate: bool) -> bool:
    """Drops one segment: from the oldest game first, and from the folder `playing` last. False if none can go.

    A game's newest segment is the spare for its checkpoint, so it goes only when a save would otherwise fail.
    """
    if sweep():
        return True
    slots = files.numbered(".", PREFIX)
    slots.sort(key=lambda slot: (PREFIX + str(slot) == playing, slot))
    for spared in (1, 0) if desperate else (1,):
        for slot in slots:
            history = History(PREFIX + str(slot))
            segments = history.segments()
            if len(segments) > spared and _stands_without_history(slot, history):
                os.remove(history.segment(segments[0]))
                return True
    return False


def _stands_without_history(slot: int, history: History) -> bool:
    """A game that is newer, or is being rebuilt from its segments, keeps them all."""
    try:
        return not Journal(slot).trouble or history.load() is not None
    except Unreadable:
        return False
