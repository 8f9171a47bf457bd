"""Making room on a full flash by dropping undo history. Imported only when room is short."""

import os

from . import files, lines, shelf
from .errors import Unreadable
from .folders import sweep
from .history import CHECKPOINT, History
from .journal import PREFIX, Journal

ON_DEMAND = True


def drop_oldest(playing: str, desperate: bool) -> bool:
    """Drops one segment: from the oldest game first, and from the folder `playing` last. False if none can go.

    A game's newest segment is the spare for its checkpoint, so it goes only when a save would otherwise fail.
    """
    if sweep():
        return True
    slots = shelf.slots()
    slots.sort(key=lambda slot: (PREFIX + str(slot) == playing, slot))
    for spared in (1, 0) if desperate else (1,):
        for slot in slots:
            history = History(PREFIX + str(slot))
            segments = history.segments()
            if len(segments) > spared and _stands_without_history(slot, history.folder, playing):
                os.remove(history.segment(segments[0]))
                return True
    return False


def _stands_without_history(slot: int, folder: str, playing: str) -> bool:
    """A game that cannot be read, or whose checkpoint has to be rebuilt from its segments, keeps them all."""
    try:
        if folder != playing:
            Journal(slot)
        return [bool(lines.decode(line)[1]) for line in files.read_lines(folder + CHECKPOINT)] == [True]
    except Unreadable:
        return False
