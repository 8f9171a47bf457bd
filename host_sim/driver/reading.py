"""Reads a unit's words in English, whatever it speaks, so that one set of checks serves every language.

It knows only the sentences that the unit has said. One that is broken off, or split across pages, stays foreign.
"""

import re
from collections.abc import Callable, Sequence

from banker.ui.text.language import ENGLISH
from host_sim.device.speech import key_of
from host_sim.unit import Unit

_MOST_PIECES = 8  # lines of a sentence, or words of a name
_NEVER_NAMES = ("colour", "deck")  # These blanks hold a word of the catalogue, though a space may be called the same.


class Reader:
    def __init__(self, unit: Unit) -> None:
        self._unit = unit
        self._names: dict[str, str] = {}
        self._named: object = None  # the language, the board and the players that those names are of

    def page(self, lines: Sequence[str]) -> str:
        """In the order of reading. A sentence starts on a line of its own."""
        return " ".join(_in_runs(lines, self._whole, self._english) if self._is_foreign() else lines)

    def text(self, text: str) -> str:
        return (self._english(text) if self._is_foreign() else text).replace("\t", " ")

    def _is_foreign(self) -> bool:
        code = self._unit.module("banker.ui.text.language").spoken()
        if code != ENGLISH:
            self._learn_names(code)
        return bool(code != ENGLISH)

    def _learn_names(self, code: str) -> None:
        """The family knows its box and its players, so a name is never taken for a word that looks the same."""
        app = self._unit.app
        board, players = app.board, tuple(app.session.state.names) if app.session else ()
        if board and self._named != (code, board.id, players):
            self._named, printed = (code, board.id, players), self._unit.module("banker.ui.text.printed")
            pairs = [(printed.place(board, name), name) for space in board.spaces for name in (space.name, space.short)]
            pairs += [(printed.player(board.tokens, name), name) for name in (*board.tokens, *players)]
            self._names = {key_of(shown): name for shown, name in pairs}

    def _whole(self, text: str, may_be_name: bool = True) -> str | None:
        key = key_of(text)
        if may_be_name and key in self._names:
            return self._names[key]
        if not (original := self._unit.speech.originals.get(key)):
            return None
        blanks = {
            blank: self._english(value, blank not in _NEVER_NAMES) if isinstance(value, str) else value
            for blank, value in original.blanks.items()
        }
        return re.sub(r"[\t\n]", " ", original.sentence.format(**blanks))

    def _english(self, text: str, may_be_name: bool = True) -> str:
        """What is no sentence, such as a list, is read a name at a time."""
        if whole := self._whole(text, may_be_name):
            return whole
        pieces = _in_runs(re.findall(r"[^ \t,:]+|[,:]", text), self._whole, str)
        return re.sub(r" ([,:])", r"\1", " ".join(pieces))


def _in_runs(pieces: Sequence[str], read: Callable[[str], str | None], otherwise: Callable[[str], str]) -> list[str]:
    """From each piece, the longest run that can be read."""
    result, start = [], 0
    while start < len(pieces):
        for end in range(min(len(pieces), start + _MOST_PIECES), start, -1):
            if found := read(" ".join(pieces[start:end])):
                break
        result.append(found or otherwise(pieces[start]))
        start = end
    return result
