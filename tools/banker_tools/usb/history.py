"""Asks the firmware's own store, in the simulator, which undo history it would give up for room."""

from banker_tools.usb.layout import SETTINGS, Files, is_segment
from host_sim.flash import MemoryFlash
from host_sim.unit import Unit


def is_consulted(path: str) -> bool:
    """Whether the answer depends on the file's content."""
    return path == SETTINGS or (path.startswith("game-") and not is_segment(path))


def drop_order(files: Files) -> list[str]:
    """The segments that can go without harm to a game, the first to go first."""
    flash = MemoryFlash()
    for path, content in sorted(files.items()):
        if is_segment(path):
            flash.write(path, b"")
        elif is_consulted(path) and path.endswith("/"):
            flash.make_folder(path)
        elif is_consulted(path):
            flash.write(path, content)
    unit = Unit(flash)
    playing = unit.module("banker.store.settings").Settings().get("game", 0)
    drop_oldest = unit.module("banker.store.room").drop_oldest
    order: list[str] = []
    left = set(flash.files())
    while drop_oldest(f"game-{playing}", True):
        order += left - flash.files().keys()
        left = set(flash.files())
    return order
