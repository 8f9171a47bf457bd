"""The bytes of the store's small documents: the settings, and an edition's cards."""

from typing import Any

from banker.store import lines
from banker.store.errors import Unreadable


def decode(content: bytes) -> dict[str, Any] | None:
    """None if it is damaged, or from a newer version."""
    try:
        values = [lines.value(lines.decode(line)[1]) for line in content.split(b"\n")]
    except Unreadable:
        return None
    return next((value for value in values if isinstance(value, dict)), None)


def encode(values: dict[str, Any]) -> bytes:
    return lines.encode(0, values) * 2
