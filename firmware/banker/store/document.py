"""A small dict in a file of its own, written twice over so that one damaged line loses nothing."""

import json

from . import files, lines
from .errors import Unreadable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Document:
    """`trouble` is None, "repaired" (nothing was lost), "damaged" (it starts empty) or "newer"."""

    def __init__(self, path: str) -> None:
        self._values: dict[str, Any] = {}
        self._damaged = False
        self._path = path
        self.trouble: str | None = None
        newer = False
        while True:
            try:
                self._load()
                break
            except Unreadable:
                # The newer firmware will want its file back, so this one keeps its own beside it.
                self._path += ".old"
                newer = True
        if newer:
            self.trouble = "newer"

    def _load(self) -> None:
        texts = [lines.decode(line)[1] for line in files.read_lines(self._path)]
        self._damaged = bool(texts) and (len(texts) != 2 or not all(texts))
        if self._damaged:
            self.trouble = "damaged"
        for text in texts:
            if text:
                self._values = json.loads(text)
                self.trouble = self.trouble and "repaired"
                break

    def _save(self, values: "dict[str, Any]") -> None:
        line = lines.encode(0, values)
        if self._damaged:
            from .evidence import keep

            files.save(lambda: keep(self._path))
        files.save(lambda: files.replace(self._path, (line, line)))
        self._damaged = False
        self._values = values
