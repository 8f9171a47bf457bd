"""Making and removing a game's folder. Both happen under a scratch name, so one rename decides each."""

import os

from . import files, lines
from .history import CHECKPOINT, SEGMENTS
from .journal import HEADERS
from .steps import Checkpoint, Step

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .changes import State
    from .steps import Events

_SCRATCH = "game-scratch"
_IS_FOLDER = 0x4000


def build(folder: str, header: "dict[str, Any]", state: "State", events: "Events") -> None:
    header_line = lines.encode(0, header)
    checkpoint = Checkpoint(0, 0, 0, 0, state).line()
    start = Step(0, 0, events, {}, "start", 0).line()
    sweep()
    try:
        os.mkdir(_SCRATCH)
        os.mkdir(_SCRATCH + SEGMENTS[:-1])
        for name in HEADERS:
            files.write(_SCRATCH + name, (header_line,))
        files.write(_SCRATCH + CHECKPOINT, (checkpoint,))
        files.write(_SCRATCH + SEGMENTS + "0", (checkpoint, start))
        os.rename(_SCRATCH, folder)
    except OSError:
        sweep()
        raise


def discard(folder: str) -> None:
    sweep()
    os.rename(folder, _SCRATCH)
    try:
        sweep()
    except OSError:
        pass  # The game is gone; the next sweep frees its room.


def sweep() -> bool:
    """Removes what an interrupted build or discard left. False if there was nothing."""
    if _SCRATCH not in os.listdir("."):
        return False
    _remove(_SCRATCH)
    return True


def _remove(path: str) -> None:
    if os.stat(path)[0] & _IS_FOLDER:
        for name in os.listdir(path):
            _remove(path + "/" + name)
        os.rmdir(path)
    else:
        os.remove(path)
