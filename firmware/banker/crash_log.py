"""The newest crashes and hangs, as text on flash. Imported only after one."""

import io
import sys

PATH = "crashes.log"

_OPENING = b"== "
# One block; or, on a full flash, what fits in the folder's own entry and needs none.
_SIZES = (4000, 500)
_STAGES = ("starting", "polling the devices", "answering an input", "drawing", "doing idle work", "in the safe menu")


def add_exception(error: Exception) -> None:
    sys.print_exception(error)
    text = io.StringIO()
    sys.print_exception(error, text)
    _add("crash\n", text.getvalue())


def add_stage(stage: int) -> None:
    """For the watchdog's stage that the last run ended in."""
    _add("hang while " + _STAGES[stage - 2] + "\n" if stage > 1 else "crash that could not be logged\n", "")


def _add(title: str, details: str) -> None:
    head = _OPENING + title.encode()
    try:
        with open(PATH, "rb") as file:
            old = file.read(_SIZES[0])
    except OSError:
        old = b""
    for size in _SIZES:
        entry = head + details.encode()[len(head) - size :]  # A traceback ends with what matters most.
        kept = old
        while len(kept) + len(entry) > size:
            following = kept.find(b"\n" + _OPENING)
            kept = kept[following + 1 :] if following >= 0 else b""
        try:
            with open(PATH, "wb") as log:
                log.write(kept + entry)
            return
        except OSError:
            pass  # The restart matters more than its record.
