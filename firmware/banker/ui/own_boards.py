"""The boards that set-up offers: the built-in editions, then those on the flash."""

import sys

from banker import editions, overlays
from banker.store import boards
from banker.store.errors import Unreadable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

ON_DEMAND = True


def titles() -> list[tuple[str, str]]:
    """Id and title. A board that cannot be read goes by its name, so that choosing it can say why."""
    found = list(editions.TITLES)
    for name in boards.names():
        if name not in dict(editions.TITLES):
            try:
                found.append((name, load(name)["title"]))
            except Unreadable:
                found.append((name, name[:19] + " (!)"))
    return found


def load(edition: str) -> "dict[str, Any]":
    """Raises Unreadable."""
    try:
        return editions.load(edition) if edition in dict(editions.TITLES) else _own(edition)
    finally:
        # Set-up's screens stay open until the game is saved, which needs the heap that the builders take.
        for name in list(sys.modules):
            if name.startswith("banker.editions."):
                overlays.forget(name)


def _own(edition: str) -> "dict[str, Any]":
    from banker.editions.own import build

    try:
        return build(edition, boards.read(edition))
    except ValueError:
        raise Unreadable("damaged")
