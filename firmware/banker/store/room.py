"""Making room on a full flash by dropping undo history. Imported only when room is short."""

import os

from . import files, lines, lone_lines, names
from .errors import Unreadable
from .folders import remove_unfinished
from .history import History
from .loading import load, sound_headers
from .names import CHECKPOINT, PREFIX


def drop_oldest(playing: str, is_full: bool) -> bool:
    """Drops one segment: from the oldest game first, and from the folder `playing` last. False if none can go.

    A game's newest segment is the spare for its checkpoint, so it goes only if `is_full`: when a save has failed.
    """
    if remove_unfinished():
        return True
    slots = names.slots()
    slots.sort(key=lambda slot: (PREFIX + str(slot) == playing, slot))
    for spared in (1, 0) if is_full else (1,):
        for slot in slots:
            history = History(PREFIX + str(slot))
            segments = history.segments()
            if len(segments) > spared and _loads_with_only(segments[1:], history, playing):
                os.remove(history.segment(segments[0]))
                return True
    return False


def _loads_with_only(segments: list[int], history: History, playing: str) -> bool:
    """Whether the game would still open with only these segments. False if it does not open now."""
    try:
        if history.folder != playing:
            load(history, sound_headers(history.folder))
        if not _is_one_sound_line(history.folder + CHECKPOINT):
            from .repair import newest_checkpoint

            newest_checkpoint(history, segments)
    except Unreadable:
        return False
    return True


def _is_one_sound_line(path: str) -> bool:
    """It is read whole only if need be, since the game in play leaves the heap few gaps."""
    if lone_lines.is_sound(path, b"1 "):
        return True
    return [bool(lines.decode(line)[1]) for line in files.read_lines(path)] == [True]
